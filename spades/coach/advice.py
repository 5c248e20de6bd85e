"""The Expert's judgement of a position, cut down to what the coach can stand behind."""

from dataclasses import replace

from spades.core.seats import team_of
from spades.core.view import View
from spades.players.expert.judgement import Judgement, judge

_NEAR_THE_END = 200
_WIDE_GAP = 100
_BAGS_TO_SPARE = 3
# A bid's value assumes the Expert's play for thirteen tricks. Lesser players collect about this much of it.
BID_SHARE = 0.7


def plays_for_the_match(view: View, judged: Judgement) -> bool:
    """Whether the score makes the Expert give up points."""
    given_up = judged.values[judged.blind_choice] - judged.values[judged.move.choice]
    return given_up > judged.noise and _score_matters(view)


def points_lost(view: View, judged: Judgement, played: int) -> float:
    """By playing `played` and not the hinted move."""
    values = [judged.values]
    if _bags_may_be_free(view):
        values.append(judge(view.under(replace(view.rules, bag_penalty=0))).values)
    lost = min(value[judged.move.choice] - value[played] for value in values)
    return lost * BID_SHARE if view.bidding else lost


def _score_matters(view: View) -> bool:
    """Early in a close match, a choice that shifts with the score is only the net's noise."""
    rules, most, least = view.rules, max(view.standing.scores), min(view.standing.scores)
    return (
        most - least >= _WIDE_GAP
        or (rules.play_to is not None and rules.play_to - most <= _NEAR_THE_END)
        or (rules.lose_at is not None and least - rules.lose_at <= _WIDE_GAP)
    )


def _bags_may_be_free(view: View) -> bool:
    """The Expert prices a bag for the long run, but a match of a few hands may end before any penalty."""
    room = view.rules.bag_limit - view.standing.bags[team_of(view.seat)]
    return view.rules.hand_limit is not None and room > _BAGS_TO_SPARE
