"""One legal card in one position: the facts that words about it are built from."""

from functools import cached_property

from spades.core.cards import (
    ACE,
    LITTLE_JOKER,
    SPADES,
    SUIT_WORDS,
    TEN,
    Card,
    beats,
    card_words,
    rank_of,
    rank_word,
    suit_of,
)
from spades.core.seats import SEAT_NAMES, Seat
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.playbook import motive_id
from spades.players.playbook.situation import Situation


def short_name(card: Card) -> str:
    """As in "queen". A promoted deuce needs its suit, or it would sound like the lowest card."""
    return card_words(card) if ACE < rank_of(card) < LITTLE_JOKER else rank_word(card)


class Candidate(Situation):
    def __init__(self, view: View, card: Card) -> None:
        super().__init__(view, bold=True)
        self.card, self.suit = card, suit_of(card)
        self.held = self.mine[self.suit]
        self.wins = not self.leading and beats(card, self.trick.best)
        """Whether it beats the trick so far."""
        self.ducks = not self.leading and not self.wins and bool(self.winners)
        self.off_suit = not self.leading and self.suit != self.trick.suit
        self.cuts = self.wins and self.off_suit
        # As words: "queen", "hearts" and "heart".
        self.name, self.suits = short_name(card), SUIT_WORDS[self.suit]
        self.one = self.suits.removesuffix("s")

    # The card

    def equals(self, other: Card) -> bool:
        """Whether no card that still matters lies between this one and `other`."""
        if suit_of(other) != self.suit or self.above(other) != self.above(self.card):
            return False
        return self.leading or beats(other, self.trick.best) == self.wins

    @property
    def lowest(self) -> bool:
        """Of the seat's own cards in the suit, or as good as."""
        return self.equals(self.held[0])

    @property
    def highest(self) -> bool:
        return self.equals(self.held[-1])

    @property
    def top(self) -> bool:
        """Whether no other seat holds a higher card of the suit."""
        return self.is_top(self.card)

    @property
    def top_card_stays(self) -> bool:
        """Whether the seat holds a top card of the suit besides this one."""
        return any(self.is_top(card) for card in self.held if card != self.card)

    @property
    def height(self) -> float:
        """The share of the suit's unseen cards that it beats."""
        return 1 if self.top else self.below(self.card) / len(self.out(self.suit))

    @property
    def weak(self) -> bool:
        return self.height < 1 / 2

    @property
    def looks_low(self) -> bool:
        """Nobody calls a jack low, however little it beats, nor the higher of two cards."""
        return rank_of(self.card) < TEN and (self.card == self.held[0] or self.card != self.held[-1])

    @property
    def low(self) -> bool:
        return self.weak and self.looks_low

    @property
    def guards(self) -> bool:
        """Whether a high card in the suit needs this one, to outlast the one or two above it."""
        return not self.highest and len(self.held) == self.above(self.held[-1]) + 1 <= 3

    @property
    def sure(self) -> bool:
        """Whether it takes the trick however the unseen cards lie, partner's too."""
        unbeatable = self.top and (self.suit == SPADES or not self.out(SPADES))
        return (self.leading and unbeatable) or (self.wins and (self.last or unbeatable))

    @property
    def opens_a_cut(self) -> bool:
        """Whether it is the last of a side suit that others hold, with a spade left to cut that."""
        return self.suit != SPADES and len(self.held) == 1 and bool(self.mine[SPADES] and self.out(self.suit))

    # The trick

    @property
    def best_name(self) -> str:
        return short_name(self.trick.best)

    @property
    def winner_name(self) -> str:
        return SEAT_NAMES[self.trick.winner]

    @property
    def nil_to_follow(self) -> str | None:
        """The name of a rival on Nil who has yet to play, and may have to follow suit."""
        suit = self.suit if self.leading else self.trick.suit
        waiting = [seat for seat in self.rival_nils if not self.has_played(seat)]
        return _first_name([seat for seat in waiting if self.may_hold(seat, suit)])

    @property
    def cutter(self) -> str | None:
        """The name of a rival still to play who is out of the side suit led, and may want to cut."""
        suit = self.suit if self.leading else self.trick.suit
        return _first_name(
            [seat for seat in self.rivals_to_play if self.may_cut(seat, suit) and seat not in self.rival_nils]
        )

    def threat_to(self, card: Card) -> str | None:
        rival = self.threatener(card)
        return None if rival is None or rival in self.rival_nils else SEAT_NAMES[rival]

    # The aim

    @property
    def minds_bags(self) -> bool:
        return not bags_are_free(self.view)

    @cached_property
    def wants_tricks(self) -> bool:
        return self.short or not self.minds_bags or motive_id(self.view) == "setting"


def _first_name(seats: list[Seat]) -> str | None:
    return SEAT_NAMES[seats[0]] if seats else None
