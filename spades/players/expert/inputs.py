"""What the net sees: the numbers of the inputs that are on. Seats and teams count from its own."""

from spades.core.cards import HAND_SIZE, SPADES, Suit
from spades.core.moves import NIL
from spades.core.rules import BIG_BID, BIG_BID_POINTS, POINTS_PER_TRICK
from spades.players.expert.position import NO_BID, NO_CARD, PLAYED, Position
from spades.players.expert.suits import Slots

_sizes: list[int] = []


def _block(size: int) -> int:
    """Sets aside `size` inputs, and gives the number of the first."""
    _sizes.append(size)
    return sum(_sizes) - size


# By slot:
_HELD = _block(2 * 4 * 13)  # when playing or bidding, by the live cards above
_LOW_CARDS = _block(4 * 3 * 6)  # the three lowest held, by the unseen cards below
_LENGTH = _block(4 * 8)
_UNSEEN = _block(4 * 12)
# By slot and other seat:
_VOID = _block(12)
_HAS_LED = _block(12)
_HIGHEST_PLAYED = _block(12 * 4)  # by the unseen cards above
_LOWEST_PLAYED = _block(12 * 4)  # by the unseen cards below
# The trick:
_TURN = _block(3 * 4)
_WINNER = _block(3 * 2)
_BEST = _block(2 * 13)
_BEST_THREATS = _block(8)
# By seat:
_BIDS = _block(4 * 9)
_SHORT = _block(4 * 9)
_NILS = _block(4 * 4)
_CARE = _block(3 * 5)
# By team:
_TARGET = _block(2 * 11)
_NEED = _block(2 * 13)
_SPARE = _block(2 * 10)
_TRICKS_LEFT = _block(13)
_UNCLAIMED = _block(10)
_RULES = _block(8)
# The match:
_TO_WIN = _block(2 * 24)
_TO_WIN_IF_MADE = _block(2 * 9)
_TO_LOSE = _block(2 * 8)
_LEAD = _block(2 * 21)
_BAG_ROOM = _block(2 * 11)
_ENDINGS = _block(4 * 2)
INPUTS = sum(_sizes)


def inputs_of(position: Position, slots: Slots) -> list[int]:
    turn = (position.seat - position.leader) % 4
    on = [_TURN + 4 * (2 if position.bidding else int(position.led == SPADES)) + turn]
    for slot in range(4):
        _add_suit(on, position, slot, slots[slot])
    _add_seats(on, position)
    _add_rules(on, position)
    if not position.bidding:
        _add_contracts(on, position)
        for slot in range(4):
            _add_history(on, position, slot, slots[slot])
    if position.scored:
        _add_match(on, position)
    return on


def clamp(value: int, least: int, most: int) -> int:
    """Counts from 0 at `least`."""
    return min(max(value, least), most) - least


