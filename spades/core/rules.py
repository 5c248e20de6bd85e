"""The values that a table agrees on. Scoring and the players both read them here."""

from dataclasses import dataclass
from typing import Literal

from spades.core.packs import STANDARD_PACK, Pack
from spades.core.seats import PARTNERS, SOLO, Sides

POINTS_PER_TRICK = 10
BIG_BID, BIG_BID_POINTS = 10, 200
BLIND_SIX, BLIND_STAKES = 6, 2
BLIND_DEFICIT = 100
"""How far behind a side must be to go blind."""
LEAST_SUICIDE_BID = 4
CARDS_PASSED = 2
SETS_TO_LOSE = 2


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the game of Secret bids. `house.py` gives each value its published name."""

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
    pack: Pack = STANDARD_PACK
    sides: Sides = PARTNERS
    bids: Literal["free", "whiz", "mirror", "suicide"] = "free"
    board: int = 0
    """The least target that a team can have."""
    blind: Literal["off", "nil", "nil-any-time", "six"] = "off"
    passing: Literal["off", "blind", "nil"] = "off"
    first_hand_bids_itself: bool = False
    low_club_first: bool = False
    bag_points: int = 1
    lose_on_sets: Literal["never", "two", "two-running"] = "never"
    boston_wins: bool = False

    @property
    def solo(self) -> bool:
        return self.sides == SOLO

    @property
    def bag_value(self) -> float:
        """What one bag is worth in the long run: its point, less its share of the penalty."""
        return self.bag_points - self.bag_penalty / self.bag_limit

    def bids_itself(self, number: int) -> bool:
        """Whether the hand of this number has no bids, so that a side's target is what it takes."""
        return self.first_hand_bids_itself and number == 1


STANDARD = Rules()
