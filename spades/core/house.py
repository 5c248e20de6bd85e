"""House rules by name: the one spelling that saves, links, the engine and the arena share."""

from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple, TypeAlias

from spades.core.errors import SpadesError
from spades.core.packs import PACKS, STANDARD_PACK
from spades.core.rules import Rules
from spades.core.seats import SOLO

# Each rule's first value is the default. These names are stored and published: add, never rename.
HOUSE_RULES: dict[str, dict[str, dict[str, Any]]] = {
    "bidding": {"hidden": {}, "open": {"open_bidding": True}},
    "play-to": {
        "500": {},
        "200": {"play_to": 200},
        "300": {"play_to": 300},
        "350": {"play_to": 350},
        "one-hand": {"play_to": None, "hand_limit": 1},
        "four-hands": {"play_to": None, "hand_limit": 4},
    },
    "nil": {"100": {}, "50": {"nil_value": 50}, "off": {"nil_value": 0}},
    "bags": {"10": {}, "5": {"bag_limit": 5, "bag_penalty": 50}, "off": {"bag_penalty": 0}},
    "failed-nil": {"counts": {}, "bags": {"failed_nil_counts": False}},
    "lose-at": {"never": {}, "-200": {"lose_at": -200}},
    "lead-spades": {"broken": {}, "any-time": {"lead_spades_any_time": True}},
    "ten-for-200": {"off": {}, "on": {"ten_for_200": True}},
    "pack": {name: {} if pack is STANDARD_PACK else {"pack": pack} for name, pack in PACKS.items()},
    "teams": {"partners": {}, "solo": {"sides": SOLO}},
    "bids": {"free": {}, **{kind: {"bids": kind} for kind in ("whiz", "mirror", "suicide")}},
    "board": {"off": {}, "4": {"board": 4}},
    "blind": {"off": {}, **{kind: {"blind": kind} for kind in ("nil", "nil-any-time", "six")}},
    "pass": {"off": {}, "blind": {"passing": "blind"}, "nil": {"passing": "nil"}},
    "first-hand": {"bid": {}, "bids-itself": {"first_hand_bids_itself": True}},
    "first-lead": {"any": {}, "low-club": {"low_club_first": True}},
    "bag-points": {"1": {}, "0": {"bag_points": 0}},
    "lose-on-sets": {"never": {}, **{kind: {"lose_on_sets": kind} for kind in ("two", "two-running")}},
    "boston": {"off": {}, "wins": {"boston_wins": True}},
}
DEFAULTS = {rule: next(iter(values)) for rule, values in HOUSE_RULES.items()}

Choice: TypeAlias = tuple[str, str]
"""A rule and its value."""


def _each(text: str) -> list[Choice]:
    """Reads "nil=off board", in which a rule alone stands for each of its values but the default."""
    words = (word.partition("=") for word in text.split())
    return [
        (rule, each) for rule, _, value in words for each in ([value] if value else [*HOUSE_RULES[rule]][1:])
    ]


CLASHES: tuple[tuple[Choice, Choice], ...] = tuple(
    pair
    for these, those in (
        ("nil=off", "bids blind=nil blind=nil-any-time pass"),
        ("bids", "board blind first-hand"),
        ("bids=suicide", "bidding=hidden"),
        ("teams=solo", "bids=suicide board blind=six pass lose-on-sets"),
        ("pass=blind", "blind=off blind=six"),
        ("blind=nil-any-time", "first-hand"),
    )
    for pair in product(_each(these), _each(those))
)


class NamedGame(NamedTuple):
    title: str
    choices: dict[str, str]


def _open(title: str, choices: str) -> NamedGame:
    return NamedGame(title, dict(_each(f"bidding=open {choices}")))


GAMES = {
    "secret": NamedGame("Secret bids", {}),
    "traditional": _open("Traditional", "blind=nil pass=blind failed-nil=bags lose-at=-200"),
    "jokers": _open(
        "Joker, Joker, Deuce, Deuce",
        "pack=joker-deuce-deuce board=4 nil=off blind=six first-hand=bids-itself ten-for-200=on "
        "boston=wins play-to=350",
    ),
    "tournament": _open(
        "Tournament",
        "pack=joker-deuce board=4 nil=off bags=off bag-points=0 lose-on-sets=two ten-for-200=on "
        "lead-spades=any-time play-to=350",
    ),
    "solo": _open("Solo", "teams=solo play-to=300"),
    **{kind: _open(kind.title(), f"bids={kind} lose-at=-200") for kind in ("whiz", "mirror", "suicide")},
    "quick": _open("Quick", "play-to=200 bags=5 nil=50"),
}


def rules_from(choices: Mapping[str, object]) -> Rules:
    """Rules from choices such as {"game": "solo", "nil": "50"}. A rule left out is as the game has it."""
    game = choices.get("game", "secret")
    if str(game) not in GAMES:
        raise SpadesError(f"{game!r:.40} is not a game: choose from {', '.join(GAMES)}")
    chosen = DEFAULTS | GAMES[str(game)].choices
    for rule, value in choices.items():
        if rule != "game":
            chosen[rule] = _checked(rule, value)
    if clash := clash_in(chosen):
        raise SpadesError(" can't go with ".join(map("=".join, clash)))
    return Rules(**{field: it for rule in chosen for field, it in HOUSE_RULES[rule][chosen[rule]].items()})


def _checked(rule: str, value: object) -> str:
    if rule not in HOUSE_RULES:
        raise SpadesError(f"{rule!r:.40} is not a house rule: choose from game, {', '.join(HOUSE_RULES)}")
    if str(value) not in HOUSE_RULES[rule]:
        raise SpadesError(
            f"the rule {rule} can't be {value!r:.40}: choose from {', '.join(HOUSE_RULES[rule])}"
        )
    return str(value)


def clash_in(choices: Mapping[str, str]) -> tuple[Choice, Choice] | None:
    """Two choices that can't go together, if there are any. A rule left out has its default."""
    chosen = (DEFAULTS | dict(choices)).items()
    return next((pair for pair in CLASHES if pair[0] in chosen and pair[1] in chosen), None)


def choices_of(rules: Rules) -> dict[str, str]:
    """The choices that differ from the default, so that `rules_from` gives `rules` again."""
    return {
        rule: value
        for rule, values in HOUSE_RULES.items()
        for value, fields in values.items()
        if fields and all(getattr(rules, field) == wanted for field, wanted in fields.items())
    }


GAME_RULES = {name: rules_from({"game": name}) for name in GAMES}


def game_of(rules: Rules) -> str | None:
    """The named game that has just these rules. Saves and links hold the rules, never the name."""
    return next((name for name, own in GAME_RULES.items() if own == rules), None)
