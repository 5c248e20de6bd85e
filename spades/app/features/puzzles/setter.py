"""Setting a puzzle at the real table, and judging the player's answers."""

from spades.app.features.puzzles.stock import Puzzle
from spades.app.model.guide import HOME, Button, Closing, Guide
from spades.app.model.progress import Progress
from spades.app.saves.records import read_lone_hand
from spades.app.text import puzzles as words
from spades.app.text.moves import move_name
from spades.coach.advice import equal_moves
from spades.coach.explain import reason_for, risk_of
from spades.coach.review import mistake_in
from spades.core.cards import Cards
from spades.core.hand import Hand
from spades.core.moves import BID, parse_choice
from spades.core.seats import SOUTH


class Setter(Guide):
    helps = False

    def __init__(self, puzzle: Puzzle, answer_shown: bool = False) -> None:
        self._puzzle, self._own, self._shown = puzzle, puzzle.theme == words.OWN, answer_shown
        self.start = read_lone_hand(puzzle.hand)
        self._view, self._bidding = self.start.view(SOUTH, puzzle.care), self.start.phase == BID
        written = int(puzzle.answer) if self._bidding else puzzle.answer
        self.answer = parse_choice(self.start.phase, written, self.start.rules.pack)
        self.label = words.OWN_LABEL if self._own else words.label(puzzle.theme, puzzle.difficulty)
        self._next = Button(words.NEXT, {"do": "puzzle", "theme": puzzle.theme, "after": puzzle.id})

    def showing_the_answer(self) -> "Setter":
        return Setter(self._puzzle, answer_shown=True)

    def way_out(self, hand: Hand) -> Button:
        if self._shown or self._is_answered(hand):
            return self._next._replace(label=words.SKIP)
        return Button(words.SHOW, {"do": "show-answer"})

    def line(self, hand: Hand) -> str:
        if self._shown:
            return words.answer(move_name(hand.rules, hand.phase, [self.answer]), self._bidding)
        return words.own_question(hand.rules) if self._own else words.QUESTIONS[self._puzzle.theme]

    def marked(self, hand: Hand) -> Cards:
        return (self.answer,) if self._shown and not self._bidding and not self._is_answered(hand) else ()

    def objection(self, hand: Hand, choice: int) -> str | None:
        """It says what the move risks, and leaves the better one to be found."""
        if choice in equal_moves(self._view, self.answer) or (
            self._own and not mistake_in(self._view, (choice,))
        ):
            return None
        return words.try_again(risk_of(self._view, self.answer, choice))

    def closing(self, hand: Hand) -> Closing | None:
        if not self._is_answered(hand):
            return None
        reason = reason_for(self._view, hand.moves[len(self.start.moves)].choice).text
        return Closing(words.SHOWN if self._shown else words.SOLVED, reason, (HOME, self._next))

    def after_closing(self, progress: Progress) -> Progress:
        return progress if self._shown else progress._replace(puzzles=progress.puzzles | {self._puzzle.id})

    def _is_answered(self, hand: Hand) -> bool:
        return len(hand.moves) > len(self.start.moves)
