"""Setting a puzzle at the real table, and judging the player's answers."""

from spades.app.features.puzzles.stock import Puzzle
from spades.app.model.guide import HOME, Button, Closing, Guide
from spades.app.model.progress import Progress
from spades.app.saves.records import read_lone_hand
from spades.app.text import puzzles as words
from spades.coach.faults import comparison
from spades.coach.review import mistake_in
from spades.core.hand import Hand
from spades.core.packs import parse_cards
from spades.core.seats import SOUTH
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons import advice_for


class Setter(Guide):
    helps = False

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._own, self.start = puzzle, puzzle.theme == words.OWN, read_lone_hand(puzzle.hand)
        self._view = self.start.view(SOUTH, puzzle.care)
        self._best = Candidate(self._view, parse_cards(puzzle.answer, self.start.rules.pack)[0])
        self.label = words.OWN_LABEL if self._own else words.label(puzzle.theme, puzzle.difficulty)
        self.leave = Button(words.SKIP, {"do": "puzzle", "theme": puzzle.theme, "after": puzzle.id})

    def line(self, hand: Hand) -> str:
        return words.own_question(hand.rules) if self._own else words.QUESTIONS[self._puzzle.theme]

    def objection(self, hand: Hand, choice: int) -> str | None:
        """It says what the card risks, and leaves the better one to be found."""
        if choice == self._best.card or self._best.equals(choice):
            return None
        if self._own and not mistake_in(self._view, (choice,)):
            return None
        _, why = comparison(Candidate(self._view, choice), self._best)
        return words.try_again(why.partition(". ")[0])

    def closing(self, hand: Hand) -> Closing | None:
        if len(hand.moves) == len(self.start.moves):
            return None
        reason = advice_for(Candidate(self._view, hand.moves[-1].choice))
        return Closing(words.SOLVED, f"{reason}.", (HOME, self.leave._replace(label=words.NEXT)))

    def after_closing(self, progress: Progress) -> Progress:
        return progress._replace(puzzles=progress.puzzles | {self._puzzle.id})
