"""The Expert's judgement of a position, cut down to what the coach can stand behind."""

from spades.coach.calibration import realised_cost
from spades.coach.finish import nothing_to_decide
from spades.coach.outlook import is_searched, points_between
from spades.core.moves import BID, NIL, PLAY, Move
from spades.core.view import View
from spades.players.ending import makes_no_difference, searchable
from spades.players.expert.candidate import Candidate
from spades.players.expert.judgement import Judgement, judge


def judgement(view: View, for_match: bool = True) -> Judgement:
    """In a hand that is played alone, and not `for_match`, the best move is the one for points."""
    judged = judge(view)
    return judged if for_match else judged._replace(move=Move(judged.choice_for_points))


def plays_for_the_match(view: View, judged: Judgement) -> bool:
    """Whether the score makes the Expert give up points."""
    return _value(view, judged, judged.choice_for_points) - _value(view, judged, judged.move.choice) > (
        judged.noise
    )


def equal_moves(view: View, choice: int) -> list[int]:
    """The legal moves that lead to the same position as `choice`, which is one of them."""
    if view.phase == PLAY:
        return [*filter(Candidate(view, choice).equals, view.choices)]
    # Below the board every bid makes the same target, once partner's is known.
    partners = 0 if view.partner is None else view.partners_bid
    if view.phase != BID or partners is None or view.rules.team_bidding:
        return [choice]
    under_the_board = [bid for bid in view.choices if bid != NIL and partners + bid <= view.rules.board]
    return under_the_board if choice in under_the_board else [choice]


def points_lost(view: View, judged: Judgement, played: int) -> float:
    """By playing `played` and not the hinted move, as the Expert reckons it."""
    equals = equal_moves(view, played)
    if judged.move.choice in equals:
        return 0
    if is_searched(view):
        return points_between(view, judged.move.choice, played)
    lost = _value(view, judged, judged.move.choice) - _value(view, judged, played)
    if lost > judged.noise and (
        nothing_to_decide(view)
        or (searchable(view) and makes_no_difference(view, (judged.move.choice, equals[0])))
    ):
        return 0
    # Most cards lose nothing, and are spared a forecast.
    doubtful_card = view.phase == PLAY and lost > judged.noise
    return points_between(view, judged.move.choice, played) if doubtful_card else lost


def cost_of(view: View, judged: Judgement, played: int) -> int:
    """What a player of South's care really gains by the hinted move. It is 0 where that is noise."""
    lost = points_lost(view, judged, played)
    return realised_cost(view, played, judged.move.choice, lost) if lost > judged.noise else 0


def _value(view: View, judged: Judgement, choice: int) -> float:
    return max(judged.values[each] for each in equal_moves(view, choice))
