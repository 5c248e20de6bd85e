"""One hand, with all four holdings. A move gives a new hand and leaves the old one as it was."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from spades.core.cards import DECK, SUIT_WORDS, Card, Cards, card_words, without
from spades.core.deal import Deal
from spades.core.errors import IllegalMoveError, MalformedMoveError
from spades.core.moves import Bid, Bids, Move, parse_bid
from spades.core.rules import STANDARD, Rules
from spades.core.scoring import NO_SCORE, Standing, TeamScore, score_team
from spades.core.seats import SEATS, TEAMS, Seat, seats_of, with_seat
from spades.core.table import Table
from spades.core.view import ALL_CAREFUL, View


class Hand(NamedTuple):
    # The record, which stands alone:
    rules: Rules
    deal: Deal
    leader: Seat
    before: Standing
    moves: tuple[Move, ...]
    # What follows from it:
    bids: Bids
    holdings: tuple[Cards, ...]
    table: Table

    @staticmethod
    def start(deal: Deal, leader: Seat, before: Standing = NO_SCORE, rules: Rules = STANDARD) -> "Hand":
        return Hand(rules, deal, leader, before, (), (None,) * len(SEATS), deal, Table.empty(leader))

    @property
    def bidding(self) -> bool:
        return len(self.moves) < len(SEATS)

    @property
    def over(self) -> bool:
        return not self.table.unplayed

    @property
    def turn(self) -> Seat:
        return (self.leader + len(self.moves)) % 4 if self.bidding else self.table.trick.turn

    @property
    def bid_moves(self) -> dict[Seat, Move]:
        """The bids so far with their reasons, in the order made."""
        return {(self.leader + place) % 4: move for place, move in enumerate(self.moves[: len(SEATS)])}

    def view(self, seat: Seat, care: tuple[float, ...] = ALL_CAREFUL) -> View:
        bids = self.bids
        if self.bidding and not self.rules.open_bidding:
            bids = tuple(bid if bidder == seat else None for bidder, bid in enumerate(bids))
        return View(seat, self.leader, self.holdings[seat], bids, self.table, self.before, care, self.rules)

    def after(self, move: Move) -> "Hand":
        """The hand once the seat on turn has made `move`."""
        seat, bids, holdings, table = self.turn, self.bids, self.holdings, self.table
        if self.bidding:
            self._check_bid(move.choice)
            bids = with_seat(bids, seat, move.choice)
        else:
            self._check_card(move.choice, holdings[seat])
            holdings = with_seat(holdings, seat, without(holdings[seat], move.choice))
            table = table.after(move.choice)
        moves = (*self.moves, move)
        return Hand(self.rules, self.deal, self.leader, self.before, moves, bids, holdings, table)

    def replayed(self, moves: Iterable[Move]) -> "Hand":
        """This deal from its start, with `moves` made instead."""
        return reduce(Hand.after, moves, Hand.start(self.deal, self.leader, self.before, self.rules))

    def positions(self) -> list["Hand"]:
        """The hand as it stood before each of its moves."""
        positions = [self.replayed(())]
        for move in self.moves:
            positions.append(positions[-1].after(move))
        return positions[:-1]

    def scores(self) -> list[TeamScore]:
        """By team. The hand must be over."""
        return [
            score_team(
                self.rules,
                [self.bids[seat] or 0 for seat in seats_of(team)],
                [self.table.won[seat] for seat in seats_of(team)],
                self.before.bags[team],
            )
            for team in TEAMS
        ]

    @property
    def standing(self) -> Standing:
        """The score as it is now: this hand counts once it is over."""
        if not self.over:
            return self.before
        scores = self.scores()
        return Standing(
            tuple(self.before.scores[team] + scores[team].points for team in TEAMS),
            tuple(score.bags_after for score in scores),
        )

    def _check_bid(self, bid: Bid) -> None:
        if parse_bid(bid) not in self.view(self.turn).choices:
            raise IllegalMoveError("Nil is not allowed at this table")

    def _check_card(self, card: Card, holding: Cards) -> None:
        if type(card) is not int or not 0 <= card < len(DECK):
            raise MalformedMoveError(f"{card!r:.40} is not a card")
        if card in self.table.legal_cards(holding, self.rules):
            return
        if self.over:
            raise IllegalMoveError("the hand is over")
        if card not in holding:
            raise IllegalMoveError(f"you don't hold the {card_words(card)}")
        if self.table.trick.cards:
            suit = SUIT_WORDS[self.table.trick.suit].removesuffix("s")
            raise IllegalMoveError(f"you hold a {suit} and must follow suit")
        raise IllegalMoveError("spades are not broken, and you hold another suit to lead")
