"""Hands, sittings and presets as JSON. Only the record is written; the rest comes back by replay."""

import re
from functools import lru_cache, reduce
from hashlib import sha256
from itertools import accumulate
from typing import TypedDict

from spades.app.model.levels import ALL_LEVELS, Lineup
from spades.app.model.preset import Preset
from spades.app.model.sitting import DailyDeal, FreeMatch, FriendsDeal, LadderMatch, Par, Saved, SetUpHand
from spades.core.cards import card_name
from spades.core.deal import checked_deal
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.core.house import choices_of, game_of, rules_from
from spades.core.match import Match
from spades.core.moves import PLAY, Move, Phase, parse_choice, written
from spades.core.packs import parse_cards
from spades.core.rules import Rules
from spades.core.scoring import Standing
from spades.core.seats import SEATS, SOUTH
from spades.fields import Json, day, field, flag, listed, one_of, optional, record, text, whole, word
from spades.players.roster import player_named

_BID = re.compile(r"[0-9]{1,2}")
_REASON = re.compile(r"[a-z0-9-]{0,40}")
_KINDS: dict[type, str] = {
    LadderMatch: "ladder",
    FreeMatch: "free",
    DailyDeal: "daily",
    FriendsDeal: "friend",
    SetUpHand: "setup",
}


def short_id(source: str) -> str:
    return sha256(source.encode(errors="replace")).hexdigest()[:12]


def write_hand(hand: Hand) -> Json:
    return {
        "deal": [" ".join(map(card_name, holding)) for holding in hand.deal],
        "leader": hand.leader,
        "scores": list(hand.before.scores),
        "bags": list(hand.before.bags),
        **({"sets": list(hand.before.sets)} if any(hand.before.sets) else {}),
        "moves": _write_moves(hand),
    }


@lru_cache(maxsize=128)
def _write_moves(hand: Hand) -> str:
    """Cached, because every move writes its match's earlier hands again."""
    before_play = hand.moves[: len(hand.moves) - len(hand.card_moves)]
    phases = [position.phase for position in accumulate(before_play, Hand.after, initial=hand.replayed(()))]
    phases[-1:] = [PLAY] * len(hand.card_moves)
    return " ".join(map(_write_move, phases, hand.moves))


def read_hand(data: Json, rules: Rules, number: int) -> Hand:
    holdings, sides = listed(lambda cards: parse_cards(text(cards), rules.pack)), len(rules.sides.all)
    sets = field(data, "sets", optional(listed(whole(0), 2)))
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
    return {"rules": choices_of(hand.rules), "number": hand.number} | write_hand(hand)


def read_lone_hand(value: object) -> Hand:
    data = record(value)
    return read_hand(data, field(data, "rules", read_rules), field(data, "number", whole(1)))


def read_finished_hand(value: object) -> Hand:
    if not (hand := read_lone_hand(value)).over:
        raise SpadesError("its hand is not finished")
    return hand


_ORIGINALS = {"friend": read_finished_hand, "setup": read_lone_hand}
"""The kinds of sitting that are one hand, and hold the hand that they began from."""


def _write_move(phase: Phase, move: Move) -> str:
    choice = written(phase, move.choice)
    return f"{choice}:{move.why}" if move.why else str(choice)


def _after_word(hand: Hand, move: str) -> Hand:
    choice, _, why = move.partition(":")
    if not _REASON.fullmatch(why):
        raise SpadesError(f"{move!r:.40} is not a move")
    value = int(choice) if _BID.fullmatch(choice) else choice
    return hand.after(Move(parse_choice(hand.phase, value, hand.rules.pack), why or None))


def read_rules(value: object) -> Rules:
    return rules_from(record(value))


class PresetRecord(TypedDict):
    rivals: int
    ace: int
    rules: dict[str, str]


def read_preset(value: object) -> Preset:
    data, level = record(value), one_of(ALL_LEVELS)
    return Preset(field(data, "rivals", level), field(data, "ace", level), field(data, "rules", read_rules))


def write_preset(preset: Preset) -> PresetRecord:
    return {"rivals": preset.rivals, "ace": preset.ace, "rules": choices_of(preset.rules)}


def read_lineup(value: object) -> Lineup:
    return tuple(player_named(name).name for name in listed(text, len(SEATS) - 1)(value))


def write_sitting(sitting: Saved) -> Json:
    return {
        "id": sitting.id,
        "kind": _KINDS[type(sitting)],
        **_fields_of_its_kind(sitting),
        "rules": choices_of(sitting.match.rules),
        "lineup": list(sitting.lineup),
        "seed": sitting.match.seed,
        "skills": [round(skill * 100) for skill in sitting.skills],
        "hands": [
            write_hand(hand) | {"par": [*sitting.pars.get(number, ())] or None}
            for number, hand in enumerate(sitting.match.hands)
        ],
    }


def _fields_of_its_kind(sitting: Saved) -> Json:
    match sitting:
        case LadderMatch():
            return {"level": sitting.level, "helped": sitting.helped}
        case DailyDeal():
            return {"day": sitting.day.isoformat(), "firstTry": sitting.first_try}
        case FriendsDeal():
            return {"original": write_lone_hand(sitting.original)}
        case SetUpHand():
            return {"original": write_lone_hand(sitting.entered)}
    return {}


def read_sitting(value: object) -> Saved:
    data = record(value)
    kind, rules = field(data, "kind", one_of(_KINDS.values())), field(data, "rules", read_rules)
    original = field(data, "original", _ORIGINALS[kind]) if kind in _ORIGINALS else None
    records = field(data, "hands", listed(record, 1 if original else None))
    first = original.number if original else 1
    hands = tuple(read_hand(hand, rules, number) for number, hand in enumerate(records, first))
    pars = [field(hand, "par", optional(listed(whole(), 2))) for hand in records]
    shared: Json = {
        "id": field(data, "id", word),
        "match": Match(field(data, "seed", text), hands),
        "lineup": field(data, "lineup", read_lineup),
        "pars": {number: Par(*par) for number, par in enumerate(pars) if par and hands[number].over},
        "skills": tuple(it / 100 for it in field(data, "skills", listed(whole(0, 100)))),
    }
    if original:
        return (
            FriendsDeal(original=original, **shared)
            if kind == "friend"
            else SetUpHand(entered=original, **shared)
        )
    _check_run(hands)
    if kind == "free":
        return FreeMatch(**shared)
    if kind == "daily":
        return DailyDeal(day=field(data, "day", day), first_try=field(data, "firstTry", flag), **shared)
    if not (game := game_of(rules)):
        raise SpadesError("no ladder has its rules")
    level, helped = field(data, "level", one_of(ALL_LEVELS)), field(data, "helped", flag)
    return LadderMatch(game=game, level=level, helped=helped, **shared)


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
