"""What the player may do on their turn, and what they are told if they try anything else."""

from collections.abc import Mapping
from typing import TypedDict

from spades.app.guide import Closing
from spades.app.words import count
from spades.core.cards import (
    ACE,
    CLUBS,
    SPADES,
    SUIT_WORDS,
    Card,
    card_name,
    card_words,
    in_suit,
    printed_suit,
    rank_of,
)
from spades.core.moves import BID, BIDS, BLIND, NIL, PASS, PLAY, bid_word
from spades.core.rules import BLIND_SIX, BLIND_STAKES, CARDS_PASSED, LEAST_SUICIDE_BID, POINTS_PER_TRICK
from spades.core.scoring import nil_stake
from spades.core.seats import SEAT_NAMES, SOUTH
from spades.core.view import View


class Key(TypedDict):
    label: str
    command: Mapping[str, str | int]
    allowed: bool
    gamble: str | None
    """Its stakes."""


class Question(TypedDict):
    """Anything but a card to play."""

    title: str
    note: str
    stakes: str | None
    keys: list[Key]
    main: int | None
    """The place of the key that leads on, where the choice is not the player's to weigh."""
    cards: int
    """How many must be picked before a key will answer."""


class Turn(TypedDict):
    prompt: str
    announcement: str
    question: Question | None
    keys: list[Key]
    """In place of the tools."""
    cards: list[str]
    """Those that can be played, or picked."""
    refusals: dict[str, str]
    """Why each of the others can't."""


def turn_view(view: View) -> Turn:
    prompt = _prompt(view)
    question = None if view.phase == PLAY else _QUESTIONS[view.phase](view)
    said = [question["title"], question["note"], question["stakes"]] if question else ["Your turn"]
    cards = view.choices if view.phase in (PASS, PLAY) else ()
    return {
        "prompt": prompt,
        "announcement": " ".join(it if it[-1] in ".?" else f"{it}." for it in (*said, prompt) if it),
        "question": question,
        "keys": [],
        "cards": [card_name(card) for card in cards],
        "refusals": {card_name(card): _refusal(view, card) for card in view.holding if card not in cards},
    }


def closing_turn(closing: Closing, in_panel: bool) -> Turn:
    keys = [key_for(*button) for button in closing.buttons]
    panel: Question = {
        "title": closing.title,
        "note": "",
        "stakes": closing.text,
        "keys": keys,
        "main": len(keys) - 1,
        "cards": 0,
    }
    return {
        "prompt": "" if in_panel else closing.title,
        "announcement": f"{closing.title} {closing.text}" if in_panel else closing.title,
        "question": panel if in_panel else None,
        "keys": [] if in_panel else keys,
        "cards": [],
        "refusals": {},
    }


def key_for(label: str, command: Mapping[str, str | int], gamble: str | None = None) -> Key:
    return {"label": label, "command": command, "allowed": True, "gamble": gamble}


def _prompt(view: View) -> str:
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


def _refusal(view: View, card: Card) -> str:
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


def _bidding(view: View) -> Question:
    keys: list[Key] = [
        {
            "label": bid_word(bid),
            "command": {"do": "bid", "bid": bid},
            "allowed": bid in view.choices,
            "gamble": None if bid != NIL else f"±{view.rules.nil_value}" if view.rules.nil_value else "",
        }
        for bid in sorted(BIDS, key=lambda bid: bid == NIL)
    ]
    return {
        "title": "Your bid",
        "note": _bid_note(view),
        "stakes": None,
        "keys": keys,
        "main": None,
        "cards": 0,
    }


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
    if partners is not None:
        return f"Ace bid {bid_word(partners)}" + (f", and board is {rules.board}" if rules.board else "")
    if view.partner is not None:
        return "Ace bids after you"
    return "You bid last" if view.bids.count(None) == 1 else "Bids go round in turn"


def _going_blind(view: View) -> Question:
    rules, scores = view.rules, view.standing.scores
    behind = max(scores) - scores[view.side]
    if rules.blind == "six":
        name, loss = "Blind six", POINTS_PER_TRICK * BLIND_SIX
        gain, task = BLIND_STAKES * loss, f"you and Ace will take {BLIND_SIX} tricks"
    else:
        name, task = "Blind Nil", "you will take no tricks"
        gain = loss = nil_stake(rules, blind=True)
    return {
        "title": "Go blind?",
        "note": f"You’re {behind} behind" if behind else "",
        "stakes": f"Without seeing your cards, you bet that {task}.",
        "keys": [
            key_for(name, {"do": "blind"}, f"+{gain} or −{loss}"),
            key_for("See my cards", {"do": "look"}),
        ],
        "main": None,
        "cards": 0,
    }


def _passing(view: View) -> Question:
    if view.received:
        title, stakes = "Pass two back", "Ace gave you the marked cards. Tap any two: low ones help a Nil."
    else:
        title, stakes = "Pass two cards", "Tap the two likeliest to break your Nil. Ace will pass two back."
    key = key_for("Pass to Ace", {"do": "pass"})
    return {"title": title, "note": "", "stakes": stakes, "keys": [key], "main": 0, "cards": CARDS_PASSED}


_QUESTIONS = {BLIND: _going_blind, BID: _bidding, PASS: _passing}
