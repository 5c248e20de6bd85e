"""A match as JSON. Only the record is written; the rest comes back by replay."""

import re
from functools import reduce
from hashlib import sha256
from itertools import accumulate
from typing import TypedDict

from spades.app.game import RUNGS, SAVED_KINDS, Game, Par
from spades.app.settings import FreeTable
from spades.core.cards import card_name
from spades.core.deal import checked_deal
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.core.house import choices_of, game_of, rules_from
from spades.core.match import Match
from spades.core.moves import PLAY, Move, Phase, parse_choice, written
from spades.core.packs import parse_cards
from spades.core.rules import SETS_TO_LOSE, Rules
from spades.core.scoring import Standing
from spades.core.seats import SEATS, SOUTH
from spades.fields import Json, day, field, flag, listed, one_of, optional, record, text, whole
from spades.players.roster import player_named

NEWEST = 2
"""Of every format that holds a table's rules."""


class NewerSaveError(SpadesError):
    """Sound, as far as anyone can tell, but in a format that this release does not know."""


def check_version(data: Json, known: int) -> None:
    if field(data, "version", whole(1)) > known:
        raise NewerSaveError("it comes from a newer release of Spades")


def version_for(rules: Rules) -> int:
    """1 if the first release knows these rules. It would take any other for damage, so that is 2."""
    return 1 if all(f"{rule}={value}" in _FIRST_RULES for rule, value in choices_of(rules).items()) else 2


_FIRST_RULES = frozenset(
    "bidding=open play-to=200 play-to=300 play-to=one-hand play-to=four-hands nil=50 nil=off bags=5 bags=off "  # noqa: SIM905
    "failed-nil=bags lose-at=-200 lead-spades=any-time ten-for-200=on".split()
)
_BID = re.compile(r"[0-9]{1,2}")
_REASON = re.compile(r"[a-z0-9-]{0,40}")


def write_hand(hand: Hand) -> Json:
    before_play = hand.moves[: len(hand.moves) - len(hand.card_moves)]
    phases = [position.phase for position in accumulate(before_play, Hand.after, initial=hand.replayed(()))]
    phases[-1:] = [PLAY] * len(hand.card_moves)
    return {
        "deal": [" ".join(map(card_name, holding)) for holding in hand.deal],
        "leader": hand.leader,
        "scores": list(hand.before.scores),
        "bags": list(hand.before.bags),
        **({"sets": list(hand.before.sets)} if any(hand.before.sets) else {}),
        "moves": " ".join(map(_write_move, phases, hand.moves)),
    }


def read_hand(data: Json, rules: Rules, number: int) -> Hand:
    holdings, sides = listed(lambda cards: parse_cards(text(cards), rules.pack)), len(rules.sides.all)
    sets = field(data, "sets", optional(listed(whole(0, SETS_TO_LOSE - 1), 2)))
    before = Standing(
        field(data, "scores", listed(whole(), sides)),
        field(data, "bags", listed(whole(0, rules.bag_limit - 1), sides)),
        sets or (0, 0),
    )
    deal = checked_deal(field(data, "deal", holdings), rules.pack)
    start = Hand.start(deal, field(data, "leader", one_of(SEATS)), before, rules, number)
    return reduce(_after_word, field(data, "moves", text).split(), start)


def write_lone_hand(hand: Hand) -> Json:
    """With what a match's record would say for it."""
    rules = {"version": version_for(hand.rules), "rules": choices_of(hand.rules)}
    return rules | {"number": hand.number} | write_hand(hand)


def read_lone_hand(data: Json) -> Hand:
    # The first release wrote no number.
    number = field(data, "number", optional(whole(1))) or field(data, "leader", one_of(SEATS)) + 1
    return read_hand(data, field(data, "rules", read_rules), number)


def _write_move(phase: Phase, move: Move) -> str:
    choice = written(phase, move.choice)
    return f"{choice}:{move.why}" if move.why else str(choice)


def _after_word(hand: Hand, word: str) -> Hand:
    choice, _, why = word.partition(":")
    if not _REASON.fullmatch(why):
        raise SpadesError(f"{word!r:.40} is not a move")
    value = int(choice) if _BID.fullmatch(choice) else choice
    return hand.after(Move(parse_choice(hand.phase, value, hand.rules.pack), why or None))


def read_rules(value: object) -> Rules:
    return rules_from(record(value))


class FreeTableView(TypedDict):
    rivals: int
    ace: int
    rules: dict[str, str]


def read_free_table(value: object) -> FreeTable:
    data, level = record(value), one_of(RUNGS)
    return FreeTable(
        field(data, "rivals", level), field(data, "ace", level), field(data, "rules", read_rules)
    )


def write_free_table(table: FreeTable) -> FreeTableView:
    return {"rivals": table.rivals, "ace": table.ace, "rules": choices_of(table.rules)}


def read_computers(value: object) -> tuple[str, ...]:
    names = listed(text, len(SEATS) - 1)(value)
    for name in names:
        player_named(name)
    return names


def match_id(source: str) -> str:
    return sha256(source.encode(errors="replace")).hexdigest()[:12]


def write_game(game: Game) -> Json:
    return {
        "version": version_for(game.match.rules),
        "id": game.id,
        "kind": game.kind,
        "level": game.level,
        "day": game.day and game.day.isoformat(),
        "rules": choices_of(game.match.rules),
        "computers": list(game.computers),
        "seed": game.match.seed,
        "helped": game.helped,
        "counted": game.counted,
        "skills": [round(skill * 100) for skill in game.skills],
        "hands": [
            write_hand(hand) | {"par": [*game.pars.get(number, ())] or None}
            for number, hand in enumerate(game.match.hands)
        ],
    }


def read_game(data: Json) -> Game:
    kind, seed = field(data, "kind", one_of(SAVED_KINDS)), field(data, "seed", text)
    rules, records = field(data, "rules", read_rules), field(data, "hands", listed(record))
    hands = tuple(read_hand(hand, rules, number) for number, hand in enumerate(records, 1))
    _check_run(hands)
    if kind == "ladder" and not game_of(rules):
        raise SpadesError("no ladder has its rules")
    pars = [field(hand, "par", optional(listed(whole(), 2))) for hand in records]
    return Game(
        kind,
        Match(seed, hands),
        field(data, "computers", read_computers),
        level=field(data, "level", one_of(RUNGS)) if kind == "ladder" else None,
        day=field(data, "day", day) if kind == "daily" else None,
        helped=field(data, "helped", flag),
        pars={number: Par(*par) for number, par in enumerate(pars) if par and hands[number].over},
        id=field(data, "id", optional(text)) or match_id(seed),
        counted=field(data, "counted", optional(flag)) is not False,
        skills=tuple(it / 100 for it in field(data, "skills", optional(listed(whole(0, 100)))) or ()),
    )


def _check_run(hands: tuple[Hand, ...]) -> None:
    """The hands must follow from one another, and the last be over or waiting for the player."""
    if not hands:
        raise SpadesError("it has no hand")
    standing = Standing.level(hands[0].rules)
    for number, hand in enumerate(hands, 1):
        if hand.before != standing or hand.leader != (number - 1) % len(SEATS):
            raise SpadesError(f"hand {number} does not follow from the one before")
        standing = hand.standing
        if not hand.over and (number < len(hands) or hand.turn != SOUTH):
            raise SpadesError(f"hand {number} is cut short")
        if number < len(hands) and hand.ending:
            raise SpadesError(f"the match was over after hand {number}")
