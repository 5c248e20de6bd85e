"""Losing tricks on purpose: for a Nil of one's own, and to keep clear of bags."""

from spades.core.cards import Card, suit_of
from spades.players.playbook.discards import most_dangerous
from spades.players.playbook.position import Position, lowest_of_each_suit


def go_nil(position: Position) -> Card:
    return _likeliest_loser(position) if position.leading else duck(position)


def avoid_bags(position: Position) -> Card:
    if position.leading:
        return _likeliest_loser(position)
    trick = position.trick
    if trick.winner == position.partner and position.should_hold(trick.best):
        return _shed(position)
    if not position.losers and position.should_hold(position.legal[0]):
        return position.legal[-1]
    return duck(position)


def duck(position: Position) -> Card:
    """The top losing card; if forced over, the best chance of being overtaken."""
    if losers := position.losers:
        return losers[-1] if position.following else most_dangerous(position, losers)
    return position.legal[-1] if position.last else position.legal[0]


def _shed(position: Position) -> Card:
    """The trick is the team's anyway, so a card that would win another goes on it."""
    if position.following:
        return position.legal[-1]
    # A ruff here would turn a trick that counts into a mere bag.
    free = position.view.tricks_count(position.view.seat) or not position.losers
    return most_dangerous(position, position.legal if free else position.losers)


def _likeliest_loser(position: Position) -> Card:
    def chance_to_win(card: Card) -> tuple[float, int]:
        below, above = position.below(card), position.above(card)
        return (below + 0.5) / (below + above + 0.5), len(position.mine[suit_of(card)])

    return min(lowest_of_each_suit(position.legal), key=chance_to_win)
