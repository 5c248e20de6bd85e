"""What each of a review's comparisons asserts, of the card played, `f`, beside the better one, `b`."""

from spades.core.cards import SPADES
from spades.core.seats import NORTH, SOUTH
from tests.coach.claims import (
    ace_is_winning,
    bag_possible,
    bags_cost,
    covering,
    rival_on_nil,
    top_spades_kept,
)
from tests.coach.facts import name_of, seat


def higher(f, other):
    """Whether the card of `f` leaves the trick harder to beat than that of `other`."""
    if not f.place:
        return f.card > other.card if f.suit == other.suit else other.low and not f.low
    return f.wins and (not other.wins or f.card > other.card)


def beaten_by(f):
    return len(f.over) / max(1, len(f.out))


HARMS = {
    "takes the trick and breaks your Nil": lambda f, b: f.on_nil(SOUTH) and f.takes_it(f.card),
    "is likelier to take the trick": higher,
    "leaves you a card that’s harder to lose": lambda f, b: beaten_by(b) < beaten_by(f),
    "leaves Ace winning the trick": lambda f, b: covering(f) and f.winner == NORTH and f.loses and b.wins,
    "gives Ace less room to duck": lambda f, b: covering(f) and f.to_play(NORTH) and higher(b, f),
    "could have covered Ace later": lambda f, b: covering(f) and not f.low and beaten_by(f) < beaten_by(b),
    "lets <rival> off the hook": lambda f, b, name: (
        rival_on_nil(f, name) and f.winner == seat(name) and f.wins and b.loses
    ),
    "is easier for <rival> to duck": lambda f, b, name: (
        rival_on_nil(f, name) and f.to_play(seat(name)) and higher(f, b)
    ),
    "could have trapped the Nil later": lambda f, b: (
        f.low and any(f.on_nil(it) and not f.known_void(it, f.suit) for it in f.rivals)
    ),
    "(takes|risks) a trick that your bid doesn’t need": lambda f, b, verb: (
        (f.takes_it(f.card) if verb == "takes" else not f.loses)
        and bags_cost(f)
        and (not 0 < f.need <= f.left or not f.counts(SOUTH) or f.need <= top_spades_kept(b))
    ),
    "leaves you a higher card, which may win a bag": lambda f, b: (
        bag_possible(f) and (beaten_by(b) < beaten_by(f) or (f.suit == b.suit and b.card > f.card))
    ),
    "goes for a trick that could end as a bag": lambda f, b: f.wins and b.loses and bag_possible(f),
    "may be cut by <rival>": lambda f, b, name: (
        f.may_cut(seat(name), f.suit) and not any(f.may_cut(it, b.suit) for it in f.rivals)
    ),
    "misses that Ace is out of <suit>": lambda f, b, suit: (
        b.is_suit(suit) and f.may_cut(NORTH, b.suit) and not f.may_cut(NORTH, f.suit)
    ),
    "can lose to a higher <suit>": lambda f, b, suit: f.is_suit(suit) and f.over and not b.over,
    "spends a spade that could cut later": lambda f, b: f.suit == SPADES != b.suit,
    "offers a good card to a higher <suit>": lambda f, b, suit: (
        f.is_suit(suit) and f.over and not f.low and b.low
    ),
    "spends a winner now": lambda f, b: not f.over and b.over,
    "leaves the other spades out": lambda f, b: b.suit == SPADES != f.suit and b.out,
    "was guarding your <rank>": lambda f, b, rank: (
        name_of(f.mine[-1]) == rank != f.rank and len(f.mine) - 1 == sum(card > f.mine[-1] for card in f.out)
    ),
    "leaves <rival> winning": lambda f, b, name: f.winner == seat(name) and f.loses and b.wins,
    "leaves Ace’s card open to Duke": lambda f, b: (
        ace_is_winning(f) and f.loses and f.may_beat(seat("Duke"), f.best)
    ),
    "is easier for <rival> to beat": lambda f, b, name: higher(b, f) and f.may_beat(seat(name), f.card),
    "is spent on a trick that Ace was winning": lambda f, b: ace_is_winning(f) and f.wins and b.loses,
    "may still be beaten by <rival>": lambda f, b, name: f.wins and f.may_beat(seat(name), f.card),
    "is more than the trick needs": lambda f, b: b.takes_it(b.card) and f.card > b.card,
    "gives up a stronger card for nothing": lambda f, b: f.loses and (f.suit != b.suit or f.card > b.card),
    "spends the higher <suit>": lambda f, b, suit: f.is_suit(suit) and b.is_suit(suit) and f.card > b.card,
    "leaves you the higher <suit>": lambda f, b, suit: (
        f.is_suit(suit) and b.is_suit(suit) and f.card < b.card
    ),
    "leaves you one <suit> to follow with": lambda f, b, suit: (
        b.is_suit(suit) and len(b.mine) == 1 and b.spades
    ),
    "passes up the lead": lambda f, b: ace_is_winning(f) and f.loses and b.takes_it(b.card),
    "spends a spade": lambda f, b: f.suit == SPADES != b.suit,
    "keeps a spade that may win a bag": lambda f, b: b.suit == SPADES != f.suit and bag_possible(f),
    "holds a spade back": lambda f, b: b.suit == SPADES != f.suit,
    "is the top <suit>, and could win later": lambda f, b, suit: f.is_suit(suit) and not f.over,
    "leaves you the top <suit>, which may win later": lambda f, b, suit: b.is_suit(suit) and not b.over,
    "comes from your longer <suit>": lambda f, b, suit: f.is_suit(suit) and len(f.mine) > len(b.mine),
    "leaves you shorter in <suit>": lambda f, b, suit: f.is_suit(suit) and f.suit != b.suit,
}
