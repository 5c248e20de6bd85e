"""What the player may do on their turn."""

from typing import NotRequired, TypedDict

from spades.app.model.guide import Closing, Command
from spades.app.model.sitting import Sitting
from spades.app.text import turn as words
from spades.app.text.names import blind_name
from spades.core.cards import card_name
from spades.core.moves import BID, BIDS, BLIND, BLIND_TARGETS, GO_BLIND, NIL, PASS, PLAY, Move, bid_word
from spades.core.seats import NORTH
from spades.core.view import View
from spades.players.playbook.counting import count


class Key(TypedDict):
    label: str
    command: Command
    allowed: bool
    gamble: str | None
    """Its stakes."""
    sum: NotRequired[str]
    """On the team bid that Ace's count and the player's cards add up to."""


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


def turn_view(sitting: Sitting) -> Turn:
    view = sitting.view
    prompt, question = words.prompt(view), _question_for(sitting)
    said = [question["title"], question["note"], question["stakes"]] if question else [words.YOUR_TURN]
    cards = view.choices if view.phase in (PASS, PLAY) else ()
    return {
        "prompt": prompt,
        "announcement": " ".join(it if it[-1] in ".?" else f"{it}." for it in (*said, prompt) if it),
        "question": question,
        "keys": [],
        "cards": [card_name(card) for card in cards],
        "refusals": {
            card_name(card): words.refusal(view, card) for card in view.holding if card not in cards
        },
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


def key_for(label: str, command: Command, gamble: str | None = None) -> Key:
    return {"label": label, "command": command, "allowed": True, "gamble": gamble}


def _question_for(sitting: Sitting) -> Question | None:
    view = sitting.view
    if view.phase == BID and view.rules.team_bidding:
        return _team_bidding(view, sitting.hand.bid_moves[NORTH])
    return None if view.phase == PLAY else _QUESTIONS[view.phase](view)


def _question(asking: words.Asking, keys: list[Key], main: int | None = None, cards: int = 0) -> Question:
    title, note, stakes = asking
    return {"title": title, "note": note, "stakes": stakes, "keys": keys, "main": main, "cards": cards}


def _bid_keys(view: View) -> list[Key]:
    return [
        {
            "label": bid_word(bid),
            "command": {"do": "bid", "bid": bid},
            "allowed": bid in view.choices,
            "gamble": words.nil_gamble(view.rules) if bid == NIL else None,
        }
        for bid in (BIDS[1:] if view.rules.team_bidding else (*BIDS[1:], NIL))
    ]


def _bidding(view: View) -> Question:
    return _question(words.ask_for_bid(view), _bid_keys(view))


def _team_bidding(view: View, aces: Move) -> Question:
    """The sum is free, as it is for anyone who can count. The hint, which weighs the score, is help."""
    own, keys = count(view), _bid_keys(view)
    for key in keys:
        if key["allowed"] and key["command"]["bid"] == aces.choice + own.choice:
            key["sum"] = words.added_up(aces.choice, own.choice)
    return _question(words.ask_for_team_bid(view, aces, own), keys)


def _going_blind(view: View) -> Question:
    rules = view.rules
    if rules.blind == "six-up":
        keys = [
            key_for(str(it), {"do": "blind", "target": it}, words.blind_prize(rules, it))
            for it in BLIND_TARGETS
        ]
    else:
        keys = [key_for(blind_name(rules, GO_BLIND), {"do": "blind"}, words.blind_gamble(rules))]
    return _question(words.ask_about_blind(view), [*keys, key_for(words.LOOK_KEY, {"do": "look"})])


def _passing(view: View) -> Question:
    key = key_for(words.PASS_KEY, {"do": "pass"})
    return _question(words.ask_for_pass(view), [key], main=0, cards=view.rules.pass_cards)


_QUESTIONS = {BLIND: _going_blind, BID: _bidding, PASS: _passing}
