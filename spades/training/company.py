"""How the other seats depart from the considered move: the ladder's carelessness, and a stranger's bids."""

from numba import njit

from spades.core.cards import HAND_SIZE, SPADES, Card
from spades.core.moves import LOOK, NIL, Bid
from spades.players.expert.layout import SLOTS
from spades.players.expert.options import may_bid, only_lowest, playable_suits
from spades.players.expert.position import ABSENT, BIDDING, FINISHED, OFFERING, PLAYING, SUICIDE
from spades.players.expert.suits import falling, length_of, rising
from spades.training.simulator import Array, Table


@njit(nogil=True)
def stray(tables: Array, choices: Array, draws: Array) -> None:
    """Changes `choices`, given two draws a table. A student's moves before the play stand."""
    for index in range(len(tables)):
        table = tables[index]
        seat, draw = table.seat, draws[index, 1]
        if table.phase == FINISHED or (table.learner[seat] and table.phase != PLAYING):
            continue
        if draws[index, 0] >= table.care[seat]:
            choices[index] = _careless(table, draw)
        elif table.phase == BIDDING and choices[index] != NIL:
            choices[index] = _nearest_bid(table, max(1, choices[index] + table.bias[seat]), False)
        elif table.phase == BIDDING and table.shy[seat]:
            choices[index] = _nearest_bid(table, 1, False)


@njit
def _careless(table: Table, draw: float) -> int:
    """`players.careless`, compiled."""
    if table.phase == OFFERING:
        return LOOK
    if table.phase != BIDDING:
        legal = _legal_cards(table)
        return int(legal[int(draw * len(legal))])
    honours = trumps = 0
    for suit in range(SLOTS):
        trumps = 0
        for card in falling(suit):
            honours += trumps <= 1 and table.place[card] == table.seat
            trumps += table.place[card] != ABSENT
    guess = honours + max(0, length_of(table, SPADES) - trumps // 4) + int(draw * 3) - 1
    return int(_nearest_bid(table, guess, table.bid_kind == SUICIDE))


@njit
def _nearest_bid(table: Table, wanted: int, risks_nil: bool) -> Bid:
    best, least = NIL, 2 * HAND_SIZE
    for bid in range(0 if risks_nil else 1, HAND_SIZE + 1):
        if may_bid(table, bid) and abs(bid - wanted) < least:
            best, least = bid, abs(bid - wanted)
    return best


@njit
def _legal_cards(table: Table) -> list[Card]:
    suits, legal = playable_suits(table), []
    for suit in range(SLOTS):
        for card in rising(suit):
            if suits >> suit & 1 and table.place[card] == table.seat:
                legal.append(card)
                if only_lowest(table, suit):
                    break
    return legal
