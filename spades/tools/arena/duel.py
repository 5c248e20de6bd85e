"""Playing duplicate rounds between two pairs, in this process."""

from collections import Counter
from collections.abc import Iterable, Sequence
from time import perf_counter_ns
from typing import NamedTuple, TypeAlias

from spades.core.deal import deal_from
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import OVER
from spades.core.player import Player
from spades.core.rules import STANDARD, Rules
from spades.core.seats import EAST, NORTH, SEATS, Side
from spades.core.turns import care_of
from spades.tools.arena.outside import PlayerError
from spades.tools.arena.tally import WHOLE_WIN, Tally

Pair: TypeAlias = tuple[Player, Player]
"""The first sits South or West. In solo, both are the same player."""

LONGEST_MATCH = 200


class Terms(NamedTuple):
    seed: int = 0
    matches: bool = False
    """Otherwise single hands from 0-0, with each bag at its long-run price."""
    rules: Rules = STANDARD


def duel(a: Pair, b: Pair, rounds: Iterable[int], terms: Terms) -> Tally:
    """Plays the rounds with these numbers. Each is a deal, or a match, with A on each side in turn."""
    total, sides = Tally(), terms.rules.sides
    for number in rounds:
        tally = Tally()
        for a_side in sides.all:
            players = [(a if sides.of(seat) == a_side else b)[seat in (NORTH, EAST)] for seat in SEATS]
            counts = [tally.sides[side != a_side] for side in sides.all]
            _Game(players, counts, tally.totals, f"arena|{terms.seed}|{number}").play(terms, number)
        tally.close_round()
        total.add(tally)
    return total


class _Game(NamedTuple):
    players: Sequence[Player]
    sides: Sequence[Counter[str]]
    """By side, where its figures go. In solo, B's three seats share one."""
    totals: Counter[str]
    seed: str

    def play(self, terms: Terms, number: int) -> None:
        winners = self._match(terms.rules) if terms.matches else self._single_hand(terms.rules, number)
        self.totals.update(games=1, unfinished=int(not winners))
        for side in winners:
            self.sides[side]["wins"] += WHOLE_WIN // len(winners)

    def _single_hand(self, rules: Rules, number: int) -> list[Side]:
        """It is numbered as the first hand of a match that has its leader."""
        leader = number % len(SEATS)
        place = min(leader + 1, rules.hand_limit or len(SEATS))
        hand = self._played(Hand.start(deal_from(self.seed, 1, rules.pack), leader, None, rules, place))
        points = [round(score.worth(rules)) for score in hand.scores()]
        for side, own in zip(self.sides, points, strict=True):
            side["points"] += own
        return [side for side, own in enumerate(points) if own == max(points)]

    def _match(self, rules: Rules) -> list[Side]:
        match = Match.start(self.seed, rules)
        while True:
            match = match.with_hand(self._played(match.hand))
            if match.winner is not None or len(match.hands) == LONGEST_MATCH:
                break
            match = match.next_hand()
        for side, score in zip(self.sides, match.hand.standing.scores, strict=True):
            side["points"] += score
        return [] if match.winner is None else [match.winner]

    def _played(self, hand: Hand) -> Hand:
        care, spent, moves = care_of(self.players), [0] * len(SEATS), [0] * len(SEATS)
        while hand.phase != OVER:
            seat = hand.turn
            player, view = self.players[seat], hand.view(seat, care)
            started = perf_counter_ns()
            move = player.move(view, self.seed)
            spent[seat] += perf_counter_ns() - started
            moves[seat] += 1
            try:
                hand = hand.after(move)
            except IllegalMoveError as error:
                raise PlayerError.cheated(player.name, view, move, error) from None
        self._count(hand, moves, spent)
        return hand

    def _count(self, hand: Hand, moves: Sequence[int], nanoseconds: Sequence[int]) -> None:
        self.totals["hands"] += 1
        for side, score in enumerate(hand.scores()):
            seats = hand.rules.sides.seats(side)
            nils = [hand.table.won[seat] for seat in seats if hand.rules.is_nil(hand.bids[seat])]
            self.sides[side].update(
                hands=1,
                bid=score.target,
                sets=int(not score.made),
                bags=score.new_bags,
                nils_bid=len(nils),
                nils_made=nils.count(0),
                moves=sum(moves[seat] for seat in seats),
                nanoseconds=sum(nanoseconds[seat] for seat in seats),
            )
