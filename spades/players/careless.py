"""The careless move: a rough guess for a bid, and any legal card."""

from spades.core.cards import KING, SPADES, in_suit, rank_of
from spades.core.chance import Chance
from spades.core.moves import BIDS, Move
from spades.core.view import View


def careless(view: View, chance: Chance) -> Move:
    return Move(_rough_bid(view, chance) if view.bidding else chance.pick(view.choices))


def _rough_bid(view: View, chance: Chance) -> int:
    # Counting queens too overbids so badly that a low level's match may run to 85 hands.
    aces_and_kings = sum(rank_of(card) >= KING for card in view.holding)
    long_spades = max(0, len(in_suit(view.holding, SPADES)) - 3)
    guess = aces_and_kings + long_spades + chance.pick((-1, 0, 1))
    return min(max(guess, 1), BIDS[-1])
