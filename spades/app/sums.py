"""A finished hand as a sum that anyone can follow: in full for its summary, in brief for the score sheet."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TypedDict

from spades.app.faces import side_names
from spades.app.headlines import hand_headline, nil_name, tricks_of, whose
from spades.app.words import count, signed
from spades.core.hand import Hand
from spades.core.moves import NIL, bid_word
from spades.core.rules import BIG_BID, BIG_BID_POINTS, BLIND_SIX, POINTS_PER_TRICK
from spades.core.scoring import nil_stake
from spades.core.seats import SEAT_NAMES, SOUTH, Seat, Side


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


class HandSum(TypedDict):
    headline: str
    sides: list[SumSide]
    rows: list[SumRow]
    goal: str


def hand_sum(hand: Hand) -> HandSum:
    rules, sides = hand.rules, hand.rules.sides.all
    nils = ([_nil_cell(hand, seat) for seat in _on_nil(hand, side)] for side in sides)
    rows: list[tuple[str, Sequence[SumCell | None]]] = [
        ("Tricks" if rules.bids_itself(hand.number) else "Bid", [_bid_cell(hand, side) for side in sides]),
        *(("Nil", cells) for cells in zip_longest(*nils)),
        ("Bags", [_bags_cell(hand, side) for side in sides]),
        (f"{rules.bag_limit} bags", [_penalty_cell(hand, side) for side in sides]),
    ]
    return {
        "headline": hand_headline(hand),
        "sides": [_side(hand, side) for side in sides],
        "rows": [{"label": label, "cells": cells} for label, cells in rows if any(cells)],
        "goal": f"to {rules.play_to}" if rules.play_to else "",
    }


def tally(hand: Hand, seat: Seat) -> str:
    """A seat's tricks so far, over its bid."""
    bid, won = hand.bids[seat], hand.table.won[seat]
    return str(won) if bid is None else f"{won}/{bid_word(bid)}"


def _side(hand: Hand, side: Side) -> SumSide:
    return {
        "name": side_names(hand.rules)[side],
        "seats": [
            {"seat": seat, "tally": tally(hand, seat), "spoken": _spoken(hand, seat)}
            for seat in hand.rules.sides.seats(side)
        ],
        "points": hand.scores()[side].points,
        "before": hand.before.scores[side],
        "after": hand.standing.scores[side],
    }


def _spoken(hand: Hand, seat: Seat) -> str:
    bid = hand.bids[seat]
    return (
        f"{SEAT_NAMES[seat]} {'' if bid is None else f'bid {bid_word(bid)} and '}took {hand.table.won[seat]}"
    )


def _bid_cell(hand: Hand, side: Side) -> SumCell | None:
    score = hand.scores()[side]
    if not score.target:
        return None
    if hand.rules.solo:
        # Its four columns are narrow, and their heads give the tallies.
        note = "" if hand.bids[side] is None else "made" if score.made else "set"
    else:
        note = ", ".join(filter(None, (_target(hand, side, str(score.target)), _took(hand, side))))
    return {"points": score.bid_points, "note": note}


def _target(hand: Hand, side: Side, bids: str) -> str:
    """What the side had to make. `bids` is how to write a plain bid."""
    score, seats = hand.scores()[side], hand.rules.sides.seats(side)
    if hand.rules.blind == "six" and hand.blind[seats[0]]:
        return f"blind {BLIND_SIX}"
    if score.bid_points > POINTS_PER_TRICK * score.target:
        return f"{BIG_BID} for {BIG_BID_POINTS}"
    if hand.rules.bids_itself(hand.number):
        return "" if score.made else f"board {score.target}"
    raised = score.target > sum(hand.bids[seat] or 0 for seat in seats)
    return f"board {score.target}" if raised else f"bid {bids}"


def _took(hand: Hand, side: Side) -> str:
    """Names the partner where a broken Nil's tricks don't count."""
    counted = hand.scores()[side].counted
    bidders = [seat for seat in hand.rules.sides.seats(side) if hand.bids[seat] != NIL]
    if counted == tricks_of(hand, side):
        return f"took {counted}"
    return f"{_name(bidders[0])} took {counted}" if bidders else "none counted"


def _bags_cell(hand: Hand, side: Side) -> SumCell | None:
    rules, score = hand.rules, hand.scores()[side]
    if not score.new_bags or not (rules.bag_points or rules.bag_penalty):
        return None
    total = hand.before.bags[side] + score.new_bags
    if not rules.bag_penalty:
        note = f"{score.new_bags} extra"
    elif score.penalty:
        note = f"up to {total}"
    else:
        note = f"{'' if rules.solo else 'now '}{total} of {rules.bag_limit}"
    return {"points": score.bag_points, "note": note}


def _penalty_cell(hand: Hand, side: Side) -> SumCell | None:
    score = hand.scores()[side]
    return {"points": score.penalty, "note": f"back to {score.bags_after}"} if score.penalty else None


def _nil_cell(hand: Hand, seat: Seat) -> SumCell:
    took = hand.table.won[seat]
    if hand.rules.solo:
        note = "broken" if took else "made"
    else:
        note = f"{_name(seat)} took {took}" if took else f"{_name(seat)} made it"
    return {"points": _nil_points(hand, seat), "note": note + ", blind" * hand.blind[seat]}


def sum_notes(hand: Hand, side: Side) -> list[str]:
    """Whatever a side's points don't say for themselves."""
    rules, score, seats = hand.rules, hand.scores()[side], hand.rules.sides.seats(side)
    bids = " + ".join(bid_word(hand.bids[seat] or NIL) for seat in seats)
    took = _took(hand, side) if score.target else f"took {tricks_of(hand, side)}"
    notes = [", ".join(filter(None, (_target(hand, side, bids), took)))]
    for seat in _on_nil(hand, side):
        name = nil_name(hand, seat) if rules.solo else f"{whose(seat)} {nil_name(hand, seat)}"
        notes.append(
            f"{name} {'broken' if hand.table.won[seat] else 'made'} {signed(_nil_points(hand, seat))}"
        )
    if not score.made:
        notes.append(f"set {signed(score.bid_points)}")
    if score.penalty:
        notes.append(f"bag penalty {signed(score.penalty)}")
    if score.bags_after:
        notes.append(f"on {count(score.bags_after, 'bag')}")
    return [note.replace("Your", "your") for note in notes]


def _on_nil(hand: Hand, side: Side) -> list[Seat]:
    return [seat for seat in hand.rules.sides.seats(side) if hand.bids[seat] == NIL]


def _nil_points(hand: Hand, seat: Seat) -> int:
    return nil_stake(hand.rules, hand.blind[seat]) * (-1 if hand.table.won[seat] else 1)


def _name(seat: Seat) -> str:
    return "you" if seat == SOUTH else SEAT_NAMES[seat]
