"""All that one seat may know. It has no field for another hand, so a player can't cheat."""

from typing import NamedTuple

from spades.core.cards import Cards
from spades.core.moves import BIDS, NIL, Bids
from spades.core.rules import STANDARD, Rules
from spades.core.scoring import NO_SCORE, Standing
from spades.core.seats import Seat, Team, seats_of
from spades.core.table import Table

ALL_CAREFUL = (1.0, 1.0, 1.0, 1.0)


class View(NamedTuple):
    seat: Seat
    leader: Seat
    """Who bids first and leads the first trick."""
    holding: Cards
    bids: Bids
    table: Table
    standing: Standing = NO_SCORE
    """Before this hand."""
    care: tuple[float, ...] = ALL_CAREFUL
    """By seat, the share of its moves that are considered."""
    rules: Rules = STANDARD

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def choices(self) -> tuple[int, ...]:
        """The legal bids or the legal cards, ascending, when it is this seat's turn."""
        if self.bidding:
            return BIDS if self.rules.nil_value else BIDS[1:]
        return self.table.legal_cards(self.holding, self.rules)

    def target(self, team: Team) -> int:
        first, second = seats_of(team)
        return (self.bids[first] or 0) + (self.bids[second] or 0)

    def tricks_count(self, seat: Seat) -> bool:
        """Whether this seat's tricks go toward its team's target."""
        return self.rules.failed_nil_counts or self.bids[seat] != NIL

    def need(self, team: Team) -> int:
        """The tricks that a team is still short of its target; negative once it has bags."""
        first, second = seats_of(team)
        won = self.table.won
        if self.rules.failed_nil_counts:
            return self.target(team) - won[first] - won[second]
        return self.target(team) - sum(won[seat] for seat in (first, second) if self.tricks_count(seat))

    def nil_alive(self, seat: Seat) -> bool:
        return self.bids[seat] == NIL and not self.table.won[seat]
