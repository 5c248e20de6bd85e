"""What each fact about two cards asserts. `b` is the `Facts` of the better card, and `o` of the other.

The blanks that name the two cards, their suits, the suit led, the best card and the winner are checked by
`is_true`. The words in any other blank are handed to the claim.
"""

from spades.core.cards import SUIT_WORDS, card_words
from spades.core.seats import SEAT_NAMES
from tests.coach.claims.leading import LEADING
from tests.coach.claims.losing import LOSING
from tests.coach.claims.nils import NILS
from tests.coach.claims.winning import WINNING
from tests.coach.phrases import blanks_in, matching

CLAIMS = WINNING | LEADING | LOSING | NILS


def is_true(text, b, o):
    """The phrase that `text` is, and whether it holds."""
    phrase, words = matching(CLAIMS, text)
    ambiguous = b.rank == o.rank
    expected = {
        "this": [f"the {card_words(b.card)}"] + [f"the {b.rank}"] * (not ambiguous),
        "that": [f"the {card_words(o.card)}"] + [f"the {o.rank}"] * (not ambiguous),
        "this suit": suit_words(b.suit),
        "that suit": suit_words(o.suit),
        "suit led": suit_words(b.trick.suit) if b.place else [],
        "best": [b.best_rank],
        "winner": [SEAT_NAMES[b.winner]] if b.place else [],
    }
    filled = [*zip(blanks_in(phrase), words, strict=True)]
    named_right = all(word in expected[blank] for blank, word in filled if blank in expected)
    return phrase, named_right and CLAIMS[phrase](
        b, o, *(word for blank, word in filled if blank not in expected)
    )


def suit_words(suit):
    return [SUIT_WORDS[suit], SUIT_WORDS[suit][:-1]]
