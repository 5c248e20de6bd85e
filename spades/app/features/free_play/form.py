"""The free-play form, which follows from the rulebook and the draft."""

from spades.app.features.free_play.form_types import (
    Differences,
    OtherNumber,
    PresetForm,
    RuleField,
    RuleGroup,
)
from spades.app.features.free_play.keeping import name_in_use
from spades.app.model.levels import ALL_LEVELS
from spades.app.model.preset import Draft
from spades.app.model.profile import Profile
from spades.app.model.sitting import FreeMatch
from spades.app.saves.links import write_preset_link
from spades.app.saves.records import write_preset
from spades.app.text import free_play as words
from spades.app.text.english import figure
from spades.app.text.names import level_name, score_line
from spades.core.games import GAMES
from spades.core.house import GAME_RULES, all_choices, applies
from spades.core.rule_types import Rule
from spades.core.rulebook import GROUPS, RULEBOOK
from spades.core.rules import Rules


def preset_form(profile: Profile, just_chosen: tuple[str, Rules] | None = None) -> PresetForm:
    """`just_chosen` is the rule that the player has changed, with the rules as they were before."""
    draft, under_way = profile.draft, profile.under_way(FreeMatch)
    # An import can bring a draft whose preset is saved here under another name.
    opened = draft.opened if draft.opened in profile.presets else None
    picked = profile.presets[opened] if opened else draft.preset._replace(rules=GAME_RULES[draft.game])
    notes = {just_chosen[0]: _gave_way(draft, *just_chosen)} if just_chosen else {}
    return {
        "preset": write_preset(draft.preset),
        "games": [(name, game.title) for name, game in GAMES.items()],
        "game": draft.game,
        "saved": sorted(profile.presets, key=str.casefold),
        "opened": opened,
        "name": draft.name,
        "nameNote": _name_note(profile, opened),
        "levels": [(str(level), level_name(level)) for level in ALL_LEVELS],
        "differences": _differences(draft),
        "mayReset": picked != draft.preset,
        "groups": [_group(draft, title, notes) for title in GROUPS],
        "undo": None,
        "link": write_preset_link(draft.preset),
        "underWay": score_line(under_way[0]) if under_way and under_way[0].begun else None,
    }


def _changes(old: Rules, new: Rules) -> dict[str, str]:
    was = all_choices(old)
    return {name: value for name, value in all_choices(new).items() if value != was[name]}


def _changes_from_the_game(draft: Draft) -> dict[str, str]:
    return _changes(GAME_RULES[draft.game], draft.preset.rules)


def _differences(draft: Draft) -> Differences | None:
    lines = [words.said(*change) for change in _changes_from_the_game(draft).items()]
    return {"title": words.changed_from(draft.game), "lines": lines} if lines else None


def _gave_way(draft: Draft, rule: str, before: Rules) -> str:
    others = {name: value for name, value in _changes(before, draft.preset.rules).items() if name != rule}
    return words.also_changed(others) if others else ""


def _group(draft: Draft, title: str, notes: dict[str, str]) -> RuleGroup:
    names = [name for name, rule in RULEBOOK.items() if rule.group == title]
    changes = [
        words.said(name, value) for name, value in _changes_from_the_game(draft).items() if name in names
    ]
    return {
        "title": title,
        "note": " · ".join(changes) or words.as_in(draft.game),
        "fields": [_field(draft, name, notes.get(name, "")) for name in names],
    }


def _field(draft: Draft, name: str, note: str) -> RuleField:
    rule, chosen = RULEBOOK[name], all_choices(draft.preset.rules)
    games = all_choices(GAME_RULES[draft.game])[name]
    return {
        "rule": name,
        "label": rule.label,
        "chosen": chosen[name],
        "options": [(value, rule.words(value)) for value in rule.usual],
        "other": _other_number(rule, chosen[name]),
        "applies": applies(name, chosen),
        "mark": "" if chosen[name] == games else words.changed_mark(rule, games),
        "note": note,
    }


def _other_number(rule: Rule, chosen: str) -> OtherNumber | None:
    numbers = rule.numbers
    if not numbers or len(numbers.usual) > numbers.high - numbers.low:
        return None
    value = "" if chosen in rule.usual else figure(int(chosen))
    return {"label": words.other_number(rule.label, numbers), "value": value}


def _name_note(profile: Profile, opened: str | None) -> str:
    if not opened:
        return ""
    if name_in_use(profile, profile.draft.name) != opened:
        return words.saves_beside(opened)
    return words.SAVED if profile.presets[opened] == profile.draft.preset else words.UNSAVED
