"""What each fact about covering a Nil and attacking one asserts."""

from spades.core.cards import rank_of, suit_of
from spades.core.seats import NORTH
from tests.coach.claims.terms import (
    can_cut_later,
    only_b_wins,
    only_o_wins,
    stronger,
)
from tests.coach.facts import seat


def raises(f):
    """Whether it cuts a side suit, or some unseen card lies between it and the best card so far."""
    return suit_of(f.best) != f.suit or any(f.best < card < f.card for card in f.out)


NILS = {
    "Ace is winning this trick, so go over the <best>": lambda b, o: b.winner == NORTH and only_b_wins(b, o),
    "Ace is out of <this suit>, and can throw a dangerous card on them": lambda b, o: b.known_void(
        NORTH, b.suit
    ),
    "lead high, since Ace can duck under <this> more easily than under <that>": lambda b, o: (
        not b.place and stronger(b, o) and rank_of(b.card) >= rank_of(o.card)
    ),
    "Ace has yet to play, and has more room to duck under <this>": lambda b, o: (
        b.to_play(NORTH) and b.wins and b.card > o.card and raises(b)
    ),
    "Ace has yet to play, and can shed even high <suit led> under your cut": lambda b, o: (
        b.to_play(NORTH) and b.cuts and o.loses and not b.known_void(NORTH, b.trick.suit)
    ),
    "Ace is safe on this trick, so save <that> to cover a later one": lambda b, o: (
        not b.to_play(NORTH) and b.winner != NORTH and stronger(o, b)
    ),
    "<this> is enough to go over Ace, so save <that> to cover a later trick": lambda b, o: (
        b.winner == NORTH and b.wins and stronger(o, b)
    ),
    "keep <that> to cover Ace on a later trick": lambda b, o: stronger(o, b),
    "run out of <this suit> sooner, so that you can cut to cover Ace": lambda b, o: (
        len(b.mine) < len(o.mine) and can_cut_later(b)
    ),
    "go for this trick, so that you choose the next lead and the rivals don’t": only_b_wins,
    "<winner> is winning this trick, so stay under the <best>": lambda b, o: (
        b.on_nil(b.winner) and only_o_wins(b, o)
    ),
    "<seat> is out of <that suit>, and could throw a dangerous card on them": lambda b, o, name: o.known_void(
        seat(name), o.suit
    ),
    "lead low, since <seat> can duck under <that> more easily than under <this>": lambda b, o, name: (
        b.on_nil(seat(name)) and not b.place and stronger(o, b) and rank_of(b.card) <= rank_of(o.card)
    ),
    "<seat> has yet to play, and <that> would give more room to duck": lambda b, o, name: (
        b.on_nil(seat(name)) and b.to_play(seat(name)) and o.wins and o.card > b.card and raises(o)
    ),
    "use up the stronger card, and keep <that>, which is hard for <seat> to duck": lambda b, o, name: (
        b.on_nil(seat(name)) and stronger(b, o) and o.low and not o.known_void(seat(name), o.suit)
    ),
    "<seat> is safe on this trick, so go for the lead and attack on the next": lambda b, o, name: (
        not b.to_play(seat(name)) and b.winner != seat(name) and only_b_wins(b, o)
    ),
    "<seat> has played, so use up <this> and keep <that>, which is harder to duck": lambda b, o, name: (
        b.on_nil(seat(name)) and not b.to_play(seat(name)) and b.suit == o.suit and b.card > o.card
    ),
    "fewer cards are out under <this> than under <that>, for <seat> to duck with": lambda b, o, name: (
        b.on_nil(seat(name)) and len(b.out) - len(b.over) < len(o.out) - len(o.over)
    ),
    "Ace has no <this suit> to be caught with, so keep <that> to cover in <that suit>": lambda b, o: (
        b.known_void(NORTH, b.suit) and not o.known_void(NORTH, o.suit) and not o.low
    ),
    "you have more <this suit> to spare, so keep <that> to cover Ace in <that suit>": lambda b, o: (
        len(b.mine) > len(o.mine) and not o.known_void(NORTH, o.suit) and not o.low
    ),
}
