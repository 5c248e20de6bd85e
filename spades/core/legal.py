"""Which moves are legal, and why the others are not."""

from spades.core.cards import CLUBS, SPADES, SUIT_WORDS, Cards, card_words, in_suit
from spades.core.moves import (
    BID,
    BIDS,
    BLIND,
    BLIND_CHOICES,
    BLIND_TARGETS,
    LOOK,
    NIL,
    OVER,
    PASS,
    PLAY,
    Bid,
    Bids,
    Phase,
)
from spades.core.rules import LEAST_SUICIDE_BID, Rules
from spades.core.seats import Seat, across_from, with_seat
from spades.core.table import Table


def legal_choices(phase: Phase, seat: Seat, holding: Cards, bids: Bids, table: Table) -> tuple[int, ...]:
    """Ascending, for the seat on turn."""
    if phase == PLAY:
        return legal_cards(holding, table)
    if phase == BID:
        return legal_bids(table.rules, seat, holding, bids)
    return blind_choices(table.rules) if phase == BLIND else holding


def blind_choices(rules: Rules) -> tuple[int, ...]:
    """`LOOK`, and then each way to go blind."""
    return (LOOK, *BLIND_TARGETS) if rules.blind == "six-up" else BLIND_CHOICES


def legal_bids(rules: Rules, seat: Seat, holding: Cards, bids: Bids) -> tuple[Bid, ...]:
    """`bids` are those made before this one."""
    if rules.gives_count(seat):
        return BIDS
    if rules.bids == "free":
        free = BIDS[_least_bid(rules) :]
        if rules.table_total and bids.count(None) == 1:
            return tuple(
                bid for bid in free if _total(rules, with_seat(bids, seat, bid)) >= rules.table_total
            )
        return free
    if rules.bids == "suicide":
        tricks, partners = BIDS[LEAST_SUICIDE_BID:], bids[across_from(seat)]
        return (NIL, *tricks) if partners is None else tricks if partners == NIL else (NIL,)
    spades = len(in_suit(holding, SPADES))
    return (NIL, spades) if rules.bids == "whiz" and spades else (spades,)


def _least_bid(rules: Rules) -> Bid:
    if rules.team_bidding:
        return max(1, rules.board)
    return NIL if rules.nil_value else 1


def _total(rules: Rules, bids: Bids) -> int:
    return sum(rules.target(bids, side) for side in rules.sides.all)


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
    if phase == BLIND:
        how = "name a target from 6 to 13" if table.rules.blind == "six-up" else 'say "blind"'
        return f'at this table you {how} to go blind, or else say "look"'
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
    if rules.bids == "free" and legal[0] > _least_bid(rules):
        return f"the last bid must bring the table's total to {rules.table_total}: bid {legal[0]} or more"
    if rules.team_bidding:
        return f"a team must bid {legal[0]} or more at this table"
    if rules.bids == "free":
        return "Nil is not allowed at this table"
    tricks = [bid for bid in legal if bid != NIL]
    allowed = ["Nil"] * (NIL in legal) + [f"{bid}{' or more' * (len(tricks) > 1)}" for bid in tricks[:1]]
    return f"in {rules.bids.title()} you must bid {', or '.join(allowed)} here"
