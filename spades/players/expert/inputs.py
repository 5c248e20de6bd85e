"""What the net sees: the numbers of the inputs that are on."""

from spades.core.cards import HAND_SIZE, SPADES, Suit, suit_of
from spades.core.moves import NIL
from spades.core.rules import CARDS_PASSED
from spades.core.seats import across_from
from spades.players.expert import layout
from spades.players.expert.layout import CARE_STEPS, LOWEST_HELD, OTHERS, OWN_CARE_EDGES, SEATS, SLOTS, at
from spades.players.expert.match_inputs import add_match
from spades.players.expert.position import (
    ABSENT,
    BIDDING,
    BLIND_PASS,
    MIRROR,
    NIL_PASS,
    NO_BID,
    OFFERING,
    PASSING,
    PLAYED,
    PLAYING,
    SUICIDE,
    WHIZ,
    Position,
)
from spades.players.expert.signs import CUT, NO_CARD, SIGN_BITS, cell
from spades.players.expert.stakes import bid_seen, contract_of
from spades.players.expert.suits import Slots, falling, is_live, live_above, rising

_USUAL_NIL, _USUAL_BAGS = 100, 10

_FIELD_BITS = 5
_FIELD = 2**_FIELD_BITS - 1


def inputs_of(position: Position, slots: Slots) -> list[int]:
    turn = (position.seat - position.leader) % SEATS
    if position.phase == PLAYING:
        on = [at(layout.TURN, int(position.led == SPADES), turn)]
    else:
        on = [at(layout.TURN_BEFORE_PLAY, position.phase, turn)]
        _add_own_care(on, position)
    for slot in range(0 if position.phase == OFFERING else SLOTS):
        _add_suit(on, position, slot, slots[slot])
        _add_exchange(on, position, slot, slots[slot])
        if position.phase == PLAYING:
            _add_history(on, position, slot, slots[slot])
    _add_seats(on, position)
    _add_rules(on, position)
    if position.phase >= PASSING:
        _add_contracts(on, position)
    if position.scored:
        add_match(on, position)
    return on


def _add_own_care(on: list[int], position: Position) -> None:
    """How well the seat will play the cards that it is about to bid on."""
    for step in range(len(OWN_CARE_EDGES)):
        if position.care[position.seat] < OWN_CARE_EDGES[step]:
            on.append(at(layout.OWN_CARE, 0, step))


