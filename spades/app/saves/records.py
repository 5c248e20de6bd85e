"""A match as JSON. Only the record is written; the rest comes back by replay."""

import re

from spades.app.game import RUNGS, Game, Kind, Par
from spades.core.cards import card_name, parse_card, parse_cards
from spades.core.deal import checked_deal
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.core.house import choices_of, rules_from
from spades.core.match import Match
from spades.core.moves import Move
from spades.core.rules import Rules
from spades.core.scoring import NO_SCORE, Standing, match_winner
from spades.core.seats import SEATS, SOUTH
from spades.fields import Json, day, field, flag, listed, one_of, optional, record, text, whole
from spades.players.roster import player_named


class NewerSaveError(SpadesError):
    """Sound, as far as anyone can tell, but in a format that this release does not know."""


def check_version(data: Json, known: int) -> None:
    if field(data, "version", whole(1)) > known:
        raise NewerSaveError("it comes from a newer release of Spades")


_BID = re.compile(r"[0-9]{1,2}")

_REASON = re.compile(r"[a-z0-9-]{0,40}")


def write_hand(hand: Hand) -> Json:
    return {
        "deal": [" ".join(map(card_name, holding)) for holding in hand.deal],
        "leader": hand.leader,
        "scores": hand.before.scores,
        "bags": hand.before.bags,
        "moves": " ".join(_write_move(place, move) for place, move in enumerate(hand.moves)),
    }


def read_hand(data: Json, rules: Rules) -> Hand:
    deal = checked_deal(tuple(map(parse_cards, field(data, "deal", listed(text)))))
    bags = field(data, "bags", listed(whole(0, rules.bag_limit - 1), 2))
    before = Standing(field(data, "scores", listed(whole(), 2)), bags)
    start = Hand.start(deal, field(data, "leader", one_of(SEATS)), before, rules)
    return start.replayed(_read_move(*numbered) for numbered in enumerate(field(data, "moves", text).split()))


def _write_move(place: int, move: Move) -> str:
    choice = str(move.choice) if place < len(SEATS) else card_name(move.choice)
    return f"{choice}:{move.why}" if move.why else choice


def _read_move(place: int, word: str) -> Move:
    choice, _, why = word.partition(":")
    bidding = place < len(SEATS)
    if not _REASON.fullmatch(why) or (bidding and not _BID.fullmatch(choice)):
        raise SpadesError(f"{word!r:.40} is not a move")
    return Move(int(choice) if bidding else parse_card(choice), why or None)


def read_rules(value: object) -> Rules:
    return rules_from(record(value))


def read_computers(value: object) -> tuple[str, ...]:
    names = listed(text, len(SEATS) - 1)(value)
    for name in names:
        player_named(name)
    return names


def write_game(game: Game) -> Json:
    return {
        "level": game.level,
        "day": game.day and game.day.isoformat(),
        "rules": choices_of(game.match.rules),
        "computers": game.computers,
        "seed": game.match.seed,
        "helped": game.helped,
        "hands": [
            write_hand(hand) | {"par": game.pars.get(number)} for number, hand in enumerate(game.match.hands)
        ],
    }


def read_game(kind: Kind, data: Json) -> Game:
    rules, records = field(data, "rules", read_rules), field(data, "hands", listed(record))
    hands = tuple(read_hand(hand, rules) for hand in records)
    _check_run(hands)
    pars = [field(hand, "par", optional(listed(whole(), 2))) for hand in records]
    return Game(
        kind,
        Match(field(data, "seed", text), hands),
        field(data, "computers", read_computers),
        level=field(data, "level", one_of(RUNGS)) if kind == "ladder" else None,
        day=field(data, "day", day) if kind == "daily" else None,
        helped=field(data, "helped", flag),
        pars={number: Par(*par) for number, par in enumerate(pars) if par and hands[number].over},
    )


def _check_run(hands: tuple[Hand, ...]) -> None:
    """The hands must follow from one another, in a match that is waiting for the player."""
    if not hands:
        raise SpadesError("it has no hand")
    standing = NO_SCORE
    for number, hand in enumerate(hands, 1):
        if hand.before != standing or hand.leader != (number - 1) % len(SEATS):
            raise SpadesError(f"hand {number} does not follow from the one before")
        standing = hand.standing
        if not hand.over and (number < len(hands) or hand.turn != SOUTH):
            raise SpadesError(f"hand {number} is cut short")
        if hand.over and match_winner(hand.rules, standing.scores, number) is not None:
            raise SpadesError(f"the match was over after hand {number}")
