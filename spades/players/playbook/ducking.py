"""Losing tricks on purpose: for a Nil of one's own, and to keep clear of bags."""

from spades.core.cards import Card, suit_of
from spades.players.playbook.discards import most_dangerous
from spades.players.playbook.situation import Situation, lowest_of_each_suit


def go_nil(situation: Situation) -> Card:
    return _likeliest_loser(situation) if situation.leading else duck(situation)


def avoid_bags(situation: Situation) -> Card:
    if situation.leading:
        return _likeliest_loser(situation)
    trick = situation.trick
    if trick.winner == situation.partner and situation.should_hold(trick.best):
        return _shed(situation)
    if not situation.losers and situation.should_hold(situation.legal[0]):
        return situation.legal[-1]
    return duck(situation)


def duck(situation: Situation) -> Card:
    """The top losing card; if forced over, the best chance of being overtaken."""
    if losers := situation.losers:
        return losers[-1] if situation.following else most_dangerous(situation, losers)
    return situation.legal[-1] if situation.last else situation.legal[0]


def _shed(situation: Situation) -> Card:
    """The trick is the team's anyway, so a card that would win another goes on it."""
    if situation.following:
        return situation.legal[-1]
    # A cut here would turn a trick that counts into a mere bag.
    free = situation.view.tricks_count(situation.view.seat) or not situation.losers
    return most_dangerous(situation, situation.legal if free else situation.losers)


def _likeliest_loser(situation: Situation) -> Card:
    def chance_to_win(card: Card) -> tuple[float, int]:
        below, above = situation.below(card), situation.above(card)
        return (below + 0.5) / (below + above + 0.5), len(situation.mine[suit_of(card)])

    return min(lowest_of_each_suit(situation.legal), key=chance_to_win)
