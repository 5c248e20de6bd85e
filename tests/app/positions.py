"""Positions for the table's tests, made without the saves, so that any standing can be had at once."""

from spades.app.model.sitting import FreeMatch
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.match import Match
from spades.core.moves import Move
from spades.core.scoring import Standing


def sitting_after(moves, rules=(), scores=None, bags=None, leader=0, seed="table", number=2):
    """A move of None is the highest legal one."""
    rules = rules_from(dict(rules))
    level = Standing.level(rules)
    before = level._replace(scores=scores or level.scores, bags=bags or level.bags)
    hand = Hand.start(deal_from(seed, 1, rules.pack), leader, before, rules, number)
    for move in moves:
        hand = hand.after(Move(hand.view(hand.turn).choices[-1] if move is None else move))
    return FreeMatch(Match(seed, (hand,)), ("playbook",) * 3)
