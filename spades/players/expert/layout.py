"""The numbering of the net's inputs, its moves' traits and its outputs. A change here needs new weights.

Seats and sides count from the net's own, and a slot is a suit in the net's order.
"""

from typing import NamedTuple

from spades.players.expert.signs import SIGN_BITS
from spades.players.expert.suits import LONGEST_SUIT

SLOTS = SEATS = SIDES = 4
OTHERS = SEATS - 1
_TOP = LONGEST_SUIT - 1


class Block(NamedTuple):
    """A run of numbers: a row for each thing described, and in it a number for each value."""

    start: int
    least: int
    most: int


def at(block: Block, row: int, value: int) -> int:
    """A value beyond the block's range counts as the nearest within it."""
    start, least, most = block
    return (
        start
        + row * (most - least + 1)
        + (most if value > most else value if value > least else least)
        - least
    )


class Layout:
    def __init__(self, size: int = 0) -> None:
        self.size = size

    def block(self, rows: int, most: int, least: int = 0) -> Block:
        start = self.size
        self.size += rows * (most - least + 1)
        return Block(start, least, most)


AMOUNTS = 7 + 2 * SIDES + 1
"""The first inputs are numbers, which `amounts.py` lists. Each of the rest is on or off."""
_inputs = Layout(AMOUNTS)
# By slot:
HELD = _inputs.block(SLOTS, _TOP)  # by the live cards above
HELD_BEFORE_PLAY = _inputs.block(SLOTS, _TOP)
LOWEST_HELD = 3
LOW_CARDS = _inputs.block(SLOTS * LOWEST_HELD, 5)  # by the unseen cards below
LENGTH = _inputs.block(SLOTS, 9)
UNSEEN_CARDS = _inputs.block(SLOTS, 13)
GIVEN = _inputs.block(SLOTS, 7)  # by half the live cards above
RECEIVED = _inputs.block(SLOTS, 7)
LEFT_TO_PASS = _inputs.block(1, 4, 1)
SURE_SPADES = _inputs.block(2, 5, 1)  # as the seat stands, and after passing its highest
# By slot and other seat:
VOID = _inputs.block(SLOTS * OTHERS, 0)
HIGHEST_PLAYED = _inputs.block(SLOTS * OTHERS, 3)  # by the unseen cards above
LOWEST_PLAYED = _inputs.block(SLOTS * OTHERS, 3)  # by the unseen cards below
COUNT_PLAYED = _inputs.block(SLOTS * OTHERS, 4, 1)
SIGNS = _inputs.block(SLOTS * OTHERS, SIGN_BITS - 1)
SPADES_LEFT = _inputs.block(OTHERS, 5)  # where a bid tells how many it was dealt
# The trick:
TURN = _inputs.block(2, 3)  # by whether spades were led
TURN_BEFORE_PLAY = _inputs.block(3, 3)  # by phase
WINNER = _inputs.block(OTHERS, 1)  # by whether it cut
BEST = _inputs.block(2, _TOP)  # by whether it is a spade
BEST_THREATS = _inputs.block(1, 7)
# By seat:
BIDS = _inputs.block(SEATS, 10)
NO_SHARE = _inputs.block(SEATS, 0, -2)  # a count of 0, or a team's bid of no more than the count
SHORT = _inputs.block(SEATS, 5, -3)
NILS = _inputs.block(SEATS, 3)  # broken, still to play, safe in this trick, or winning it
GONE_BLIND = _inputs.block(SEATS, 0)
CARE_STEPS = 5
CARE = _inputs.block(OTHERS, CARE_STEPS - 1)
OWN_CARE_EDGES = (1.0, 0.9, 0.8, 0.68, 0.56, 0.44, 0.32, 0.2)
OWN_CARE = _inputs.block(1, len(OWN_CARE_EDGES) - 1)  # each edge that it is under
# By side:
TARGET = _inputs.block(SIDES, 10)
NEED = _inputs.block(SIDES, 9, -3)
SPARE = _inputs.block(SIDES, 8, -1)
TRICKS_LEFT = _inputs.block(1, 13, 1)
UNCLAIMED = _inputs.block(1, 6, -3)
BIDS_HEARD = _inputs.block(OTHERS, 12, 1)  # their total, by how many there are
RULES = _inputs.block(1, 21)
# The match:
TO_WIN = _inputs.block(SIDES, 23)
TO_WIN_IF_MADE = _inputs.block(SIDES, 8)
TO_LOSE = _inputs.block(SIDES, 7)
BAG_ROOM = _inputs.block(SIDES, 10)
SETS = _inputs.block(2, 3, 1)  # one more loses, or one more running does, or two more do
HANDS_LEFT = _inputs.block(1, 4, 1)
MARGIN = _inputs.block(2, 10, -10)  # by whether the play is still to begin
CHANCE_STEPS = 8
CHANCES = _inputs.block(4, CHANCE_STEPS)  # of winning, for each way that two bids can be made or set
BAG_STAKES = _inputs.block(2, 3, -3)  # what another bag does to a side's chance
INPUTS = _inputs.size

# A move has four traits. A card's:
_traits = Layout()
RANK = _traits.block(SLOTS, _TOP)  # the live cards above it
ORDER = _traits.block(SLOTS, 4)  # where it stands among the seat's own
LEADS, LOSES, WINS, IS_PASSED = EFFECTS = range(4)
ENDS = _traits.block(2 * len(EFFECTS), 3)  # by effect and spades: the top or bottom card that has it
THREATS = _traits.block(2 * len(EFFECTS), 3)  # likewise: the unseen cards above it
# A bid's, and going blind's:
BID = _traits.block(1, 13)
LOW_SHARE = _traits.block(1, 0, -4)  # a team's bid of no more than the count
LOWER_PAIR = _traits.block(1, 7)  # neighbouring bids share a trait
UPPER_PAIR = _traits.block(1, 7)
STRETCH = _traits.block(1, 2)  # the side's total is under the board, plain, or ten for 200
CHANCE_IF_MADE = _traits.block(2, CHANCE_STEPS)  # by whether every other bid is known
BLIND_CHOICE = _traits.block(2, 3)
BLIND_TARGET = _traits.block(1, 13, 7)
COUNT = _traits.block(1, 13)
TRAITS = _traits.size

# The outcomes of a move. Each of these is by side, but the Nils are by seat.
MAKES, NIL_SURVIVES, TRICKS, BAGS = range(0, 4 * SIDES, SIDES)
OUTCOMES = 4 * SIDES
# After them come logits for two things that follow a bid:
SPREAD = slice(OUTCOMES, OUTCOMES + 14)
"""The seat's own tricks, from 0 to 13."""
REACH = slice(SPREAD.stop, SPREAD.stop + 15)
"""The highest bid that the side's tricks would have made, from none at all to 13."""

# Who holds what: a logit for each other seat, for each slot's unseen cards in these groups.
HIGH_GROUPS, LOW_GROUPS = 5, 3
GROUPS = HIGH_GROUPS + 1 + LOW_GROUPS
"""The highest few cards and the lowest few have a group each, and those between them share one."""
HOLDINGS = SLOTS * GROUPS
