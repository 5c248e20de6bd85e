"""Asking about one move in a review: a second guess at it, Why?, and Show me."""

from typing import TYPE_CHECKING, NamedTuple, TypedDict

from spades.app.features.review.decisions import position_before
from spades.app.features.review.subject import hand_named, sitting_named
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State
from spades.app.text.review import NO_MISTAKE, NOT_YOURS, move_in_words
from spades.app.views.cards import Face, face
from spades.app.views.replay import ReplayStep, replay_view, step_of
from spades.app.views.why import WhyView, why_view
from spades.core.cards import HAND_SIZE, card_name
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.moves import Move, parse_choice
from spades.core.seats import SEAT_NAMES, SOUTH
from spades.core.view import View

if TYPE_CHECKING:
    from spades.coach.review import Decision


class Guess(TypedDict):
    right: bool
    """Whether the coach would have found no fault with it."""
    risk: str | None


class Playout(TypedDict):
    move: str
    steps: list[ReplayStep]
    """From the move to the trick at which the two playouts part."""
    outcome: str


class ShowMe(TypedDict):
    deal: str
    """Whether it is the real one."""
    parts: bool
    """False where the two never part ways. They then run to the last trick."""
    faces: dict[str, Face]
    played: Playout
    better: Playout


class ShowMeProgress(TypedDict):
    slices: int
    """The most that the search may take."""
    found: ShowMe | None


class _Subject(NamedTuple):
    hand: Hand
    position: Hand
    care: tuple[float, ...]
    for_match: bool
    deal_is_real: bool

    @property
    def view(self) -> View:
        return self.position.view(SOUTH, self.care)


def _subject(state: State, match: str | None, hand: int | None, move: int) -> _Subject:
    sitting = sitting_named(state, match)
    number = hand_named(sitting, hand)
    played = sitting.match.hands[number]
    position = position_before(played, move)
    if move not in range(len(played.moves)) or position.turn != SOUTH:
        raise IllegalMoveError(NOT_YOURS)
    return _Subject(played, position, sitting.care_in(number), sitting.for_match, sitting.deal_is_real)


@command("guess")
def guess(
    state: State,
    *,
    move: int,
    card: str | None = None,
    bid: int | None = None,
    hand: int | None = None,
    match: str | None = None,
) -> Outcome[Guess]:
    """Another card or bid in place of the one played. The answer is not given away."""
    from spades.coach.review import mistake_in

    subject = _subject(state, match, hand, move)
    position = subject.position
    chosen = parse_choice(position.phase, card or bid, position.rules.pack)
    position.after(Move(chosen))  # The rules refuse an illegal one, and say why.
    fault = mistake_in(subject.view, (chosen,), subject.for_match)
    return Outcome(state, {"right": fault is None, "risk": fault.risk if fault else None})


@command("why-then")
def why_then(
    state: State, *, move: int, hand: int | None = None, match: str | None = None
) -> Outcome[WhyView]:
    subject = _subject(state, match, hand, move)
    return Outcome(state, why_view(subject.view, (subject.hand.moves[move].choice,), subject.for_match))


@command("show-me")
def show_me(
    state: State, *, move: int, tried: int = 0, hand: int | None = None, match: str | None = None
) -> Outcome[ShowMeProgress]:
    """One slice of the search. The page counts those `tried`, and asks again until something is found."""
    from spades.coach.parting import about_the_deal, parting_trick, point_at_issue, what_happened
    from spades.coach.show_me import SLICES, on_the_real_deal, search

    subject = _subject(state, match, hand, move)
    decision = _decision(subject, move)
    found = search(subject.hand, decision, subject.care, tried)
    if not found and tried < SLICES - 1:
        return Outcome(state, {"slices": SLICES, "found": None})
    real = found if found and not tried else on_the_real_deal(subject.hand, decision)
    shown = found or real
    point = point_at_issue(shown, decision)
    parting = parting_trick(shown, point)
    trick = parting or HAND_SIZE

    def playout(hand: Hand, choices: tuple[int, ...]) -> Playout:
        steps = replay_view(hand, SEAT_NAMES[SOUTH])["steps"]
        return {
            "move": move_in_words(subject.position, choices),
            "steps": steps[step_of(hand, subject.position) : len(steps) - HAND_SIZE + trick],
            "outcome": what_happened(hand, trick, point),
        }

    view: ShowMe = {
        "deal": about_the_deal(real, decision, found_another=bool(found), real=subject.deal_is_real),
        "parts": parting is not None,
        "faces": {card_name(card): face(card) for card in subject.hand.rules.pack.cards},
        "played": playout(shown.played, decision.played),
        "better": playout(shown.better, decision.better),
    }
    return Outcome(state, {"slices": SLICES, "found": view})


def _decision(subject: _Subject, move: int) -> "Decision":
    from spades.coach.review import review

    for decision in review(subject.hand, subject.care, subject.for_match):
        if decision.index == move:
            return decision
    raise IllegalMoveError(NO_MISTAKE)
