"""One hand, with all four holdings. A move gives a new hand and leaves the old one as it was."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from spades.core.cards import Cards, without
from spades.core.deal import Deal
from spades.core.errors import IllegalMoveError, MalformedMoveError
from spades.core.legal import legal_choices, why_illegal
from spades.core.moves import (
    BID,
    BLIND,
    BLIND_CHOICES,
    BLIND_TARGETS,
    LOOK,
    NO_BIDS,
    OVER,
    PASS,
    PLAY,
    Bids,
    Move,
    Phase,
    parse_bid,
)
from spades.core.order import blind_bids, next_to_go_blind, turn_before_play, turn_in_play
from spades.core.rules import STANDARD, Rules
from spades.core.scoring import NOBODY_BLIND, Ending, Result, SideScore, Standing, settle
from spades.core.seats import SEATS, US, Seat, Side, across_from, with_seat
from spades.core.table import Table
from spades.core.view import ALL_CAREFUL, View


class Hand(NamedTuple):
    # The record, which stands alone:
    rules: Rules
    deal: Deal
    leader: Seat
    before: Standing
    number: int
    moves: tuple[Move, ...]
    # What follows from it:
    phase: Phase
    turn: Seat
    holdings: tuple[Cards, ...]
    table: Table
    bids: Bids = NO_BIDS
    blind: tuple[bool, ...] = NOBODY_BLIND
    passed: tuple[Cards, ...] = ((),) * 4
    """By seat, what it has given its partner, in the order given."""

    @staticmethod
    def start(
        deal: Deal, leader: Seat, before: Standing | None = None, rules: Rules = STANDARD, number: int = 1
    ) -> "Hand":
        before, table = before or Standing.level(rules), Table.empty(leader, rules)
        return Hand(rules, deal, leader, before, number, (), BLIND, leader, deal, table)._offering_blind(None)

    @property
    def bidding(self) -> bool:
        return self.phase == BID

    @property
    def over(self) -> bool:
        return self.phase == OVER

    @property
    def card_moves(self) -> tuple[Move, ...]:
        """The cards played so far, with their reasons."""
        return self.moves[len(self.moves) - len(self.table.played) :]

    @property
    def bid_moves(self) -> dict[Seat, Move]:
        """The bids so far with their reasons, in the order made. A bid fixed by going blind was no move."""
        position, made = self.replayed(()), {}
        for move in self.moves[: len(self.moves) - len(self.table.played)]:
            if position.bidding:
                made[position.turn] = move
            position = position.after(move)
        return made

    def view(self, seat: Seat, care: tuple[float, ...] = ALL_CAREFUL) -> View:
        bids, given = self.bids, self.passed[across_from(seat)]
        if self.phase == BID and not self.rules.open_bidding:
            bids = tuple(bids[other] if other == seat or self.blind[other] else None for other in SEATS)
        return View(
            seat,
            self.leader,
            () if self.phase == BLIND else self.holdings[seat],
            bids,
            self.table,
            self.before,
            care,
            self.phase,
            self.number,
            self.blind,
            self.passed[seat],
            given if len(given) == self.rules.pass_cards else (),
        )

    def after(self, move: Move) -> "Hand":
        """The hand once the seat on turn has made `move`."""
        seat, choice, moves = self.turn, move.choice, (*self.moves, move)
        self._check(choice)
        if self.phase == PLAY:
            table = self.table.after(choice)
            holdings = with_seat(self.holdings, seat, without(self.holdings[seat], choice))
            # Not `_replace`, which would slow the arena by a tenth.
            return Hand._make((*self[:5], moves, *turn_in_play(table), holdings, table, *self[-3:]))
        hand = self._replace(moves=moves)
        if self.phase == BLIND:
            return (hand if choice == LOOK else hand._gone_blind(choice))._offering_blind(seat)
        hand = (
            hand._giving(choice)
            if self.phase == PASS
            else hand._replace(bids=with_seat(self.bids, seat, choice))
        )
        return hand._moving_on()

    def replayed(self, moves: Iterable[Move]) -> "Hand":
        """This deal from its start, with `moves` made instead."""
        return reduce(
            Hand.after, moves, Hand.start(self.deal, self.leader, self.before, self.rules, self.number)
        )

    def positions(self) -> list["Hand"]:
        """The hand as it stood before each of its moves."""
        positions = [self.replayed(())]
        for move in self.moves:
            positions.append(positions[-1].after(move))
        return positions[:-1]

    def result(self) -> Result:
        """The hand must be over."""
        return settle(self.rules, self.number, self.before, self.bids, self.blind, self.table.won)

    def scores(self) -> tuple[SideScore, ...]:
        """By side. The hand must be over."""
        return self.result().scores

    def margin(self, side: Side = US) -> int:
        """A side's points less its rivals', or in solo less their mean. The hand must be over."""
        points = [score.points for score in self.scores()]
        own = points.pop(side)
        return round(own - sum(points) / len(points))

    @property
    def standing(self) -> Standing:
        """The score as it is now: this hand counts once it is over."""
        return self.result().standing if self.over else self.before

    @property
    def ending(self) -> Ending | None:
        """How this hand ended its match, if it did."""
        return self.result().ending if self.over else None

    def _check(self, choice: int) -> None:
        holding = self.holdings[self.turn]
        legal = legal_choices(self.phase, self.turn, holding, self.bids, self.table)
        if type(choice) is int and choice in legal:
            return
        if self.phase == BID:
            parse_bid(choice)
        elif self.phase == BLIND:
            if type(choice) is not int or choice not in BLIND_CHOICES + BLIND_TARGETS:
                raise MalformedMoveError(f"{choice!r:.40} is not blind or look")
        elif type(choice) is not int or choice not in self.rules.pack.places:
            raise MalformedMoveError(f"{choice!r:.40} is not a card")
        raise IllegalMoveError(why_illegal(self.phase, choice, holding, legal, self.table))

    def _offering_blind(self, asked: Seat | None) -> "Hand":
        seat = next_to_go_blind(self.rules, self.before.scores, self.leader, self.blind, asked)
        return (
            self._moving_on()
            if seat is None or self.rules.bids_itself(self.number)
            else self._replace(turn=seat)
        )

    def _moving_on(self) -> "Hand":
        phase, turn = turn_before_play(
            self.rules, self.number, self.leader, self.bids, self.blind, self.passed
        )
        return self._replace(phase=phase, turn=turn)

    def _gone_blind(self, choice: int) -> "Hand":
        bids, blind = self.bids, self.blind
        for seat, bid in blind_bids(self.rules, self.turn, choice).items():
            bids, blind = with_seat(bids, seat, bid), with_seat(blind, seat, True)
        return self._replace(bids=bids, blind=blind)

    def _giving(self, card: int) -> "Hand":
        """A card leaves the hand at once, and they all reach the partner with the last."""
        seat, partner = self.turn, across_from(self.turn)
        given = (*self.passed[seat], card)
        holdings = with_seat(self.holdings, seat, without(self.holdings[seat], card))
        if len(given) == self.rules.pass_cards:
            holdings = with_seat(holdings, partner, tuple(sorted(holdings[partner] + given)))
        return self._replace(holdings=holdings, passed=with_seat(self.passed, seat, given))
