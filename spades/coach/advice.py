"""The Expert's judgement of a position, cut down to what the coach can stand behind."""

from spades.coach.finish import nothing_to_decide
from spades.core.view import View
from spades.players.ending import makes_no_difference, mean_points, searchable
from spades.players.expert.judgement import Judgement

_EXACT_TRICKS = 3


def plays_for_the_match(judged: Judgement) -> bool:
    """Whether the score makes the Expert give up points."""
    return judged.values[judged.choice_for_points] - judged.values[judged.move.choice] > judged.noise


def points_lost(view: View, judged: Judgement, played: int) -> float:
    """By playing `played` and not the hinted move."""
    cards = judged.move.choice, played
    if searchable(view, _EXACT_TRICKS):
        hinted, own = mean_points(view, cards)
        return hinted - own
    lost = judged.values[judged.move.choice] - judged.values[played]
    if lost > judged.noise and (
        nothing_to_decide(view) or (searchable(view) and makes_no_difference(view, cards))
    ):
        return 0
    return lost
