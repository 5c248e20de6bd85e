"""Finding puzzles. The Expert proposes a move, which is kept only if playouts put it clear of the others."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from spades.app.features.puzzles.stock import DIFFICULTIES, Puzzle
from spades.app.saves.records import short_id, write_lone_hand
from spades.coach.explain import reason_for
from spades.core.cards import SPADES, Card, suit_of
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import BID, NIL, written
from spades.core.rules import STANDARD
from spades.core.seats import SEATS, SOUTH, US
from spades.core.turns import play_on
from spades.core.view import View
from spades.fields import compact_json
from spades.players.deduction import Knowledge
from spades.players.expert.judgement import judge
from spades.tools.puzzles.playouts import LEAST_GAP, PLAYBOOK, confirmed

_MUST_MENTION = {"going-nil": "Nil", "covering": "Nil", "breaking": "Nil"}
"""In the answer's reason, or the Nil is beside the point of the puzzle."""
_FAR_FROM_THE_END = 300
"""A bid from this score or under is about the cards alone."""
_CLEAR_BID = 9.0
"""In points over the next best bid. One that is so clear is easier to find."""


def theme_of(view: View) -> str | None:
    if view.phase == BID:
        return "bidding" if max(view.standing.scores) <= _FAR_FROM_THE_END else None
    known = Knowledge(view)
    ends = any(
        score + 10 * view.target(side) >= (view.rules.play_to or 0)
        for side, score in enumerate(view.standing.scores)
    )
    if view.nil_alive(SOUTH):
        return None if ends else "going-nil"
    if ends:
        return "last-hand"
    if view.nil_alive(known.partner):
        return "covering"
    if known.rival_nils:
        return "breaking"
    if known.need <= 0 < view.target(US):
        return "bags"
    if known.leading:
        return "leading"
    can_cut = not known.mine[known.trick.suit] and known.mine[SPADES]
    return "cutting" if can_cut else None


def distinct_cards(view: View) -> list[Card]:
    """One of each run of cards that do the same work, in this trick and after it."""
    others = set(view.rules.pack.cards) - {*view.holding} - {*view.table.played} | {*view.table.trick.cards}
    cards = view.choices
    return [
        it
        for low, it in zip((None, *cards), cards, strict=False)
        if low is None or not _touch(low, it, others)
    ]


def _touch(low: Card, high: Card, others: set[Card]) -> bool:
    return suit_of(low) == suit_of(high) and not any(low < card < high for card in others)


def moves_in(view: View) -> list[int]:
    return [*view.choices] if view.phase == BID else distinct_cards(view)


def puzzle_at(hand: Hand, theme: str) -> Puzzle | None:
    view = hand.view(SOUTH)
    if len(moves := moves_in(view)) < 2:
        return None
    judged = judge(view)
    best, usual = (
        max(it for it in moves if it <= move.choice) for move in (judged.move, PLAYBOOK.move(view, ""))
    )
    gap = judged.values[best] - max(judged.values[it] for it in moves if it != best)
    if gap < LEAST_GAP or not coach_agrees(view, best, theme) or not playouts_agree(hand, best, theme):
        return None
    harder = gap < _CLEAR_BID if view.phase == BID else len(moves) > 2
    record, answer = write_lone_hand(hand), str(written(view.phase, best))
    return Puzzle(
        short_id(compact_json(record))[:6], theme, DIFFICULTIES[harder + (usual != best)], answer, record
    )


def coach_agrees(view: View, answer: int, theme: str) -> bool:
    """Whether the coach, which explains it, finds the answer clearly best and for the right reason."""
    judged = judge(view)
    gap = judged.values[answer] - max(judged.values[it] for it in moves_in(view) if it != answer)
    return gap > judged.noise and _MUST_MENTION.get(theme, "") in reason_for(view, answer).text


def playouts_agree(hand: Hand, answer: int, theme: str) -> bool:
    view = hand.view(SOUTH)
    # The nearest rival goes first, since it is the likeliest to end the playouts early.
    others = sorted((it for it in moves_in(view) if it != answer), key=lambda it: -judge(view).values[it])
    return confirmed(hand, answer, rivals_of(view, answer, others), theme)


def rivals_of(view: View, best: int, others: list[int]) -> list[int]:
    """The moves to play out. A bid that is further from the best than these is only worse."""
    return [it for it in others if view.phase != BID or it == NIL or abs(it - (best or 1)) <= 1]


def _hands(seed: str) -> Iterator[Hand]:
    for number in count():
        match = Match.start(f"{seed} {number}", STANDARD)
        while True:
            match = match.with_hand(play_on(match.hand, [PLAYBOOK] * len(SEATS), match.seed))
            yield match.hand
            if match.winner is not None:
                break
            match = match.next_hand()


def mined(wanted: Counter[str], seed: str) -> Iterator[Puzzle]:
    """So many of each theme, and no two from one hand."""
    wanted, hands = +wanted, _hands(seed)
    while wanted:
        turns = ((it, theme_of(it.view(SOUTH))) for it in next(hands).positions() if it.turn == SOUTH)
        puzzles = (puzzle_at(it, theme) for it, theme in turns if theme and theme in wanted)
        if puzzle := next(filter(None, puzzles), None):
            wanted -= Counter([puzzle.theme])
            yield puzzle
