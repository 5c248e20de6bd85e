"""How the other seats depart from the considered move: the ladder's carelessness, and a stranger's bids."""

from numba import njit

from spades.core.cards import HAND_SIZE, SPADES, Card, card_of
from spades.core.moves import LOOK, NIL, Bid
from spades.core.seats import across_from
from spades.players.expert.layout import SEATS, SLOTS
from spades.players.expert.options import may_bid, only_lowest, playable_suits, share_of
from spades.players.expert.position import BIDDING, FINISHED, NIL_PASS, OFFERING, PLAYING, SUICIDE
from spades.players.expert.ranks import above, highest, less_highest, less_lowest, lowest, size
from spades.players.expert.stakes import bid_seen, is_counting
from spades.players.expert.suits import held_in, length_of, sure_spades_of
from spades.training.simulator import Array, State


@njit(nogil=True)
def stray(states: Array, choices: Array) -> None:
    """Changes `choices` to the moves that the seats really make."""
    for index in range(len(states)):
        if states[index].phase != FINISHED:
            choices[index] = strayed(states[index], choices[index])


@njit
def strayed(state: State, choice: int) -> int:
    """The move that the seat makes, when `choice` is the considered one."""
    seat = state.seat
    if is_careless(state):
        return int(_careless(state, state.luck[state.moves, 1]))
    if state.phase != BIDDING or state.learner[seat]:
        return choice
    if choice != NIL:
        return int(_nearest_bid(state, max(1, choice + state.bias[seat]), False))
    return _nearest_bid(state, 1, False) if state.shy[seat] and not state.team_bidding else choice


@njit
def is_careless(state: State) -> bool:
    """This move. A learner's moves before the play never are."""
    if state.learner[state.seat] and state.phase != PLAYING:
        return False
    return bool(state.luck[state.moves, 0] >= state.care[state.seat])


@njit
def _careless(state: State, draw: float) -> int:
    """`players.careless`, compiled."""
    if state.phase == OFFERING:
        return LOOK
    if state.phase != BIDDING:
        legal = _legal_cards(state)
        return int(legal[int(draw * len(legal))])
    honours, trumps = 0, size(state.unplayed[SPADES])
    for suit in range(SLOTS):
        honours += above(held_in(state, suit), highest(less_highest(less_highest(state.unplayed[suit]))))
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
    best, least, room = NIL if may_nil and risks_nil else -1, NIL, _room(state)
    for bid in range(1, HAND_SIZE + 1):
        if may_bid(state, bid):
            least = least or bid
            if bid <= room and (best < 0 or abs(bid - wanted) < abs(best - wanted)):
                best = bid
    return best if best >= 0 else NIL if may_nil else least


@njit
def _room(state: State) -> int:
    """The most that the seat's bid could be and still be made."""
    partners = bid_seen(state, across_from(state.seat))
    if state.team_bidding:
        return HAND_SIZE
    if state.race.sides < SEATS and (partners != NIL or state.failed_nil_counts):
        return HAND_SIZE - max(0, partners)
    return HAND_SIZE - int(highest(held_in(state, SPADES)) < highest(state.unplayed[SPADES]))


@njit
def _legal_cards(state: State) -> list[Card]:
    suits, legal = playable_suits(state), []
    for suit in range(SLOTS):
        held = held_in(state, suit) * (suits >> suit & 1)
        while held:
            legal.append(card_of(suit, lowest(held)))
            held = 0 if only_lowest(state, suit) else less_lowest(held)
    return legal
