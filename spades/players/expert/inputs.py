"""What the net sees: the numbers of the inputs that are on."""

from spades.core.cards import HAND_SIZE, SPADES, Suit, rank_of, suit_of
from spades.core.seats import Seat, across_from
from spades.players.expert import layout
from spades.players.expert.layout import CARE_STEPS, LOWEST_HELD, OTHERS, OWN_CARE_EDGES, SEATS, SLOTS, at
from spades.players.expert.match_inputs import add_match
from spades.players.expert.position import (
    BIDDING,
    BLIND_PASS,
    MIRROR,
    MOST_PASSED,
    NIL_PASS,
    NO_BID,
    NO_PASS,
    OFFERING,
    PASSING,
    PLAYING,
    SIX,
    SUICIDE,
    WHIZ,
    Position,
)
from spades.players.expert.ranks import above, below, highest, less_lowest, lowest, size
from spades.players.expert.signs import CUT, NO_CARD, cell
from spades.players.expert.stakes import bid_seen, contract_of, is_nil
from spades.players.expert.suits import Slots, held_in, live_in, sure_spades_of, unseen_in


def inputs_of(position: Position, slots: Slots) -> list[int]:
    on: list[int] = []
    add_inputs(on, position, slots)
    return on


def add_inputs(on: list[int], position: Position, slots: Slots) -> None:
    """It only ever appends, so that training can have it write straight into a batch."""
    turn = (position.seat - position.leader) % SEATS
    if position.phase == PLAYING:
        on.append(at(layout.TURN, int(position.led == SPADES), turn))
    else:
        on.append(at(layout.TURN_BEFORE_PLAY, position.phase, turn))
        _add_own_care(on, position)
    for slot in range(0 if position.phase == OFFERING else SLOTS):
        _add_suit(on, position, slot, slots[slot])
        if position.pass_kind != NO_PASS:
            _add_exchange(on, position, slot, slots[slot])
        if position.phase == PLAYING:
            _add_history(on, position, slot, slots[slot])
    if position.phase != OFFERING:
        _add_sure_spades(on, position)
    if position.phase == PLAYING and position.bid_kind in (WHIZ, MIRROR) and position.pass_kind == NO_PASS:
        _add_spades_left(on, position)
    if position.phase == PASSING:
        on.append(at(layout.LEFT_TO_PASS, 0, left_to_pass(position, position.seat)))
    _add_seats(on, position)
    _add_rules(on, position)
    if position.phase >= PASSING:
        _add_contracts(on, position)
    if position.scored:
        add_match(on, position)


def left_to_pass(position: Position, seat: Seat) -> int:
    left = position.pass_cards
    for index in range(position.pass_cards):
        left -= position.given[seat * MOST_PASSED + index] != NO_CARD
    return left


def _add_sure_spades(on: list[int], position: Position) -> None:
    sure = sure_spades_of(position, 0)
    if sure:
        on.append(at(layout.SURE_SPADES, 0, sure))
    if sure and position.phase == BIDDING and position.pass_kind == NIL_PASS:
        kept = sure_spades_of(position, position.pass_cards)
        if kept:
            on.append(at(layout.SURE_SPADES, 1, kept))


def _add_spades_left(on: list[int], position: Position) -> None:
    for step in range(OTHERS):
        other = (position.seat + 1 + step) % SEATS
        left = position.bids[other]
        if left or position.bid_kind == MIRROR:
            on.append(at(layout.SPADES_LEFT, step, left - size(position.played[cell(other, SPADES)])))


def _add_own_care(on: list[int], position: Position) -> None:
    """How well the seat will play the cards that it is about to bid on."""
    for step in range(len(OWN_CARE_EDGES)):
        if position.care[position.seat] < OWN_CARE_EDGES[step]:
            on.append(at(layout.OWN_CARE, 0, step))


