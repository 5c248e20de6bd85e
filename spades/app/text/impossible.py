"""Why a hand can't have gone as it was entered."""

from spades.app.text.english import count
from spades.core.cards import HAND_SIZE, SPADES, SUIT_WORDS, Card, card_words, suit_of
from spades.core.legal import why_illegal
from spades.core.moves import BID, PLAY, Bid, bid_word
from spades.core.rules import Rules
from spades.core.seats import SEAT_NAMES, SOUTH, Seat
from spades.core.table import Table
from spades.core.view import View

MATCH_OVER = "At that score the match would be over."
BOTH_BLIND = "Only one partner can go blind."


def no_number(typed: str) -> str:
    return f"“{typed:.20}” is not a score. Write a whole number, as in 240 or -60."


def too_many(what: str, limit: int) -> str:
    return f"In this game a side has fewer than {limit} {what} when a hand begins."


def twice(card: Card) -> str:
    return f"The {card_words(card)} is there twice."


def one_too_many(card: Card, most: int) -> str:
    what = "A hand" if most == HAND_SIZE else "A pass"
    return f"{what} is {count(most, 'card')}, so there is no room for the {card_words(card)}."


def no_such_bid(seat: Seat) -> str:
    return f"{SEAT_NAMES[seat]} can’t make that bid in this game."


def not_behind(seat: Seat, rules: Rules) -> str:
    return f"{SEAT_NAMES[seat]} can’t have gone blind: a side must be {rules.blind_behind} behind."


def illegal_bid(view: View, seat: Seat, bid: Bid, legal: tuple[Bid, ...]) -> str:
    why = why_illegal(BID, bid, view.holding, legal, view.table)
    return _cant_bid(seat, bid, why if seat == SOUTH else why.replace("you", SEAT_NAMES[seat]))


def spades_dont_add_up(rules: Rules, seat: Seat, bid: Bid) -> str:
    spades = len(rules.pack.suits[SPADES])
    return _cant_bid(seat, bid, f"a number shows that many spades, and the four hands hold exactly {spades}")


def _cant_bid(seat: Seat, bid: Bid, why: str) -> str:
    return f"{SEAT_NAMES[seat]} can’t have bid {bid_word(bid)}: {why}."


def not_yours_to_pass(card: Card) -> str:
    return f"You can’t have passed the {card_words(card)}: you didn’t hold it."


def yours_already(card: Card) -> str:
    return f"Ace can’t have passed you the {card_words(card)}: you held it."


def cant_play(table: Table, card: Card, why: str) -> str:
    if not table.unplayed:
        return f"The hand is over before the last {card_words(card)}."
    name, number = SEAT_NAMES[table.trick.turn], len(table.finished) + 1
    return f"{name} can’t play the {card_words(card)} on trick {number}: {why}."


def already_played(table: Table, card: Card) -> str:
    tricks = enumerate((*table.finished, table.trick), 1)
    seat, number = next((seat, at) for at, trick in tricks for seat, it in trick.plays() if it == card)
    return f"{'you' if seat == SOUTH else SEAT_NAMES[seat]} played it on trick {number}"


def against_the_rules(view: View, card: Card) -> str:
    return why_illegal(PLAY, card, view.holding, view.choices, view.table).replace("don't", "don’t")


def not_theirs(view: View, card: Card) -> str:
    """Why the seat on turn, which is not South, can't hold an unplayed card."""
    table, seat, suit = view.table, view.table.trick.turn, suit_of(card)
    if card in view.holding:
        return "you hold it"
    if card in view.passed and seat != view.partner:
        return "you passed it to Ace"
    for number, trick in enumerate(table.finished, 1):
        if trick.suit == suit and suit_of(trick.card_of(seat) or 0) != suit:
            return f"{SEAT_NAMES[seat]} didn’t follow to {SUIT_WORDS[suit]} on trick {number}"
    return f"{SEAT_NAMES[seat]} led a spade before spades were broken, and so had no other suit"


def no_room(view: View, card: Card) -> str:
    """Why no deal fits once the seat on turn has played a card that it might have held."""
    table, name = view.table, SEAT_NAMES[view.table.trick.turn]
    if not table.trick.cards and suit_of(card) == SPADES and not table.spades_may_lead:
        return f"spades are not broken, and {name} must hold another suit"
    shown = "the bids and the play" if view.rules.bids in ("whiz", "mirror") else "the play"
    if table.trick.cards and suit_of(card) != table.trick.suit:
        return (
            f"by {shown} so far, {name} holds a {SUIT_WORDS[table.trick.suit][:-1]} or can’t hold that card"
        )
    return f"by {shown} so far, {name} can’t hold it"
