"""A finished hand as a sum that a newcomer can follow, and the score sheet of the match."""

from collections.abc import Sequence

from spades.app.fields import Json
from spades.app.game import Game
from spades.app.views.words import count
from spades.core.hand import Hand
from spades.core.moves import NIL
from spades.core.scoring import TeamScore
from spades.core.seats import EAST, NORTH, SEAT_NAMES, SOUTH, TEAMS, THEM, US, WEST, Team, seats_of, team_of


def summary_view(hand: Hand) -> Json:
    rules, scores = hand.rules, hand.scores()
    rows: dict[str, Sequence[Json | None]] = {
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


def score_sheet(game: Game) -> Json:
    return {
        "hands": [
            [
                {"bids": [hand.bids[seat] for seat in seats_of(team)], "took": score.counted}
                | {"points": score.points, "score": hand.standing.scores[team], "bags": score.bags_after}
                for team, score in enumerate(hand.scores())
            ]
            for hand in game.match.hands
            if hand.over
        ]
    }


def _cell(points: int, note: str) -> Json:
    return {"points": points, "note": note}


def _bid_cell(score: TeamScore) -> Json:
    return _cell(score.bid_points, f"bid {score.target}, took {score.counted}")


def _bags_cell(hand: Hand, team: Team, score: TeamScore) -> Json | None:
    if not score.new_bags:
        return None
    if not hand.rules.bag_penalty:
        return _cell(score.new_bags, count(score.new_bags, "extra trick"))
    total = hand.before.bags[team] + score.new_bags
    return _cell(
        score.new_bags, f"makes {total}" if score.penalty else f"now {total} of {hand.rules.bag_limit}"
    )


def _nil_cell(hand: Hand, team: Team, score: TeamScore) -> Json | None:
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
