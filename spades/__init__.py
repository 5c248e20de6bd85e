"""Spades for one player."""

__version__ = "1.0.0"
