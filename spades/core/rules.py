"""The values that a table agrees on. Scoring and the players both read them here."""

from dataclasses import dataclass

POINTS_PER_TRICK = 10
BIG_BID, BIG_BID_POINTS = 10, 200


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the ladder's rules."""

    open_bidding: bool = False
    play_to: int | None = 500
    """None when the match is `hand_limit` hands long instead."""
    hand_limit: int | None = None
    nil_value: int = 100
    """Zero when Nil is not allowed."""
    bag_limit: int = 10
    bag_penalty: int = 100
    """Zero when bags cost nothing; they are then not carried over."""
    failed_nil_counts: bool = True
    """Whether a failed Nil's tricks count toward the target, or are only bags."""
    lose_at: int | None = None
    lead_spades_any_time: bool = False
    ten_for_200: bool = False

    @property
    def bag_value(self) -> float:
        """What one bag is worth in the long run: its point, less its share of the penalty."""
        return 1 - self.bag_penalty / self.bag_limit


STANDARD = Rules()
