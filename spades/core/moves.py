"""A move, and the phase of the hand that says what kind of move it is."""

from typing import Final, Literal, NamedTuple, TypeAlias

from spades.core.cards import HAND_SIZE, card_name
from spades.core.errors import MalformedMoveError
from spades.core.packs import Pack, parse_card

Phase: TypeAlias = Literal["blind", "bid", "pass", "play", "over"]
BLIND: Final = "blind"
BID: Final = "bid"
PASS: Final = "pass"
PLAY: Final = "play"
OVER: Final = "over"

Bid: TypeAlias = int
Bids: TypeAlias = tuple[Bid | None, ...]
"""By seat. None is a bid not yet made or shown, and every bid of a hand that bids itself."""

NIL: Bid = 0
BIDS = tuple(range(HAND_SIZE + 1))
NO_BIDS: Bids = (None,) * 4

LOOK, GO_BLIND = BLIND_CHOICES = (0, 1)
BLIND_TARGETS = tuple(range(6, HAND_SIZE + 1))
"""Under six-up, a seat goes blind by naming one of these in place of `GO_BLIND`."""
_BLIND_WORDS = ("look", "blind")

UNCHOSEN: Final = "unchosen"
"""The `why` of a person's move that was made for them, by Finish or by auto-play."""


class Move(NamedTuple):
    choice: int
    """By phase: `LOOK`, `GO_BLIND` or a blind target; a bid or a count; a card to give; a card to play."""
    why: str | None = None
    """The reason's fixed id. A person's own choice and a careless move have none."""
    say: str | None = None
    """The shout. It is for the moment alone, and is never stored."""


def parse_bid(value: object) -> Bid:
    if type(value) is not int or value not in BIDS:
        raise MalformedMoveError(f"{value!r:.40} is not a bid: bid 0 for Nil, or 1 to {HAND_SIZE}")
    return value


def parse_choice(phase: Phase, value: object, pack: Pack) -> int:
    """Reads what `written` writes."""
    if phase != BLIND:
        return parse_bid(value) if phase == BID else parse_card(value, pack)
    if type(value) is int and value in BLIND_TARGETS:
        return value
    word = value.strip().lower() if isinstance(value, str) else None
    if word not in _BLIND_WORDS:
        raise MalformedMoveError(
            f'{value!r:.40} is no move before the cards are seen: say "blind" or "look", '
            "or under blind=six-up name a target from 6 to 13"
        )
    return _BLIND_WORDS.index(word)


def written(phase: Phase, choice: int) -> int | str:
    """A bid or a blind target is its number, and any other move is text, such as "10H" or "look"."""
    if phase == BLIND:
        return choice if choice in BLIND_TARGETS else _BLIND_WORDS[choice]
    return choice if phase == BID else card_name(choice)


def bid_word(bid: Bid) -> str:
    return "Nil" if bid == NIL else str(bid)
