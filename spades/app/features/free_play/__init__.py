"""Free play: choosing a preset, keeping it under a name, sending it as a link, and dealing.

Each change to the form goes into the profile's draft at once, so closing the form loses nothing.
The work is imported on demand, since the first bid needs none of it.
"""

from typing import Annotated

from spades.app.features.free_play.form_types import PresetForm, Undo
from spades.app.model.levels import ALL_LEVELS, lineup_at
from spades.app.model.preset import LONGEST_PRESET_NAME, Draft, Preset
from spades.app.model.profile import Profile
from spades.app.model.settings import read_name
from spades.app.model.sitting import FreeMatch
from spades.app.play.commands import Outcome, command
from spades.app.play.starting import Dealing, new_match, start_match
from spades.app.play.state import State
from spades.app.saves.draft import DraftRecord, read_draft
from spades.app.saves.links import read_preset_link
from spades.app.saves.records import PresetRecord, read_preset
from spades.core.games import GAMES
from spades.core.house import GAME_RULES
from spades.core.rulebook import RULEBOOK
from spades.fields import one_of


@command("free")
def free(state: State, *, preset: PresetRecord | None = None, replace: bool = False) -> Outcome[Dealing]:
    """Deals the preset given. Without one, returns to the free match under way, or else deals the draft."""
    from spades.app.features.free_play.endless import check_ends

    profile = state.profile
    if preset is None and (under_way := profile.under_way(FreeMatch)):
        return Outcome(state.playing(under_way[0]), {})
    chosen = read_preset(preset) if preset else profile.draft.preset
    check_ends(chosen)
    if chosen != profile.draft.preset:
        profile = profile._replace(draft=Draft.of(chosen))
    lineup = lineup_at(chosen.rivals, chosen.ace, profile.settings.chosen["tactics"])
    return start_match(
        state.with_profile(profile), FreeMatch(new_match(state, chosen.rules), lineup), replace
    )


def rematch(state: State, match: FreeMatch) -> FreeMatch:
    return FreeMatch(new_match(state, match.match.rules), match.lineup)


@command("preset-form")
def open_form(state: State, *, fragment: str | None = None) -> Outcome[PresetForm]:
    """As it was left, or with the preset in a link."""
    if fragment and (linked := read_preset_link(fragment)) != state.profile.draft.preset:
        return _replacing(state, Draft.of(linked))
    return _showing(state, state.profile)


@command("check-preset")
def check(state: State) -> Outcome[PresetForm]:
    """Refuses a draft that `free` would, so that the form can stay open and say why."""
    from spades.app.features.free_play.endless import check_ends

    check_ends(state.profile.draft.preset)
    return _showing(state, state.profile)


@command("pick-game")
def pick_game(state: State, *, game: Annotated[str, one_of(GAMES)]) -> Outcome[PresetForm]:
    draft = state.profile.draft
    typed = "" if draft.name == draft.opened else draft.name
    return _replacing(state, Draft(draft.preset._replace(rules=GAME_RULES[game]), game, typed))


@command("pick-preset")
def pick_preset(state: State, *, name: str) -> Outcome[PresetForm]:
    from spades.app.features.free_play.keeping import saved_as

    return _replacing(state, Draft.of(saved_as(state.profile, name), name))


@command("choose-rule")
def choose_rule(state: State, *, rule: Annotated[str, one_of(RULEBOOK)], value: str) -> Outcome[PresetForm]:
    from spades.app.features.free_play.choosing import with_rule
    from spades.app.features.free_play.form import preset_form

    before = state.profile.draft
    profile = state.profile._replace(draft=with_rule(before, rule, value))
    return Outcome(state.with_profile(profile), preset_form(profile, just_chosen=(rule, before.preset.rules)))


@command("choose-levels")
def choose_levels(state: State, *, rivals: int | None = None, ace: int | None = None) -> Outcome[PresetForm]:
    draft, level = state.profile.draft, one_of(ALL_LEVELS)
    old = draft.preset
    preset = Preset(
        level(old.rivals if rivals is None else rivals), level(old.ace if ace is None else ace), old.rules
    )
    return _showing(state, state.profile._replace(draft=draft._replace(preset=preset)))


@command("name-preset")
def name_preset(state: State, *, name: str) -> Outcome[PresetForm]:
    draft = state.profile.draft._replace(name=read_name(name, LONGEST_PRESET_NAME))
    return _showing(state, state.profile._replace(draft=draft))


@command("save-preset")
def save(state: State, *, name: str) -> Outcome[PresetForm]:
    from spades.app.features.free_play.keeping import with_draft_saved

    return _showing(state, with_draft_saved(state.profile, read_name(name, LONGEST_PRESET_NAME)))


@command("delete-preset")
def delete(state: State, *, name: str) -> Outcome[PresetForm]:
    from spades.app.features.free_play.keeping import without_preset

    return _showing(state, *without_preset(state.profile, name))


@command("restore-preset")
def restore(state: State, *, draft: DraftRecord, deleted: PresetRecord | None = None) -> Outcome[PresetForm]:
    """Takes the fields of the form's `undo`."""
    from spades.app.features.free_play.keeping import restored

    return _showing(
        state, restored(state.profile, read_draft(draft), read_preset(deleted) if deleted else None)
    )


def _replacing(state: State, draft: Draft) -> Outcome[PresetForm]:
    from spades.app.features.free_play.keeping import undo_for_unsaved_rules

    return _showing(state, state.profile._replace(draft=draft), undo_for_unsaved_rules(state.profile))


def _showing(state: State, profile: Profile, undo: Undo | None = None) -> Outcome[PresetForm]:
    from spades.app.features.free_play.form import preset_form

    return Outcome(state.with_profile(profile), {**preset_form(profile), "undo": undo})
