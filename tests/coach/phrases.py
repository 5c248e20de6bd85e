"""Finds which of a table's phrases a line is, and the words in its blanks."""

import re
from functools import cache

_RANK = r"\d+|jack|queen|king|ace|\w+ joker|2 of \w+"
_CARD = r"\w+ of \w+|\w+ joker"
_SUIT = "clubs?|diamonds?|hearts?|spades?"
_BLANKS = {
    "n": r"\d+(?:\.\d)?",
    "rank": _RANK,
    "best": _RANK,
    "card": _CARD,
    "this": f"the (?:{_CARD}|{_RANK})",
    "that": f"the (?:{_CARD}|{_RANK})",
    "suit": _SUIT,
    "this suit": _SUIT,
    "that suit": _SUIT,
    "suit led": _SUIT,
    "seat": "Duke|Vex|Ace",
    "winner": "Duke|Vex|Ace",
    "text": ".+?",
}
_BLANK = re.compile("<([a-z ]+)>")


@cache
def _pattern(phrase):
    return re.compile(_BLANK.sub(lambda blank: f"({_BLANKS[blank[1]]})", phrase))


def matching(phrases, text):
    """The one phrase that `text` is, and the words in its blanks."""
    found = [(phrase, match.groups()) for phrase in phrases if (match := _pattern(phrase).fullmatch(text))]
    assert len(found) == 1, f"{text!r} matches {found}"
    return found[0]


def blanks_in(phrase):
    return _BLANK.findall(phrase)
