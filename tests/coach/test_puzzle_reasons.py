from spades.app.features.puzzles.setter import Setter
from spades.app.features.puzzles.stock import stock
from spades.coach.advice import equal_moves
from spades.coach.explain import reason_between, reason_for
from spades.core.moves import PLAY
from spades.core.seats import SOUTH


def test_no_puzzles_reason_fits_a_refused_card_just_as_well():
    with_a_consequence = cards = 0
    for setter in map(Setter, stock()):
        view, answer = setter.start.view(SOUTH), setter.answer
        if view.phase == PLAY:
            effect, fact = reason_for(view, answer)
            for refused in {*view.choices} - {*equal_moves(view, answer)}:
                turned_round = reason_between(view, refused, answer)
                assert effect != turned_round.effect
                assert fact is None or fact != turned_round.fact
            cards, with_a_consequence = cards + 1, with_a_consequence + (", against " in effect)
    assert with_a_consequence > 0.9 * cards
