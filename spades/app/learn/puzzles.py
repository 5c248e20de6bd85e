"""Puzzles: one card to find, from the stock or from the player's own blunders."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spades.app.guide import Button, Closing, Guide
from spades.app.learn.names import HOME
from spades.app.past import past_game
from spades.app.profile import Profile
from spades.app.saves.records import read_lone_hand, write_lone_hand
from spades.coach.faults import comparison
from spades.coach.review import mistake_in, review
from spades.core.cards import card_name
from spades.core.hand import Hand
from spades.core.moves import PLAY
from spades.core.packs import parse_cards
from spades.core.seats import SOUTH
from spades.core.view import ALL_CAREFUL
from spades.fields import Json
from spades.players.expert.candidate import Candidate
from spades.players.expert.reasons import advice_for

STOCK = Path(__file__).with_name("stock.jsonl")
THEMES = {
    "covering": "Covering a Nil",
    "breaking": "Breaking a Nil",
    "cutting": "Cutting",
    "bags": "Bags",
    "last-hand": "The last hand",
}
DIFFICULTIES = ("easy", "medium", "hard")
DAYS_TO_FORGET = 3
_QUESTIONS = {
    "covering": "Ace is on Nil. Find the best card.",
    "breaking": "A rival is on Nil. Find the best card.",
    "cutting": "You can’t follow suit. Find the best card.",
    "bags": "Your bid is made. Find the best card.",
    "last-hand": "The match could end here. Find the best card.",
    "own": "You’ve been here before. Find a better card this time.",
}


class Puzzle(NamedTuple):
    id: str
    theme: str
    difficulty: str
    answer: str
    hand: Json
    """Up to the decision. It is replayed only when the puzzle is set."""
    care: tuple[float, ...] = ALL_CAREFUL


@cache
def stock() -> list[Puzzle]:
    """As `python -m spades.tools.puzzles` mines them."""
    puzzles = (Puzzle(**json.loads(line)) for line in STOCK.read_text(encoding="utf-8").splitlines())
    return sorted(puzzles, key=lambda it: DIFFICULTIES.index(it.difficulty))


def solved(profile: Profile, puzzle: str) -> bool:
    return f"puzzle:{puzzle}" in profile.progress.taught


def own_puzzles(profile: Profile) -> list[tuple[str, int]]:
    """The hands, by match and index, that hold a blunder old enough to have been forgotten."""
    return [
        (past.id, number)
        for past in reversed(profile.past)
        if (profile.today - past.day).days >= DAYS_TO_FORGET
        and (entry := profile.ledger.entries.get(past.id))
        for number, tally in enumerate(entry.tallies[: len(past.record["hands"])])
        if tally.get("blunders") and tally.get("hands") == 1 and not solved(profile, f"{past.id}:{number}")
    ]


def next_puzzle(profile: Profile, theme: str, after: str | None) -> Puzzle | None:
    """A theme that is all solved goes round again. The player's own blunders run out."""
    if theme == "own":
        hands = {f"{match}:{number}": (match, number) for match, number in own_puzzles(profile)}
        return next(filter(None, (_own(profile, *hands[it]) for it in _following([*hands], after))), None)
    puzzles = {it.id: it for it in stock() if it.theme == theme}
    order = _following([*puzzles], after)
    return puzzles[next((it for it in order if not solved(profile, it)), order[0])]


def _following(ids: list[str], after: str | None) -> list[str]:
    place = ids.index(after) if after in ids else -1
    return ids[place + 1 :] + ids[: max(place, 0)]


def _own(profile: Profile, match: str, number: int) -> Puzzle | None:
    game = past_game(profile, match)
    hand, care = game.match.hands[number], game.care_in(number)
    for fault in review(hand, care):
        if (position := hand.replayed(hand.moves[: fault.index])).phase == PLAY:
            return Puzzle(
                f"{match}:{number}", "own", "", card_name(fault.better[0]), write_lone_hand(position), care
            )
    return None


class Setter(Guide):
    helps = False

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self.start = puzzle, read_lone_hand(puzzle.hand)
        self._view = self.start.view(SOUTH, puzzle.care)
        self._best = Candidate(self._view, parse_cards(puzzle.answer, self.start.rules.pack)[0])
        self.label = (
            f"{THEMES[puzzle.theme]}: {puzzle.difficulty}" if puzzle.difficulty else "Your own blunder"
        )
        self.leave = Button("Skip", {"do": "puzzle", "theme": puzzle.theme, "after": puzzle.id})

    def line(self, hand: Hand) -> str:
        return _QUESTIONS[self._puzzle.theme]

    def objection(self, hand: Hand, choice: int) -> str | None:
        """It says what the card risks, and leaves the better one to be found."""
        if choice == self._best.card or self._best.equals(choice):
            return None
        if self._puzzle.theme == "own" and not mistake_in(self._view, (choice,)):
            return None
        _, why = comparison(Candidate(self._view, choice), self._best)
        return f"{why.partition('. ')[0].rstrip('.')}. Try again."

    def closing(self, hand: Hand) -> Closing | None:
        if len(hand.moves) == len(self.start.moves):
            return None
        reason = advice_for(Candidate(self._view, hand.moves[-1].choice))
        return Closing("That’s it", f"{reason}.", (HOME, self.leave._replace(label="Next puzzle")))

    def after_closing(self, profile: Profile, hand: Hand) -> Profile:
        return profile._replace(progress=profile.progress.seeing(f"puzzle:{self._puzzle.id}"))
