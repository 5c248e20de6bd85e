"""One legal card in one position: the facts that the coach's words are built from."""

from spades.core.cards import SPADES, SUIT_WORDS, Card, beats, rank_word, suit_of
from spades.core.seats import SEAT_NAMES, Seat, team_of
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.playbook import motive_id
from spades.players.playbook.situation import Situation


class Play(Situation):
    may_ruff = Situation.may_cut

    def __init__(self, view: View, card: Card) -> None:
        super().__init__(view, bold=True)
        self.card, self.suit = card, suit_of(card)
        self.held = self.mine[self.suit]
        self.wins = not self.leading and beats(card, self.trick.best)
        """Whether it beats the trick so far."""
        self.ducks = not self.leading and not self.wins and bool(self.winners)
        self.off_suit = not self.leading and self.suit != self.trick.suit
        self.ruffs = self.wins and self.off_suit
        # As words: "queen", "hearts" and "heart".
        self.rank, self.suits = rank_word(card), SUIT_WORDS[self.suit]
        self.one = self.suits.removesuffix("s")

    # The card

    def equals(self, other: Card) -> bool:
        """Whether no card that still matters lies between this one and `other`."""
        if suit_of(other) != self.suit or self.above(other) != self.above(self.card):
            return False
        return self.leading or beats(other, self.trick.best) == self.wins

    @property
    def lowest(self) -> bool:
        """Of the seat's own cards in the suit."""
        return self.equals(self.held[0])

    @property
    def highest(self) -> bool:
        return self.equals(self.held[-1])

    @property
    def top(self) -> bool:
        """Whether no other seat holds a higher card of the suit."""
        return self.is_top(self.card)

    @property
    def height(self) -> float:
        """The share of the suit's unseen cards that it beats."""
        return 1 if self.top else self.below(self.card) / len(self.out(self.suit))

    @property
    def low(self) -> bool:
        return self.height < 1 / 2

    @property
    def guards(self) -> bool:
        """Whether an honour in the suit needs this card, to outlast the one or two above it."""
        return not self.highest and len(self.held) == self.above(self.held[-1]) + 1 <= 3

    @property
    def sure(self) -> bool:
        """Whether it takes the trick however the unseen cards lie."""
        unbeatable = self.top and (self.suit == SPADES or not self.out(SPADES))
        return (self.leading and unbeatable) or (self.wins and (self.last or unbeatable))

    # The trick

    @property
    def best_rank(self) -> str:
        return rank_word(self.trick.best)

    @property
    def winner_name(self) -> str:
        return SEAT_NAMES[self.trick.winner]

    @property
    def nil_winning(self) -> bool:
        """Whether a rival's living Nil is winning the trick."""
        return not self.leading and self.trick.winner in self.rival_nils

    @property
    def nil_to_follow(self) -> str | None:
        """The name of a rival on Nil who has yet to play, and may have to follow suit."""
        suit = self.suit if self.leading else self.trick.suit
        waiting = [seat for seat in self.rival_nils if not self.has_played(seat)]
        return _first_name([seat for seat in waiting if self.may_hold(seat, suit)])

    @property
    def ruffer(self) -> str | None:
        """The name of a rival who is out of this side suit, and may hold a spade."""
        return _first_name([seat for seat in (self.left, self.right) if self.may_ruff(seat, self.suit)])

    # The aim

    @property
    def on_nil(self) -> bool:
        return self.view.nil_alive(self.view.seat)

    @property
    def covering(self) -> bool:
        return self.view.nil_alive(self.partner)

    @property
    def minds_bags(self) -> bool:
        return not bags_are_free(self.view)

    @property
    def risks_bags(self) -> bool:
        """Whether a trick to come could be a bag that costs something."""
        return self.minds_bags and (self.spare > 0 or not self.view.tricks_count(self.view.seat))

    @property
    def wants_tricks(self) -> bool:
        return self.short or not self.minds_bags or motive_id(self.view) == "setting"

    @property
    def sure_spades(self) -> int:
        """The spades kept that no other seat can beat: each is a trick to come."""
        return sum(self.is_top(spade) for spade in self.mine[SPADES] if spade != self.card)

    @property
    def why_win(self) -> str | None:
        """What a trick is good for, if anything."""
        if self.short:
            return "You need every trick" if self.needs_every_trick else f"You need {self.need} more"
        if self.rivals_short:
            last_chance = self.rivals_need == self.tricks_left
            return "One trick sets them" if last_chance else f"They still need {self.rivals_need}"
        return None if self.minds_bags else "A bag is free here"

    @property
    def why_lose(self) -> str:
        """Why the seat can do without a trick. Its team must not be short."""
        if not self.view.tricks_count(self.view.seat) or not self.view.target(team_of(self.view.seat)):
            return "Your tricks are bags"
        return "Your bid is made" if self.need <= 0 else "Your bid is lost"


def _first_name(seats: list[Seat]) -> str | None:
    return SEAT_NAMES[seats[0]] if seats else None
