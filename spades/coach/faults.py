"""Kept until the puzzles call `explain.risk_of`."""

from spades.coach.explain import risk_of
from spades.players.expert.candidate import Candidate


def comparison(played: Candidate, better: Candidate) -> tuple[str, str]:
    return "", risk_of(played.view, better.card, played.card)
