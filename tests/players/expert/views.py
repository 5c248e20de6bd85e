"""Positions for the Expert's tests."""

from functools import cache
from random import Random

from spades.core.chance import Chance
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.packs import parse_card, parse_cards
from spades.core.player import Player
from spades.core.rules import STANDARD
from spades.core.scoring import Standing
from spades.core.table import Table
from spades.core.turns import care_of, play_on
from spades.core.view import View
from spades.players.expert.player import expert
from spades.players.roster import player_named
from tests.core.rules import any_rules

EXPERT = Player("expert", expert)


@cache
def varied_turns():
    """Hands with random house rules, scores and company. For each turn: the hand, view, move and end."""
    chance, turns = Chance.named("varied"), []
    company = [EXPERT, EXPERT, EXPERT, *map(player_named, ("playbook", "level:5", "random"))]
    for number in range(60):
        rules = any_rules(Random(number)) if number % 2 else STANDARD
        lowest = max(-199, (rules.lose_at or -200) + 1)
        scores = tuple(chance.pick(range(lowest, rules.play_to or 900)) for _ in rules.sides.all)
        bags = tuple(chance.pick(range(rules.bag_limit if rules.bag_penalty else 1)) for _ in rules.sides.all)
        players = [chance.pick(company) for _ in range(4)]
        hand = Hand.start(deal_from("varied", number, rules.pack), number % 4, Standing(scores, bags), rules)
        end = play_on(hand, players, "varied")
        for at, move in zip(end.positions(), end.moves, strict=True):
            turns.append((at, at.view(at.turn, care_of(players)), move.choice, end))
    return turns


def varied_views():
    return [view for _, view, _, _ in varied_turns()]


def bidding_view(holding, rules=STANDARD, **fields):
    return View(0, 0, parse_cards(holding), (None,) * 4, Table.empty(0, rules), phase="bid", **fields)


def playing_view(holding, bids, trick, **fields):
    """South's turn in the first trick, after the cards in `trick`."""
    cards = list(map(parse_card, trick.split()))
    leader = -len(cards) % 4
    table = Table.empty(leader)
    for card in cards:
        table = table.after(card)
    return View(0, leader, parse_cards(holding), bids, table, **fields)
