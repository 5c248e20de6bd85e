"""Why one lead takes more tricks than another."""

from spades.coach.facts.pair import Pair, Table
from spades.core.cards import SIDE_SUITS, SPADES, SUIT_WORDS, card_words
from spades.players.expert.candidate import Candidate, short_name

_ENOUGH_TO_PULL = _OTHER_SEATS = 3
_TWO_ROUNDS = 5
"""With fewer cards of a side suit out, its next round may well be cut, and the one after surely will."""
_EARLY = 7
"""Tricks left."""
_HONOURS = 3
"""The highest cards of a suit that are still to be played."""


def avoid_a_cut(pair: Pair) -> str | None:
    other = pair.other
    if not other.cutter or pair.better.cutter:
        return None
    return f"{other.cutter} is out of {other.suits}, and may cut them"


def give_a_cut(pair: Pair) -> str | None:
    better = pair.better
    gives = better.may_cut(better.partner, better.suit) and better.out(better.suit) and not better.top
    if not gives or better.covering or better.may_cut(better.partner, pair.other.suit):
        return None
    return f"Ace is out of {better.suits}, so lead them for Ace to cut"


def force_a_spade(pair: Pair) -> str | None:
    better = pair.better
    if not better.cutter or pair.other.cutter or 2 * len(better.mine[SPADES]) <= len(better.out(SPADES)):
        return None
    return f"{better.cutter} is out of {better.suits} and must spend a spade to win, while you keep yours"


def cash_a_winner(pair: Pair) -> str | None:
    better = pair.better
    if not better.top or pair.other.top or better.cutter:
        return None
    if better.suit == SPADES and not better.out(SPADES):
        return f"run your spades first, and the others may throw the cards that beat {pair.that}"
    if not better.rivals_may_hold_spades:
        return f"cash {pair.this} while you have the lead, since {pair.that} can be beaten"
    if better.suit == SPADES:
        return f"the top spade pulls theirs and keeps the lead, while {pair.that} can be beaten"
    if len(better.out(better.suit)) < _TWO_ROUNDS:
        return f"{pair.this} either wins or draws a spade, while {pair.that} can lose in its own suit"
    return f"cash the top {better.one} before it can be cut, since {pair.that} may lose the lead"


