"""What a lesson is made of, and how it takes the player through it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from spades.app.features.lessons.names import LESSON_TITLES, QUICK_GAME, lesson_button
from spades.app.model.guide import HOME, Button, Closing, Guide
from spades.app.model.progress import Progress
from spades.core.cards import Cards, card_name
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import BID, PLAY, Move
from spades.core.packs import parse_cards
from spades.core.seats import SEATS, SOUTH, Seat


class Round(NamedTuple):
    """One trick of a lesson."""

    cards: str
    """By seat, from South. The rules give the order of play."""
    winner: Seat
    line: str = ""
    """Said on the player's turn. A trick without one is played before the lesson starts."""
    wrong: Mapping[str, str] = MappingProxyType({})
    """Why not, for each of the player's other legal cards."""
    remark: str | None = None


class Bidding(NamedTuple):
    bids: tuple[int, ...]
    line: str = ""
    """Without one, the bids are in when the lesson starts."""
    wrong: str = ""


class Lesson(NamedTuple):
    leader: Seat
    rounds: tuple[Round, ...]
    moral: str
    bidding: Bidding | None = None
    pack: str = "standard"


class Teacher(Guide):
    helps = scored = False

    def __init__(self, name: str, lesson: Lesson) -> None:
        names, self._name, self._lesson = [*LESSON_TITLES], name, lesson
        number = names.index(name) + 1
        self._following = names[number] if number < len(names) else None
        self.label = f"Lesson {number}: {LESSON_TITLES[name]}"
        rules = rules_from({"pack": lesson.pack, "first-hand": "bid" if lesson.bidding else "bids-itself"})
        self._cards = [
            [parse_cards(it, rules.pack)[0] for it in each.cards.split()] for each in lesson.rounds
        ]
        deal = tuple(tuple(sorted(trick[seat] for trick in self._cards)) for seat in SEATS)
        self.start = Hand.start(deal, lesson.leader, rules=rules)
        while not self.line(self.start):
            self.start = self.start.after(Move(self.right_move(self.start)))

    def way_out(self, hand: Hand) -> Button:
        return lesson_button("Skip", self._following) if self._following else HOME._replace(label="Skip")

    def right_move(self, hand: Hand) -> int:
        if hand.phase == BID and self._lesson.bidding:
            return self._lesson.bidding.bids[hand.turn]
        return self._cards[len(hand.table.finished)][hand.turn]

    def line(self, hand: Hand) -> str | None:
        if hand.phase == BID and self._lesson.bidding:
            return self._lesson.bidding.line
        return self._lesson.rounds[len(hand.table.finished)].line

    def marked(self, hand: Hand) -> Cards:
        """Only the very first card is pointed at."""
        first = self._name == next(iter(LESSON_TITLES)) and not hand.table.finished
        return (self._cards[0][SOUTH],) if first else ()

    def objection(self, hand: Hand, choice: int) -> str | None:
        if choice == self.right_move(hand):
            return None
        if hand.phase == BID and self._lesson.bidding:
            return self._lesson.bidding.wrong
        return self._lesson.rounds[len(hand.table.finished)].wrong[card_name(choice)]

    def reply(self, hand: Hand) -> Move:
        return Move(self.right_move(hand))

    def remark(self, hand: Hand) -> str | None:
        done = hand.table.finished
        return self._lesson.rounds[len(done) - 1].remark if done and not hand.table.trick.cards else None

    def closing(self, hand: Hand) -> Closing | None:
        if hand.phase != PLAY or any(hand.holdings):
            return None
        onward = lesson_button("Next lesson", self._following) if self._following else QUICK_GAME
        return Closing("Well played", self._lesson.moral, (HOME, onward))

    def after_closing(self, progress: Progress) -> Progress:
        return progress._replace(lessons=progress.lessons | {self._name})
