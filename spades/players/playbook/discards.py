"""Which card to part with."""

from spades.core.cards import SPADES, Card, Cards, by_suit, suit_of
from spades.players.playbook.situation import Situation, lowest_of_each_suit


def least_useful(situation: Situation, cards: Cards) -> Card:
    """For a seat that wants tricks: keeps spades, winners and their guards, and works toward a void."""

    def use(card: Card) -> tuple[bool, bool, bool, int, int]:
        suit = situation.mine[suit_of(card)]
        guards_an_honour = 0 < situation.above(suit[-1]) == len(suit) - 1 < 3
        length = len(suit) if situation.mine[SPADES] else 0
        return (
            suit_of(card) == SPADES,
            situation.is_top(card),
            guards_an_honour,
            length,
            situation.below(card),
        )

    return min(lowest_of_each_suit(cards), key=use)


def most_dangerous(situation: Situation, cards: Cards) -> Card:
    """For a seat that wants none: the top card of the suit that is likeliest to win it a trick."""

    def danger(card: Card) -> tuple[bool, float, Card]:
        suit = suit_of(card)
        out = len(situation.out(suit))
        # Each low card ducks one round, and each round draws up to three of the others' cards.
        exposure = max(
            (situation.below(held) - 1.5 * rounds) / (rounds / 2 + 1)
            for rounds, held in enumerate(situation.mine[suit])
        )
        return suit == SPADES, exposure / (out + 2) if out else -9, card

    return max((suit[-1] for suit in by_suit(cards) if suit), key=danger)
