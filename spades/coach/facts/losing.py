"""Why one card takes fewer tricks than another, for a seat on Nil or wary of bags."""

from spades.coach.facts.pair import Pair, Table, stronger
from spades.core.cards import SPADES


def duck(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.wins or not other.wins:
        return None
    if other.partner_winning and not other.on_nil:
        if other.last:
            return f"Ace has this trick, and going over with {pair.that} only puts you on lead"
        if other.suit == SPADES and other.top:
            return f"{pair.that} takes a trick whenever you play it, so let this one go"
        return f"stay under Ace, since {pair.that} makes it harder for Duke to take the trick"
    return f"duck, since {pair.that} {'takes' if other.sure else 'may take'} this trick"


def keep_the_lowest_spade(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if (
        better.wins
        or other.wins
        or pair.same_suit
        or other.suit != SPADES
        or other.below(other.card)
        or other.top
    ):
        return None
    return f"{pair.that} goes under any other spade, so get rid of {pair.this} first"


def shed_a_danger(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.wins or other.wins or not stronger(better, other):
        return None
    return f"neither card wins this trick, so get rid of {pair.this}, the likelier to win a later one"


def choose_the_discard(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.wins or other.wins or pair.same_suit or better.suit == SPADES:
        return None
    if other.suit != SPADES and not other.out(other.suit) and better.out(better.suit):
        return f"nobody else has a {other.one} to lead, so throw from {better.suits}, which can still be led"
    if other.lowest and other.weak and not other.highest:
        return f"keep {pair.that}, your lowest {other.one}, to duck with when {other.suits} are led"
    if other.suit != SPADES and len(better.held) < len(other.held) and better.height >= other.height:
        return f"you have fewer {better.suits} than {other.suits} to duck with, so throw from {better.suits}"
    return None


def win_either_way(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if not (better.wins and other.wins):
        return None
    if better.card < other.card:
        return (
            None if better.sure else f"both go over the {better.best_name}, but {pair.this} is easier to beat"
        )
    cause = "either card takes this trick" if other.sure else f"both go over the {better.best_name}"
    return f"{cause}, so use up {pair.this} and keep {pair.that} to duck with"


def spend_a_winner(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if other.wins or not better.wins or better.on_nil:
        return None
    if better.partner_winning and better.should_hold(better.trick.best):
        return f"Ace is winning anyway, so use up {pair.this} now, or it may win a trick of its own"
    if better.short and better.need == 1 and better.sure:
        return f"this trick makes your bid, and after that {pair.this} could only win a bag"
    if better.suit == SPADES and better.top:
        return f"{pair.this} must win a trick some time, so play it now and keep {pair.that} to lose one"
    if not better.sure and not better.top and not better.cuts:
        return f"play {pair.this} while it can still be beaten, and keep {pair.that} to duck with"
    return f"{pair.this} may well win later anyway, so use it now and keep {pair.that} to lose a trick"


def risk_it_now(pair: Pair) -> str | None:
    better = pair.better
    if pair.other.wins or not better.wins or better.sure:
        return None
    return f"risk {pair.this} while someone can still beat it, and keep {pair.that} to duck with"


FOLLOWING: Table = (
    duck,
    keep_the_lowest_spade,
    shed_a_danger,
    choose_the_discard,
    win_either_way,
    spend_a_winner,
    risk_it_now,
)


def lead_into_a_cut(pair: Pair) -> str | None:
    better = pair.better
    if not better.cutter or pair.other.cutter:
        return None
    return f"{better.cutter} is out of {better.suits}, and may cut, which gets you off lead"


def lead_to_lose(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.top or not (other.top or stronger(other, better)):
        return None
    if other.top and other.suit != SPADES and other.out(SPADES):
        return f"give the lead away with {pair.this}, since only a cut can beat {pair.that}"
    if other.top:
        return f"give the lead away with {pair.this}, since leading {pair.that} would keep it"
    return f"lead the card that is easier to beat, since {pair.that} is likelier to hold the trick"


def lose_it_early(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if other.top or not stronger(better, other):
        return None
    if not better.top:
        return f"lose {pair.this} while a higher {better.one} is out, and keep {pair.that} to duck with"
    if better.on_nil or other.suit == SPADES or not other.weak:
        return None
    return f"play your winner first, and keep {pair.that} to give up the lead afterwards"


def keep_the_way_out(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if pair.same_suit or better.top or other.top:
        return None
    if other.lowest and other.weak and not other.highest and not (better.lowest and not better.highest):
        return f"keep {pair.that}, your lowest {other.one}, to duck with when {other.suits} are led"
    if better.suit == SPADES:
        return "lose a spade while a higher one is out, since a spade kept may have to cut"
    if len(better.held) == 1 < len(other.held):
        return f"lose your only {better.one}, and you can throw high cards when {better.suits} are led"
    return None


LEADS: Table = (lead_into_a_cut, lead_to_lose, lose_it_early, keep_the_way_out)
