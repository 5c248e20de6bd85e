"""One moment of a hand: the part of the screen that every step of an animation redraws."""

from functools import reduce
from typing import Literal, TypedDict

from spades.app.model.profile import Profile
from spades.app.model.sitting import Sitting
from spades.app.text.moves import RIVALS_KEEP_QUIET, explanation
from spades.app.text.names import call_of, caption
from spades.app.text.score_chips import facts_of
from spades.app.views.cards import Face, face
from spades.app.views.score_chips import TeamView, team_view
from spades.core.cards import SUIT_LETTERS, Card, card_name
from spades.core.hand import Hand
from spades.core.legal import legal_cards
from spades.core.moves import BLIND, PLAY, Phase
from spades.core.seats import NORTH, SEATS, SOUTH, Seat, Side, right_of
from spades.core.table import Table, Trick
from spades.core.view import View

SCRIPTED = "scripted"
"""The `why` of a move that a lesson made for a computer seat."""


class Play(TypedDict):
    seat: Seat
    side: Side
    card: str
    face: Face
    why: str | None


class TrickView(TypedDict):
    plays: list[Play]
    winner: Seat | None
    full: bool


class SeatView(TypedDict):
    side: Side
    bid: int | None
    call: str | None
    """Shown in place of `bid`, where that is a count, or is for the whole team: "said 3", "Blind 7"."""
    counts: bool
    """Whether the seat gives a count, and never a bid."""
    blind: bool
    tricks: int
    nil: Literal["alive", "broken"] | None
    cards: int


class Moment(TypedDict):
    """How far the page has got, so that nothing that it asks for runs ahead of it."""

    moves: int
    """Of this hand."""
    scored: int
    """Hands."""


class TableView(TypedDict):
    caption: str
    moment: Moment
    phase: Phase
    hasBids: bool
    dealt: list[Face]
    """Every card that has a place in the hand: those held, and those played from it."""
    holding: list[str]
    received: list[str]
    faceDown: int
    dealer: Seat
    dealerShown: bool
    turn: Seat | None
    seats: list[SeatView]
    teams: list[TeamView]
    bagLimit: int | None
    facts: list[str]
    spadesBroken: bool | None
    """None while it makes no difference."""
    suitDue: str | None
    """What the seat on turn must play if it can."""
    trick: TrickView
    lastTrick: TrickView | None


def table_view(sitting: Sitting, profile: Profile) -> TableView:
    hand, view = sitting.hand, sitting.view
    table, rules = view.table, view.rules
    spades_matter = view.phase == PLAY and not rules.lead_spades_any_time
    return {
        "caption": caption(sitting),
        "moment": {"moves": len(hand.moves), "scored": sitting.hands_over},
        "phase": view.phase,
        "hasBids": not view.bids_itself,
        "dealt": [face(card) for card in sorted((*view.holding, *table.played_by(SOUTH)))],
        "holding": [card_name(card) for card in view.holding],
        "received": [card_name(card) for card in view.received if card in view.holding],
        "faceDown": len(hand.deal[SOUTH]) if view.phase == BLIND else 0,
        "dealer": right_of(view.leader),
        "dealerShown": rules.open_bidding,
        "turn": None if hand.over else hand.turn,
        "seats": [_seat(view, seat, len(hand.holdings[seat])) for seat in SEATS],
        "teams": [team_view(view, hand.standing, side) for side in rules.sides.all],
        "bagLimit": rules.bag_limit if rules.bag_penalty else None,
        "facts": facts_of(view),
        "spadesBroken": table.spades_broken if spades_matter else None,
        "suitDue": None if table.suit_due is None else SUIT_LETTERS[table.suit_due],
        "trick": trick_view(hand, table.trick, profile),
        "lastTrick": trick_view(hand, table.finished[-1], profile) if table.finished else None,
    }


def trick_view(hand: Hand, trick: Trick, profile: Profile) -> TrickView:
    sides = hand.rules.sides
    moves = {move.choice: move for move in hand.card_moves}

    def why(seat: Seat, card: Card) -> str | None:
        if seat == SOUTH or moves[card].why == SCRIPTED:
            return None
        if not hand.over and not speaks_freely(hand, seat, profile):
            return RIVALS_KEEP_QUIET
        return explanation(moves[card], moves[card].why is None and _only_legal(hand, seat, card))

    return {
        "plays": [
            {
                "seat": seat,
                "side": sides.of(seat),
                "card": card_name(card),
                "face": face(card),
                "why": why(seat, card),
            }
            for seat, card in trick.plays()
        ],
        "winner": trick.winner if trick.cards else None,
        "full": len(trick.cards) == len(SEATS),
    }


def speaks_freely(hand: Hand, seat: Seat, profile: Profile) -> bool:
    """A reason gives cards away, so a rival keeps its own until the hand is over. In solo, Ace is one."""
    return profile.settings.chosen["shouts"] == "everyone" or (seat == NORTH and not hand.rules.solo)


def _only_legal(hand: Hand, seat: Seat, card: Card) -> bool:
    played = hand.table.played
    table = reduce(Table.after, played[: played.index(card)], hand.replayed(()).table)
    since = (each for each in hand.table.played_by(seat) if each in table.unplayed)
    return legal_cards(tuple(sorted((*hand.holdings[seat], *since))), table) == (card,)


def _seat(view: View, seat: Seat, cards_held: int) -> SeatView:
    return {
        "side": view.rules.sides.of(seat),
        "bid": view.bids[seat],
        "call": call_of(view.rules, view.bids, view.blind, seat),
        "counts": view.rules.gives_count(seat),
        "blind": view.blind[seat],
        "tricks": view.table.won[seat],
        "nil": None if not view.is_nil(seat) else "alive" if view.nil_alive(seat) else "broken",
        "cards": cards_held,
    }
