"""How the other seats depart from the considered move: the ladder's carelessness, and a stranger's bids."""

from numba import njit

from spades.core.cards import HAND_SIZE, SPADES, Card
from spades.core.moves import LOOK, NIL, Bid
from spades.core.seats import across_from
from spades.players.expert.layout import SEATS, SLOTS
from spades.players.expert.options import may_bid, only_lowest, playable_suits, share_of
from spades.players.expert.position import ABSENT, BIDDING, FINISHED, NIL_PASS, OFFERING, PLAYING, SUICIDE
from spades.players.expert.stakes import bid_seen, is_counting
from spades.players.expert.suits import falling, length_of, rising, sure_spades_of
from spades.training.simulator import Array, State


@njit(nogil=True)
def stray(states: Array, choices: Array, draws: Array) -> None:
    """Changes `choices`, given two draws a state. A student's moves before the play stand."""
    for index in range(len(states)):
        state = states[index]
        seat, draw = state.seat, draws[index, 1]
        if state.phase == FINISHED or (state.learner[seat] and state.phase != PLAYING):
            continue
        if draws[index, 0] >= state.care[seat]:
            choices[index] = _careless(state, draw)
        elif state.phase == BIDDING and choices[index] != NIL:
            choices[index] = _nearest_bid(state, max(1, choices[index] + state.bias[seat]), False)
        elif state.phase == BIDDING and state.shy[seat] and not state.team_bidding:
            choices[index] = _nearest_bid(state, 1, False)


@njit
def _careless(state: State, draw: float) -> int:
    """`players.careless`, compiled."""
    if state.phase == OFFERING:
        return LOOK
    if state.phase != BIDDING:
        legal = _legal_cards(state)
        return int(legal[int(draw * len(legal))])
    honours = trumps = 0
    for suit in range(SLOTS):
        trumps = 0
        for card in falling(suit):
            honours += trumps <= 1 and state.place[card] == state.seat
            trumps += state.place[card] != ABSENT
    guess = honours + max(0, length_of(state, SPADES) - trumps // 4) + int(draw * 3) - 1
    if is_counting(state):
        return int(max(0, guess))
    count = -share_of(state, 0)
    return int(_nearest_bid(state, guess + count, state.bid_kind == SUICIDE))


@njit
def _nearest_bid(state: State, wanted: int, risks_nil: bool) -> Bid:
    """Among the `makeable_bids`. Nil is left out unless it is risked, or nothing else will do."""
    may_nil = may_bid(state, NIL) and not state.team_bidding
    may_nil = may_nil and not sure_spades_of(state, state.pass_cards * (state.pass_kind == NIL_PASS))
    best, lowest, room = NIL if may_nil and risks_nil else -1, NIL, _room(state)
    for bid in range(1, HAND_SIZE + 1):
        if may_bid(state, bid):
            lowest = lowest or bid
            if bid <= room and (best < 0 or abs(bid - wanted) < abs(best - wanted)):
                best = bid
    return best if best >= 0 else NIL if may_nil else lowest


@njit
def _room(state: State) -> int:
    """The most that the seat's bid could be and still be made."""
    partners = bid_seen(state, across_from(state.seat))
    if state.team_bidding:
        return HAND_SIZE
    if state.race.sides < SEATS and (partners != NIL or state.failed_nil_counts):
        return HAND_SIZE - max(0, partners)
    for card in falling(SPADES):
        if state.place[card] != ABSENT:
            return HAND_SIZE - int(state.place[card] != state.seat)
    return HAND_SIZE


@njit
def _legal_cards(state: State) -> list[Card]:
    suits, legal = playable_suits(state), []
    for suit in range(SLOTS):
        for card in rising(suit):
            if suits >> suit & 1 and state.place[card] == state.seat:
                legal.append(card)
                if only_lowest(state, suit):
                    break
    return legal
