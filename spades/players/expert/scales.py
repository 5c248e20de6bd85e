"""From the net's outputs to points, as `spades.training.audit` fits them, and the rules that it covers."""

from functools import cache

from spades.core.house import GAME_RULES, choices_of
from spades.core.moves import PLAY
from spades.core.rulebook import RULEBOOK
from spades.core.rules import Rules
from spades.core.view import View
from spades.players.expert.net import Evaluation

_BID_VALUE, _BID_LOGIT = 1.02, 0.1
_CARD_VALUE, _CARD_LOGIT = 1.05, 0.55
"""The points for a unit of the net's value, and of its preference."""
_PLAINLY_WORSE = 9.0
"""In logits. The preference is the better judge of a close call between cards, and the value of the rest."""
CARD_NOISE, BID_NOISE = 2.0, 4.0
"""In points: a smaller difference between two values is no mistake. Any move before the play is as a bid."""
_MOST_CHANGES = 2
"""To a named game's rules, in the audit's row for house rules."""
_ENDING_THE_MATCH = ("play-to", "lose-at", "lose-on-sets", "boston", "tie", "blind-behind")
_RULES_OF_A_HAND = tuple(rule for rule in RULEBOOK if rule not in _ENDING_THE_MATCH)
_ANOTHER_GAME = ("pack", "teams", "bids")


def worths_of(view: View, evaluation: Evaluation) -> list[float]:
    """By option, in points from the favourite's."""
    values, logits, best = evaluation.values, evaluation.preferences, evaluation.favourite
    pairs = zip(values, logits, strict=True)
    return [-points_below(view.phase == PLAY, values[best] - it, logits[best] - logit) for it, logit in pairs]


def points_below(is_card: bool, value_gap: float, logit_gap: float) -> float:
    """How much worse than the favourite a move is."""
    if not is_card:
        return _BID_VALUE * value_gap + _BID_LOGIT * logit_gap
    plain = min(1, logit_gap / _PLAINLY_WORSE)
    return plain * _CARD_VALUE * value_gap + (1 - plain) * _CARD_LOGIT * logit_gap


@cache
def audited(rules: Rules) -> bool:
    """Whether a hand is played as in a named game, but for a rule or two that leave its kind alone."""
    return min(_distance(rules, game) for game in GAME_RULES) <= _MOST_CHANGES


def _distance(rules: Rules, game: str) -> int:
    own, theirs = choices_of(rules), choices_of(GAME_RULES[game])
    changed = [rule for rule in _RULES_OF_A_HAND if own.get(rule) != theirs.get(rule)]
    return sum(_MOST_CHANGES + 1 if rule in _ANOTHER_GAME else 1 for rule in changed)
