"""Whole hands that fit a view: the unseen cards dealt where they could be, by how likely that is."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate, islice

from spades.core.cards import Card
from spades.core.chance import Chance
from spades.core.deal import Deal
from spades.core.errors import IllegalMoveError, SpadesError
from spades.core.hand import Hand
from spades.core.legal import blind_choices
from spades.core.moves import BID, BLIND, LOOK, PASS, PLAY, Move
from spades.core.order import blind_bids, passers
from spades.core.seats import SEATS, Seat, across_from
from spades.core.view import View
from spades.players.deduction import Knowledge
from spades.players.ending.layouts import Layout, Layouts
from spades.players.expert.holders import holders
from spades.players.playbook import bold

_NO_DEAL = "no deal fits this position"
_MOST_MISSES = 2000
_STARTS = 200


def hands_that_fit(view: View, chance: Chance) -> Iterator[Hand]:
    """An endless run of hands, in each of which the seat's view is this one.

    Before the play, it must be that seat's turn. Its moves have no reasons, and where the view hides one
    (a secret bid, or the rivals' pass) it is made up.
    """
    if view.phase == PASS and view.passed:
        before = view._replace(holding=tuple(sorted(view.holding + view.passed)), passed=())
        yield from (reduce(Hand.after, map(Move, view.passed), it) for it in hands_that_fit(before, chance))
    misses = 0
    for holdings in _holdings(view, chance):
        given = _undo_passes(view, holdings, chance)
        try:
            hand = _replayed(view, tuple(tuple(sorted(it)) for it in holdings), given, chance)
        except IllegalMoveError:
            # Where a bid must be one's spades and cards are then passed, a layout can contradict the bids.
            if (misses := misses + 1) == _MOST_MISSES:
                raise SpadesError(_NO_DEAL) from None
        else:
            misses = 0
            yield hand


def _holdings(view: View, chance: Chance) -> Iterator[list[list[Card]]]:
    """By seat, its cards as the play began."""
    while view.phase == BLIND:
        deck = chance.shuffled(view.rules.pack.cards)
        yield [deck[seat :: len(SEATS)] for seat in SEATS]
    for layout in _layouts(view, chance):
        holdings = [[*view.table.played_by(seat)] for seat in SEATS]
        holdings[view.seat] += view.holding
        for card, seat in layout:
            holdings[seat].append(card)
        yield holdings


def _layouts(view: View, chance: Chance) -> Iterator[Layout]:
    layouts = Layouts(Knowledge(view))
    if not layouts.count:
        raise SpadesError(_NO_DEAL)
    weighted = layouts.weighted(holders(view)) if layouts.count > 1 else ((it, 1.0) for it in layouts)
    if not layouts.few:
        # That sample is the same every time, so chance says where to start in it.
        yield from (layout for layout, _ in islice(weighted, chance.pick(range(_STARTS)), None))
    every, weights = zip(*weighted, strict=True)
    totals = [*accumulate(weights)]
    while True:
        yield every[bisect_right(totals, chance.fraction() * totals[-1])]


def _undo_passes(view: View, holdings: list[list[Card]], chance: Chance) -> dict[Seat, Sequence[Card]]:
    """Moves the passed cards back, the last pass first, and returns what each seat gave."""
    order = passers(view.rules, view.leader, view.bids, view.blind) if view.phase not in (BLIND, BID) else []
    if view.phase == PASS:
        order = order[: order.index(view.seat) + 1]
    given: dict[Seat, Sequence[Card]] = {view.seat: view.passed, across_from(view.seat): view.received}
    for seat in reversed(order):
        partners = holdings[across_from(seat)]
        if seat not in given:
            given[seat] = chance.shuffled(partners)[: view.rules.pass_cards]
        for card in given[seat]:
            partners.remove(card)
            holdings[seat].append(card)
    return given


def _replayed(view: View, deal: Deal, given: Mapping[Seat, Sequence[Card]], chance: Chance) -> Hand:
    hand = Hand.start(deal, view.leader, view.standing, view.rules, view.number)
    while hand.phase != PLAY and hand.view(hand.turn, view.care) != view:
        hand = hand.after(Move(_choice_before_play(hand, view, given, chance)))
    for card in view.table.played:
        hand = hand.after(Move(card))
    return hand


def _choice_before_play(hand: Hand, view: View, given: Mapping[Seat, Sequence[Card]], chance: Chance) -> int:
    seat = hand.turn
    if hand.phase == BLIND:
        # Where either partner could have named a blind target, the view's own seat did.
        leaves_it = seat == view.partner and _blind_choice(view, view.seat) != LOOK
        return LOOK if leaves_it else _blind_choice(view, seat)
    if hand.phase == PASS:
        return given[seat][len(hand.passed[seat])]
    bid = view.bids[seat]
    return bold(hand.view(seat, view.care), chance).choice if bid is None else bid


def _blind_choice(view: View, seat: Seat) -> int:
    for choice in blind_choices(view.rules)[1:] if view.blind[seat] else ():
        if all(view.bids[own] == bid for own, bid in blind_bids(view.rules, seat, choice).items()):
            return choice
    return LOOK
