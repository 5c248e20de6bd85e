"""Free play: choosing a preset, keeping it under a name, sending it as a link, and dealing."""

from typing import TypedDict

from spades.app.model.levels import ALL_LEVELS, lineup_at
from spades.app.model.preset import LONGEST_PRESET_NAME, MOST_PRESETS, Preset
from spades.app.model.profile import Profile
from spades.app.model.settings import read_name
from spades.app.model.sitting import FreeMatch
from spades.app.play.commands import Outcome, command
from spades.app.play.starting import Dealing, new_match, start_match
from spades.app.play.state import State
from spades.app.saves.links import read_preset_link, write_preset_link
from spades.app.saves.records import PresetRecord, read_preset, write_preset
from spades.app.text.english import mid_sentence
from spades.app.text.names import level_name, score_line
from spades.core.errors import SpadesError
from spades.core.games import GAMES
from spades.core.house import DEFAULTS, GAME_RULES, all_choices, clash_in
from spades.core.rulebook import GROUPS, RULEBOOK


class RuleOption(TypedDict):
    value: str
    label: str
    allowed: bool


class RuleField(TypedDict):
    rule: str
    label: str
    chosen: str
    options: list[RuleOption]
    note: str
    """What stands in the way of the options that are not allowed."""


class RuleGroup(TypedDict):
    title: str
    note: str
    fields: list[RuleField]


class NamedTable(TypedDict):
    title: str
    table: PresetRecord
    saved: bool
    chosen: bool


class TableForm(TypedDict):
    table: PresetRecord
    named: list[NamedTable]
    """The games, and then the player's own."""
    levels: list[tuple[str, str]]
    groups: list[RuleGroup]
    link: str
    underWay: str | None


@command("free")
def free(state: State, *, table: PresetRecord | None = None, replace: bool = False) -> Outcome[Dealing]:
    """Starts free play with the preset given; without one, returns to the free match under way."""
    profile = state.profile
    if table is None and (under_way := profile.under_way(FreeMatch)):
        return Outcome(state.playing(under_way[0]), {})
    preset = read_preset(table) if table else profile.last_preset
    lineup = lineup_at(preset.rivals, preset.ace, profile.settings.chosen["tactics"])
    match = FreeMatch(new_match(state, preset.rules), lineup)
    return start_match(state.with_profile(profile._replace(last_preset=preset)), match, replace)


def rematch(state: State, match: FreeMatch) -> FreeMatch:
    return FreeMatch(new_match(state, match.match.rules), match.lineup)


@command("table-form")
def form(
    state: State, *, table: PresetRecord | None = None, fragment: str | None = None
) -> Outcome[TableForm]:
    """For the preset given, the one in a link, or else the last that was played."""
    preset = read_preset_link(fragment) if fragment else read_preset(table) if table else None
    return Outcome(state, _form(state.profile, preset or state.profile.last_preset))


@command("save-table")
def save(state: State, *, table: PresetRecord, name: str) -> Outcome[TableForm]:
    name, presets, preset = read_name(name, LONGEST_PRESET_NAME), state.profile.presets, read_preset(table)
    if not name:
        raise SpadesError("give the table a name first")
    if presets.get(name, preset) != preset:
        raise SpadesError("another table has that name: choose a new one, or delete that table")
    if name not in presets and len(presets) >= MOST_PRESETS:
        raise SpadesError(f"there is room for {MOST_PRESETS} tables: delete one first")
    return form(state.with_profile(state.profile._replace(presets={**presets, name: preset})), table=table)


@command("delete-table")
def delete(state: State, *, table: PresetRecord, name: str) -> Outcome[TableForm]:
    presets = {other: preset for other, preset in state.profile.presets.items() if other != name}
    return form(state.with_profile(state.profile._replace(presets=presets)), table=table)


def _form(profile: Profile, preset: Preset) -> TableForm:
    chosen, under_way = all_choices(preset.rules), profile.under_way(FreeMatch)
    games = [(GAMES[name].title, preset._replace(rules=rules), False) for name, rules in GAME_RULES.items()]
    own = [(name, each, True) for name, each in sorted(profile.presets.items())]
    return {
        "table": write_preset(preset),
        "named": [
            {"title": title, "table": write_preset(each), "saved": saved, "chosen": each == preset}
            for title, each, saved in games + own
        ],
        "levels": [(str(level), level_name(level)) for level in ALL_LEVELS],
        "groups": [_group(title, chosen) for title in GROUPS],
        "link": write_preset_link(preset),
        "underWay": score_line(under_way[0]) if under_way and under_way[0].begun else None,
    }


def _group(title: str, chosen: dict[str, str]) -> RuleGroup:
    rules = [name for name, rule in RULEBOOK.items() if rule.group == title]
    unusual = [_said(rule, chosen[rule]) for rule in rules if chosen[rule] != DEFAULTS[rule]]
    fields = [_field(rule, chosen) for rule in rules]
    return {"title": title, "note": " · ".join(unusual) or "As usual", "fields": fields}


def _field(name: str, chosen: dict[str, str]) -> RuleField:
    rule = RULEBOOK[name]
    clashes = {value: clash_in(chosen | {name: value}) for value in rule.usual}
    others = dict.fromkeys(_said(*it) for pair in clashes.values() for it in pair or () if it[0] != name)
    return {
        "rule": name,
        "label": rule.label,
        "chosen": chosen[name],
        "options": [{"value": it, "label": rule.words(it), "allowed": not clashes[it]} for it in rule.usual],
        "note": f"Some choices don’t go with “{'” or “'.join(others)}”" if others else "",
    }


def _said(name: str, value: str) -> str:
    return f"{RULEBOOK[name].label}: {mid_sentence(RULEBOOK[name].words(value))}"
