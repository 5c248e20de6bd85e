"""The events that the page animates and announces, each with the table as it then stands."""

from typing import Literal, TypeAlias, TypedDict

from spades.app.game import Game
from spades.app.profile import Profile
from spades.app.table.view import SCRIPTED, TableView, speaks_freely, table_view, trick_view
from spades.core.cards import card_name, card_words
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, GO_BLIND, PASS, PLAY, Move, bid_word
from spades.core.rules import CARDS_PASSED
from spades.core.seats import NORTH, SEAT_NAMES, SOUTH, Seat, across_from

Event: TypeAlias = Literal["deal", "look", "bids", "pass", "card", "mistake", "trick", "note"]


class Line(TypedDict):
    speaker: Seat | None
    """None for a note from the table itself."""
    text: str


class Step(TypedDict):
    event: Event
    seat: Seat
    """Who deals, moves or takes the trick."""
    table: TableView
    announcement: str
    line: Line | None
    waits: bool
    """For a tap, so that its line can be read."""
    doubted: dict[str, int | str] | None
    """The command that was not carried out. It will be, if it is sent again as `sure`."""


def deal_step(game: Game, profile: Profile) -> Step:
    table = table_view(game, profile)
    explained = not table["hasBids"] and game.kind != "practice"
    line = _note("No bids this hand: each side scores the tricks it takes.") if explained else None
    return _step("deal", table["dealer"], table, f"{game.caption}.", line)


def note_step(game: Game, profile: Profile, text: str) -> Step:
    """Says a line, with no move."""
    return _step("note", SOUTH, table_view(game, profile), "", _note(text))


def doubt_step(game: Game, profile: Profile, choice: int, text: str) -> Step:
    """Asks about a bid or a card instead of making the move. The card lies on the table meanwhile."""
    if game.hand.phase == BID:
        how = "Choose that bid again if you are sure."
        return {
            **note_step(game, profile, text),
            "announcement": how,
            "doubted": {"do": "bid", "bid": choice},
        }
    step = _card_steps(game, game.with_hand(game.hand.after(Move(choice))), profile)[0]
    table: TableView = {**step["table"], "moment": table_view(game, profile)["moment"], "turn": SOUTH}
    doubted: dict[str, int | str] = {"do": "play", "card": card_name(choice)}
    return {**step, "table": table, "announcement": "", "line": _note(text), "doubted": doubted}


def objection_steps(game: Game, profile: Profile, choice: int, text: str) -> tuple[Step, ...]:
    """A wrong card is laid on the table, and then goes back to the hand."""
    note = note_step(game, profile, text)
    if game.hand.phase != PLAY:
        return (note,)
    return {
        **doubt_step(game, profile, choice, text),
        "event": "mistake",
        "line": None,
        "doubted": None,
    }, note


def move_steps(before: Game, after: Game, profile: Profile, remark: str | None = None) -> list[Step]:
    """What the player sees of the one move between two positions."""
    steps = _BY_PHASE[before.hand.phase](before, after, profile)
    if not remark:
        return steps
    table = steps[0]["table"] if steps else table_view(after, profile)
    return [*steps[:1], {**_step("note", SOUTH, table, "", _note(remark)), "waits": True}, *steps[1:]]


def _blind_steps(before: Game, after: Game, profile: Profile) -> list[Step]:
    seat, hand, table = before.hand.turn, after.hand, table_view(after, profile)
    steps = []
    if hand.moves[-1].choice == GO_BLIND:
        text = f"{_does(seat, 'bid')} {'a blind six' if hand.rules.blind == 'six' else 'Blind Nil'}."
        unseen: TableView = {**table_view(before, profile), "seats": table["seats"]}
        steps.append(_step("bids", seat, unseen, "", _note(text)))
    if hand.phase != BLIND:
        steps.append(_step("look", seat, table, "The cards are turned up."))
    return steps


def _bid_steps(before: Game, after: Game, profile: Profile) -> list[Step]:
    hand, moves = after.hand, after.hand.bid_moves
    if not hand.rules.open_bidding and hand.phase == BID:
        return []
    shown = [before.hand.turn] if hand.rules.open_bidding else sorted(moves)
    said = " ".join(f"{_does(seat, 'bid')} {bid_word(moves[seat].choice)}." for seat in shown)
    seat = NORTH if NORTH in shown else shown[0]
    return [_step("bids", seat, table_view(after, profile), said, _shout(hand, seat, moves[seat], profile))]


def _pass_steps(before: Game, after: Game, profile: Profile) -> list[Step]:
    seat = before.hand.turn
    cards, partner = after.hand.passed[seat], across_from(seat)
    if len(cards) < CARDS_PASSED:
        return []
    what = (
        " and ".join(f"the {card_words(card)}" for card in cards) if SOUTH in (seat, partner) else "two cards"
    )
    text = f"{_does(seat, 'pass')} {'you' if partner == SOUTH else SEAT_NAMES[partner]} {what}."
    table = table_view(after, profile)
    return [
        _step("pass", seat, table, text) if seat == SOUTH else _step("pass", seat, table, "", _note(text))
    ]


def _card_steps(before: Game, after: Game, profile: Profile) -> list[Step]:
    hand, seat, table = after.hand, before.hand.turn, table_view(after, profile)
    said = f"{_does(seat, 'play')} the {card_words(hand.moves[-1].choice)}."
    shout = _shout(hand, seat, hand.moves[-1], profile)
    if hand.table.trick.cards:
        return [_step("card", seat, table, said, shout)]
    trick, earlier = hand.table.finished[-1], table_view(before, profile)
    # The fourth card lies on the table before the trick is counted.
    full: TableView = {
        **earlier,
        "moment": {**earlier["moment"], "moves": len(hand.moves)},
        "holding": table["holding"],
        "spadesBroken": earlier["spadesBroken"] or table["spadesBroken"],
        "trick": trick_view(hand, trick, profile),
        "turn": None,
    }
    return [
        _step("card", seat, full, said, shout),
        _step("trick", trick.winner, table, f"{_does(trick.winner, 'win')} the trick."),
    ]


_BY_PHASE = {BLIND: _blind_steps, BID: _bid_steps, PASS: _pass_steps, PLAY: _card_steps}


def _step(event: Event, seat: Seat, table: TableView, said: str, line: Line | None = None) -> Step:
    return {
        "event": event,
        "seat": seat,
        "table": table,
        "announcement": said,
        "line": line,
        "waits": False,
        "doubted": None,
    }


def _note(text: str) -> Line:
    return {"speaker": None, "text": text}


def _does(seat: Seat, verb: str) -> str:
    return f"You {verb}" if seat == SOUTH else f"{SEAT_NAMES[seat]} {verb}{'es' if verb == 'pass' else 's'}"


def _shout(hand: Hand, seat: Seat, move: Move, profile: Profile) -> Line | None:
    heard = profile.settings.chosen["shouts"] != "off" and speaks_freely(hand, seat, profile)
    return {"speaker": seat, "text": move.say} if move.say and (heard or move.why == SCRIPTED) else None
