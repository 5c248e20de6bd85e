"""Looking back: a hand's review, its par, playing it again, and a match's recap."""

from spades.app.features.review import decisions, par, practice, recap

__all__ = ["decisions", "par", "practice", "recap"]
