"""The puzzles' themes, questions and buttons."""

from spades.core.games import GAMES
from spades.core.house import game_of
from spades.core.rules import Rules

OWN = "own"
THEMES = {
    "bidding": "Bidding",
    "leading": "Leading",
    "going-nil": "Going Nil",
    "covering": "Covering a Nil",
    "breaking": "Breaking a Nil",
    "cutting": "Cutting",
    "bags": "Bags",
    "last-hand": "The last hand",
}
QUESTIONS = {
    "bidding": "Count your tricks, and find the best bid.",
    "leading": "It’s your lead. Find the best card.",
    "going-nil": "You are on Nil. Find the best card.",
    "covering": "Ace is on Nil. Find the best card.",
    "breaking": "A rival is on Nil. Find the best card.",
    "cutting": "You can’t follow suit. Find the best card.",
    "bags": "Your bid is made. Find the best card.",
    "last-hand": "The match could end here. Find the best card.",
}
OWN_TITLE, OWN_LABEL = "Your own blunders", "Your own blunder"
SOLVED, SHOWN = "That’s it", "That was it"
SHOW, SKIP, NEXT = "Answer", "Next", "Next puzzle"


def own_question(rules: Rules) -> str:
    game = game_of(rules)
    return f"You’ve been here before, in {GAMES[game].title if game else 'free play'}. Find a better card."


def label(theme: str, difficulty: str) -> str:
    return f"{THEMES[theme]}: {difficulty}"


def due(number: int) -> str:
    return f"{number} to try again"


def solved(number: int, of: int) -> str:
    return f"{number} of {of} solved"


def answer(move: str, bidding: bool) -> str:
    return f"{'Bid' if bidding else 'Play'} {move}."


def try_again(risk: str) -> str:
    return f"{risk.rstrip('.')}. Try again."