def order_the_winners(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if not (better.top and other.top and better.rivals_may_hold_spades) or better.cutter:
        return None
    if other.suit == SPADES and len(better.out(better.suit)) >= _OTHER_SEATS:
        return f"cash the top {better.one} before it can be cut, since {pair.that} wins whenever you play it"
    if better.suit == SPADES:
        return f"pull their spades first, so that {pair.that} is less likely to be cut"
    if len(other.out(other.suit)) < len(better.out(better.suit)):
        return f"fewer {other.suits} are out than {better.suits}, so {pair.that} is likelier to be cut"
    return None


def draw_spades(pair: Pair) -> str | None:
    better = pair.better
    if better.suit != SPADES or pair.same_suit or not better.rivals_may_hold_spades:
        return None
    winners = [held[-1] for held in better.mine[:SPADES] if held and better.is_top(held[-1])]
    if winners and (better.top or len(better.held) >= _ENOUGH_TO_PULL):
        return f"pull their spades first, so that they can’t cut your {card_words(winners[0])}"
    mine, theirs = len(better.held), len(better.out(SPADES))
    return (
        f"you hold {mine} of the last {mine + theirs} spades, so pull theirs" if 2 * mine > theirs else None
    )


def force_out_the_top(pair: Pair) -> str | None:
    better = pair.better
    equals = [card for card in better.held if card != better.card and better.equals(card)]
    if better.above(better.card) != 1 or not equals or better.cutter or _in_sequence(pair.other):
        return None
    if _soon_cut(better):
        return None
    top = short_name(better.out(better.suit)[-1])
    return f"{pair.this} forces out the {top}, and sets up your {short_name(equals[-1])}"


def shorten_a_suit(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    can_cut = (
        better.suit != SPADES and better.mine[SPADES] and len(better.out(better.suit)) > len(better.held)
    )
    if not can_cut or better.cutter or (other.suit != SPADES and len(other.held) <= len(better.held)):
        return None
    if len(better.held) == 1:
        return f"lead your only {better.one}, so that you can cut the next round"
    return (
        f"you hold only two {better.suits}, so lead them off, and you can cut {better.suits} later"
        if len(better.held) == 2
        else None
    )


def keep_the_spades(pair: Pair) -> str | None:
    other = pair.other
    if other.suit != SPADES or pair.same_suit:
        return None
    if other.top:
        return f"{pair.that} wins whenever you play it, so keep it to get the lead back"
    short = [suit for suit in SIDE_SUITS if not other.mine[suit] and len(other.out(suit)) > 1]
    if short:
        likeliest = SUIT_WORDS[max(short, key=lambda suit: len(other.out(suit)))]
        return f"keep your spades to cut {likeliest}, since {pair.that} can be beaten if you lead it"
    if other.low:
        return f"a small spade wins by cutting and not by being led, so keep {pair.that}"
    return f"a higher spade is out, so {pair.that} is likelier to win a trick if you don’t lead it"


def wait_with_an_honour(pair: Pair) -> str | None:
    other = pair.other
    if pair.same_suit or not _exposed(other) or _exposed(pair.better):
        return None
    top, own = short_name(other.out(other.suit)[-1]), short_name(other.held[-1])
    return (
        f"the {top} of {other.suits} is still out, so your {own} does better if someone else leads the suit"
    )


def keep_the_winner(pair: Pair) -> str | None:
    other = pair.other
    if not other.top or pair.better.top or not other.out(other.suit):
        return None
    return f"no {other.one} still out beats {pair.that}, so keep it to get the lead back"


def dont_lead_under_the_top(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if pair.same_suit or other.top or not other.is_top(other.held[-1]) or better.is_top(better.held[-1]):
        return None
    return f"leading from under your {card_words(other.held[-1])} gives them a cheap trick in your best suit"


def choose_the_height(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.top or other.top:
        return None
    if pair.same_suit and better.card > other.card:
        if better.above(better.card) >= _HONOURS:
            return None
        return f"lead high to drive out a top {better.one}, since {pair.that} could lose to a smaller one"
    if pair.same_suit or (better.weak and not other.weak):
        return f"either lead can be beaten, so give up {pair.this} and keep {pair.that} for later"
    return None


def lead_the_likelier(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    over, over_other = better.above(better.card), other.above(other.card)
    if pair.same_suit or better.tricks_left >= _EARLY or not 0 < over < over_other:
        return None
    return f"fewer cards of its suit can beat {pair.this} than {pair.that} ({over} against {over_other})"


def return_the_suit(pair: Pair) -> str | None:
    better = pair.better
    led = [trick.suit for trick in better.view.table.finished if trick.leader == better.partner]
    returns = (
        better.suit in led and pair.other.suit not in led and better.may_hold(better.partner, better.suit)
    )
    return (
        f"Ace led {better.suits} earlier, so lead them back"
        if returns and better.tricks_left >= _EARLY and not better.covering
        else None
    )


def _soon_cut(play: Candidate) -> bool:
    return play.suit != SPADES and play.rivals_may_hold_spades and len(play.out(play.suit)) < _TWO_ROUNDS


def _in_sequence(play: Candidate) -> bool:
    return play.above(play.card) == 1 and sum(map(play.equals, play.held)) > 1


def _exposed(play: Candidate) -> bool:
    """Whether the seat's best card of the suit is an honour that stands alone under a higher one."""
    above = [play.above(card) for card in play.held]
    return 0 < above[-1] < _HONOURS and above.count(above[-1]) == 1 and play.below(play.held[-1]) > above[-1]


LEADS: Table = (
    avoid_a_cut,
    give_a_cut,
    cash_a_winner,
    order_the_winners,
    draw_spades,
    force_a_spade,
    force_out_the_top,
    shorten_a_suit,
    keep_the_spades,
    wait_with_an_honour,
    keep_the_winner,
    dont_lead_under_the_top,
    choose_the_height,
    lead_the_likelier,
    return_the_suit,
)
