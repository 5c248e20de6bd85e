"""Telling of a move: as it is made, in a hint, in a replay, and when the player asks why."""

from collections.abc import Mapping, Sequence

from spades.app.text.names import blind_name
from spades.core.cards import card_words
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, GO_BLIND, PASS, PLAY, Move, Phase, bid_word
from spades.core.rules import Rules
from spades.core.seats import SEAT_NAMES, SOUTH, Seat, across_from
from spades.core.view import View
from spades.players import playbook

RIVALS_KEEP_QUIET = "Rivals explain only after the hand."
CARDS_TURNED_UP = "The cards are turned up."
CONFIRM_BID = "Choose that bid again if you are sure."


def no_bids(rules: Rules) -> str:
    floor = f" Fewer than {rules.board} is a set." if rules.board else ""
    return f"No bids this hand: what a side takes is its bid.{floor}"


def went_blind(seat: Seat, rules: Rules) -> str:
    return f"{_does(seat, 'bid')} {'a blind six' if rules.blind == 'six' else 'Blind Nil'}."


def bids_made(bids: Mapping[Seat, int]) -> str:
    return " ".join(f"{_does(seat, 'bid')} {bid_word(bid)}." for seat, bid in bids.items())


def passed(seat: Seat, cards: Sequence[int]) -> str:
    partner = across_from(seat)
    what = _cards(cards) if SOUTH in (seat, partner) else "two cards"
    return f"{_does(seat, 'pass')} {'you' if partner == SOUTH else SEAT_NAMES[partner]} {what}."


def played(seat: Seat, card: int) -> str:
    return f"{_does(seat, 'play')} {_cards([card])}."


def won_the_trick(seat: Seat) -> str:
    return f"{_does(seat, 'win')} the trick."


def _does(seat: Seat, verb: str) -> str:
    return f"You {verb}" if seat == SOUTH else f"{SEAT_NAMES[seat]} {verb}{'es' if verb == 'pass' else 's'}"


def _cards(cards: Sequence[int]) -> str:
    return " and ".join(f"the {card_words(card)}" for card in cards)


def move_name(rules: Rules, phase: Phase, choices: Sequence[int]) -> str:
    if phase in (PASS, PLAY):
        return _cards(choices)
    if phase == BID:
        return bid_word(choices[0])
    return blind_name(rules) if choices[0] == GO_BLIND else "Look"


def hinted(view: View, choices: Sequence[int]) -> str:
    if view.phase == BLIND:
        return f"Hint: {'go blind' if choices[0] == GO_BLIND else 'see your cards'}."
    return f"Hint: {view.phase} {move_name(view.rules, view.phase, choices)}."


def last_time(position: Hand, choices: Sequence[int]) -> str:
    if position.phase == BLIND:
        return f"Last time you {'went blind' if choices[0] == GO_BLIND else 'looked at your cards'}."
    verb = {BID: "bid", PASS: "passed", PLAY: "played"}[position.phase]
    return f"Last time you {verb} {move_name(position.rules, position.phase, choices)}."


def explanation(move: Move, forced: bool = False) -> str:
    if forced:
        return "There was no other choice."
    if move.why is None:
        return "It was a careless move, made without a thought."
    if move.why in playbook.EXPLANATIONS:
        return playbook.EXPLANATIONS[move.why]
    from spades.players.expert.reasons import EXPLANATIONS

    # A save or a link may hold a reason that a later release added.
    return EXPLANATIONS.get(move.why, "It was a considered move.")
