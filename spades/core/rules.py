"""The values that a table agrees on. Scoring and the players both read them here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from spades.core.moves import NIL, Bid
from spades.core.packs import STANDARD_PACK, Pack
from spades.core.seats import EAST, NORTH, PARTNERS, SOLO, Seat, Side, Sides

POINTS_PER_TRICK = 10
BIG_BID, BIG_BID_POINTS = 10, 200
BLIND_SIX, BLIND_STAKES = 6, 2
LEAST_SUICIDE_BID = 4
PENALTY_PER_BAG = 10


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the game of Secret bids. `rulebook.py` gives each value its published name."""

    open_bidding: bool = False
    team_bidding: bool = False
    """North and East only give a count, and South and West name their sides' bids. It is open bidding too."""
    play_to: int | None = 500
    """None when the match is `hand_limit` hands long instead."""
    hand_limit: int | None = None
    nil_value: int = 100
    """Zero when Nil is not allowed."""
    bag_limit: int = 10
    bags_cost: bool = True
    """Bags that cost nothing are not carried over."""
    flat_bag_penalty: int | None = None
    """None when the penalty follows from `bag_limit`. Read `bag_penalty` for what it comes to."""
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
    table_total: int = 0
    """The least that the last bid must bring all the targets to."""
    blind: Literal["off", "nil", "nil-any-time", "six", "six-up"] = "off"
    blind_behind: int = 100
    blind_loss: int = 1
    """How many times the usual loss a missed blind target costs."""
    passing: Literal["off", "blind", "nil"] = "off"
    pass_cards: int = 2
    first_hand_bids_itself: bool = False
    low_club_first: bool = False
    bag_points: int = 1
    lose_on_sets: Literal["never", "two", "two-running", "three"] = "never"
    boston_wins: bool = False
    set_costs: bool = True
    tie_plays_on: bool = False

    @property
    def solo(self) -> bool:
        return self.sides == SOLO

    @property
    def blind_target(self) -> bool:
        """Whether going blind sets the team's target, rather than being one seat's Nil."""
        return self.blind in ("six", "six-up")

    @property
    def sets_to_lose(self) -> int:
        """Of a table at which a team can lose on sets."""
        return 3 if self.lose_on_sets == "three" else 2

    @property
    def bag_penalty(self) -> int:
        """What a full count of bags costs, which may be nothing."""
        return (self.flat_bag_penalty or PENALTY_PER_BAG * self.bag_limit) if self.bags_cost else 0

    @property
    def bag_value(self) -> float:
        """What one bag is worth in the long run: its point, less its share of the penalty."""
        return self.bag_points - self.bag_penalty / self.bag_limit

    def bids_itself(self, number: int) -> bool:
        """Whether the hand of this number has no bids, so that a side's target is what it takes."""
        return self.first_hand_bids_itself and number == 1

    def gives_count(self, seat: Seat) -> bool:
        """Whether this seat's entry in `bids` is only a count, which binds nobody."""
        return self.team_bidding and seat in (NORTH, EAST)

    def is_nil(self, bid: Bid | None) -> bool:
        """A count of 0 is not Nil."""
        return bid == NIL and not self.team_bidding

    def target(self, bids: Sequence[Bid | None], side: Side) -> int:
        """From the bids made so far, which are by seat, and the board."""
        binding = (bids[side],) if self.team_bidding else self.sides.entries(bids, side)
        return max(self.board, sum([bid or 0 for bid in binding]))


STANDARD = Rules()
