"""Which of a seat's last cards are provably wrong, over every way that the unseen cards can lie."""

from functools import partial
from itertools import permutations

from spades.players.deduction import Knowledge
from spades.players.ending.layouts import Layouts
from spades.players.ending.solver import Solver

CLEAR_GAIN, CLEAR_SHARE = 30, 0.25
"""A card is wrong if another never does worse, and gains so many points in such a share of the layouts."""
A_MATCH = 1000  # points
FIRST_LOOK = 24  # layouts


def sound_cards(view):
    """The legal cards that are not wrong. Each layout is played perfectly by both sides."""
    cards, layouts = view.choices, Layouts(Knowledge(view))
    solver = Solver(view, partial(_value, view))
    clear_gains = dict.fromkeys(permutations(range(len(cards)), 2), 0)
    for seen, layout in enumerate(layouts, 1):
        values = solver.values(layout, cards)
        clear_gains = {
            (better, worse): gains + (values[better] - values[worse] >= CLEAR_GAIN)
            for (better, worse), gains in clear_gains.items()
            # The layouts come in an even order, so a gain that is common shows early.
            if values[better] >= values[worse] and (gains or seen < FIRST_LOOK)
        }
        if not clear_gains:
            break
    wrong = {worse for (_, worse), gains in clear_gains.items() if gains >= CLEAR_SHARE * layouts.count}
    return [card for place, card in enumerate(cards) if place not in wrong]


def _value(view, won):
    result = view.result(won)
    if result.ending:
        return A_MATCH if result.ending.winner == view.side else -A_MATCH
    points = [score.worth(view.rules) for score in result.scores]
    ours = points.pop(view.side)
    return ours - sum(points) / len(points)
