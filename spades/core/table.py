"""The cards face up on the table: what all four seats know of the play."""

from typing import NamedTuple

from spades.core.cards import (
    CLUBS,
    HAND_SIZE,
    SIDE_SUITS,
    SPADES,
    Card,
    Cards,
    Suit,
    beats,
    in_suit,
    suit_of,
    without,
)
from spades.core.rules import STANDARD, Rules
from spades.core.seats import Seat, with_seat


class Trick(NamedTuple):
    leader: Seat
    cards: tuple[Card, ...]
    """In the order played."""
    winner: Seat
    """Who is winning so far; the leader while the trick is empty."""

    @property
    def turn(self) -> Seat:
        return (self.leader + len(self.cards)) % 4

    @property
    def suit(self) -> Suit:
        """The suit led. The trick must have a card."""
        return suit_of(self.cards[0])

    @property
    def best(self) -> Card:
        """The card that is winning. The trick must have a card."""
        return self.cards[(self.winner - self.leader) % 4]

    def card_of(self, seat: Seat) -> Card | None:
        place = (seat - self.leader) % 4
        return self.cards[place] if place < len(self.cards) else None

    def plays(self) -> list[tuple[Seat, Card]]:
        return [((self.leader + place) % 4, card) for place, card in enumerate(self.cards)]

    def after(self, card: Card) -> "Trick":
        winner = self.turn if not self.cards or beats(card, self.best) else self.winner
        return Trick(self.leader, (*self.cards, card), winner)


class Table(NamedTuple):
    trick: Trick
    """The trick under way, which never holds four cards."""
    finished: tuple[Trick, ...] = ()
    won: tuple[int, ...] = (0, 0, 0, 0)
    """Tricks taken, by seat."""
    unplayed: Cards = STANDARD.pack.cards
    voids: tuple[frozenset[Suit], ...] = (frozenset(),) * 4
    """By seat, the suits that its play has shown it to lack."""
    rules: Rules = STANDARD

    @staticmethod
    def empty(leader: Seat, rules: Rules = STANDARD) -> "Table":
        return Table(Trick(leader, (), leader), unplayed=rules.pack.cards, rules=rules)

    @property
    def played(self) -> tuple[Card, ...]:
        """Every card so far, in the order played."""
        return tuple(card for trick in (*self.finished, self.trick) for card in trick.cards)

    @property
    def tricks_left(self) -> int:
        """Counts the trick under way."""
        return HAND_SIZE - len(self.finished)

    @property
    def spades_broken(self) -> bool:
        return len(in_suit(self.unplayed, SPADES)) < len(self.rules.pack.suits[SPADES])

    @property
    def low_clubs_due(self) -> bool:
        """Whether this is the trick to which every seat plays its lowest club."""
        return self.rules.low_club_first and not self.finished

    @property
    def spades_may_lead(self) -> bool:
        """By a seat that holds another suit."""
        return not self.low_clubs_due and (self.rules.lead_spades_any_time or self.spades_broken)

    @property
    def suit_due(self) -> Suit | None:
        """What the seat on turn must play if it can."""
        return CLUBS if self.low_clubs_due else self.trick.suit if self.trick.cards else None

    def played_by(self, seat: Seat) -> Cards:
        """In the order played."""
        cards = (trick.card_of(seat) for trick in (*self.finished, self.trick))
        return tuple(card for card in cards if card is not None)

    def after(self, card: Card) -> "Table":
        """The table once the seat on turn has played `card`, which the caller knows to be legal."""
        trick, unplayed, voids = self.trick.after(card), without(self.unplayed, card), self.voids
        due = CLUBS if self.low_clubs_due else trick.suit
        if suit_of(card) != due:
            seat, only_spades = self.trick.turn, self.low_clubs_due and suit_of(card) == SPADES
            voids = with_seat(voids, seat, voids[seat].union(SIDE_SUITS if only_spades else (due,)))
        if len(trick.cards) < 4:
            return Table(trick, self.finished, self.won, unplayed, voids, self.rules)
        winner = trick.winner
        won = with_seat(self.won, winner, self.won[winner] + 1)
        return Table(Trick(winner, (), winner), (*self.finished, trick), won, unplayed, voids, self.rules)
