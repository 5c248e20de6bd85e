"""A finished hand as a sum that a newcomer can follow, with the match's result and the way on."""

from collections.abc import Sequence
from typing import TypedDict

from spades.app.daily import daily_ending
from spades.app.game import EXPERT_LEVEL, Game, lead_in, level_name
from spades.app.profile import Profile
from spades.app.results import Ending, WayOn
from spades.app.review import par_line
from spades.app.words import count, signed
from spades.core.hand import Hand
from spades.core.moves import NIL
from spades.core.scoring import TeamScore
from spades.core.seats import EAST, NORTH, SEAT_NAMES, SOUTH, TEAMS, THEM, US, WEST, Team, seats_of, team_of
from spades.players.ladder import LEVELS


class SumCell(TypedDict):
    points: int
    note: str


class SumRow(TypedDict):
    label: str
    cells: Sequence[SumCell | None]


class HandSum(TypedDict):
    headline: str
    rows: list[SumRow]
    points: list[int]
    before: Sequence[int]
    after: Sequence[int]
    goal: str


def summary_view(hand: Hand) -> HandSum:
    rules, scores = hand.rules, hand.scores()
    rows: dict[str, Sequence[SumCell | None]] = {
        "Bid": [_bid_cell(score) for score in scores],
        "Bags": [_bags_cell(hand, team, scores[team]) for team in TEAMS],
        f"{rules.bag_limit} bags": [
            _cell(score.penalty, f"back to {score.bags_after}") if score.penalty else None for score in scores
        ],
        "Nil": [_nil_cell(hand, team, scores[team]) for team in TEAMS],
    }
    return {
        "headline": _headline(hand),
        "rows": [{"label": label, "cells": cells} for label, cells in rows.items() if any(cells)],
        "points": [score.points for score in scores],
        "before": hand.before.scores,
        "after": hand.standing.scores,
        "goal": f"to {rules.play_to}" if rules.play_to else "",
    }


def _cell(points: int, note: str) -> SumCell:
    return {"points": points, "note": note}


def _bid_cell(score: TeamScore) -> SumCell:
    return _cell(score.bid_points, f"bid {score.target}, took {score.counted}")


def _bags_cell(hand: Hand, team: Team, score: TeamScore) -> SumCell | None:
    if not score.new_bags:
        return None
    if not hand.rules.bag_penalty:
        return _cell(score.new_bags, count(score.new_bags, "extra trick"))
    total = hand.before.bags[team] + score.new_bags
    return _cell(
        score.new_bags, f"makes {total}" if score.penalty else f"now {total} of {hand.rules.bag_limit}"
    )


def _nil_cell(hand: Hand, team: Team, score: TeamScore) -> SumCell | None:
    notes = [
        f"{SEAT_NAMES[seat]} took {hand.table.won[seat] or 'none'}"
        for seat in seats_of(team)
        if hand.bids[seat] == NIL
    ]
    return _cell(score.nil_points, ", ".join(notes)) if notes else None


def _headline(hand: Hand) -> str:
    """The one thing that mattered most."""
    for seat in (SOUTH, NORTH, WEST, EAST):
        if hand.bids[seat] == NIL:
            owner = "Your" if seat == SOUTH else f"{SEAT_NAMES[seat]}’s"
            if not hand.table.won[seat]:
                return f"{owner} Nil is made"
            return f"{owner} Nil was broken" if team_of(seat) == US else f"We broke {owner} Nil"
    ours, theirs = hand.scores()[US], hand.scores()[THEM]
    if not ours.made:
        return "We were set" if theirs.made else "Both teams were set"
    if ours.penalty:
        return "Our bags caught up with us"
    if not theirs.made:
        return "We set them"
    if theirs.penalty:
        return "Their bags caught up with them"
    return "We made our bid" if ours.new_bags else "Right on our bid"


class Summary(HandSum, WayOn):
    par: str | None


def result_view(game: Game, profile: Profile) -> Summary:
    return {**summary_view(game.hand), **_ending(game, profile), "par": par_line(game, game.hands_over - 1)}


def _ending(game: Game, profile: Profile) -> Ending:
    if game.original:
        return {"note": _comparison(game, game.original), "next": "Done"}
    if not game.over:
        return {"next": "Next hand"}
    if game.day:
        return daily_ending(game, game.day, profile)
    if game.match.winner != US:
        return {"headline": "Duke and Vex win", "note": "A loss costs nothing.", "next": "Try again"}
    if game.level is None:
        return {"headline": "You win!", "next": "Play again", "cheer": "win"}
    return _ladder_win(game.level, game.helped)


def _comparison(game: Game, original: Hand) -> str:
    swapped = game.hand.deal != original.deal
    before = -lead_in(original) if swapped else lead_in(original)
    whose = "The rivals’" if swapped else "Your friend’s" if game.from_friend else "The first time, it"
    return f"Your margin with these cards is {signed(lead_in(game.hand))}. {whose} was {signed(before)}."


def _ladder_win(level: int, helped: bool) -> Ending:
    if level == EXPERT_LEVEL:
        headline, note, following = "You beat the Experts!", "", "Play again"
    elif level == LEVELS[-1]:
        headline, note, following = "You topped the ladder!", "The Expert table is open.", "Face the Experts"
    else:
        above = level_name(level + 1)
        headline, note, following = "You win!", f"{above} is open.", f"Play {above.lower()}"
    return {
        "headline": headline,
        "note": note if helped else f"No hints, no undo: a star. {note}".strip(),
        "next": following,
        "cheer": "grand" if level >= LEVELS[-1] else "win",
    }
