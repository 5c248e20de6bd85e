"""What each fact about taking more tricks, once a trick has been led asserts."""

from spades.core.cards import SPADES, suit_of
from spades.core.seats import EAST, NORTH
from tests.coach.claims.terms import (
    ace_is_winning,
    both_lose,
    both_throw,
    both_win,
    can_cut_later,
    holds_a_winner,
    only_b_wins,
    only_o_wins,
    rival_may_beat,
    rival_may_cut,
    spades_out,
    stronger,
    top_spade,
)
from tests.coach.facts import name_of

WINNING = {
    "only a Nil bidder can still beat <this>, and won’t want to, while <that> leaves <winner> winning": (
        lambda b, o: only_b_wins(b, o) and all(b.on_nil(it) for it in b.rivals if b.to_play(it))
    ),
    "neither card wins this trick, so keep <that>, which can at least force out a spade": lambda b, o: (
        both_lose(b, o) and stronger(o, b) and any(o.may_cut(it, o.suit) for it in o.rivals)
    ),
    "cut over the <best>, since <that> leaves <winner> winning": lambda b, o: (
        b.cuts and o.loses and suit_of(b.best) == SPADES
    ),
    "second hand plays low when Ace plays last, so keep <that> for another trick": lambda b, o: (
        not b.solo and b.trick.leader == EAST and stronger(o, b)
    ),
    "cut while you can, since <that> leaves <winner> winning": lambda b, o: b.cuts and o.loses,
    "<this> takes this trick for certain, and <that> leaves <winner> winning": lambda b, o: (
        b.takes_it(b.card) and o.loses
    ),
    "take it with <this> before <this suit> start to be cut, "
    "since <that> leaves <winner> winning": lambda b, o: (
        only_b_wins(b, o) and not b.over and b.suit != SPADES and spades_out(b)
    ),
    "third hand plays high, to win or to force out a higher card, and <that> leaves <winner> winning": (
        lambda b, o: b.place == 2 and only_b_wins(b, o)
    ),
    "<this> wins or forces out a higher card, and <that> leaves <winner> winning": only_b_wins,
    "Ace’s tricks don’t count toward your bid, so win this one yourself": lambda b, o: (
        ace_is_winning(b) and not b.counts(NORTH) and only_b_wins(b, o)
    ),
    "<seat> has yet to play and may beat Ace’s <best>, so (?:cut|go over) it": lambda b, o, name: (
        ace_is_winning(b)
        and rival_may_beat(b, name, b.best)
        and only_b_wins(b, o)
        and (b.suit == SPADES or not rival_may_cut(b, name, b.suit))
    ),
    "overtake Ace to get the lead, and then play your <card>": lambda b, o, card: (
        ace_is_winning(b) and only_b_wins(b, o) and holds_a_winner(b, card)
    ),
    "<seat> is out of <suit led> too, so cut high": lambda b, o, name: (
        b.cuts and o.cuts and b.card > o.card and rival_may_cut(b, name, b.trick.suit)
    ),
    "<seat> has yet to play and may beat <that>, but has no <this suit> over <this>": lambda b, o, name: (
        both_win(b, o) and rival_may_beat(o, name, o.card) and o.over and not b.over
    ),
    "<seat> has yet to play, and needs a higher <this suit> to beat <this> than <that>": lambda b, o, name: (
        both_win(b, o) and rival_may_beat(o, name, o.card) and len(o.over) > len(b.over)
    ),
    "<this> is enough to win, so keep <that> for another trick": lambda b, o: (
        b.takes_it(b.card) and stronger(o, b)
    ),
    "no rival can beat <this> here, so keep <that> for another trick": lambda b, o: (
        b.wins and stronger(o, b) and not any(b.may_beat(each, b.card) for each in b.rivals)
    ),
    "<seat> is out of <this suit> and may cut either card, so risk the lower": lambda b, o, name: (
        b.follows and o.follows and b.card < o.card and rival_may_cut(b, name, b.suit)
    ),
    "cut with <this>, and keep <that> for another trick": lambda b, o: b.cuts and stronger(o, b),
    "<this> beats the <best> too, so keep <that> for another trick": lambda b, o: (
        both_win(b, o) and stronger(o, b)
    ),
    "Ace is already winning, so save <that> for another trick": lambda b, o: (
        ace_is_winning(b) and only_o_wins(b, o)
    ),
    "<that> wins whenever you play it, so lose <this> now and take that trick later": lambda b, o: (
        top_spade(o) and b.loses
    ),
    "<seat> is out of <suit led>, and may beat <that> with a spade": lambda b, o, name: (
        only_o_wins(b, o) and rival_may_cut(o, name, o.trick.suit) and (o.suit != SPADES or o.over)
    ),
    "Ace plays last and may win this trick, so keep <that> for a later one": lambda b, o: (
        not (b.solo or b.bid_nil(NORTH))
        and b.trick.leader == EAST
        and only_o_wins(b, o)
        and b.may_beat(NORTH, b.best)
    ),
    "<seat> has yet to play and may beat <that>, so keep it for a later trick": lambda b, o, name: (
        only_o_wins(b, o) and rival_may_beat(o, name, o.card)
    ),
    "throw a loser instead of cutting, and keep <that> to win a later trick": lambda b, o: (
        o.cuts and b.throws and b.over
    ),
    "neither card wins this trick, and after it no <that suit> out beats <that>, so keep it": lambda b, o: (
        both_lose(b, o) and not o.over
    ),
    "neither card can win this trick, so spend the lower one on it": lambda b, o: (
        both_lose(b, o) and b.suit == o.suit and b.card < o.card
    ),
    "neither card can win this trick, so keep the stronger, <that>, for a later one": lambda b, o: (
        both_lose(b, o) and stronger(o, b)
    ),
    "throw <this>, and you still hold the top card in both <this suit> and <that suit>": lambda b, o: (
        both_throw(b, o) and not o.over and any(b.is_top(card) for card in b.mine if card != b.card)
    ),
    "nobody else has a <this suit>, so <this> is likely to be cut if you lead it": lambda b, o: (
        both_throw(b, o) and not b.out and o.out and spades_out(b)
    ),
    "<that> guards your <rank>, so throw from another suit": lambda b, o, rank: (
        both_throw(b, o)
        and name_of(o.mine[-1]) == rank != o.rank
        and len(o.mine) - 1 == sum(card > o.mine[-1] for card in o.out)
    ),
    "throw your last <this suit>, so that you can cut <this suit>": lambda b, o: (
        both_throw(b, o) and len(b.mine) == 1 and can_cut_later(b)
    ),
    "throw from the shorter suit, so that you can cut <this suit> sooner": lambda b, o: (
        both_throw(b, o) and len(b.mine) < len(o.mine) and can_cut_later(b)
    ),
    "you hold the top <that suit>, so keep that suit long and throw a <this suit>": lambda b, o: (
        both_throw(b, o) and o.is_top(o.mine[-1])
    ),
    "high and then low tells Ace that you can cut the third round of <this suit>": lambda b, o: (
        not b.solo and b.follows and b.loses and b.mine == b.dealt() == [o.card, b.card] and b.spades
    ),
    "cut high, in case a rival is out of <suit led> too": lambda b, o: (
        b.cuts and o.cuts and b.card > o.card and any(o.may_beat(each, o.card) for each in o.rivals)
    ),
}
