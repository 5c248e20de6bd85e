"""Hands set up for a test."""

from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import rules_from
from spades.core.moves import Move
from spades.core.packs import STANDARD_PACK, parse_card, parse_cards
from spades.core.rules import STANDARD
from spades.core.scoring import Standing

DEAL = deal_from("games", 1)
ONE_SUIT_EACH = tuple(STANDARD_PACK.cards[start : start + 13] for start in (39, 0, 13, 26))
"""South holds every spade, and so takes every trick."""


def dealt_to_south(cards):
    south = parse_cards(cards)
    rest = [card for card in STANDARD_PACK.cards if card not in south]
    return (south, *(tuple(rest[seat::3]) for seat in range(3)))


def after_bids(deal, bids=(3, 3, 3, 3), leader=0, before=None, rules=STANDARD):
    return Hand.start(deal, leader, before, rules).replayed(Move(bids[(leader + n) % 4]) for n in range(4))


def play(hand, cards):
    for card in cards.split():
        hand = hand.after(Move(parse_card(card, hand.rules.pack)))
    return hand


def played_out(hand):
    while not hand.over:
        hand = hand.after(Move(hand.view(hand.turn).choices[0]))
    return hand


def rules(text):
    return rules_from(dict(choice.split("=") for choice in text.split()))


def start(text, scores=(0, 0), leader=0, number=2, deal=DEAL):
    return Hand.start(deal, leader, Standing(scores, (0,) * len(scores)), rules(text), number)


def after(hand, *choices):
    return hand.replayed([*hand.moves, *map(Move, choices)])
