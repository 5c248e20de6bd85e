"""How well South plays its cards, from what they cost beside what random cards would have."""

from collections.abc import Iterable
from typing import NamedTuple

from spades.coach.review import choices_made
from spades.core.hand import Hand
from spades.core.moves import PLAY
from spades.players.expert.judgement import judge
from spades.players.ladder import LEVELS, care_at

HANDS_WEIGHED = 30
HANDS_TO_SETTLE = 20
"""With fewer, the rating is too often several levels out to be shown."""
_CAP = 4.0
"""In points. One huge cost says no more of a player's care than a middling one, and is far noisier."""
_UNIT = 10
# The share of a random player's loss that each makes, as `bench_coach rating` measures it.
_BEGINNERS_SHARE, _PLAYBOOKS_SHARE, _EXPERTS_SHARE = 0.935, 0.41, 0.03
_BEGINNERS_HAND = 60
"""A new player is taken to have played about a hand at level 1."""


class CardLoss(NamedTuple):
    """A hand's cards, in tenths of a point, weighted by how much each turn tells."""

    lost: int
    at_random: int
    """What cards picked at random would have lost."""


def card_loss(hand: Hand, care: tuple[float, ...]) -> CardLoss:
    lost = stakes = 0.0
    for _, view, (card, *_) in choices_made(hand, care):
        if view.phase == PLAY:
            judged = judge(view)
            best = judged.values[judged.move.choice]
            costs = {each: min(max(best - value, 0), _CAP) for each, value in judged.values.items()}
            if at_random := sum(costs.values()) / len(costs):
                # A turn on which most cards are wrong tells care from chance best.
                weight = at_random / max(costs.values())
                lost, stakes = lost + weight * costs[card], stakes + weight * at_random
    return CardLoss(round(_UNIT * lost), round(_UNIT * stakes))


def rating(losses: Iterable[tuple[int, int]]) -> float:
    """The level that plays like this, from the latest hands. Above the ladder's top is the Expert."""
    latest = [*map(CardLoss._make, losses)][-HANDS_WEIGHED:]
    prior = _BEGINNERS_HAND * (1 - len(latest) / HANDS_WEIGHED)
    share = (sum(it.lost for it in latest) + _BEGINNERS_SHARE * prior) / max(
        1, sum(it.at_random for it in latest) + prior
    )
    if share < _PLAYBOOKS_SHARE:
        return LEVELS[-1] + min(1, (_PLAYBOOKS_SHARE - share) / (_PLAYBOOKS_SHARE - _EXPERTS_SHARE))
    climbed = (_BEGINNERS_SHARE - share) / (_BEGINNERS_SHARE - _PLAYBOOKS_SHARE)
    return LEVELS[0] + (len(LEVELS) - 1) * max(0, climbed)


def hands_to_settle(losses: Iterable[tuple[int, int]]) -> int:
    """How many more hands the rating needs. One in which no choice of card mattered tells nothing."""
    return max(0, HANDS_TO_SETTLE - sum(at_random > 0 for _, at_random in losses))


def care_of_rating(level: float) -> float:
    """For valuing a bid. The top level counts as the Expert, since the net underrates that level's Nils."""
    return 1.0 if round(level) >= LEVELS[-1] else care_at(level)
