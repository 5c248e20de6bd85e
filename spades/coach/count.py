"""What each suit is worth. The Playbook counts them, and the Expert's bid corrects the total."""

from collections.abc import Sequence

from spades.core.cards import ACE, SPADES, SUITS, Cards, in_suit, rank_of
from spades.core.moves import NIL, Bid
from spades.players.playbook import estimate

# A sound bid sits a little under the count, since a trick short costs far more than a trick over.
_MOST_UNDER, _MOST_OVER = 0.3, 0.8


def suit_tricks(holding: Cards, bid: Bid) -> tuple[float, ...]:
    """From clubs to spades, in tenths. A ruff is a spade's trick. For Nil, the tricks that it forgoes."""
    counted = estimate(holding)
    tricks = [*counted.by_suit[:SPADES], counted.by_suit[SPADES] + counted.ruffs]
    least = [0, 0, 0, sure_tricks(holding)]
    most = [len(in_suit(holding, suit)) for suit in SUITS]
    tricks = [min(max(worth, low), high) for worth, low, high in zip(tricks, least, most, strict=True)]
    if bid != NIL and sum(tricks) > bid + _MOST_OVER:
        tricks = _moved(tricks, least, bid + _MOST_OVER)
    # A bid of 1 may be only the lowest on offer, and promises no trick.
    elif bid > 1 and sum(tricks) < bid - _MOST_UNDER:
        # A suit that already counts for something is where another trick is likeliest.
        hopes = [min(2 * worth + 0.1, high) for worth, high in zip(tricks, most, strict=True)]
        tricks = _moved(_moved(tricks, hopes, bid - _MOST_UNDER), most, bid - _MOST_UNDER)
    return tuple(round(float(worth), 1) for worth in tricks)


def _moved(tricks: list[float], limits: Sequence[float], total: float) -> list[float]:
    """Every suit taken the same share of the way to its limit, to come as near `total` as they can."""
    room = sum(limits) - sum(tricks)
    share = min(1, (total - sum(tricks)) / room) if room else 0
    return [worth + share * (limit - worth) for worth, limit in zip(tricks, limits, strict=True)]


def sure_tricks(holding: Cards) -> int:
    """The spades that win whatever happens: of king and queen, the ace can beat only one."""
    from_the_top = enumerate(reversed(in_suit(holding, SPADES)))
    return max([0, *(place + 1 - (ACE - rank_of(spade) - place) for place, spade in from_the_top)])
