"""What a seat knows, and the few things more that the Playbook reads into it."""

from spades.core.cards import KING, SIDE_SUITS, Card, Cards, Suit, by_suit, rank_of
from spades.core.seats import Seat
from spades.core.view import View
from spades.players.deduction import Knowledge

_LATE = 3  # tricks left


def lowest_of_each_suit(cards: Cards) -> list[Card]:
    return [suit[0] for suit in by_suit(cards) if suit]


class Situation(Knowledge):
    """Built once for each card to be played, so that the tactics can stay short."""

    def __init__(self, view: View, *, bold: bool) -> None:
        super().__init__(view)
        self.bold, self.late = bold, self.tricks_left <= _LATE
        self.quarry = self.left if self.partner is not None else self._rival_to_beat()
        """A seat of the side that it plays against."""
        self.chances_of_lacking: dict[tuple[Seat, Suit], list[float]] = {}
        """Kept for `nil_risk`, which asks about the same suit for card after card."""

    def _rival_to_beat(self) -> Seat:
        """In solo: whoever leads the match, and between equals the higher bidder."""
        view = self.view
        return max(self.rivals, key=lambda rival: (view.standing.scores[rival], view.bids[rival] or 0))

    def is_doubleton_without_king(self, suit: Suit) -> bool:
        if suit not in SIDE_SUITS or len(self.mine[suit]) > 2:
            return False
        dealt = self.dealt(suit)
        return len(dealt) == 2 and KING not in map(rank_of, dealt)

    @property
    def rivals_need(self) -> int:
        return self.need_of(self.quarry)

    @property
    def rivals_short(self) -> bool:
        return self.is_short(self.quarry)