def _add_suit(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    place, seat, best = position.place, position.seat, position.best
    holding = layout.HELD if position.phase == PLAYING else layout.HELD_BEFORE_PLAY
    above = unseen = held = below = 0
    for card in falling(suit):
        if place[card] == seat:
            on.append(at(holding, slot, above))
        elif place[card] < PLAYED:
            unseen += 1
        elif card == best:
            on.append(at(layout.BEST, int(suit == SPADES), above))
            on.append(at(layout.BEST_THREATS, 0, unseen))
        else:
            continue
        above += 1
    on.append(at(layout.UNSEEN_CARDS, slot, unseen))
    for card in rising(suit):
        if place[card] == seat:
            if held < LOWEST_HELD:
                on.append(at(layout.LOW_CARDS, slot * LOWEST_HELD + held, below))
            held += 1
        elif place[card] < PLAYED:
            below += 1
    on.append(at(layout.LENGTH, slot, held))


def _add_exchange(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    """The passed cards that partner holds, and those that partner knows this seat to hold."""
    for index in range(2 * CARDS_PASSED if position.pass_kind else 0):
        own = index < CARDS_PASSED
        giver = position.seat if own else across_from(position.seat)
        card = position.given[giver * CARDS_PASSED + index % CARDS_PASSED]
        if card == NO_CARD or suit_of(card) != suit or not is_live(position, card):
            continue
        number = at(layout.GIVEN if own else layout.RECEIVED, slot, (live_above(position, card) + 1) // 2)
        if own != (position.place[card] == position.seat) and number not in on:
            on.append(number)


def _add_history(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    place, seat = position.place, position.seat
    unseen = 0
    # A field for each seat: its cards played, and the unseen cards above its highest and above its lowest.
    counts = highest = lowest = 0
    for card in falling(suit):
        if PLAYED <= place[card] < ABSENT:
            shift = _FIELD_BITS * (place[card] - PLAYED)
            lowest = lowest & ~(_FIELD << shift) | unseen << shift
            highest |= 0 if counts >> shift & _FIELD else unseen << shift
            counts += 1 << shift
        elif place[card] < PLAYED and place[card] != seat:
            unseen += 1
    for step in range(OTHERS if unseen else 0):
        other, row = (seat + 1 + step) % SEATS, slot * OTHERS + step
        signs, shift = position.signs[cell(other, suit)], _FIELD_BITS * other
        if position.voids[other] >> suit & 1:
            on.append(at(layout.VOID, row, 0))
            signs &= CUT
        elif counts >> shift & _FIELD:
            on.append(at(layout.HIGHEST_PLAYED, row, highest >> shift & _FIELD))
            on.append(at(layout.LOWEST_PLAYED, row, unseen - (lowest >> shift & _FIELD)))
            on.append(at(layout.COUNT_PLAYED, row, counts >> shift & _FIELD))
        for bit in range(SIGN_BITS if signs else 0):
            if signs >> bit & 1:
                on.append(at(layout.SIGNS, row, bit))


def _add_seats(on: list[int], position: Position) -> None:
    heard = total = 0
    for step in range(SEATS):
        seat = (position.seat + step) % SEATS
        bid = bid_seen(position, seat)
        if step and position.care[seat] < 1:
            on.append(at(layout.CARE, step - 1, int(position.care[seat] * CARE_STEPS)))
        if position.blind[seat]:
            on.append(at(layout.GONE_BLIND, step, 0))
        if bid != NO_BID:
            heard, total = heard + 1, total + bid
            on.append(at(layout.BIDS, step, bid))
            short = bid - position.won[seat]
            on.append(
                at(layout.SHORT, step, short) if bid != NIL else at(layout.NILS, step, _nil(position, seat))
            )
    if position.phase == BIDDING and heard:
        on.append(at(layout.BIDS_HEARD, heard - 1, total))


def _nil(position: Position, seat: int) -> int:
    if position.won[seat]:
        return 0
    if (seat - position.leader) % SEATS >= (position.seat - position.leader) % SEATS:
        return 1
    return 2 + (position.phase == PLAYING and seat == position.winner)


def _add_rules(on: list[int], position: Position) -> None:
    unusual = (
        position.open_bidding != 0,
        0 < position.nil_value < _USUAL_NIL,
        position.nil_value == 0,
        position.race.bag_limit < _USUAL_BAGS,
        position.bags_free != 0,
        position.failed_nil_counts == 0,
        position.lead_spades_any_time != 0,
        position.ten_for_200 != 0,
        position.pack > 0,
        position.pack > 1,
        position.pack > 2,
        position.bid_kind == WHIZ,
        position.bid_kind == MIRROR,
        position.bid_kind == SUICIDE,
        position.bids_itself != 0,
        position.board != 0,
        position.pass_kind == BLIND_PASS and position.phase == OFFERING,
        position.pass_kind == NIL_PASS,
        position.low_club_first != 0,
        position.bag_points == 0,
    )
    for rule in range(len(unusual)):
        if unusual[rule]:
            on.append(at(layout.RULES, 0, rule))


def _add_contracts(on: list[int], position: Position) -> None:
    won, sides = position.won, position.race.sides
    left = unclaimed = HAND_SIZE - won[0] - won[1] - won[2] - won[3]
    for step in range(sides):
        target, need, _, _ = contract_of(position, (position.seat + step) % sides, NO_BID)
        on.append(at(layout.TARGET, step, target))
        on.append(at(layout.NEED, step, need))
        if need > 0:
            on.append(at(layout.SPARE, step, left - need))
            unclaimed -= need
    on.append(at(layout.TRICKS_LEFT, 0, left))
    on.append(at(layout.UNCLAIMED, 0, unclaimed))
    if position.best != NO_CARD:
        step = (position.winner - position.seat) % SEATS
        on.append(at(layout.WINNER, step - 1, int(suit_of(position.best) != position.led)))
