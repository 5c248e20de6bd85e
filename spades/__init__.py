"""Spades for one player. What is exported here is the whole public API; the rest is internal."""

from spades.api import Match
from spades.core.errors import IllegalMoveError, MalformedMoveError, SpadesError

__version__ = "1.0.0"
__all__ = ["IllegalMoveError", "MalformedMoveError", "Match", "SpadesError"]
