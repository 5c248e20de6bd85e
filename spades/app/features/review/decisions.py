"""The review of a hand: the player's mistakes and good moves, and its replay."""

from typing import TYPE_CHECKING, Literal, TypedDict

from spades.app.features.review.subject import hand_named, sitting_named
from spades.app.model.sitting import Sitting, WatchedHand
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.saves.links import write_hand_link
from spades.app.text.names import FRIEND
from spades.app.text.review import moment
from spades.app.views.par import ParView, par_view
from spades.app.views.position import PositionView, position_view
from spades.app.views.replay import Replay, ShownMove, replay_view, shown_move, step_of
from spades.core.hand import Hand
from spades.core.moves import BID, PLAY
from spades.core.seats import SEAT_NAMES, SOUTH

if TYPE_CHECKING:
    from spades.coach.praise import Praise
    from spades.coach.review import Decision


class ReviewedMove(TypedDict):
    hand: int
    move: int
    step: int
    """Of the replay."""
    when: str
    grade: Literal["blunder", "mistake", "slip", "praise"]
    cost: int | None
    played: ShownMove
    better: ShownMove | None
    why: str
    risk: str | None
    """What is said before the answer is shown, where the player may first pick another card or bid."""
    position: PositionView
    effect: str | None
    """On the match."""


class Review(TypedDict):
    hand: int
    hands: int
    decisions: list[ReviewedMove]
    praise: list[ReviewedMove]
    par: ParView
    replay: Replay
    link: str


@command("review")
def open_review(
    state: State, *, hand: int | None = None, match: str | None = None, shared: bool = False
) -> Outcome[Review]:
    from spades.coach.praise import praise
    from spades.coach.review import review

    sitting = sitting_named(state, match, shared)
    number, own = hand_named(sitting, hand), not isinstance(sitting, WatchedHand)
    played, care = sitting.match.hands[number], sitting.care_in(number)
    faults = review(played, care, sitting.for_match) if own else ()
    good = praise(played, care, sitting.for_match) if own else []
    view: Review = {
        "hand": number,
        "hands": sitting.hands_over,
        "decisions": [fault_view(sitting, number, each) for each in faults],
        "praise": [_move_view(sitting, number, each) for each in good],
        "par": par_view(sitting, number),
        "replay": replay_view(played, SEAT_NAMES[SOUTH] if own else FRIEND),
        "link": write_hand_link(played, sitting.lineup),
    }
    return Outcome(state, view)


def fault_view(sitting: Sitting, number: int, fault: "Decision") -> ReviewedMove:
    position = position_before(sitting.match.hands[number], fault.index)
    return {
        **_move_view(sitting, number, fault),
        "grade": fault.grade,
        "cost": fault.cost,
        "better": shown_move(position, fault.better),
        "risk": fault.risk if position.phase in (BID, PLAY) else None,
    }


def _move_view(sitting: Sitting, number: int, judged: "Decision | Praise") -> ReviewedMove:
    hand = sitting.match.hands[number]
    position = position_before(hand, judged.index)
    return {
        "hand": number,
        "move": judged.index,
        "step": step_of(hand, position),
        "when": moment(position),
        "grade": "praise",
        "cost": None,
        "played": shown_move(position, judged.played),
        "better": None,
        "why": judged.why,
        "risk": None,
        "position": position_view(position),
        "effect": None,
    }


def position_before(hand: Hand, index: int) -> Hand:
    return hand.replayed(hand.moves[:index])
