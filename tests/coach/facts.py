"""A card in a position, worked out afresh from the whole hand. It shares no code with the coach."""

from spades.core.cards import CLUBS, SPADES, SUIT_WORDS, card_words, rank_word, suit_of
from spades.core.moves import Move
from spades.core.packs import parse_card
from spades.core.seats import EAST, NORTH, SEAT_NAMES, SOUTH, WEST


class Facts:
    def __init__(self, hand, card):
        self.hand, self.card, self.suit, self.rank = hand, card, suit_of(card), name_of(card)
        self.trick, self.left = hand.table.trick, len(hand.holdings[SOUTH])
        self.left_on_table = hand.table.tricks_left
        self.place = len(self.trick.cards)
        self.legal = hand.view(SOUTH).choices
        self.mine, self.out = self.held(self.suit, SOUTH), self.held(self.suit, WEST, NORTH, EAST)
        self.kept = [other for other in hand.holdings[SOUTH] if other != card]
        self.spades = [other for other in self.kept if suit_of(other) == SPADES]
        self.over = [other for other in self.out if other > card]
        self.best = self.trick.best if self.place else None
        self.best_rank = self.place and name_of(self.best)
        self.winner = self.trick.winner if self.place else None
        self.winners = [other for other in self.legal if self.place and self.takes_over(other)]
        self.wins = card in self.winners
        self.loses = self.place and not self.wins
        self.follows = self.place and self.suit == self.trick.suit
        self.throws = self.loses and not self.follows
        self.cuts = self.wins and not self.follows
        self.low = len(self.over) > len(self.out) / 2
        self.beaten_by = len(self.over) / max(1, len(self.out))
        self.lowest = self.same(self.mine[0])
        self.solo = hand.rules.solo
        self.rivals = (WEST, NORTH, EAST) if self.solo else (WEST, EAST)
        self.need = self.short_by(SOUTH)

    def held(self, suit, *seats):
        return sorted(card for seat in seats for card in self.hand.holdings[seat] if suit_of(card) == suit)

    def takes_over(self, card):
        return self.trick.after(card).winner == SOUTH

    def same(self, other):
        live = [*self.out, *([self.best] if self.place else [])]
        bottom, top = sorted((self.card, other))
        return suit_of(other) == self.suit and not any(bottom < card < top for card in live)

    def counts(self, seat):
        return not self.bid_nil(seat) or self.hand.rules.failed_nil_counts

    def target(self, seat):
        seats = [seat] if self.solo else [seat, (seat + 2) % 4]
        binding = [min(seats)] if self.hand.rules.team_bidding else seats
        return max(sum(self.hand.bids[each] or 0 for each in binding), self.hand.rules.board), seats

    def short_by(self, seat):
        target, seats = self.target(seat)
        return target - sum(self.hand.table.won[each] * self.counts(each) for each in seats)

    def on_nil(self, seat):
        return self.bid_nil(seat) and not self.hand.table.won[seat]

    def bid_nil(self, seat):
        return self.hand.bids[seat] == 0 and not self.hand.rules.team_bidding

    def is_top(self, card):
        return all(card > other for other in self.held(suit_of(card), WEST, NORTH, EAST))

    def to_play(self, seat):
        return 0 < seat < 4 - self.place

    def known_void(self, seat, suit):
        """It has failed to follow the suit, or South can see that none is left."""
        shown = any(
            suit_of(trick.card_of(seat)) != trick.suit == suit
            for trick in (*self.hand.table.finished, self.trick)
            if trick.card_of(seat) is not None
        )
        passed = () if seat == NORTH else self.hand.passed[SOUTH]
        no_club = suit == CLUBS and self.hand.rules.low_club_first and seat in self.showed_no_club()
        return shown or no_club or not {*self.held(suit, WEST, NORTH, EAST)} - {*passed}

    def showed_no_club(self):
        first = (*self.hand.table.finished, self.trick)[0]
        return [seat for seat, card in first.plays() if suit_of(card) != CLUBS]

    def may_cut(self, seat, suit):
        return suit != SPADES and self.known_void(seat, suit) and not self.known_void(seat, SPADES)

    def may_beat(self, seat, card):
        """For all that South knows."""
        led, suit = self.trick.suit if self.place else self.suit, suit_of(card)
        higher = any(other > card for other in self.held(suit, WEST, NORTH, EAST))
        by_rank = higher and not self.known_void(seat, suit)
        return self.to_play(seat) and (
            by_rank or (suit == led != SPADES and not self.known_void(seat, SPADES))
        )

    def takes_it(self, card):
        """Whatever the other seats play from the cards that they really hold."""

        def wins(hand):
            if not hand.table.trick.cards:
                return hand.turn == SOUTH
            choices = hand.view(hand.turn).choices
            return hand.table.trick.winner == SOUTH and wins(hand.after(Move(choices[-1])))

        return wins(self.hand.after(Move(card)))

    def dealt(self):
        played = [trick.card_of(SOUTH) for trick in self.hand.table.finished]
        return sorted(card for card in (*self.mine, *played) if suit_of(card) == self.suit)


def seat(name):
    return SEAT_NAMES.index(name)


def suit_named(word):
    return SUIT_WORDS.index(word)


def name_of(card):
    """A deuce that outranks the ace goes by its full name."""
    promoted = rank_word(card) == "2" and card > parse_card("AS")
    return card_words(card) if promoted else rank_word(card)
