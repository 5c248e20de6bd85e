"""Leading, for a seat that wants tricks. Each tactic offers cards; the first that the guards pass is led."""

from collections.abc import Iterator

from spades.core.cards import (
    ACE,
    JACK,
    KING,
    QUEEN,
    SIDE_SUITS,
    SPADES,
    SUITS,
    TEN,
    Card,
    Suit,
    card_of,
    rank_of,
    suit_of,
)
from spades.core.moves import Move
from spades.players.playbook.guards import lead_is_barred
from spades.players.playbook.reasons import tactic
from spades.players.playbook.signals import partner_first_led, partner_played_hi_low
from spades.players.playbook.situation import Situation

_HIGH_SEQUENCES = (({ACE, QUEEN, JACK}, QUEEN), ({KING, QUEEN}, KING), ({QUEEN, JACK, TEN}, JACK))
_FOR_A_CUT = "It led its lowest card of a suit that its partner had shown, or signalled, that it was out of."


@tactic(
    "lead-winning-sequence",
    "I have the ace behind this king.",
    "It held the ace and king of a side suit, and led the king, with the ace to follow.",
)
def winning_sequence(situation: Situation) -> Iterator[Card]:
    for suit in SIDE_SUITS:
        if situation.mine[suit][-2:] == (card_of(suit, KING), card_of(suit, ACE)):
            yield card_of(suit, KING)


@tactic(
    "lead-singleton",
    "I'm leading my singleton.",
    "It led the only card that it was dealt in a side suit, which leaves it out of that suit.",
)
def singleton(situation: Situation) -> Iterator[Card]:
    for suit in SIDE_SUITS:
        if len(situation.mine[suit]) == 1 and len(situation.dealt(suit)) == 1:
            yield situation.mine[suit][0]


@tactic(
    "lead-doubleton",
    "I'm leading from my doubleton.",
    "It was dealt only two cards of this side suit, and led from them to run out of it.",
)
def doubleton(situation: Situation) -> Iterator[Card]:
    for held in (1, 2):
        for suit in SIDE_SUITS:
            if len(situation.mine[suit]) == held:
                dealt = situation.dealt(suit)
                if len(dealt) == 2 and rank_of(dealt[-1]) != KING:
                    yield situation.mine[suit][-1]


@tactic(
    "lead-high-sequence",
    "I'm leading from a run of high cards.",
    "It led from touching high cards, so that whatever beats one of them sets up the rest.",
)
def high_sequence(situation: Situation) -> Iterator[Card]:
    for suit in SIDE_SUITS:
        ranks = set(map(rank_of, situation.mine[suit][-4:]))
        yield from (card_of(suit, rank) for sequence, rank in _HIGH_SEQUENCES if sequence <= ranks)


@tactic("lead-partner-void", "I know you're out of these, partner.", _FOR_A_CUT)
def partner_void(situation: Situation) -> Iterator[Card]:
    for suit in _suits_for_a_cut(situation):
        if not situation.may_hold(situation.partner, suit):
            yield situation.mine[suit][0]


@tactic("lead-partner-void", "I saw you play high and then low, partner.", _FOR_A_CUT)
def partner_probable_void(situation: Situation) -> Iterator[Card]:
    for suit in _suits_for_a_cut(situation):
        if situation.may_hold(situation.partner, suit) and partner_played_hi_low(situation, suit):
            yield situation.mine[suit][0]


@tactic(
    "lead-partner-suit",
    "I'm returning your suit, partner.",
    "It returned the suit that its partner first led in this hand.",
)
def partner_suit(situation: Situation) -> Iterator[Card]:
    suit = partner_first_led(situation)
    if suit is not None and situation.mine[suit]:
        yield _top_or_low(situation, suit)


@tactic(
    "lead-spades",
    "I'm long in spades, so I'm pulling theirs.",
    "It held more than its share of the spades left, and led one to pull the rivals' spades.",
)
def spades(situation: Situation) -> Iterator[Card]:
    if situation.rivals_may_hold_spades and 3 * len(situation.mine[SPADES]) > len(situation.out(SPADES)):
        yield _top_or_low(situation, SPADES)


@tactic(
    "lead-highest",
    "I hold the highest one left in this suit.",
    "It led the highest unplayed card of a suit.",
)
def highest(situation: Situation) -> Iterator[Card]:
    for suit in SUITS:
        if situation.mine[suit] and situation.is_top(situation.mine[suit][-1]):
            yield situation.mine[suit][-1]


@tactic(
    "lead-nothing-good",
    "I have nothing good to lead.",
    "No better lead was open to it, so it led the card that it could best spare.",
)
def nothing_good(situation: Situation) -> Iterator[Card]:
    def cost(card: Card) -> tuple[bool, bool, int]:
        suit = situation.mine[suit_of(card)]
        return suit_of(card) == SPADES, situation.above(suit[-1]) == 1, len(suit)

    yield from sorted((cards[0] for cards in situation.mine if cards), key=cost)


LEADS = (
    winning_sequence,
    singleton,
    doubleton,
    high_sequence,
    partner_void,
    partner_probable_void,
    partner_suit,
    spades,
    highest,
    nothing_good,
)


def lead(situation: Situation) -> Move:
    """What the seat leads, or would lead if it had the lead."""
    only_spades = len(situation.mine[SPADES]) >= situation.tricks_left
    spades_barred = not (situation.view.table.spades_may_lead or only_spades)
    for reason, offers in LEADS:
        for card in offers(situation):
            if not (spades_barred and suit_of(card) == SPADES) and not lead_is_barred(situation, card):
                return reason.given_for(card)
    return nothing_good.reason.given_for(next(nothing_good.choose(situation)))


def _suits_for_a_cut(situation: Situation) -> list[Suit]:
    if not situation.may_hold(situation.partner, SPADES):
        return []
    return [suit for suit in SIDE_SUITS if situation.mine[suit] and situation.may_hold(situation.right, suit)]


def _top_or_low(situation: Situation, suit: Suit) -> Card:
    cards = situation.mine[suit]
    return cards[-1] if situation.is_top(cards[-1]) else cards[0]
