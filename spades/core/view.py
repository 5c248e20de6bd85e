"""All that one seat may know. It has no field for another hand, so a player can't cheat."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.core.cards import Card, Cards, without
from spades.core.legal import legal_choices
from spades.core.moves import BID, PLAY, Bid, Bids, Phase
from spades.core.rules import Rules
from spades.core.scoring import NO_SCORE, NOBODY_BLIND, Result, Standing, settle
from spades.core.seats import Seat, Side
from spades.core.table import Table

ALL_CAREFUL = (1.0, 1.0, 1.0, 1.0)


class View(NamedTuple):
    seat: Seat
    leader: Seat
    """Who bids first and leads the first trick."""
    holding: Cards
    """Empty until every offer to go blind has been answered."""
    bids: Bids
    """Under team bidding, North's and East's are counts: ask `target` and `is_nil` what they mean."""
    table: Table
    standing: Standing = NO_SCORE
    """Before this hand."""
    care: tuple[float, ...] = ALL_CAREFUL
    """By seat, the share of its moves that are considered."""
    phase: Phase = PLAY
    number: int = 1
    """Of the hand in its match."""
    blind: tuple[bool, ...] = NOBODY_BLIND
    """By seat. A blind target is both partners'."""
    passed: Cards = ()
    """What this seat has given its partner, in the order given."""
    received: Cards = ()

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def side(self) -> Side:
        return self.rules.sides.of(self.seat)

    @property
    def partner(self) -> Seat | None:
        return self.rules.sides.partner(self.seat)

    @property
    def partners_bid(self) -> Bid | None:
        """None until it is shown, and in solo."""
        return None if self.partner is None else self.bids[self.partner]

    @property
    def bidding(self) -> bool:
        return self.phase == BID

    @property
    def counting(self) -> bool:
        """Whether this seat only tells its partner how many tricks it expects."""
        return self.rules.gives_count(self.seat)

    @property
    def bids_itself(self) -> bool:
        return self.rules.bids_itself(self.number)

    @property
    def last_hand(self) -> bool:
        """Of a match of a fixed length."""
        return self.rules.hand_limit is not None and self.number >= self.rules.hand_limit

    @property
    def choices(self) -> tuple[int, ...]:
        """The legal moves, ascending, when it is this seat's turn."""
        return legal_choices(self.phase, self.seat, self.holding, self.bids, self.table)

    def after_passing(self, card: Card) -> "View":
        return self._replace(holding=without(self.holding, card), passed=(*self.passed, card))

    def target(self, side: Side) -> int:
        """From the bids shown so far and the board. In a hand that bids itself, that is the board alone."""
        return self.table.rules.target(self.bids, side)

    def is_nil(self, seat: Seat | None) -> bool:
        """Whether this seat bid Nil. Takes None, the partner of a seat that has none."""
        return seat is not None and self.table.rules.is_nil(self.bids[seat])

    def tricks_count(self, seat: Seat) -> bool:
        """Whether this seat's tricks go toward its side's target."""
        return self.rules.failed_nil_counts or not self.is_nil(seat)

    def need(self, side: Side) -> int:
        """The tricks that a side is still short of its target; negative once it has more."""
        rules, won = self.table.rules, self.table.won
        need = rules.target(self.bids, side)
        for seat in rules.sides.seats(side):
            if rules.failed_nil_counts or not rules.is_nil(self.bids[seat]):
                need -= won[seat]
        return need

    def nil_alive(self, seat: Seat | None) -> bool:
        """Takes None, the partner of a seat that has none."""
        return seat is not None and not self.table.won[seat] and self.table.rules.is_nil(self.bids[seat])

    def result(self, won: Sequence[int]) -> Result:
        """If the hand were to end with so many tricks to each seat. Every bid must be known."""
        return settle(self.rules, self.number, self.standing, self.bids, self.blind, won)
