"""What each of a review's complaints about a card asserts."""

from spades.core.cards import SPADES, rank_word
from spades.core.seats import EAST, NORTH, SOUTH, WEST
from tests.coach.claims import bag_possible, bags_cost, top_spades_kept
from tests.coach.facts import seat


def higher(f, other):
    """Whether the card of `f` leaves the trick harder to beat than that of `other`."""
    if not f.place:
        return f.card > other.card if f.suit == other.suit else other.low and not f.low
    return f.wins and (not other.wins or f.card > other.card)


def is_card(f, rank, suit):
    return f.rank == rank and f.is_suit(suit)


# What a review says of the card played, `f`, beside the better one, `b`.
HARMS = {
    "takes the trick and breaks your Nil": lambda f, b: f.on_nil(SOUTH) and f.takes_it(f.card),
    "is likelier to take the trick": higher,
    "leaves you the <rank> of <suit>, which is harder to lose": lambda f, b, *card: (
        is_card(b, *card) and len(b.over) * max(1, len(f.out)) < len(f.over) * max(1, len(b.out))
    ),
    "leaves Ace winning the trick": lambda f, b: f.winner == NORTH and f.loses and b.wins,
    "gives Ace less room to duck": lambda f, b: f.on_nil(NORTH) and f.to_play(NORTH) and higher(b, f),
    "spends a card that could cover Ace later": lambda f, b: f.on_nil(NORTH) and not f.low,
    "lets <rival> off the hook": lambda f, b, name: (
        f.on_nil(seat(name)) and f.winner == seat(name) and f.wins and b.loses
    ),
    "is easier for <rival> to duck": lambda f, b, name: (
        f.on_nil(seat(name)) and f.to_play(seat(name)) and higher(f, b)
    ),
    "spends a low card that could trap the Nil later": lambda f, b: (
        f.low and any(f.on_nil(rival) and not f.known_void(rival, f.suit) for rival in (WEST, EAST))
    ),
    "(takes|risks) a trick that your bid doesn't need": lambda f, b, verb: (
        (f.takes_it(f.card) if verb == "takes" else not f.loses)
        and bags_cost(f)
        and (not 0 < f.need <= f.left or not f.counts(SOUTH) or f.need <= top_spades_kept(b))
    ),
    "leaves you the <rank> of <suit>, which may win a bag later": lambda f, b, *card: (
        is_card(b, *card) and bag_possible(f)
    ),
    "goes for a trick that could end as a bag": lambda f, b: f.wins and bag_possible(f),
    "may be ruffed by <rival>": lambda f, b, name: f.may_ruff(seat(name), f.suit),
    "can lose to a higher <suit>": lambda f, b, suit: f.is_suit(suit) and f.over and not b.over,
    "spends a spade that could ruff later": lambda f, b: f.suit == SPADES != b.suit,
    "offers a good card to a higher <suit>": lambda f, b, suit: f.is_suit(suit) and f.over and not f.low,
    "gives up your control of <suit>": lambda f, b, suit: (
        f.is_suit(suit)
        and f.out
        and not f.over
        and all(card < f.out[-1] for card in f.mine if card != f.card)
    ),
    "is a guard that your <rank> needs": lambda f, b, rank: (
        rank_word(f.mine[-1]) == rank != f.rank
        and len(f.mine) - 1 == sum(card > f.mine[-1] for card in f.out)
    ),
    "leaves <rival>'s <rank> winning": lambda f, b, name, rank: (
        (f.winner, f.best_rank) == (seat(name), rank) and f.loses and b.wins
    ),
    "leaves Ace's <rank> open to Duke": lambda f, b, rank: (
        (f.winner, f.best_rank) == (NORTH, rank) and f.loses and f.may_beat(WEST, f.best)
    ),
    "is easier for Duke to beat": lambda f, b: higher(b, f) and f.may_beat(WEST, f.card),
    "is spent on a trick that Ace was winning": lambda f, b: f.winner == NORTH and f.wins and b.loses,
    "may still be beaten by Duke": lambda f, b: f.wins and f.may_beat(WEST, f.card),
    "is more than the trick needs": lambda f, b: b.takes_it(b.card) and f.card > b.card,
    "gives up a stronger card for nothing": lambda f, b: f.loses and (f.suit != b.suit or f.card > b.card),
}
