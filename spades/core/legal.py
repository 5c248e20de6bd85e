"""Which moves are legal, and why the others are not."""

from spades.core.cards import CLUBS, SPADES, SUIT_WORDS, Cards, card_words, in_suit
from spades.core.moves import BID, BIDS, BLIND, BLIND_CHOICES, NIL, OVER, PASS, PLAY, Bid, Bids, Phase
from spades.core.rules import LEAST_SUICIDE_BID, Rules
from spades.core.seats import Seat, across_from
from spades.core.table import Table


def legal_choices(phase: Phase, seat: Seat, holding: Cards, bids: Bids, table: Table) -> tuple[int, ...]:
    """Ascending, for the seat on turn."""
    if phase == PLAY:
        return legal_cards(holding, table)
    if phase == BID:
        return legal_bids(table.rules, holding, bids[across_from(seat)])
    return BLIND_CHOICES if phase == BLIND else holding


def legal_bids(rules: Rules, holding: Cards, partners: Bid | None) -> tuple[Bid, ...]:
    if rules.bids == "free":
        return BIDS if rules.nil_value else BIDS[1:]
    if rules.bids == "suicide":
        tricks = BIDS[LEAST_SUICIDE_BID:]
        return (NIL, *tricks) if partners is None else tricks if partners == NIL else (NIL,)
    spades = len(in_suit(holding, SPADES))
    return (NIL, spades) if rules.bids == "whiz" and spades else (spades,)


def legal_cards(holding: Cards, table: Table) -> Cards:
    if table.low_clubs_due:
        return in_suit(holding, CLUBS)[:1] or _no_spade_if_possible(holding)
    if table.trick.cards:
        return in_suit(holding, table.trick.suit) or holding
    return holding if table.spades_may_lead else _no_spade_if_possible(holding)


def _no_spade_if_possible(holding: Cards) -> Cards:
    return holding[: len(holding) - len(in_suit(holding, SPADES))] or holding


def why_illegal(phase: Phase, choice: int, holding: Cards, legal: tuple[int, ...], table: Table) -> str:
    """For a well-formed choice that is not among `legal`."""
    if phase == OVER:
        return "the hand is over"
    if phase == BID:
        return _why_not_that_bid(table.rules, legal)
    if phase == PASS or choice not in holding:
        return f"you don't hold the {card_words(choice)}"
    if table.low_clubs_due:
        due = "your lowest club" if in_suit(holding, CLUBS) else "any card but a spade"
        return f"you must play {due} to the first trick"
    if table.trick.cards:
        return f"you hold a {SUIT_WORDS[table.trick.suit].removesuffix('s')} and must follow suit"
    return "spades are not broken, and you hold another suit to lead"


def _why_not_that_bid(rules: Rules, legal: tuple[Bid, ...]) -> str:
    if rules.bids == "free":
        return "Nil is not allowed at this table"
    tricks = [bid for bid in legal if bid != NIL]
    allowed = ["Nil"] * (NIL in legal) + [f"{bid}{' or more' * (len(tricks) > 1)}" for bid in tricks[:1]]
    return f"in {rules.bids.title()} you must bid {', or '.join(allowed)} here"
