"""Who holds what: the net's guess at each unseen card, made to fit all that the view proves."""

from functools import lru_cache
from math import exp

from spades.core.cards import Card
from spades.core.errors import SpadesError
from spades.core.moves import BLIND, PLAY
from spades.core.seats import SEATS
from spades.core.view import View
from spades.players.expert.groups import groups_of
from spades.players.expert.layout import OTHERS
from spades.players.expert.net import Evaluation, shipped_net
from spades.players.expert.position import position_of
from spades.players.expert.signs import NO_CARD, NO_SUIT
from spades.players.unseen import Pocket, places_of, pockets_of, unseen_cards

_LOWEST_LOGIT = -7.0
"""No place that the view allows is taken for impossible, since a person may play in any way."""
_CLOSE_ENOUGH, _MOST_ROUNDS = 1e-4, 500


@lru_cache(maxsize=16)
def holders(view: View) -> dict[Card, tuple[float, ...]]:
    """Each unseen card's chance of being at each seat. It need not be the seat's turn."""
    if view.phase == BLIND:
        return dict.fromkeys(view.table.unplayed, (1 / len(SEATS),) * len(SEATS))
    position = position_of(view)
    if view.phase == PLAY and view.table.trick.turn != view.seat:
        # The net has only ever been asked on its turn, so it is shown the cards as if it were to lead.
        position = position._replace(leader=view.seat, winner=view.seat, best=NO_CARD, led=NO_SUIT)
    return holders_by(view, Evaluation(shipped_net(view.rules.solo), position))


def holders_by(view: View, evaluation: Evaluation) -> dict[Card, tuple[float, ...]]:
    logits, guesses = evaluation.holder_logits(), {}
    for card, group in groups_of(evaluation.position, evaluation.slots):
        own = logits[OTHERS * group : OTHERS * (group + 1)]
        top = max(own)
        odds = [exp(max(logit - top, _LOWEST_LOGIT)) for logit in own]
        guesses[card] = [odds[(seat - view.seat - 1) % len(SEATS) % OTHERS] for seat in SEATS]
    return fitted(view, guesses)


def fitted(view: View, guesses: dict[Card, list[float]]) -> dict[Card, tuple[float, ...]]:
    """Turns odds by card and seat into chances that are 0 where the view says so, and fill each hand."""
    cards, pockets = unseen_cards(view), pockets_of(view)
    places = places_of(cards, pockets)
    if places is None:
        raise SpadesError("no deal fits this position: the unseen cards can't all be placed")
    rows = [
        [(at, guesses[card][pockets[at].seat]) for at in own] for card, own in zip(cards, places, strict=True)
    ]
    chances = {}
    for card, row in zip(cards, _balanced(rows, pockets), strict=True):
        by_seat = {pockets[at].seat: chance for at, chance in row}
        chances[card] = tuple(by_seat.get(seat, 0.0) for seat in SEATS)
    return chances


def _balanced(rows: list[list[tuple[int, float]]], pockets: list[Pocket]) -> list[list[tuple[int, float]]]:
    """Scales cards and pockets in turn, until each card is somewhere and each pocket is full (Sinkhorn)."""
    scales = [1.0] * len(pockets)
    for _ in range(_MOST_ROUNDS):
        held, scaled = [0.0] * len(pockets), []
        for row in rows:
            total = sum([odds * scales[at] for at, odds in row])
            scaled.append([(at, odds * scales[at] / total) for at, odds in row])
            for at, chance in scaled[-1]:
                held[at] += chance
        if all(abs(pocket.size - sum_) < _CLOSE_ENOUGH for pocket, sum_ in zip(pockets, held, strict=True)):
            break
        for at, pocket in enumerate(pockets):
            scales[at] *= pocket.size / held[at] if held[at] else 1
    return scaled
