"""The card tracker: which cards are gone, who is out of a suit, and what else can be read of the hands."""

from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from spades.app.play.aids import check_aided, forfeit, taking_help, why_unaided
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.text.tracker import out_of
from spades.app.views.cards import Face, face
from spades.app.views.position import view_at
from spades.app.views.table import Moment
from spades.core.cards import SUIT_LETTERS, SUITS, Card
from spades.core.moves import PLAY
from spades.core.seats import SEATS
from spades.core.view import View

if TYPE_CHECKING:
    from spades.coach.reading import Clue

Place: TypeAlias = Literal["out", "yours", "passed", "gone"]


class TrackedCard(TypedDict):
    face: Face
    place: Place


class TrackedSuit(TypedDict):
    suit: str
    cards: list[TrackedCard]


class Tracker(TypedDict):
    suits: list[TrackedSuit]
    places: list[Place]
    """Those that its key explains."""
    voids: list[str]
    readable: bool
    """Whether Read the table has anything to say yet."""


class ClueView(TypedDict):
    claim: str
    evidence: str


class Reading(TypedDict):
    certain: list[ClueView]
    mayGuess: bool
    """Whether what is likely may be asked for. That is help."""
    forfeit: str | None
    """What asking would cost."""


@command("tracker")
def tracker(state: State, *, moment: Moment | None = None) -> Outcome[Tracker]:
    return Outcome(state, tracker_view(view_at(state.on_table, moment)))


@command("certain")
def certain(state: State, *, moment: Moment | None = None) -> Outcome[Reading]:
    from spades.coach.reading import certainties

    sitting = state.on_table
    reading: Reading = {
        "certain": [*map(_clue_view, certainties(view_at(sitting, moment)))],
        "mayGuess": not why_unaided(sitting) and not sitting.hand.over,
        "forfeit": forfeit(sitting, state.profile.progress),
    }
    return Outcome(state, reading)


@command("likely")
def likely(state: State, *, moment: Moment | None = None) -> Outcome[list[ClueView]]:
    """Being told that nothing is likely costs nothing."""
    from spades.coach.likely import likelihoods

    check_aided(state.on_table)
    clues = [*map(_clue_view, likelihoods(view_at(state.on_table, moment)))]
    return Outcome(taking_help(state)[0] if clues else state, clues)


def _clue_view(clue: "Clue") -> ClueView:
    return {"claim": clue.claim, "evidence": clue.evidence}


def tracker_view(view: View) -> Tracker:
    def place(card: Card) -> Place:
        if card in view.holding:
            return "yours"
        return "gone" if card not in view.table.unplayed else "passed" if card in view.passed else "out"

    voids = {seat: sorted(view.table.voids[seat], reverse=True) for seat in SEATS if seat != view.seat}
    return {
        "suits": [
            {
                "suit": SUIT_LETTERS[suit],
                "cards": [
                    {"face": face(it), "place": place(it)} for it in reversed(view.rules.pack.suits[suit])
                ],
            }
            for suit in reversed(SUITS)
        ],
        "places": ["out", "yours", "passed", "gone"] if view.passed else ["out", "yours", "gone"],
        "readable": view.phase == PLAY,
        "voids": [out_of(seat, suits) for seat, suits in voids.items() if suits],
    }
