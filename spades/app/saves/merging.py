"""Joining another profile to this one, in any order and any number of times.

`losses.py` finds the little that a merge can't keep, so that Import can say so first.
"""

from collections.abc import Mapping
from itertools import count

from spades.app.model.preset import LONGEST_PRESET_NAME, Draft, Preset
from spades.app.model.profile import Profile
from spades.app.model.settings import Settings
from spades.app.model.sitting import DailyDeal, Saved
from spades.app.saves.past import latest_first, within_room


def merged(ours: Profile, theirs: Profile) -> Profile:
    days = {day: it.better(ours.days.get(day, it)) for day, it in theirs.days.items()}
    held = {*ours.unopened.values()}
    unopened = {key: saved for key, saved in theirs.unopened.items() if saved not in held}
    profile = ours._replace(
        progress=ours.progress.joined(theirs.progress),
        settings=Settings({**theirs.settings.changed, **ours.settings.changed}),
        presets=joined_presets(ours.presets, theirs.presets),
        draft=theirs.draft if ours.draft == Draft() else ours.draft,
        setup=theirs.setup if theirs.setup.begun and not ours.setup.begun else ours.setup,
        ledger=ours.ledger.joined(theirs.ledger),
        totals=ours.totals.joined(theirs.totals),
        days={**ours.days, **days},
        unopened={**unopened, **ours.unopened},
    )
    sittings = _sittings(profile, theirs.sittings)
    kept = {it.id for it in sittings}
    return profile._replace(
        sittings=sittings,
        reopens=next((it for it in (ours.reopens, theirs.reopens) if it in kept), None),
        past=within_room(latest_first(profile, (*ours.past, *theirs.past))),
    )


def _sittings(profile: Profile, theirs: tuple[Saved, ...]) -> tuple[Saved, ...]:
    """Of one match, the copy that is further along. A different match waits behind the one begun here."""
    sittings = {it.id: it for it in profile.sittings}
    tried = {*profile.days, *(it.day for it in profile.under_way(DailyDeal) if it.first_try and it.begun)}
    for it in theirs:
        if it.id in sittings:
            sittings[it.id] = max(sittings[it.id], it, key=_progress)
        elif it.over or not (isinstance(it, DailyDeal) and it.first_try and it.day in tried):
            sittings[it.id] = it
    living = [it for it in sittings.values() if it.over or not profile.ledger.ends(it.id, it.hands_over)]
    # A deal that was only looked at gives way to any other in its place.
    taken, kept = {it.place for it in living if it.begun and not it.over}, []
    for it in living:
        if it.begun or it.place not in taken:
            kept.append(it)
        if not it.over:
            taken.add(it.place)
    return tuple(kept)


def _progress(sitting: Saved) -> tuple[int, ...]:
    return sitting.over, len(sitting.match.hands), len(sitting.hand.moves)


def joined_presets(ours: Mapping[str, Preset], theirs: Mapping[str, Preset]) -> dict[str, Preset]:
    """Where one name stands for two presets, theirs is numbered, unless it is here under another."""
    presets, held = {**ours}, {*ours.values()}
    for name, preset in theirs.items():
        if name not in presets or preset not in held:
            names = (_numbered(name, number) for number in count(1))
            presets[next(it for it in names if presets.get(it, preset) == preset)] = preset
    return presets


def _numbered(name: str, number: int) -> str:
    suffix = f" ({number})" if number > 1 else ""
    return name[: LONGEST_PRESET_NAME - len(suffix)] + suffix
