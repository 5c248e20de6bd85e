"""Whose turn it is, and to do what."""

from collections.abc import Sequence

from spades.core.cards import Cards
from spades.core.moves import BID, GO_BLIND, NIL, OVER, PASS, PLAY, Bid, Bids, Phase
from spades.core.rules import BLIND_SIX, Rules
from spades.core.seats import EAST, NORTH, SOUTH, US, WEST, Seat, Side, across_from, in_turn_from
from spades.core.table import Table


def may_go_blind(rules: Rules, scores: Sequence[int], side: Side) -> bool:
    if rules.blind in ("off", "nil-any-time"):
        return rules.blind != "off"
    return max(scores) - scores[side] >= rules.blind_behind


def next_to_go_blind(
    rules: Rules, scores: Sequence[int], leader: Seat, blind: Sequence[bool], asked: Seat | None
) -> Seat | None:
    """The next seat to be offered it, after `asked`. Once one has gone blind, its partner is not."""
    order, sides = in_turn_from(leader), rules.sides
    for seat in order[0 if asked is None else order.index(asked) + 1 :]:
        side = sides.of(seat)
        if may_go_blind(rules, scores, side) and not any(blind[own] for own in sides.seats(side)):
            return seat
    return None


def blind_bids(rules: Rules, seat: Seat, choice: int) -> dict[Seat, Bid]:
    """The bids, by seat, that are fixed when `seat` goes blind with this move."""
    if not rules.blind_target:
        return {seat: NIL}
    target, partner = BLIND_SIX if choice == GO_BLIND else choice, across_from(seat)
    if rules.team_bidding:
        return {own: 0 if rules.gives_count(own) else target for own in (seat, partner)}
    return {seat: target - target // 2, partner: target // 2}


def bidding_order(rules: Rules, leader: Seat) -> tuple[Seat, ...]:
    if not rules.team_bidding:
        return in_turn_from(leader)
    return (NORTH, SOUTH, EAST, WEST) if rules.sides.of(leader) == US else (EAST, WEST, NORTH, SOUTH)


def passers(rules: Rules, leader: Seat, bids: Bids, blind: Sequence[bool]) -> list[Seat]:
    """In turn: each seat whose Nil earns an exchange, and after it its partner."""
    seats: list[Seat] = []
    for seat in in_turn_from(leader) if rules.passing != "off" else ():
        if bids[seat] == NIL and (blind[seat] or rules.passing == "nil") and seat not in seats:
            seats += [seat, across_from(seat)]
    return seats


def turn_before_play(
    rules: Rules, number: int, leader: Seat, bids: Bids, blind: Sequence[bool], passed: Sequence[Cards]
) -> tuple[Phase, Seat]:
    """Once every seat has had any offer to go blind."""
    if None in bids and not rules.bids_itself(number):
        return BID, next(seat for seat in bidding_order(rules, leader) if bids[seat] is None)
    giving = (seat for seat in passers(rules, leader, bids, blind) if len(passed[seat]) < rules.pass_cards)
    return next(((PASS, seat) for seat in giving), (PLAY, leader))


def turn_in_play(table: Table) -> tuple[Phase, Seat]:
    return PLAY if table.unplayed else OVER, table.trick.turn
