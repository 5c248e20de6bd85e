"""What an import can't keep: whatever is over the limits, and one of two versions of the same thing."""

from collections.abc import Iterator

from spades.app.model.ledger import without_par
from spades.app.model.preset import LONGEST_PRESET_NAME, MOST_PRESETS
from spades.app.model.profile import Profile
from spades.app.model.sitting import Contest, Saved
from spades.app.saves.limits import MOST_SITTINGS
from spades.app.saves.merging import joined_presets
from spades.app.saves.records import write_hand
from spades.app.text import transfer as words
from spades.fields import Json


def losses(ours: Profile, theirs: Profile, kept: Profile) -> list[str]:
    """Everything in either profile that is not in `kept`."""
    lines = [*_losses_of(ours, theirs, kept, here=True), *_losses_of(theirs, ours, kept, here=False)]
    if left_out := len(joined_presets(ours.presets, theirs.presets)) - len(kept.presets):
        lines.append(words.presets_left_out(left_out, MOST_PRESETS))
    if long := sum(len(name) > LONGEST_PRESET_NAME and name not in kept.presets for name in theirs.presets):
        lines.append(words.names_cut(long, LONGEST_PRESET_NAME))
    if theirs.setup.begun and theirs.setup.entries != kept.setup.entries:
        lines.append(words.SETUP_LEFT_OUT)
    return lines


def _losses_of(source: Profile, other: Profile, kept: Profile, here: bool) -> Iterator[str]:
    # A match that is over stays only as a past match, once its result has been seen.
    staying = (it for it in kept.sittings if not (isinstance(it, Contest) and it.over))
    hands_kept = {it.id: _hands(it) for it in staying} | {it.id: it.record["hands"] for it in kept.past}
    yield from _lost_sittings(source, kept, hands_kept, here)
    for past in source.past:
        if past.id in hands_kept and not _leads_to(past.record["hands"], hands_kept[past.id]):
            yield words.recap_goes(past, here)
    if no_room := [it for it in source.past if it.id not in hands_kept]:
        yield words.recaps_go(no_room, here)
    for day, result in sorted(source.days.items()):
        if kept.days[day] != result:
            yield words.first_try_goes(day, here)
    for match, entry in source.ledger.entries.items():
        # Two copies that still have their hands are joined whole, even if they are summed afterwards.
        summed = entry.joined(other.ledger.entries.get(match, entry)).summed
        if summed and entry.ended and without_par(entry.total) != without_par(summed):
            yield words.figures_go(entry, here)


def _lost_sittings(
    source: Profile, kept: Profile, hands_kept: dict[str, list[Json]], here: bool
) -> Iterator[str]:
    under_way, crowded_out = {it.id for it in kept.under_way(Saved)}, 0
    for sitting in (it for it in source.under_way(Saved) if it.worth_keeping):
        if not here and sitting.id not in hands_kept and len(kept.sittings) >= MOST_SITTINGS:
            crowded_out += 1
        elif not _leads_to(_hands(sitting), hands_kept.get(sitting.id, [])):
            yield words.match_goes(sitting, here, forked=sitting.id in under_way)
    if crowded_out:
        yield words.matches_left_out(crowded_out, MOST_SITTINGS)


def _hands(sitting: Saved) -> list[Json]:
    return [*map(write_hand, sitting.match.hands)]


def _leads_to(hands: list[Json], later: list[Json]) -> bool:
    """Whether `later` is the same match, played at least as far."""
    return len(hands) <= len(later) and all(
        f"{theirs.get('moves')} ".startswith(f"{ours.get('moves')} ".lstrip())
        for ours, theirs in zip(hands, later, strict=False)
    )
