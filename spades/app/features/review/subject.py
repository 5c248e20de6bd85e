"""Which sitting and hand a review is about. Each of its commands names them in the same way."""

from spades.app.model.sitting import Sitting, WatchedHand
from spades.app.play.friend import open_deal
from spades.app.play.state import State
from spades.app.saves.past import kept_match
from spades.core.errors import IllegalMoveError
from spades.core.match import Match


def sitting_named(state: State, match: str | None, shared: bool = False) -> Sitting:
    """A friend's hand, a kept match, or by default the sitting on the table. It has a finished hand."""
    if shared:
        deal = open_deal(state.profile)
        known = state.watched and state.watched.match.seed == deal.id
        return (
            state.watched
            if state.watched and known
            else WatchedHand(Match(deal.id, (deal.original,)), deal.lineup)
        )
    sitting = kept_match(state.profile, match) if match else state.on_table
    if not sitting.hands_over:
        raise IllegalMoveError("no hand is finished yet")
    return sitting


def hand_named(sitting: Sitting, hand: int | None) -> int:
    """By default, the last that is finished."""
    if hand is not None and hand not in range(sitting.hands_over):
        raise IllegalMoveError("that hand is not finished")
    return sitting.hands_over - 1 if hand is None else hand