def _add_suit(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    held, unseen, live = held_in(position, suit), unseen_in(position, suit), live_in(position, suit)
    on.append(at(layout.LENGTH, slot, size(held)))
    on.append(at(layout.UNSEEN_CARDS, slot, size(unseen)))
    if suit_of(position.best) == suit:
        on.append(at(layout.BEST, int(suit == SPADES), above(live, rank_of(position.best))))
        on.append(at(layout.BEST_THREATS, 0, above(unseen, rank_of(position.best))))
    holding = layout.HELD if position.phase == PLAYING else layout.HELD_BEFORE_PLAY
    for place in range(size(held)):
        rank, held = lowest(held), less_lowest(held)
        on.append(at(holding, slot, above(live, rank)))
        if place < LOWEST_HELD:
            on.append(at(layout.LOW_CARDS, slot * LOWEST_HELD + place, below(unseen, rank)))


def _add_exchange(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    """The passed cards that partner holds, and those that partner knows this seat to hold."""
    for giver, block, kept in (
        (position.seat, layout.GIVEN, live_in(position, suit) & ~held_in(position, suit)),
        (across_from(position.seat), layout.RECEIVED, held_in(position, suit)),
    ):
        steps = 0  # A bit for each, since two cards may share an input.
        for index in range(giver * MOST_PASSED, (giver + 1) * MOST_PASSED):
            card = position.given[index]
            if suit_of(card) == suit and kept >> rank_of(card) & 1:
                steps |= 1 << min((above(live_in(position, suit), rank_of(card)) + 1) // 2, block.most)
        while steps:
            on.append(at(block, slot, lowest(steps)))
            steps = less_lowest(steps)


def _add_history(on: list[int], position: Position, slot: int, suit: Suit) -> None:
    unseen = unseen_in(position, suit)
    for step in range(OTHERS if unseen else 0):
        other, row = (position.seat + 1 + step) % SEATS, slot * OTHERS + step
        signs, played = position.signs[cell(other, suit)], position.played[cell(other, suit)]
        if position.voids[other] >> suit & 1:
            on.append(at(layout.VOID, row, 0))
            signs &= CUT
        elif played:
            on.append(at(layout.HIGHEST_PLAYED, row, above(unseen, highest(played))))
            on.append(at(layout.LOWEST_PLAYED, row, below(unseen, lowest(played))))
            on.append(at(layout.COUNT_PLAYED, row, size(played)))
        while signs:
            on.append(at(layout.SIGNS, row, lowest(signs)))
            signs = less_lowest(signs)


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
            _add_bid(on, position, step, seat)
    if position.phase == BIDDING and heard:
        on.append(at(layout.BIDS_HEARD, heard - 1, total))


def _add_bid(on: list[int], position: Position, step: int, seat: Seat) -> None:
    bid = position.bids[seat]
    if is_nil(position, bid):
        on.append(at(layout.BIDS, step, bid))
        on.append(at(layout.NILS, step, _nil(position, seat)))
        return
    on.append(at(layout.BIDS, step, max(1, bid)))
    on.append(at(layout.SHORT, step, bid - position.won[seat]))
    if bid < 1:
        on.append(at(layout.NO_SHARE, step, bid))


def _nil(position: Position, seat: int) -> int:
    if position.won[seat]:
        return 0
    if (seat - position.leader) % SEATS >= (position.seat - position.leader) % SEATS:
        return 1
    return 2 + (position.phase == PLAYING and seat == position.winner)


def _add_rules(on: list[int], position: Position) -> None:
    unusual = (
        position.open_bidding != 0,
        position.nil_value == 0,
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
        position.pass_kind == BLIND_PASS and position.phase == OFFERING,
        position.pass_kind == NIL_PASS,
        position.low_club_first != 0,
        position.bag_points == 0,
        position.team_bidding != 0,
        position.set_costs == 0,
        position.blind_kind >= SIX and position.phase == OFFERING,
        position.blind_kind >= SIX and position.blind_loss > 1 and _blind_counts(position),
        position.tie_plays_on != 0 and position.scored != 0,
    )
    for rule in range(len(unusual)):
        if unusual[rule]:
            on.append(at(layout.RULES, 0, rule))


def _blind_counts(position: Position) -> bool:
    return position.phase == OFFERING or position.blind[0] != 0 or position.blind[1] != 0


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
