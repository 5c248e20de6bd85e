"""The Playbook: the considered move, which a person can learn and predict."""

from spades.players.playbook.counting import count_explained, count_words
from spades.players.playbook.estimate import Estimate, estimate
from spades.players.playbook.strategy import EXPLANATIONS, bold, classic, motive_id

__all__ = [
    "EXPLANATIONS",
    "Estimate",
    "bold",
    "classic",
    "count_explained",
    "count_words",
    "estimate",
    "motive_id",
]
