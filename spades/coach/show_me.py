"""Show me: one layout of the unseen cards, played out with the player's move and with the better one."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from spades.coach.layouts import hands_that_fit
from spades.coach.review import Decision
from spades.core.chance import Chance
from spades.core.hand import Hand
from spades.core.moves import Move
from spades.core.seats import SEATS, SOUTH, US
from spades.core.turns import play_on
from spades.players.roster import player_named

SLICES, LAYOUTS_IN_A_SLICE = 12, 3
"""The search is cut into slices, so that a tap never waits long behind it."""
LAYOUTS = (SLICES - 1) * LAYOUTS_IN_A_SLICE
"""Besides the real deal, which has the first slice to itself."""

# Nobody is careless here, so the move is the only difference between the two playouts. The Expert in South
# would make the point no oftener, at over twice the time.
_PLAYERS = (player_named("playbook"),) * len(SEATS)


class Playouts(NamedTuple):
    """One position, and the two finished hands that grew from it."""

    start: Hand
    played: Hand
    better: Hand

    @property
    def gain(self) -> float:
        """By the better move, in points, with every bag at its long-run price."""
        return round(_worth(self.better) - _worth(self.played), 2)

    def make_the_point(self, decision: Decision) -> bool:
        """Whether the better move does better here, and for the reason that the coach gave."""
        consequence = decision.consequence
        return self.gain > 0 and (consequence is None or consequence.favours(self.better, self.played))


def on_the_real_deal(hand: Hand, decision: Decision) -> Playouts:
    position = hand.replayed(hand.moves[: decision.index])
    played, better = (
        _with_real_bids(_after(position, choices), hand) for choices in (decision.played, decision.better)
    )
    return Playouts(position, _played_out(played), _played_out(better))


def on_other_layouts(
    hand: Hand, decision: Decision, care: tuple[float, ...], number: int
) -> Iterator[Playouts]:
    """The slice of this number. Its layouts are drawn from what South knew, and from nothing else."""
    view = hand.replayed(hand.moves[: decision.index]).view(SOUTH, care)
    for position in islice(hands_that_fit(view, Chance.named("show me", number)), LAYOUTS_IN_A_SLICE):
        played, better = (_after(position, choices) for choices in (decision.played, decision.better))
        yield Playouts(position, _played_out(played), _played_out(better))


def search(hand: Hand, decision: Decision, care: tuple[float, ...], number: int) -> Playouts | None:
    """The first playouts in the slice of this number that make the point. Slice 0 is the real deal."""
    tries = on_other_layouts(hand, decision, care, number) if number else [on_the_real_deal(hand, decision)]
    return next((each for each in tries if each.make_the_point(decision)), None)


def _after(position: Hand, choices: tuple[int, ...]) -> Hand:
    for choice in choices:
        position = position.after(Move(choice))
    return position


def _with_real_bids(position: Hand, real: Hand) -> Hand:
    """A secret bid is no answer to South's, so those still to come stay as they were."""
    while position.bidding and not position.rules.open_bidding:
        bid = real.bids[position.turn]
        if bid is None or bid not in position.view(position.turn).choices:
            break
        position = position.after(Move(bid))
    return position


def _played_out(position: Hand) -> Hand:
    return play_on(position, _PLAYERS, "show me")


def _worth(hand: Hand) -> float:
    worths = [score.worth(hand.rules) for score in hand.scores()]
    own = worths.pop(US)
    return own - sum(worths) / len(worths)
