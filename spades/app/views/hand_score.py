"""A finished hand's score, as a sum that anyone can follow."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypedDict

from spades.app.text import scoring as words
from spades.app.text.headlines import hand_headline
from spades.app.text.names import side_names
from spades.core.hand import Hand
from spades.core.seats import Seat, Side


class SumCell(TypedDict):
    points: int
    note: str


class SumRow(TypedDict):
    label: str
    cells: Sequence[SumCell | None]


class SumSeat(TypedDict):
    seat: Seat
    tally: str
    spoken: str


class SumSide(TypedDict):
    name: str
    seats: list[SumSeat]
    points: int
    before: int
    after: int


class HandScore(TypedDict):
    headline: str
    sides: list[SumSide]
    rows: list[SumRow]
    goal: str


def hand_score(hand: Hand) -> HandScore:
    sides = hand.rules.sides.all
    nils = ([_nil_cell(hand, seat) for seat in words.on_nil(hand, side)] for side in sides)
    rows: list[tuple[str, Sequence[SumCell | None]]] = [
        (words.bid_row(hand), [_bid_cell(hand, side) for side in sides]),
        *((words.NIL_ROW, cells) for cells in zip_longest(*nils)),
        (words.BAGS_ROW, [_bags_cell(hand, side) for side in sides]),
        (words.penalty_row(hand.rules), [_penalty_cell(hand, side) for side in sides]),
    ]
    return {
        "headline": hand_headline(hand),
        "sides": [_side(hand, side) for side in sides],
        "rows": [{"label": label, "cells": cells} for label, cells in rows if any(cells)],
        "goal": words.goal(hand.rules),
    }


def _side(hand: Hand, side: Side) -> SumSide:
    return {
        "name": side_names(hand.rules)[side],
        "seats": [
            {"seat": seat, "tally": words.tally(hand, seat), "spoken": words.spoken_tally(hand, seat)}
            for seat in hand.rules.sides.seats(side)
        ],
        "points": hand.scores()[side].points,
        "before": hand.before.scores[side],
        "after": hand.standing.scores[side],
    }


def _bid_cell(hand: Hand, side: Side) -> SumCell | None:
    score = hand.scores()[side]
    return {"points": score.bid_points, "note": words.bid_note(hand, side)} if score.target else None


def _bags_cell(hand: Hand, side: Side) -> SumCell | None:
    rules, score = hand.rules, hand.scores()[side]
    if not score.new_bags or not (rules.bag_points or rules.bag_penalty):
        return None
    return {"points": score.bag_points, "note": words.bags_note(hand, side)}


def _penalty_cell(hand: Hand, side: Side) -> SumCell | None:
    score = hand.scores()[side]
    return {"points": score.penalty, "note": words.penalty_note(score.bags_after)} if score.penalty else None


def _nil_cell(hand: Hand, seat: Seat) -> SumCell:
    return {"points": words.nil_points(hand, seat), "note": words.nil_note(hand, seat)}
