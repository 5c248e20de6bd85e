"""The conditions that several claims share."""

from spades.core.cards import SPADES, card_words
from spades.core.seats import EAST, NORTH, WEST
from tests.coach.facts import seat


def only_b_wins(b, o):
    return b.wins and o.loses


def only_o_wins(b, o):
    return o.wins and b.loses


def both_win(b, o):
    return b.wins and o.wins


def both_lose(b, o):
    return b.loses and o.loses


def both_throw(b, o):
    return b.throws and o.throws and b.suit != o.suit


def stronger(one, other):
    if one.suit == other.suit:
        return one.card > other.card
    return (one.place and one.suit == SPADES) or one.beaten_by < other.beaten_by


def ace_is_winning(f):
    return not f.solo and f.winner == NORTH


def rival_may_beat(f, name, card):
    return seat(name) in f.rivals and f.may_beat(seat(name), card)


def rival_may_cut(f, name, suit):
    return seat(name) in f.rivals and f.to_play(seat(name)) and f.may_cut(seat(name), suit)


def holds_a_winner(f, words):
    return any(card_words(card) == words and f.is_top(card) for card in f.kept)


def top_spade(f):
    return f.suit == SPADES and not f.over


def can_cut_later(f):
    return f.suit != SPADES and f.spades and f.out


def spades_out(f):
    return f.held(SPADES, WEST, NORTH, EAST)
