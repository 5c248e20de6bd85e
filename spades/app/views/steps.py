"""The events that the page animates and announces, each with the table as it then stands."""

from typing import Literal, TypeAlias, TypedDict

from spades.app.model.guide import Command
from spades.app.model.profile import Profile
from spades.app.model.sitting import Contest, Sitting
from spades.app.text import moves as words
from spades.app.text.names import caption
from spades.app.views.table import SCRIPTED, TableView, speaks_freely, table_view, trick_view
from spades.core.cards import card_name
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, LOOK, PASS, PLAY, Move
from spades.core.seats import NORTH, SOUTH, Seat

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
    doubted: Command | None
    """The command that was not carried out. It will be, if it is sent again as `sure`."""


def deal_step(sitting: Sitting, profile: Profile) -> Step:
    table = table_view(sitting, profile)
    explained = not table["hasBids"] and isinstance(sitting, Contest)
    line = _note(words.no_bids(sitting.match.rules)) if explained else None
    title = caption(sitting) if isinstance(sitting, Contest) else sitting.guide.label
    return _step("deal", table["dealer"], table, f"{title}.", line)


def note_step(sitting: Sitting, profile: Profile, text: str) -> Step:
    """Says a line, with no move."""
    return _step("note", SOUTH, table_view(sitting, profile), "", _note(text))


def doubt_step(sitting: Sitting, profile: Profile, choice: int, text: str) -> Step:
    """Asks about a bid or a card instead of making the move. The card lies on the table meanwhile."""
    if sitting.hand.phase == BID:
        return {
            **note_step(sitting, profile, text),
            "announcement": words.CONFIRM_BID,
            "doubted": {"do": "bid", "bid": choice},
        }
    step = _card_steps(sitting, sitting.with_hand(sitting.hand.after(Move(choice))), profile)[0]
    table: TableView = {**step["table"], "moment": table_view(sitting, profile)["moment"], "turn": SOUTH}
    doubted: Command = {"do": "play", "card": card_name(choice)}
    return {**step, "table": table, "announcement": "", "line": _note(text), "doubted": doubted}


def objection_steps(sitting: Sitting, profile: Profile, choice: int, text: str) -> tuple[Step, ...]:
    """A wrong card is laid on the table, and then goes back to the hand."""
    note = note_step(sitting, profile, text)
    if sitting.hand.phase != PLAY:
        return (note,)
    return {
        **doubt_step(sitting, profile, choice, text),
        "event": "mistake",
        "line": None,
        "doubted": None,
    }, note


def move_steps(before: Sitting, after: Sitting, profile: Profile, remark: str | None = None) -> list[Step]:
    """What the player sees of the one move between two positions."""
    steps = _BY_PHASE[before.hand.phase](before, after, profile)
    if not remark:
        return steps
    table = steps[0]["table"] if steps else table_view(after, profile)
    return [*steps[:1], {**_step("note", SOUTH, table, "", _note(remark)), "waits": True}, *steps[1:]]


def _blind_steps(before: Sitting, after: Sitting, profile: Profile) -> list[Step]:
    seat, hand, table = before.hand.turn, after.hand, table_view(after, profile)
    steps = []
    if (choice := hand.moves[-1].choice) != LOOK:
        text = words.went_blind(seat, hand.rules, choice)
        unseen: TableView = {**table_view(before, profile), "seats": table["seats"]}
        steps.append(_step("bids", seat, unseen, "", _note(text)))
    if hand.phase != BLIND:
        steps.append(_step("look", seat, table, words.CARDS_TURNED_UP))
    return steps


def _bid_steps(before: Sitting, after: Sitting, profile: Profile) -> list[Step]:
    hand, moves = after.hand, after.hand.bid_moves
    if not hand.rules.open_bidding and hand.phase == BID:
        return []
    shown = [before.hand.turn] if hand.rules.open_bidding else sorted(moves)
    said = words.bids_made(hand.rules, {seat: moves[seat].choice for seat in shown})
    seat = NORTH if NORTH in shown else shown[0]
    line = (_table_talk if hand.rules.team_bidding else _shout)(hand, seat, moves[seat], profile)
    # A line is announced too, and a screen reader need not hear a count twice.
    said = "" if line and hand.rules.team_bidding else said
    return [_step("bids", seat, table_view(after, profile), said, line)]


def _pass_steps(before: Sitting, after: Sitting, profile: Profile) -> list[Step]:
    seat = before.hand.turn
    cards = after.hand.passed[seat]
    if len(cards) < after.hand.rules.pass_cards:
        return []
    text = words.passed(seat, cards)
    table = table_view(after, profile)
    return [
        _step("pass", seat, table, text) if seat == SOUTH else _step("pass", seat, table, "", _note(text))
    ]


def _card_steps(before: Sitting, after: Sitting, profile: Profile) -> list[Step]:
    hand, seat, table = after.hand, before.hand.turn, table_view(after, profile)
    said = words.played(seat, hand.moves[-1].choice)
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
        _step("trick", trick.winner, table, words.won_the_trick(trick.winner)),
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


def _table_talk(hand: Hand, seat: Seat, move: Move, profile: Profile) -> Line | None:
    heard = seat != SOUTH and profile.settings.chosen["shouts"] != "off"
    return {"speaker": seat, "text": words.table_talk(hand.rules, seat, move)} if heard else None


def _shout(hand: Hand, seat: Seat, move: Move, profile: Profile) -> Line | None:
    heard = profile.settings.chosen["shouts"] != "off" and speaks_freely(hand, seat, profile)
    return {"speaker": seat, "text": move.say} if move.say and (heard or move.why == SCRIPTED) else None
