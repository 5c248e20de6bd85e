"""Telling of a move: as it is made, in a hint, in a replay, and when the player asks why."""

from collections.abc import Mapping, Sequence

from spades.app.text.english import listing
from spades.app.text.names import blind_name, in_words
from spades.core.cards import card_words
from spades.core.hand import Hand
from spades.core.moves import BID, BLIND, LOOK, PASS, PLAY, Move, Phase, bid_word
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


def went_blind(seat: Seat, rules: Rules, choice: int) -> str:
    return f"{_does(seat, 'bid')} {blind_name(rules, choice)}."


def bids_made(rules: Rules, bids: Mapping[Seat, int]) -> str:
    return " ".join(_bid_made(rules, seat, bid) for seat, bid in bids.items())


def _bid_made(rules: Rules, seat: Seat, bid: int) -> str:
    if rules.gives_count(seat):
        return f"{_does(seat, 'count')} {bid}."
    return f"{_does(seat, 'bid')} {bid_word(bid)}{' for the team' if rules.team_bidding else ''}."


def role_in_bidding(hand: Hand, seat: Seat) -> str:
    """What kind of number a seat's was, where there are two kinds."""
    if not hand.rules.team_bidding or hand.blind[seat] or hand.bids[seat] is None:
        return ""
    return "count" if hand.rules.gives_count(seat) else "team bid"


def table_talk(rules: Rules, seat: Seat, move: Move) -> str:
    """What a computer seat says aloud under team bidding. It gives no reason, so a rival says it too."""
    if rules.gives_count(seat):
        return f"I’ve got {playbook.count_words(move.choice, move.why)}."
    return f"We’ll go board: {move.choice}." if move.choice == rules.board else f"We’ll go {move.choice}."


def passed(seat: Seat, cards: Sequence[int]) -> str:
    partner = across_from(seat)
    unseen = f"{in_words(len(cards))} {'card' if len(cards) == 1 else 'cards'}"
    what = _cards(cards) if SOUTH in (seat, partner) else unseen
    return f"{_does(seat, 'pass')} {'you' if partner == SOUTH else SEAT_NAMES[partner]} {what}."


def played(seat: Seat, card: int) -> str:
    return f"{_does(seat, 'play')} {_cards([card])}."


def won_the_trick(seat: Seat) -> str:
    return f"{_does(seat, 'win')} the trick."


def _does(seat: Seat, verb: str) -> str:
    return f"You {verb}" if seat == SOUTH else f"{SEAT_NAMES[seat]} {verb}{'es' if verb == 'pass' else 's'}"


def _cards(cards: Sequence[int]) -> str:
    return listing([f"the {card_words(card)}" for card in cards])


def move_name(rules: Rules, phase: Phase, choices: Sequence[int]) -> str:
    if phase in (PASS, PLAY):
        return _cards(choices)
    if phase == BID:
        return bid_word(choices[0])
    return "Look" if choices[0] == LOOK else blind_name(rules, choices[0])


def hinted(view: View, choices: Sequence[int]) -> str:
    if view.phase == BLIND and choices[0] == LOOK:
        return "Hint: see your cards."
    verb = "bid" if view.phase == BLIND else view.phase
    return f"Hint: {verb} {move_name(view.rules, view.phase, choices)}."


def last_time(position: Hand, choices: Sequence[int]) -> str:
    if position.phase == BLIND and choices[0] == LOOK:
        return "Last time you looked at your cards."
    verb = {BLIND: "bid", BID: "bid", PASS: "passed", PLAY: "played"}[position.phase]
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
