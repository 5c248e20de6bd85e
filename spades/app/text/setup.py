"""The words of Set up a hand. `impossible.py` and `typed_cards.py` have its refusals."""

from collections.abc import Mapping, Sequence

from spades.app.text.english import count, listing
from spades.core.cards import Card, card_words
from spades.core.games import GAMES
from spades.core.moves import BID, BLIND, GO_BLIND, OVER, PASS, PLAY
from spades.core.rules import Rules
from spades.core.seats import SEAT_NAMES, SOUTH, Seat, Side
from spades.core.view import View

TITLES = {
    "game": "Game and score",
    "cards": "Your cards",
    "bids": "Lead and bids",
    "passed": "You passed",
    "received": "Ace passed you",
    "played": "Cards played",
}
EXAMPLES = {
    "cards": "AS KS 10H, or AK5.T2.Q987.J432",
    "passed": "AS KS",
    "received": "2S 3H",
    "played": "2C 9C KC AC",
}
GAME, LEADER, NO_BID, NO_CARDS = "Game", "Who leads", "Not yet", "None yet"
WHICH_HAND, FIRST_HAND, LATER_HAND = "Hand", "First, with no bids", "A later one"
NOT_YET = "Enter your cards and the bids first."
NOTHING_TO_ASK = "there is no position to ask about yet"
DAILY_CARDS = "These cards are from a daily deal that you have yet to finish. Ask about them afterwards."
DAILY_LINK = (
    "this position is from a daily deal that you have yet to finish, so open the link again afterwards"
)
_BEFORE_PLAY = {BLIND: "Going blind", BID: "Your bid", PASS: "Your pass", OVER: "The end of the hand"}


def figure_label(what: str, rules: Rules, side: Side) -> str:
    if rules.solo:
        return f"{_whose(side)} {what}"
    return f"{'Their' if side else 'Our'} {what}"


def bid_label(rules: Rules, seat: Seat) -> str:
    return f"{_whose(seat)} {'count' if rules.gives_count(seat) else 'bid'}"


def blind_bid(rules: Rules, choice: int) -> str:
    if not rules.blind_target:
        return "Blind Nil"
    return "Blind six" if choice == GO_BLIND else f"Blind {choice}"


def game_note(game: str, scores: Sequence[str]) -> str:
    shown = (" to " if len(scores) == 2 else ", ").join(f"{it:.6}".replace("-", "−") for it in scores)
    return f"{GAMES[game].title} · {shown or 'first hand'}"


def bids_note(leader: str, bids: Mapping[str, str]) -> str:
    made = ", ".join(f"{name}\u00a0{bid}" for name, bid in bids.items())
    return f"{leader} {'lead' if leader == SEAT_NAMES[SOUTH] else 'leads'}" + (f" · {made}" if made else "")


def played_note(cards: int) -> str:
    tricks, rest = divmod(cards, len(SEAT_NAMES))
    parts = [count(number, noun) for number, noun in ((tricks, "trick"), (rest, "card")) if number]
    return listing(parts) if parts else NO_CARDS


def picked_so_far(cards: int, size: int) -> str:
    return f"{cards} of {count(size, 'card')}"


def cards_missing(name: str, cards: int, size: int) -> str:
    whose = {"cards": "you were dealt", "passed": "you passed", "received": "Ace passed you"}[name]
    if not cards:
        return f"Enter the {count(size, 'card')} that {whose}."
    return f"Enter {size - cards} more of the {size} cards that {whose}."


def bid_missing(rules: Rules, seat: Seat) -> str:
    label = bid_label(rules, seat)
    return f"Enter {label.lower() if seat == SOUTH else label} next."


def picked(card: Card, added: bool, cards: int, size: int) -> str:
    return f"{'Added' if added else 'Removed'} the {card_words(card)}: {cards} of {size}."


def removed(cards: Sequence[Card]) -> str:
    return f"Removed the {card_words(cards[0])}" + (f" and {len(cards) - 1} more." if cards[1:] else ".")


def remove_label(ahead: int) -> str:
    return f"Remove {ahead} cards, from this one on" if ahead > 1 else "Remove the last card"


def is_decision(view: View) -> bool:
    return view.phase != OVER and (view.phase != PLAY or view.table.trick.turn == SOUTH)


def action(view: View | None) -> str:
    if view is None or is_decision(view):
        return "Ask the coach"
    return "Play on" if view.phase == PLAY else "See the score"


def moment(view: View) -> str:
    if view.phase != PLAY:
        return _BEFORE_PLAY[view.phase]
    trick = view.table.trick
    turn = f"{_whose(trick.turn).replace('Your', 'your')} {'turn' if trick.cards else 'lead'}"
    return f"Trick {len(view.table.finished) + 1}, {turn}"


def play_prompt(view: View, entered: Sequence[Card]) -> str:
    """`entered` holds the card that stands at this moment already, if there is one."""
    if view.phase == OVER:
        return "Every card is played."
    return "Tap another card to change this one." if entered else f"{moment(view)}. Tap the card."


def card_played(after: View, card: Card) -> str:
    trick = after.table.trick if after.table.trick.cards else after.table.finished[-1]
    return f"{SEAT_NAMES[trick.plays()[-1][0]]} played the {card_words(card)}. {moment(after)}."


def arrived_at(view: View) -> str:
    played = view.table.played
    return card_played(view, played[-1]) if played else f"{moment(view)}."


def _whose(seat: Seat) -> str:
    return "Your" if seat == SOUTH else f"{SEAT_NAMES[seat]}’s"