def _add_suit(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    place, seat, best = position.place, position.seat, position.best
    above = unseen = held = 0
    for card in range(suit * 32 + 14, suit * 32 + 1, -1):
        if place[card] == seat:
            on.append(_HELD + (position.bidding * 4 + slot) * 13 + above)
        elif place[card] < PLAYED:
            unseen += 1
        elif card == best:
            on.append(_BEST + (suit == SPADES) * 13 + above)
            on.append(_BEST_THREATS + min(unseen, 7))
        else:
            continue
        above += 1
    on.append(_UNSEEN + slot * 12 + min(unseen, 11))
    below = 0
    for card in range(suit * 32 + 2, suit * 32 + 15):
        if place[card] == seat:
            if held < 3:
                on.append(_LOW_CARDS + (slot * 3 + held) * 6 + min(below, 5))
            held += 1
        elif place[card] < PLAYED:
            below += 1
    on.append(_LENGTH + slot * 8 + min(held, 7))


def _add_history(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    place, seat = position.place, position.seat
    unseen = 0
    # Four bits a seat: one more than the unseen cards above its highest card, and above its lowest.
    highest = lowest = 0
    for card in range(suit * 32 + 14, suit * 32 + 1, -1):
        if place[card] >= PLAYED:
            shift = 4 * (place[card] - PLAYED)
            lowest = lowest & ~(15 << shift) | unseen + 1 << shift
            if not highest >> shift & 15:
                highest |= unseen + 1 << shift
        elif place[card] != seat:
            unseen += 1
    for step in range(3 if unseen else 0):
        other, row = (seat + 1 + step) % 4, slot * 3 + step
        if position.voids[other] >> suit & 1:
            on.append(_VOID + row)
        elif highest >> 4 * other & 15:
            on.append(_HIGHEST_PLAYED + row * 4 + clamp(highest >> 4 * other & 15, 1, 4))
            on.append(_LOWEST_PLAYED + row * 4 + min(unseen + 1 - (lowest >> 4 * other & 15), 3))
            if position.leads[other] >> suit & 1:
                on.append(_HAS_LED + row)


def _add_seats(on: list[int], position: Position) -> None:
    for step in range(4):
        seat = (position.seat + step) % 4
        bid, won = position.bids[seat], position.won[seat]
        if step and position.care[seat] < 1:
            on.append(_CARE + (step - 1) * 5 + int(position.care[seat] * 5))
        if bid == NO_BID or (position.bidding and not position.open_bidding):
            continue
        on.append(_BIDS + step * 9 + min(bid, 8))
        if bid != NIL:
            on.append(_SHORT + step * 9 + clamp(bid - won, -3, 5))
        elif won:
            on.append(_NILS + step * 4)
        elif (seat - position.leader) % 4 >= (position.seat - position.leader) % 4:
            on.append(_NILS + step * 4 + 1)
        else:
            on.append(_NILS + step * 4 + 2 + (seat == position.winner))


def _add_rules(on: list[int], position: Position) -> None:
    unusual = (
        position.open_bidding != 0,
        0 < position.nil_value < 100,
        position.nil_value == 0,
        position.bag_limit < 10,
        position.bag_penalty == 0,
        position.failed_nil_counts == 0,
        position.lead_spades_any_time != 0,
        position.ten_for_200 != 0,
    )
    for rule in range(len(unusual)):
        if unusual[rule]:
            on.append(_RULES + rule)


def _add_contracts(on: list[int], position: Position) -> None:
    won = position.won
    left = unclaimed = HAND_SIZE - won[0] - won[1] - won[2] - won[3]
    for side in range(2):
        target, need, _, _ = contract_of(position, (position.seat + side) % 2)
        on.append(_TARGET + side * 11 + min(target, 10))
        on.append(_NEED + side * 13 + clamp(need, -3, 9))
        if need > 0:
            on.append(_SPARE + side * 10 + clamp(left - need, -1, 8))
            unclaimed -= need
    on.append(_TRICKS_LEFT + left - 1)
    on.append(_UNCLAIMED + clamp(unclaimed, -3, 6))
    if position.best != NO_CARD:
        ruffed = position.best // 32 != position.led
        on.append(_WINNER + ((position.winner - position.seat) % 4 - 1) * 2 + ruffed)


def contract_of(position: Position, team: int) -> tuple[int, int, int, int]:
    """A team's target, the tricks that it is short, its new bags, and its Nils' points as they stand."""
    target = counted = only_bags = nil_points = 0
    for seat in (team, team + 2):
        bid, won = position.bids[seat], position.won[seat]
        target += bid
        if bid == NIL:
            nil_points += -position.nil_value if won else position.nil_value
        if bid == NIL and not position.failed_nil_counts:
            only_bags += won
        else:
            counted += won
    return target, target - counted, max(0, counted - target) + only_bags, nil_points


def points_if(position: Position, team: int, made: bool) -> int:
    """A team's points for the hand, if it takes no more bags and its living Nils come home."""
    target, _, bags, nil_points = contract_of(position, team)
    for_making = BIG_BID_POINTS if position.ten_for_200 and target >= BIG_BID else POINTS_PER_TRICK * target
    penalty = (position.bags[team] + bags) // position.bag_limit * position.bag_penalty
    return (for_making if made else -POINTS_PER_TRICK * target) + bags + nil_points - penalty


def _add_match(on: list[int], position: Position) -> None:
    us = position.seat % 2
    lead = position.to_win[1 - us] - position.to_win[us]
    for side in range(2):
        team = (us + side) % 2
        to_win, room = position.to_win[team], position.bag_limit - position.bags[team]
        tens = (max(to_win, 1) - 1) // 10
        on.append(_TO_WIN + side * 24 + (tens if tens < 16 else min(16 + (tens - 16) // 5, 23)))
        if position.to_lose[team] <= 200:
            on.append(_TO_LOSE + side * 8 + clamp((position.to_lose[team] - 1) // 25, 0, 7))
        if not position.bidding:
            points = points_if(position, team, True)
            lead += -points if side else points
            room -= contract_of(position, team)[2]
            if to_win - points <= 64:
                on.append(_TO_WIN_IF_MADE + side * 9 + _scale(max(to_win - points, 0)))
        if position.bag_penalty:
            on.append(_BAG_ROOM + side * 11 + clamp(room, 0, 10))
    size = min(_scale(abs(lead) // 2) + (abs(lead) > 180), 10)
    on.append(_LEAD + position.bidding * 21 + 10 + (size if lead > 0 else -size))
    if not position.bidding:
        _add_endings(on, position)


def _scale(points: int) -> int:
    """Steps that widen with the distance, from 0 for none to 8 for 64, and 9 beyond."""
    step = 0
    for edge in (0, 1, 2, 4, 10, 20, 30, 45, 64):
        step += points > edge
    return step


def _add_endings(on: list[int], position: Position) -> None:
    """Who wins the match, if anyone, for each way that the two bids can be made or set."""
    us, them = position.seat % 2, 1 - position.seat % 2
    for case in range(4):
        ours, theirs = points_if(position, us, case < 2), points_if(position, them, case % 2 == 0)
        our_gap, their_gap = position.to_win[us] - ours, position.to_win[them] - theirs
        if min(our_gap, their_gap, position.to_lose[us] + ours, position.to_lose[them] + theirs) <= 0:
            on.append(_ENDINGS + case * 2 + (our_gap < their_gap))
