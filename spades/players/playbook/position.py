"""A seat's view of the play, read the way a card player reads it."""

from bisect import bisect_left

from spades.core.cards import (
    KING,
    SIDE_SUITS,
    SPADES,
    Card,
    Cards,
    Suit,
    beats,
    by_suit,
    in_suit,
    rank_of,
    suit_of,
)
from spades.core.moves import NIL
from spades.core.seats import Seat, left_of, partner_of, right_of, team_of
from spades.core.view import View


def lowest_of_each_suit(cards: Cards) -> list[Card]:
    return [suit[0] for suit in by_suit(cards) if suit]


class Position:
    """Built once for each card to be played, so that the tactics can stay short."""

    def __init__(self, view: View, *, bold: bool) -> None:
        seat, table = view.seat, view.table
        self.view, self.bold, self.trick = view, bold, table.trick
        self.partner, self.left, self.right = partner_of(seat), left_of(seat), right_of(seat)
        self.legal = view.choices
        self.mine = by_suit(view.holding)
        self.tricks_left = table.tricks_left
        self.need = view.need(team_of(seat))
        self.short = 0 < self.need <= self.tricks_left and view.tricks_count(seat)
        """Whether the team needs tricks, can still get them, and would count this seat's."""
        self.rival_nils = [*filter(view.nil_alive, (self.left, self.right))] if NIL in view.bids else []
        self.leading, self.last = not table.trick.cards, len(table.trick.cards) == 3
        self.chances_of_lacking: dict[tuple[Seat, Suit], list[float]] = {}
        """Kept for `nil_risk`, which asks about the same suit for card after card."""
        self._out: list[Cards | None] = [None] * 4

    # The suits

    def out(self, suit: Suit) -> Cards:
        """The cards of a suit that the other three seats still hold."""
        if (out := self._out[suit]) is None:
            unplayed, mine = in_suit(self.view.table.unplayed, suit), self.mine[suit]
            out = self._out[suit] = tuple([card for card in unplayed if card not in mine])
        return out

    def below(self, card: Card) -> int:
        """How many cards of its suit the others hold under this one."""
        return bisect_left(self.out(suit_of(card)), card)

    def above(self, card: Card) -> int:
        out = self.out(suit_of(card))
        return len(out) - bisect_left(out, card)

    def is_top(self, card: Card) -> bool:
        out = self.out(suit_of(card))
        return not out or card > out[-1]

    def cheapest_equal(self, card: Card, among: Cards) -> Card:
        """The lowest of `among` that does the same work as `card`."""
        suit, above = suit_of(card), self.above(card)
        return next(other for other in among if suit_of(other) == suit and self.above(other) == above)

    def dealt(self, suit: Suit) -> Cards:
        """This seat's cards of a suit as they were dealt."""
        seat = self.view.seat
        gone = [trick.cards[(seat - trick.leader) % 4] for trick in self.view.table.finished]
        return in_suit(tuple(sorted([*self.mine[suit], *gone])), suit)

    def is_doubleton_without_king(self, suit: Suit) -> bool:
        if suit not in SIDE_SUITS or len(self.mine[suit]) > 2:
            return False
        dealt = self.dealt(suit)
        return len(dealt) == 2 and KING not in map(rank_of, dealt)

    # The other seats

    def may_hold(self, seat: Seat, suit: Suit) -> bool:
        return suit not in self.view.table.voids[seat] and bool(self.out(suit))

    def may_ruff(self, seat: Seat, suit: Suit) -> bool:
        """Whether a seat is known to be out of a side suit, and not known to be out of spades."""
        return suit != SPADES and not self.may_hold(seat, suit) and self.may_hold(seat, SPADES)

    def has_played(self, seat: Seat) -> bool:
        return self.trick.card_of(seat) is not None

    # The trick under way

    @property
    def following(self) -> bool:
        return bool(self.mine[self.trick.suit])

    @property
    def winners(self) -> Cards:
        """The legal cards that beat the trick so far."""
        best = self.trick.best
        return tuple([card for card in self.legal if beats(card, best)])

    @property
    def losers(self) -> Cards:
        best = self.trick.best
        return tuple([card for card in self.legal if not beats(card, best)])

    def should_hold(self, card: Card) -> bool:
        """Whether `card` is safe from the left-hand rival, unless that rival has a void not yet shown."""
        if self.last:
            return True
        if self.may_hold(self.left, self.trick.suit):
            return suit_of(card) != self.trick.suit or self.is_top(card)
        return not self.may_hold(self.left, SPADES) or (suit_of(card) == SPADES and self.is_top(card))

    # The bids

    @property
    def rivals_need(self) -> int:
        return self.view.need(team_of(self.left))

    @property
    def spare(self) -> int:
        """How many more tricks the team can afford to lose."""
        return self.tricks_left - self.need

    @property
    def needs_every_trick(self) -> bool:
        return self.short and self.need == self.tricks_left

    @property
    def rivals_short(self) -> bool:
        """Short of their target, but not yet set."""
        return 0 < self.rivals_need <= self.tricks_left
