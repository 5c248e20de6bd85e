"""Looking back: a hand's review, its par, playing it again, and a match's recap."""

from spades.app.features.review import decisions, habits, par, practice, recap

__all__ = ["decisions", "habits", "par", "practice", "recap"]
