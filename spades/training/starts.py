"""Where training hands begin: real hands, under some rules and at some score, whose cards are dealt again."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from spades.core.deal import Deal, deal_from
from spades.core.games import GAMES
from spades.core.hand import Hand
from spades.core.house import GAME_RULES, rules_from
from spades.core.moves import BLIND
from spades.core.order import may_go_blind
from spades.core.packs import PACKS
from spades.core.random_rules import random_choices
from spades.core.rules import Rules
from spades.core.scoring import Standing, ending_at
from spades.core.seats import SEATS
from spades.players.expert.position import Position, position_of
from spades.players.expert.signs import NO_CARD
from spades.training.simulator import STATE, Array, State, holds

# In a hundred hands of partners:
_GAME_SHARES = {
    "secret": 26,
    "traditional": 10,
    "jokers": 7,
    "tournament": 9,
    "whiz": 8,
    "mirror": 7,
    "suicide": 9,
    "quick": 8,
    "cookout": 16,
}
_HOUSE_SHARE = 0.3
_PASSING_SHARE = 0.06
"""A pass on any Nil changes the bidding more than any other house rule, and no named game has it."""
_SHARES_REDRAWN = (0.15, 0.3, 1.0)
"""Of a named game's rules, at a table with house rules."""
_FIRST_HAND_SHARE, _BRINK_SHARE = 0.15, 0.08
_USUAL_POINTS, _USUAL_SPREAD = 50, 70
_ANY_DEAL = {pack: deal_from("any", 1, pack) for pack in PACKS.values()}


class Starts(NamedTuple):
    hands: Sequence[Hand]
    states: Array

    @staticmethod
    def drawn(count: int, random: Generator, solo: bool, game: str | None = None) -> "Starts":
        """Under a mix of rules, unless `game` names one."""
        hands = [_hand(GAME_RULES[game] if game else _rules(random, solo), random) for _ in range(count)]
        states = np.zeros(count, STATE)
        states["start"], states["latest"] = np.arange(count), NO_CARD
        for hand, state in zip(hands, states, strict=True):
            _set(state, hand)
        return Starts(hands, states)

    def hand_at(self, state: State) -> Hand:
        """The real hand that a state stands for. The state must be as it was dealt."""
        hand: Hand = self.hands[state["start"]]
        deal: Deal = tuple(
            tuple(card for card in hand.rules.pack.cards if holds(state, seat, card)) for seat in SEATS
        )
        return Hand.start(deal, hand.leader, hand.before, hand.rules, hand.number)


def _set(state: State, hand: Hand) -> None:
    for field, value in zip(Position._fields, position_of(hand.view(hand.turn)), strict=True):
        if field in ("scores", "bags", "sets"):
            state[field][: len(hand.rules.sides.all)] = value
        else:
            state[field] = value
    sides, scores = hand.rules.sides, hand.before.scores
    if hand.phase == BLIND:
        state["offered"] = [may_go_blind(hand.rules, scores, sides.of(seat)) for seat in SEATS]


def _rules(random: Generator, solo: bool) -> Rules:
    shares = np.array([*_GAME_SHARES.values()])
    game = "solo" if solo else str(random.choice([*_GAME_SHARES], p=shares / shares.sum()))
    if not solo and random.random() < _PASSING_SHARE:
        kept = {"bidding": str(random.choice(("hidden", "open"))), "pass": "nil"}
        return rules_from(random_choices(random.random, kept, _SHARES_REDRAWN[0], keep=("teams", "pass")))
    if random.random() >= _HOUSE_SHARE:
        return GAME_RULES[game]
    share = random.choice(_SHARES_REDRAWN)
    return rules_from(random_choices(random.random, GAMES[game].choices, share, keep=("teams",)))


def _hand(rules: Rules, random: Generator) -> Hand:
    number = int(random.integers(2, (rules.hand_limit or 9) + 1)) if rules.hand_limit != 1 else 1
    if random.random() < _FIRST_HAND_SHARE:
        number = 1
    standing = Standing.level(rules) if number == 1 else _standing(rules, number, random)
    return Hand.start(_ANY_DEAL[rules.pack], int(random.integers(len(SEATS))), standing, rules, number)


def _standing(rules: Rules, number: int, random: Generator) -> Standing:
    sides = len(rules.sides.all)
    while True:
        if rules.play_to is None:
            scores = random.normal(_USUAL_POINTS * (number - 1), _USUAL_SPREAD * (number - 1) ** 0.5, sides)
        else:
            # Most of what the score changes, it changes near the end.
            top = (rules.play_to - 1) * (1 - random.random() ** 1.5)
            scores = top - abs(random.normal(size=sides)) * (_USUAL_SPREAD + top / 5)
            scores[0] = top
        if rules.lose_at is not None and random.random() < _BRINK_SHARE:
            scores[1] = rules.lose_at + random.integers(1, 150)
        step = 1 if rules.bag_points else 10
        standing = Standing(
            tuple((random.permutation(scores) // step * step).astype(int).tolist()),
            tuple(random.integers(rules.bag_limit if rules.bag_penalty else 1, size=sides).tolist()),
            tuple(
                random.binomial(rules.sets_to_lose - 1, 0.35 * (rules.lose_on_sets != "never"), 2).tolist()
            ),
        )
        if not ending_at(rules, standing, number - 1):
            return standing
