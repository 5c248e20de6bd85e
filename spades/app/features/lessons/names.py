"""The lessons by name, in order. The names are stored: add, never rename."""

from spades.app.model.guide import Button

LESSON_TITLES = {
    "tricks": "Winning a trick",
    "cutting": "Spades cut",
    "partner": "Your partner",
    "bidding": "Counting a bid",
    "bags": "Bags",
    "nil": "Going Nil",
    "covering": "Covering and breaking a Nil",
    "jokers": "Jokers",
}
QUICK_GAME = Button("Quick game", {"do": "start", "game": "quick", "level": 1})


def lesson_button(label: str, name: str) -> Button:
    return Button(label, {"do": "lesson", "name": name})
