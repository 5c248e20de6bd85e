"""Looking back: a hand's review, its par, playing it again, and a match's recap."""

from spades.app.features.review import asking, decisions, habits, par, practice, recap

__all__ = ["asking", "decisions", "habits", "par", "practice", "recap"]
