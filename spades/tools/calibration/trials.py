"""Moves that the Expert faults, each played out beside the Expert's own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.coach.advice import cost_of, points_lost
from spades.coach.review import MISTAKE
from spades.coach.skill import care_of_rating
from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.moves import BID, NIL, PLAY, Move
from spades.core.player import Player
from spades.core.rules import STANDARD, Rules
from spades.core.seats import SOUTH, US
from spades.core.turns import care_of, play_on
from spades.core.view import View
from spades.players.expert.judgement import judge
from spades.players.roster import player_named

TABLE_LEVELS = (1, 5, 10, 15)
_BIDS_A_HAND = 7
"""A hand has a dozen cards to judge and only one bid, so bids are judged in this many times more deals."""
_WILDEST_BID = 2


class Deal(NamedTuple):
    name: str
    number: int
    start: Hand
    players: tuple[Player, ...]
    care: tuple[float, ...]
    """As the coach takes it."""

    def played_on(self, position: Hand) -> Hand:
        return play_on(position, self.players, "")


class Trial(NamedTuple):
    deal: str
    view: View
    played: int
    better: int
    lost: float
    """As the Expert reckons it."""
    with_played: Hand
    with_better: Hand

    @property
    def gain(self) -> float:
        return worth(self.with_better) - worth(self.with_played)


def worth(hand: Hand) -> float:
    """South's side less the others' mean, with bags at their long-run price, as in a cost."""
    points = [score.worth(hand.rules) for score in hand.scores()]
    return points.pop(US) - sum(points) / len(points)


def deals(level: int, count: int, seed: str, rules: Rules = STANDARD) -> Iterator[Deal]:
    """A South of this level, at tables of every height."""
    for number in range(count):
        others = TABLE_LEVELS[number // 4 % len(TABLE_LEVELS)]
        names = [f"level:{each}" for each in (level, others, others, others)]
        name = f"{seed} {level} {number}"
        players = tuple(_in_step(player_named(each), name) for each in names)
        # The second hand, since a first may have no bids.
        start = Hand.start(deal_from(name, 1, rules.pack), number % 4, rules=rules, number=2)
        yield Deal(name, number, start, players, (care_of_rating(level), *care_of(players)[1:]))


def trials_at(level: int, hands: int, seed: str, rules: Rules = STANDARD) -> list[Trial]:
    dealt = deals(level, _BIDS_A_HAND * hands, seed, rules)
    return [trial for deal in dealt for trial in _own_trials(deal, with_cards=deal.number < hands)]


def _own_trials(deal: Deal, with_cards: bool) -> Iterator[Trial]:
    """Of the moves that South really makes."""
    for position, view, end in _turns(deal, with_cards):
        played = deal.players[SOUTH].move(view._replace(care=care_of(deal.players)), "").choice
        judged = judge(view)
        if (lost := points_lost(view, judged, played)) > judged.noise:
            better = judged.move.choice
            with_played = end or deal.played_on(position.after(Move(played)))
            with_better = deal.played_on(position.after(Move(better)))
            yield Trial(deal.name, view, played, better, lost, with_played, with_better)


def wild_trials(deal: Deal) -> Iterator[Trial]:
    """Of plain mistakes picked at random, which a person of any level makes now and then."""
    for position, view, _ in _turns(deal, with_cards=True):
        judged = judge(view)
        better = judged.move.choice
        near = [
            it for it in view.choices if view.phase == PLAY or it == NIL or abs(it - better) <= _WILDEST_BID
        ]
        played = Chance.for_view("wild", view).pick(near)
        if (lost := points_lost(view, judged, played)) >= MISTAKE:
            ends = (deal.played_on(position.after(Move(it))) for it in (played, better))
            yield Trial(deal.name, view, played, better, lost, *ends)


def gain_from_mending(deal: Deal) -> float:
    """What South gains in the hand by taking the coach's move wherever its own would have a cost."""
    south = deal.players[SOUTH]

    def mended(view: View, chance: Chance) -> Move:
        own, coached = south.strategy(view, chance), view._replace(care=deal.care)
        faulted = len(view.choices) > 1 and cost_of(coached, judge(coached), own.choice)
        return judge(coached).move if faulted else own

    players = (south._replace(strategy=mended), *deal.players[1:])
    return worth(play_on(deal.start, players, "")) - worth(deal.played_on(deal.start))


def total_and_error(figures: Sequence[tuple[str, float]]) -> tuple[float, float]:
    """Of figures that each name their deal. Those of one deal share its luck, and so count as one."""
    by_deal: dict[str, float] = {}
    mean = sum(figure for _, figure in figures) / max(1, len(figures))
    for deal, figure in figures:
        by_deal[deal] = by_deal.get(deal, 0) + figure - mean
    return mean * len(figures), sum(it**2 for it in by_deal.values()) ** 0.5


def _turns(deal: Deal, with_cards: bool) -> Iterator[tuple[Hand, View, Hand | None]]:
    """South's choices of bid or card, each with the hand's end if it has been played."""
    end = deal.played_on(deal.start) if with_cards else None
    for position in end.positions() if end else [play_on(deal.start, (None, *deal.players[1:]), "")]:
        if position.turn == SOUTH and position.phase in (BID, PLAY):
            view = position.view(SOUTH, deal.care)
            if len(view.choices) > 1:
                yield position, view, end


def _in_step(player: Player, seed: str) -> Player:
    """Careless at the same turns whichever move is tried, so that most luck cancels between the two."""

    def strategy(view: View, _: Chance) -> Move:
        return player.strategy(view, Chance.named(seed, view.seat, view.phase, len(view.holding)))

    return player._replace(strategy=strategy)
