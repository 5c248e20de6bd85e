"""Playing duplicate rounds between two pairs, in this process."""

from collections import Counter
from collections.abc import Iterable, Sequence
from time import perf_counter_ns
from typing import NamedTuple, TypeAlias

from spades.core.deal import deal_from
from spades.core.errors import IllegalMoveError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.core.moves import NIL
from spades.core.packs import STANDARD_PACK
from spades.core.player import Player
from spades.core.rules import STANDARD, Rules
from spades.core.seats import SEATS, TEAMS, Team, seats_of, team_of
from spades.core.turns import care_of
from spades.tools.arena.outside import PlayerError
from spades.tools.arena.tally import Tally

Pair: TypeAlias = tuple[Player, Player]
"""The first sits South or West."""

LONGEST_MATCH = 200
_MOVES = len(SEATS) + len(STANDARD_PACK.cards)


class Terms(NamedTuple):
    seed: int = 0
    matches: bool = False
    """Otherwise single hands from 0-0, with each bag at its long-run price."""
    rules: Rules = STANDARD


def duel(a: Pair, b: Pair, rounds: Iterable[int], terms: Terms) -> Tally:
    """Plays the rounds with these numbers. Each is a deal, or a match, played from both sides."""
    total = Tally()
    for number in rounds:
        tally = Tally()
        for a_team in TEAMS:
            pairs, sides = ((a, b), tally.sides) if a_team == 0 else ((b, a), tally.sides[::-1])
            players = [pairs[team_of(seat)][seat // 2] for seat in SEATS]
            _Game(players, sides, tally.totals, f"arena|{terms.seed}|{number}").play(terms, number)
        tally.close_round()
        total.add(tally)
    return total


class _Game(NamedTuple):
    players: Sequence[Player]
    teams: Sequence[Counter[str]]
    totals: Counter[str]
    seed: str

    def play(self, terms: Terms, number: int) -> None:
        self.totals["games"] += 1
        winner = self._match(terms.rules) if terms.matches else self._single_hand(terms.rules, number)
        if winner is None:
            self.totals["unfinished" if terms.matches else "draws"] += 1
        else:
            self.teams[winner]["wins"] += 1

    def _single_hand(self, rules: Rules, number: int) -> Team | None:
        hand = self._played(Hand.start(deal_from(self.seed, 1), number % 4, rules=rules))
        points = [round(score.worth(rules)) for score in hand.scores()]
        for team in TEAMS:
            self.teams[team]["points"] += points[team]
        return None if points[0] == points[1] else points.index(max(points))

    def _match(self, rules: Rules) -> Team | None:
        match = Match.start(self.seed, rules)
        while True:
            match = match.with_hand(self._played(match.hand))
            if match.winner is not None or len(match.hands) == LONGEST_MATCH:
                break
            match = match.next_hand()
        for team in TEAMS:
            self.teams[team]["points"] += match.hand.standing.scores[team]
        return match.winner

    def _played(self, hand: Hand) -> Hand:
        care, spent = care_of(self.players), [0] * len(SEATS)
        for _ in range(_MOVES):
            seat = hand.turn
            player, view = self.players[seat], hand.view(seat, care)
            started = perf_counter_ns()
            move = player.move(view, self.seed)
            spent[seat] += perf_counter_ns() - started
            try:
                hand = hand.after(move)
            except IllegalMoveError as error:
                raise PlayerError.cheated(player.name, view, move, error) from None
        self._count(hand, spent)
        return hand

    def _count(self, hand: Hand, nanoseconds: Sequence[int]) -> None:
        self.totals["hands"] += 1
        for team, score in enumerate(hand.scores()):
            nils = [hand.table.won[seat] for seat in seats_of(team) if hand.bids[seat] == NIL]
            self.teams[team].update(
                bid=score.target,
                sets=int(not score.made),
                bags=score.new_bags,
                nils_bid=len(nils),
                nils_made=nils.count(0),
                moves=_MOVES // 2,
                nanoseconds=sum(nanoseconds[seat] for seat in seats_of(team)),
            )
