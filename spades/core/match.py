"""A match: a run of hands from one seed."""

from typing import NamedTuple

from spades.core.deal import deal_from
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.rules import STANDARD, Rules
from spades.core.scoring import Ending
from spades.core.seats import SOUTH, Side


class Match(NamedTuple):
    seed: str
    hands: tuple[Hand, ...]
    """Never empty. All but the last are over."""

    @staticmethod
    def start(seed: str, rules: Rules = STANDARD) -> "Match":
        return Match(seed, (Hand.start(deal_from(seed, 1, rules.pack), SOUTH, rules=rules),))

    @property
    def hand(self) -> Hand:
        """The hand under way, or the one just finished."""
        return self.hands[-1]

    @property
    def rules(self) -> Rules:
        return self.hand.rules

    @property
    def ending(self) -> Ending | None:
        return self.hand.ending

    @property
    def winner(self) -> Side | None:
        return ending.winner if (ending := self.ending) else None

    def with_hand(self, hand: Hand) -> "Match":
        """The match with its last hand moved on, or taken back."""
        return Match(self.seed, (*self.hands[:-1], hand))

    def next_hand(self) -> "Match":
        if not self.hand.over:
            raise IllegalMoveError("this hand is still being played")
        if self.winner is not None:
            raise IllegalMoveError("the match is over")
        number = len(self.hands) + 1
        deal = deal_from(self.seed, number, self.rules.pack)
        hand = Hand.start(deal, (number - 1) % 4, self.hand.standing, self.rules, number)
        return Match(self.seed, (*self.hands, hand))
