"""What the net sees as numbers, so that it can play any value of a rule. The usual values come to 0."""

from math import exp, log2

from spades.players.expert.layout import AMOUNTS, SIDES
from spades.players.expert.position import NO_PASS, Position
from spades.players.odds import chance_of

_USUAL_NIL, _USUAL_BAGS, _USUAL_BAG_PRICE, _USUAL_BOARD, _USUAL_PASS = 100, 10, 10, 4, 2
_LEAST_TABLE_TOTAL = 10
_IN_SIGHT = 150
"""The points over which an end of the match fades from view."""
(
    _CHEAP_NIL,
    _DEAR_NIL,
    _BAG_PRICE,
    _FEW_BAGS,
    _BOARD,
    _TABLE_TOTAL,
    _PASS_SIZE,
    _CHANCE,
    _NEAR_WINNING,
) = range(9)
_NEAR_LOSING = _NEAR_WINNING + SIDES


def amounts_of(position: Position) -> list[float]:
    amounts, race = [0.0] * AMOUNTS, position.race
    if position.nil_value:
        amounts[_CHEAP_NIL] = 2 * max(0.0, 1 - position.nil_value / _USUAL_NIL)
        amounts[_DEAR_NIL] = max(0.0, position.nil_value / _USUAL_NIL - 1)
    if race.bag_penalty:
        amounts[_FEW_BAGS] = log2(_USUAL_BAGS / race.bag_limit)
    if not position.bags_free:
        amounts[_BAG_PRICE] = log2(race.bag_penalty / race.bag_limit / _USUAL_BAG_PRICE)
    amounts[_BOARD] = position.board / _USUAL_BOARD
    amounts[_TABLE_TOTAL] = max(0, position.table_total + 1 - _LEAST_TABLE_TOTAL) / 4
    if position.pass_kind != NO_PASS:
        amounts[_PASS_SIZE] = position.pass_cards / _USUAL_PASS - 1
    if position.scored:
        _add_match(amounts, position)
    return amounts


def _add_match(amounts: list[float], position: Position) -> None:
    race, scores = position.race, position.scores
    us = position.seat % race.sides
    amounts[_CHANCE] = 2 * chance_of(us, race, scores, position.bags, position.sets, position.hands_left) - 1
    for step in range(race.sides):
        score = scores[(us + step) % race.sides]
        amounts[_NEAR_WINNING + step] = _nearness(race.play_to - score)
        amounts[_NEAR_LOSING + step] = _nearness(score - race.lose_at)


def _nearness(points: int) -> float:
    """From 1 at the end itself down to 0."""
    return exp(-max(0, points) / _IN_SIGHT) if points < 5 * _IN_SIGHT else 0.0
