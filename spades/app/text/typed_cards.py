"""Why some typed cards can't be read."""

from spades.core.cards import card_words
from spades.core.packs import PACKS

WHICH_JOKER = "Say which joker: BJ is the big one, and LJ the little one."
NO_X = "An x could be any small card. Write its rank, or your best guess."
NO_SUITS = "Give the suits, as in AS KS, or four groups from spades to clubs, as in AK5.T2.Q987.J432."


def no_card(word: str) -> str:
    return f"“{word:.20}” is not a card. Write a rank and a suit, as in AS or 10H."


def no_suit(word: str) -> str:
    return f"“{word:.20}” has no suit. Add S, H, D or C."


def no_rank(word: str) -> str:
    return f"“{word:.20}” has no rank before its suit, as the cards before it have."


def mixed(word: str) -> str:
    return f"“{word:.20}” has its suit last, but the cards before it have theirs first. Keep to one way."


def not_in_pack(name: str) -> str:
    card = next(pack.by_name[name] for pack in PACKS.values() if name in pack.by_name)
    return f"This game is played without the {card_words(card)}."
