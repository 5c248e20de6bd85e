"""Why one card takes more tricks than another, once a trick has been led."""

from spades.coach.facts.pair import Pair, Table, raises, stronger
from spades.core.cards import SPADES, SUIT_WORDS, beats, card_words, suit_of
from spades.core.seats import across_from
from spades.players.expert.candidate import Candidate, short_name

_SECOND, _THIRD = 1, 2
"""The cards already on the table."""


def go_for_the_trick(pair: Pair) -> str | None:
    better = pair.better
    if not better.wins or pair.other.wins or better.partner_winning:
        return None
    leaves = f"{pair.that} leaves {better.winner_name} winning"
    if better.cuts and suit_of(better.trick.best) == SPADES:
        return f"cut over the {better.best_name}, since {leaves}"
    if better.cuts:
        return f"cut while you can, since {leaves}"
    if better.sure:
        return f"{pair.this} takes this trick for certain, and {leaves}"
    if better.top:
        return f"take it with {pair.this} before {better.suits} start to be cut, since {leaves}"
    if all(rival in better.rival_nils for rival in better.rivals_to_play):
        return f"only a Nil bidder can still beat {pair.this}, and won’t want to, while {leaves}"
    if len(better.trick.cards) == _THIRD:
        return f"third hand plays high, to win or to force out a higher card, and {leaves}"
    return f"{pair.this} wins or forces out a higher card, and {leaves}"


def go_over_partner(pair: Pair) -> str | None:
    better = pair.better
    if not better.wins or pair.other.wins or not better.partner_winning:
        return None
    if not better.view.tricks_count(better.trick.winner):
        return "Ace’s tricks don’t count toward your bid, so win this one yourself"
    rival = better.threat_to(better.trick.best)
    if rival and raises(better) and (not better.cutter or (better.suit == SPADES and not better.weak)):
        deed = "cut" if better.cuts else "go over"
        return f"{rival} has yet to play and may beat Ace’s {better.best_name}, so {deed} it"
    winners = [card for card in better.view.holding if card != better.card and better.is_top(card)]
    return f"overtake Ace to get the lead, and then play your {card_words(winners[0])}" if winners else None


def play_high_enough(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if not (other.wins and better.wins and better.card > other.card):
        return None
    if better.cuts:
        led = SUIT_WORDS[better.trick.suit]
        if better.cutter:
            return f"{better.cutter} is out of {led} too, so cut high"
        return None if other.is_sure(other.card) else f"cut high, in case a rival is out of {led} too"
    rival = other.threat_to(other.card)
    if not rival or other.cutter:
        return None
    if better.top:
        return f"{rival} has yet to play and may beat {pair.that}, but has no {better.one} over {pair.this}"
    return f"{rival} has yet to play, and needs a higher {better.one} to beat {pair.this} than {pair.that}"


def win_cheaply(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if not (other.wins and better.wins and better.card < other.card):
        return None
    if better.sure:
        return f"{pair.this} is enough to win, so keep {pair.that} for another trick"
    if better.is_sure(better.card):
        return f"no rival can beat {pair.this} here, so keep {pair.that} for another trick"
    if better.cutter and better.suit != SPADES:
        return f"{better.cutter} is out of {better.suits} and may cut either card, so risk the lower"
    if better.cuts:
        return f"cut with {pair.this}, and keep {pair.that} for another trick"
    if _ace_may_win_last(better):
        return f"second hand plays low when Ace plays last, so keep {pair.that} for another trick"
    return f"{pair.this} beats the {better.best_name} too, so keep {pair.that} for another trick"


def hold_back(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.wins or not other.wins:
        return None
    if other.partner_winning:
        return f"Ace is already winning, so save {pair.that} for another trick"
    if other.suit == SPADES and other.top:
        return f"{pair.that} wins whenever you play it, so lose {pair.this} now and take that trick later"
    if other.cutter and other.threat_to(other.card):
        return (
            f"{other.cutter} is out of {SUIT_WORDS[other.trick.suit]}, and may beat {pair.that} with a spade"
        )
    if _ace_may_win_last(other):
        return f"Ace plays last and may win this trick, so keep {pair.that} for a later one"
    if rival := other.threat_to(other.card):
        return f"{rival} has yet to play and may beat {pair.that}, so keep it for a later trick"
    if other.cuts and better.suit != SPADES and not better.top:
        return f"throw a loser instead of cutting, and keep {pair.that} to win a later trick"
    return None


def keep_the_stronger(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.wins or other.wins or not stronger(other, better):
        return None
    may_be_cut = any(other.may_cut(rival, other.suit) for rival in other.rivals)
    if pair.same_suit and not other.top and (may_be_cut or other.weak):
        return "neither card can win this trick, so spend the lower one on it"
    if may_be_cut:
        forces = f"neither card wins this trick, so keep {pair.that}, which can at least force out a spade"
        return forces if other.top else None
    if other.top and other.card in other.held[-2:]:
        return f"neither card wins this trick, and after it no {other.one} out beats {pair.that}, so keep it"
    if pair.same_suit or other.suit == SPADES or not (other.weak or other.top):
        return f"neither card can win this trick, so keep the stronger, {pair.that}, for a later one"
    return None


def choose_the_discard(pair: Pair) -> str | None:
    better, other = pair.better, pair.other
    if better.wins or other.wins or pair.same_suit or SPADES in (better.suit, other.suit):
        return None
    if other.top and other.out(other.suit) and better.top_card_stays and not other.top_card_stays:
        return f"throw {pair.this}, and you still hold the top card in both {better.suits} and {other.suits}"
    if not better.out(better.suit) and other.out(other.suit) and better.rivals_may_hold_spades:
        return f"nobody else has a {better.one}, so {pair.this} is likely to be cut if you lead it"
    if other.guards and not better.guards:
        return f"{pair.that} guards your {short_name(other.held[-1])}, so throw from another suit"
    if better.opens_a_cut and not other.opens_a_cut:
        return f"throw your last {better.one}, so that you can cut {better.suits}"
    if better.mine[SPADES] and len(better.held) < min(len(other.held), len(better.out(better.suit))):
        return f"throw from the shorter suit, so that you can cut {better.suits} sooner"
    if other.is_top(other.held[-1]) and not better.is_top(better.held[-1]):
        return f"you hold the top {other.one}, so keep that suit long and throw a {better.one}"
    return None


def signal_a_doubleton(pair: Pair) -> str | None:
    better = pair.better
    first_of_two = pair.same_suit and better.held == (pair.other.card, better.card) and not better.off_suit
    heard = better.partner is not None and better.mine[SPADES]
    if better.wins or not (first_of_two and heard and better.is_doubleton_without_king(better.suit)):
        return None
    return f"high and then low tells Ace that you can cut the third round of {better.suits}"


def _ace_may_win_last(play: Candidate) -> bool:
    led = play.trick.suit
    threats = play.could_hold(play.partner, led) or play.could_hold(play.partner, SPADES)
    if len(play.trick.cards) != _SECOND or not threats or play.view.is_nil(across_from(play.view.seat)):
        return False
    return beats(threats[-1], play.trick.best)


FOLLOWING: Table = (
    go_for_the_trick,
    go_over_partner,
    play_high_enough,
    win_cheaply,
    hold_back,
    keep_the_stronger,
    choose_the_discard,
    signal_a_doubleton,
)
