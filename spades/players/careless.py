"""The careless move: a rough guess for a bid, never blind, and any legal card."""

from spades.core.cards import SPADES, in_suit
from spades.core.chance import Chance
from spades.core.moves import BID, BLIND, LOOK, NIL, Bid, Move
from spades.core.view import View
from spades.players.makeable import makeable_bids


def careless(view: View, chance: Chance) -> Move:
    if view.phase == BLIND:
        return Move(LOOK)
    return Move(_rough_bid(view, chance) if view.phase == BID else chance.pick(view.choices))


def _rough_bid(view: View, chance: Chance) -> Bid:
    pack, choices = view.rules.pack, makeable_bids(view)
    # Counting queens too overbids so badly that a low level's match may run to 85 hands.
    aces_and_kings = sum(pack.above(card) <= 1 for card in view.holding)
    long_spades = max(0, len(in_suit(view.holding, SPADES)) - len(pack.suits[SPADES]) // 4)
    guess = aces_and_kings + long_spades + chance.pick((-1, 0, 1))
    if view.rules.team_bidding:
        guess += 0 if view.counting else view.partners_bid or 0
        return min(choices, key=lambda bid: abs(bid - guess))
    # It risks Nil only in Suicide, where somebody must, or when no number can be made.
    allowed = choices if view.rules.bids == "suicide" else [bid for bid in choices if bid != NIL] or choices
    return min(allowed, key=lambda bid: abs(bid - guess))
