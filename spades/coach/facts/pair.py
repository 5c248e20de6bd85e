"""Two legal cards side by side."""

from collections.abc import Callable
from typing import TypeAlias

from spades.core.cards import SPADES, Card, card_words, rank_word, suit_of
from spades.core.seats import SEAT_NAMES, Seat
from spades.core.view import View
from spades.players.expert.candidate import Candidate


class Pair:
    def __init__(self, view: View, better: Card, other: Card, rival: Seat | None = None) -> None:
        """`rival` is the seat whose Nil is at stake, if one is."""
        self.better, self.other, self.rival = Candidate(view, better), Candidate(view, other), rival
        self.same_suit = self.better.suit == self.other.suit
        # A rank alone would be unclear beside another card of that rank, here or on the table.
        ranks = [rank_word(card) for card in (better, other, *view.table.trick.cards)]
        clear = all(ranks.count(rank) == 1 for rank in ranks[:2])
        long_names = f"the {card_words(better)}", f"the {card_words(other)}"
        short_names = f"the {self.better.name}", f"the {self.other.name}"
        self.full_names = short_names if self.same_suit and clear else long_names
        self.this, self.that = short_names if clear else long_names
        """The better card and the other, for a sentence that follows one with their full names."""

    @property
    def rivals_name(self) -> str | None:
        return None if self.rival is None else SEAT_NAMES[self.rival]


Table: TypeAlias = tuple[Callable[[Pair], str | None], ...]
_CLEARLY = 0.2
"""Of a suit's unseen cards: how many more one card must beat than a card of another suit."""


def stronger(one: Candidate, other: Candidate) -> bool:
    """Whether `one` is plainly the likelier to win a trick, if it is led or kept."""
    if one.suit == other.suit:
        return one.card > other.card
    if SPADES in (one.suit, other.suit) and not one.leading:
        return one.suit == SPADES
    return one.height - other.height >= _CLEARLY


def raises(play: Candidate) -> bool:
    """Whether fewer unseen cards can beat the trick once it is played."""
    best = play.trick.best
    return play.wins and (suit_of(best) != play.suit or play.above(play.card) < play.above(best))


def goes_higher(one: Candidate, other: Candidate) -> bool:
    """Whether `one` leaves the trick harder to beat than `other` does."""
    if one.leading:
        return stronger(one, other)
    return raises(one) and (not other.wins or one.card > other.card)
