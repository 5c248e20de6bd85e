"""Playing a finished hand again."""

from spades.app.features.review.decisions import position_before
from spades.app.features.review.subject import hand_named, sitting_named
from spades.app.model.guide import UNGUIDED, Guide
from spades.app.model.sitting import Retry, Sitting
from spades.app.play.commands import Outcome, command
from spades.app.play.starting import start_aside
from spades.app.play.state import State
from spades.app.text.moves import last_time
from spades.app.text.review import NOT_YOURS
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import PASS
from spades.core.scoring import Standing
from spades.core.seats import SOUTH, right_of


@command("practise")
def practise(
    state: State,
    *,
    hand: int | None = None,
    move: int | None = None,
    match: str | None = None,
    shared: bool = False,
) -> Outcome[None]:
    """From one of the player's moves, or else from the deal."""
    sitting = sitting_named(state, match, shared)
    number = hand_named(sitting, hand)
    played = sitting.match.hands[number]
    if move is None:
        return _retry(state, sitting, number, played.replayed(()))
    start = position_before(played, max(move, 0))
    if move < 0 or start.over or start.turn != SOUTH or (start.phase == PASS and start.passed[SOUTH]):
        raise IllegalMoveError(NOT_YOURS)
    choices = played.passed[SOUTH] if start.phase == PASS else [played.moves[move].choice]
    return _retry(state, sitting, number, start, _SecondTry(move, last_time(start, choices)))


@command("swap")
def swap_seats(
    state: State, *, hand: int | None = None, match: str | None = None, shared: bool = False
) -> Outcome[None]:
    """With Duke's cards, lead and score."""
    sitting = sitting_named(state, match, shared)
    number = hand_named(sitting, hand)
    played = sitting.match.hands[number]
    before = Standing(*((*by_side[1:], by_side[0]) for by_side in played.before))
    deal = (*played.deal[1:], played.deal[0])
    return _retry(
        state, sitting, number, Hand.start(deal, right_of(played.leader), before, played.rules, played.number)
    )


def _retry(
    state: State, sitting: Sitting, number: int, start: Hand, guide: Guide = UNGUIDED
) -> Outcome[None]:
    retry = Retry(
        Match(sitting.match.seed, (start,)),
        sitting.lineup,
        original=sitting.match.hands[number],
        in_match=sitting.for_match,
        of_real_deal=sitting.deal_is_real,
        skills=(sitting.care_in(number)[SOUTH],),
        guided_by=guide,
    )
    return start_aside(state, retry)


class _SecondTry(Guide):
    def __init__(self, move: int, line: str) -> None:
        self._move, self._line = move, line

    def line(self, hand: Hand) -> str | None:
        return self._line if len(hand.moves) == self._move else None
