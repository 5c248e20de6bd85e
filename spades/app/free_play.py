"""Free play: choosing a table, keeping it under a name, sending it as a link, and dealing."""

from typing import TypedDict

from spades.app.flow import seed_of, start_over
from spades.app.game import RUNGS, Game, computers_at, level_name, score_line
from spades.app.profile import Profile
from spades.app.rule_words import RULE_GROUPS, RULE_WORDS, RuleWords
from spades.app.saves.links import read_table_link, write_table_link
from spades.app.saves.records import FreeTableView, read_free_table, write_free_table
from spades.app.settings import FreeTable, read_name
from spades.app.state import Commands, Outcome, State
from spades.core.errors import SpadesError
from spades.core.house import DEFAULTS, GAME_RULES, GAMES, choices_of, clash_in
from spades.core.match import Match
from spades.fields import Json, field, optional, text

_LONGEST_NAME, _MOST_TABLES = 24, 30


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
    table: FreeTableView
    saved: bool
    chosen: bool


class TableForm(TypedDict):
    table: FreeTableView
    named: list[NamedTable]
    """The games, and then the player's own."""
    levels: list[tuple[str, str]]
    groups: list[RuleGroup]
    link: str
    underWay: str | None


def free(state: State, request: Json) -> Outcome:
    """Starts free play at the table given; without one, returns to the free match under way."""
    profile = state.profile
    if (under_way := profile.match_of("free")) and "table" not in request:
        return Outcome(state.playing(under_way))
    table = field(request, "table", read_free_table)
    chosen = profile._replace(settings=profile.settings._replace(free_table=table))
    computers = computers_at(table.rivals, table.ace, profile.settings.chosen["tactics"])
    game = Game("free", Match.start(seed_of(request), table.rules), computers)
    return start_over(state._replace(profile=chosen), game, request)


def form(state: State, request: Json) -> Outcome:
    """For the table given, the one in a link, or else the last that was played."""
    fragment = field(request, "fragment", optional(text))
    table = read_table_link(fragment) if fragment else field(request, "table", optional(read_free_table))
    return Outcome(state, answer=_form(state.profile, table or state.profile.settings.free_table))


def save(state: State, request: Json) -> Outcome:
    name, tables = read_name(field(request, "name", text), _LONGEST_NAME), state.profile.tables
    table = field(request, "table", read_free_table)
    if not name:
        raise SpadesError("give the table a name first")
    if tables.get(name, table) != table:
        raise SpadesError("another table has that name: choose a new one, or delete that table")
    if name not in tables and len(tables) >= _MOST_TABLES:
        raise SpadesError(f"there is room for {_MOST_TABLES} tables: delete one first")
    return form(state._replace(profile=state.profile._replace(tables={**tables, name: table})), request)


def delete(state: State, request: Json) -> Outcome:
    name = field(request, "name", text)
    tables = {other: table for other, table in state.profile.tables.items() if other != name}
    return form(state._replace(profile=state.profile._replace(tables=tables)), request)


def _form(profile: Profile, table: FreeTable) -> TableForm:
    chosen, under_way = DEFAULTS | choices_of(table.rules), profile.match_of("free")
    games = [(GAMES[name].title, table._replace(rules=rules), False) for name, rules in GAME_RULES.items()]
    own = [(name, each, True) for name, each in sorted(profile.tables.items())]
    return {
        "table": write_free_table(table),
        "named": [
            {"title": title, "table": write_free_table(each), "saved": saved, "chosen": each == table}
            for title, each, saved in games + own
        ],
        "levels": [(str(level), level_name(level)) for level in RUNGS],
        "groups": [_group(title, rules, chosen) for title, rules in RULE_GROUPS.items()],
        "link": write_table_link(table),
        "underWay": score_line(under_way) if under_way and under_way.begun else None,
    }


def _group(title: str, rules: dict[str, RuleWords], chosen: dict[str, str]) -> RuleGroup:
    unusual = [_said(rule, chosen[rule]) for rule in rules if chosen[rule] != DEFAULTS[rule]]
    fields = [_field(rule, chosen) for rule in rules]
    return {"title": title, "note": " · ".join(unusual) or "As usual", "fields": fields}


def _field(rule: str, chosen: dict[str, str]) -> RuleField:
    label, values = RULE_WORDS[rule]
    clashes = {value: clash_in(chosen | {rule: value}) for value in values}
    others = dict.fromkeys(_said(*it) for pair in clashes.values() for it in pair or () if it[0] != rule)
    return {
        "rule": rule,
        "label": label,
        "chosen": chosen[rule],
        "options": [
            {"value": it, "label": words, "allowed": not clashes[it]} for it, words in values.items()
        ],
        "note": f"Some choices don’t go with “{'” or “'.join(others)}”" if others else "",
    }


def _said(rule: str, value: str) -> str:
    label, values = RULE_WORDS[rule]
    return f"{label}: {values[value][0].lower()}{values[value][1:]}"


COMMANDS: Commands = {"free": free, "table-form": form, "save-table": save, "delete-table": delete}
