"""Reading cards as people write them: "AS KS 10h", "A♠ K♠", "S: AK5 H: T2" or "AK5.T2.Q987.J432"."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from spades.app.text import typed_cards as words
from spades.core.cards import Card
from spades.core.errors import SpadesError
from spades.core.packs import Pack

_SUITS = {
    **dict(zip("shdc♠♥♦♣♤♡♢♧", "SHDC" * 3, strict=True)),
    "❤": "H",
    **{name + end: name[0].upper() for name in ("spade", "heart", "diamond", "club") for end in ("", "s")},
}
_RANK_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
)
_RANK_NAMES = (*"23456789", "10", *"JQKA")
_RANKS = {
    **{name.lower(): name for name in _RANK_NAMES},
    **dict(zip(_RANK_WORDS, _RANK_NAMES, strict=True)),
    "t": "10",
    "deuce": "2",
}


def _any_of(spellings: dict[str, str]) -> str:
    """A word must stand alone, and a letter or a sign need not."""
    longest_first = sorted(spellings, key=len, reverse=True)
    return "|".join(rf"(?<![a-z]){it}(?![a-z])" if len(it) > 2 else it for it in longest_first)


_TOKEN = re.compile(
    rf"""(?P<big>bj|\b(?:big|high)[\s-]*joker\b|\bbig\b)
    |(?P<little>lj|\b(?:little|lil|small|low)[\s-]*joker\b|\b(?:little|lil)\b)
    |(?P<joker>\b(?:jokers?|jkr)\b|🃏)
    |(?P<filler>\b(?:of|and|the|in)\b|\btrick\s*\d+|\b(?:my\s+)?(?:hand|cards)\b|\bi\s+(?:have|had|hold)\b)
    |(?P<void>\b(?:void|none|no)\b|[-−\u2010-\u2015])
    |(?P<rank>(?:{_any_of(_RANKS)})(?!:))
    |(?P<suit>{_any_of(_SUITS)})
    |(?P<gap>[\s,;:./|+&=_'"\u2018-\u201f()\[\]{{}}·•*])
    |(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)
_BETWEEN_SUITS = (r"\.", r"[/|]", r"\n+", ";", ",", r"[\s,]+", "-")
_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


class UnfinishedError(SpadesError):
    """A fault at the very end, which the next letters may mend."""


class _Token(NamedTuple):
    kind: Literal["card", "rank", "suit", "void"]
    name: str
    found: re.Match[str]


def read_cards(text: str, pack: Pack, whole_hand: bool = False) -> list[Card]:
    """In the order written. Only a `whole_hand` may leave out its suits, and give them in four groups."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).lower().strip()
    tokens = [*_tokens(plain)]
    kinds = [it.kind for it in tokens if it.kind in ("rank", "suit")]
    if whole_hand and kinds and "suit" not in kinds:
        names = _in_four_groups(plain)
    else:
        names = _suit_first(tokens) if kinds[:1] == ["suit"] else _rank_first(tokens)
    return [_card_named(name, pack) for name in names]


def _tokens(plain: str) -> Iterator[_Token]:
    for found in _TOKEN.finditer(plain):
        match found.lastgroup:
            case "big" | "little":
                yield _Token("card", "BJ" if found["big"] else "LJ", found)
            case "rank":
                yield _Token("rank", _RANKS[found[0]], found)
            case "suit":
                yield _Token("suit", _SUITS[found[0]], found)
            case "void":
                yield _Token("void", "", found)
            case "joker":
                raise SpadesError(words.WHICH_JOKER)
            case "other":
                word = _word_at(found)
                raise _fault(
                    words.NO_X if found[0] == "x" and _only_ranks(word) else words.no_card(word), found
                )


def _rank_first(tokens: list[_Token]) -> Iterator[str]:
    waiting: list[_Token] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.kind == "card":
            yield token.name
        elif token.kind == "rank":
            waiting.append(token)
        elif token.kind == "suit":
            if not waiting and before and before.kind == "suit":
                raise _fault(words.no_rank(_word_at(token.found)), token.found)
            yield from (rank.name + token.name for rank in waiting)
            waiting = []
    if waiting:
        raise UnfinishedError(words.no_suit(_word_at(waiting[0].found)))


def _suit_first(tokens: list[_Token]) -> Iterator[str]:
    suit = ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.kind == "card":
            yield token.name
        elif token.kind == "rank":
            yield token.name + suit
        elif token.kind == "suit":
            found, suit = token.found, token.name
            ends_a_word = found.string[found.end() : found.end() + 1] in ("", " ", ",", "\n")
            if before and before.kind == "rank" and before.found.end() == found.start() and ends_a_word:
                raise _fault(words.mixed(_word_at(found)), found)


def _in_four_groups(plain: str) -> Iterator[str]:
    for between in _BETWEEN_SUITS:
        # A full stop at the end may be the one before a void in clubs, or only end the sentence.
        for groups in (re.split(between, plain), re.split(between, plain.rstrip(".,; "))):
            if len(groups) == len("SHDC"):
                for suit, group in zip("SHDC", groups, strict=True):
                    cards = (it for it in _tokens(group) if it.kind != "void")
                    yield from (it.name + suit * (it.kind == "rank") for it in cards)
                return
    raise UnfinishedError(words.NO_SUITS)


def _card_named(name: str, pack: Pack) -> Card:
    if name not in pack.by_name:
        raise SpadesError(words.not_in_pack(name))
    return pack.by_name[name]


def _word_at(found: re.Match[str]) -> str:
    """All that stands between the spaces or commas on either side."""
    before, after = found.string[: found.start()], found.string[found.start() :]
    return (re.split(r"[\s,]", before)[-1] + re.split(r"[\s,]", after)[0]).upper()


def _only_ranks(word: str) -> bool:
    return not re.search("[BE-GIL-PRU-WYZ]", word)


def _fault(text: str, found: re.Match[str]) -> SpadesError:
    in_last_word = not re.search(r"[\s,]", found.string[found.end() :])
    return (UnfinishedError if in_last_word else SpadesError)(text)
