"""Read the table: where the cards that matter most are likely to be, as the Expert guesses."""

from spades.coach.reading import Clue, others
from spades.coach.words import percent
from spades.core.cards import SPADES, SUIT_WORDS, SUITS, Card, card_words, suit_of
from spades.core.moves import PLAY
from spades.core.seats import SEAT_NAMES, Seat
from spades.core.view import View
from spades.players.deduction import Knowledge
from spades.players.expert.holders import holders

_MOST_CLUES = 4
_PROBABLY, _CERTAINLY = 0.55, 0.9999


def likelihoods(view: View) -> tuple[Clue, ...]:
    """Of the highest card still out in each suit, and the two highest spades. The likeliest come first."""
    if view.phase != PLAY:
        return ()
    known, chances = Knowledge(view), holders(view)
    cards = [card for suit in SUITS for card in known.out(suit)[-2 if suit == SPADES else -1 :]]
    guesses = [(chances[card][seat], card, seat) for card in cards for seat in others(view)]
    likely = sorted((it for it in guesses if _PROBABLY <= it[0] < _CERTAINLY), reverse=True)
    return tuple(
        Clue(
            f"{SEAT_NAMES[seat]} probably has the {card_words(card)} ({percent(chance)})",
            _evidence(known, card, seat),
        )
        for chance, card, seat in likely[:_MOST_CLUES]
    )


def _evidence(known: Knowledge, card: Card, seat: Seat) -> str:
    """The plainest fact that points to this seat, or away from another."""
    view, suit = known.view, suit_of(card)
    rest = [other for other in others(view) if other != seat]
    for other in rest:
        if suit in view.table.voids[other]:
            return f"{SEAT_NAMES[other]} has no {SUIT_WORDS[suit]}"
    owed = {each: (view.bids[each] or 0) - view.table.won[each] for each in others(view)}
    # A team's bid or a blind one says nothing of one seat's cards.
    own_bid = not view.blind[seat] and (not view.rules.team_bidding or view.rules.gives_count(seat))
    if own_bid and owed[seat] > max(0, *(owed[other] for other in rest)):
        verb = "counted" if view.rules.team_bidding else "bid"
        return f"{verb} {view.bids[seat]}, and has won {view.table.won[seat] or 'none'}"
    for other in rest:
        if view.is_nil(other) and not view.blind[other]:
            return f"{SEAT_NAMES[other]} bid Nil"
    for number, trick in enumerate(view.table.finished, 1):
        if trick.suit == suit and trick.winner == seat and suit_of(trick.best) == suit:
            return f"won trick {number} with the {card_words(trick.best)}"
    return "a guess from the bids and the play so far"
