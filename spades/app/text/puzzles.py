"""The puzzles' themes, questions and buttons."""

from spades.core.games import GAMES
from spades.core.house import game_of
from spades.core.rules import Rules

OWN = "own"
THEMES = {
    "covering": "Covering a Nil",
    "breaking": "Breaking a Nil",
    "cutting": "Cutting",
    "bags": "Bags",
    "last-hand": "The last hand",
}
QUESTIONS = {
    "covering": "Ace is on Nil. Find the best card.",
    "breaking": "A rival is on Nil. Find the best card.",
    "cutting": "You can’t follow suit. Find the best card.",
    "bags": "Your bid is made. Find the best card.",
    "last-hand": "The match could end here. Find the best card.",
}
OWN_TITLE, OWN_LABEL = "Your own blunders", "Your own blunder"
SOLVED, SKIP, NEXT = "That’s it", "Skip", "Next puzzle"


def own_question(rules: Rules) -> str:
    game = game_of(rules)
    return f"You’ve been here before, in {GAMES[game].title if game else 'free play'}. Find a better card."


def label(theme: str, difficulty: str) -> str:
    return f"{THEMES[theme]}: {difficulty}"


def due(number: int) -> str:
    return f"{number} to try again"


def solved(number: int, of: int) -> str:
    return f"{number} of {of} solved"


def try_again(risk: str) -> str:
    return f"{risk.rstrip('.')}. Try again."
