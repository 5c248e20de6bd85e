"""What the player is told on their turn, and if they try a card that they can't play."""

from typing import NamedTuple

from spades.app.text.english import count, signed
from spades.app.text.names import in_words
from spades.core.cards import (
    ACE,
    CLUBS,
    SPADES,
    SUIT_WORDS,
    Card,
    card_words,
    in_suit,
    printed_suit,
    rank_of,
)
from spades.core.moves import BID, NIL, PLAY, Move, bid_word
from spades.core.rules import BLIND_SIX, LEAST_SUICIDE_BID, Rules
from spades.core.scoring import nil_stake, points_for_making, points_for_missing
from spades.core.seats import SEAT_NAMES, SOUTH
from spades.core.view import View
from spades.players.playbook import count_words

YOUR_TURN = "Your turn"
LOOK_KEY, PASS_KEY = "See my cards", "Pass to Ace"


class Asking(NamedTuple):
    title: str
    note: str = ""
    stakes: str | None = None


def prompt(view: View) -> str:
    trick = view.table.trick
    if view.phase != PLAY:
        return "You lead" if view.leader == SOUTH else f"{SEAT_NAMES[view.leader]} leads"
    if view.table.low_clubs_due:
        if in_suit(view.holding, CLUBS):
            return "Your lowest club"
        return "Play any card" if view.choices == view.holding else "Any but a spade"
    if not trick.cards:
        return "Your lead"
    return f"Follow {SUIT_WORDS[trick.suit]}" if in_suit(view.holding, trick.suit) else "Play any card"


def refusal(view: View, card: Card) -> str:
    trick = view.table.trick
    if view.phase == BID:
        return "Bid first, then play."
    if view.table.low_clubs_due and in_suit(view.holding, CLUBS):
        return "Everyone plays their lowest club to the first trick."
    disguised = rank_of(card) > ACE and printed_suit(card) != SPADES
    start = f"The {card_words(card)} is a spade in this game. " if disguised else ""
    if view.table.low_clubs_due:
        return f"{start}You can’t play a spade to the first trick."
    if not trick.cards:
        return f"{start}You can’t lead a spade until spades are broken: nobody has played one."
    suit = SUIT_WORDS[trick.suit]
    return f"{start}{suit.title()} were led and you have a {suit[:-1]}, so you must follow suit."


def ask_for_bid(view: View) -> Asking:
    return Asking("Your bid", _bid_note(view))


def ask_for_team_bid(view: View, aces: Move, own: Move) -> Asking:
    """The moves are counts: Ace's, and the one that the Playbook would give with the player's cards."""
    addition = f"You have {count_words(own.choice, own.why)}"
    if aces.choice + own.choice < view.choices[0]:
        board = view.rules.board
        addition = _table_total_note(view) or (f"The board is {board}" if board else addition)
    return Asking("Team bid", f"Ace has {count_words(aces.choice, aces.why)}.\n{addition}.")


def added_up(aces: int, own: int) -> str:
    return f"{aces}+{own}"


def _table_total_note(view: View) -> str | None:
    """Where the table's total rules out a bid that would otherwise be allowed."""
    rules = view.rules
    least = max(1, rules.board) if rules.team_bidding else NIL if rules.nil_value else 1
    if rules.table_total and view.choices[0] > least:
        return f"{view.choices[0]} brings the table to {rules.table_total}"
    return None


def _bid_note(view: View) -> str:
    rules, partners = view.rules, view.partners_bid
    if rules.bids == "suicide":
        if partners is None:
            return f"Nil, or {LEAST_SUICIDE_BID} and up"
        return f"Ace bid {bid_word(partners)}, so " + (
            "you go Nil" if partners else f"bid {LEAST_SUICIDE_BID} or more"
        )
    if rules.bids != "free":
        spades = len(in_suit(view.holding, SPADES))
        if not spades:
            return "No spades, so you go Nil"
        return f"{'Nil, or your' if NIL in view.choices else 'You hold'} {count(spades, 'spade')}"
    if not rules.open_bidding:
        return "The bids show together"
    if floor := _table_total_note(view):
        return floor if partners is None else f"Ace bid {bid_word(partners)}.\n{floor}."
    if partners is not None:
        return f"Ace bid {bid_word(partners)}" + (f", and board is {rules.board}" if rules.board else "")
    if view.partner is not None:
        return "Ace bids after you"
    return "You bid last" if view.bids.count(None) == 1 else "Bids go round in turn"


def nil_gamble(rules: Rules) -> str:
    return f"±{rules.nil_value}" if rules.nil_value else ""


def ask_about_blind(view: View) -> Asking:
    scores = view.standing.scores
    behind = max(scores) - scores[view.side]
    rules, note = view.rules, f"You’re {behind} behind" if behind else ""
    if rules.blind == "six-up":
        # Its nine keys leave a small screen no room for a line of stakes.
        won, lost = points_for_making(rules, 1, blind=True), points_for_missing(rules, 1, blind=True)
        return Asking("Bid blind?", f"{note}.\n{signed(won)} a trick, or {signed(lost)} if set.")
    task = f"you and Ace will take {BLIND_SIX} tricks" if rules.blind_target else "you will take no tricks"
    return Asking("Go blind?", note, f"Without seeing your cards, you bet that {task}.")


def blind_gamble(rules: Rules) -> str:
    if rules.blind_target:
        return (
            f"{blind_prize(rules, BLIND_SIX)} or {signed(points_for_missing(rules, BLIND_SIX, blind=True))}"
        )
    return f"+{nil_stake(rules, blind=True)} or −{nil_stake(rules, blind=True)}"


def blind_prize(rules: Rules, target: int) -> str:
    return signed(points_for_making(rules, target, blind=True))


def ask_for_pass(view: View) -> Asking:
    size = view.rules.pass_cards
    many, cards = in_words(size), "card" if size == 1 else "cards"
    if view.received:
        task = f"Ace gave you the marked {cards}. Tap any {many}: low ones help a Nil."
        return Asking(f"Pass {many} back", "", task)
    task = f"Tap the {many} likeliest to break your Nil. Ace will pass {many} back."
    return Asking(f"Pass {many} {cards}", "", task)
