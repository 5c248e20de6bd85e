"""Confirming a puzzle's answer, by playing each move out over many ways that the unseen cards could lie."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean, stdev

from spades.core.cards import HAND_SIZE
from spades.core.chance import Chance
from spades.core.hand import Hand
from spades.core.moves import BID, NIL, Move
from spades.core.seats import SEATS, SOUTH, US
from spades.core.turns import play_on
from spades.players.deduction import Knowledge
from spades.players.ending.layouts import Layouts
from spades.players.odds import chances_after
from spades.players.roster import player_named

PLAYOUTS, BID_PLAYOUTS = 48, 160
"""Less is known at the bid, so its results vary more."""
LEAST_GAP, LEAST_ERRORS = 4.0, 2.5
"""The best move's margin over each other: in points, or in percent of a match, and in standard errors."""
_LAYOUTS_TRIED = 1500
PLAYBOOK = player_named("playbook")


def confirmed(hand: Hand, best: int, others: Sequence[int], theme: str) -> bool:
    bidding = hand.phase == BID
    worlds = [*islice(_deals(hand), BID_PLAYOUTS)] if bidding else [*islice(_worlds(hand), PLAYOUTS)]
    if len(worlds) < PLAYOUTS // 2:
        return False
    worths = [_worth(world, best, theme) for world in worlds]
    for move in others:
        gaps = [worth - _worth(world, move, theme) for world, worth in zip(worlds, worths, strict=True)]
        if fmean(gaps) < max(LEAST_GAP, LEAST_ERRORS * stdev(gaps) / len(gaps) ** 0.5):
            return False
    return True


def _deals(hand: Hand) -> Iterator[Hand]:
    """South's turn to bid, with the other cards dealt anew. No bid is seen yet, so any deal fits."""
    unseen = [card for holding in hand.deal[1:] for card in holding]
    for number in count():
        cards = Chance.named("puzzle", number).shuffled(sorted(unseen))
        others = (tuple(sorted(cards[start:][:HAND_SIZE])) for start in range(0, len(cards), HAND_SIZE))
        world = Hand.start((hand.deal[SOUTH], *others), hand.leader, hand.before, hand.rules, hand.number)
        while world.turn != SOUTH:
            world = world.after(PLAYBOOK.move(world.view(world.turn), ""))
        yield world


def _worlds(hand: Hand) -> Iterator[Hand]:
    """The position with the unseen cards dealt anew, in ways that fit the voids shown and the bids made."""
    for layout in islice(Layouts(Knowledge(hand.view(SOUTH))), _LAYOUTS_TRIED):
        holdings = [
            hand.holdings[SOUTH],
            *(tuple(sorted(c for c, by in layout if by == it)) for it in SEATS[1:]),
        ]
        played = [[c for c in hand.deal[seat] if c not in hand.holdings[seat]] for seat in SEATS]
        deal = tuple(tuple(sorted((*holdings[seat], *played[seat]))) for seat in SEATS)
        start = Hand.start(deal, hand.leader, hand.before, hand.rules, hand.number)
        if all(
            _fits(PLAYBOOK.move(start.view(seat), "").choice, hand.bids[seat] or NIL) for seat in SEATS[1:]
        ):
            yield hand._replace(deal=deal, holdings=tuple(holdings))


def _fits(bid: int, made: int) -> bool:
    return bid <= 1 if made == NIL else abs(bid - made) <= 1


def _worth(world: Hand, move: int, theme: str) -> float:
    end = play_on(world.after(Move(move)), [PLAYBOOK] * len(SEATS), "")
    if theme == "last-hand":
        return 100 * chances_after(end.rules, end.result(), end.number)[US]
    ours, theirs = (
        it.points + end.rules.bag_penalty / end.rules.bag_limit * (before - after)
        for it, before, after in zip(end.scores(), end.before.bags, end.standing.bags, strict=True)
    )
    return ours - theirs
