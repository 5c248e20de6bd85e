"""What each fact about taking fewer tricks asserts."""

from spades.core.cards import SPADES
from spades.core.seats import NORTH, SOUTH, WEST
from tests.coach.claims.terms import (
    ace_is_winning,
    both_lose,
    both_throw,
    both_win,
    only_b_wins,
    only_o_wins,
    rival_may_cut,
    spades_out,
    stronger,
    top_spade,
)

LOSING = {
    "<that> goes under any other spade, so get rid of <this> first": lambda b, o: (
        both_lose(b, o) and o.suit == SPADES and o.over == o.out
    ),
    "Ace has this trick, and going over with <that> only puts you on lead": lambda b, o: (
        ace_is_winning(b) and b.loses and o.takes_it(o.card)
    ),
    "<that> takes a trick whenever you play it, so let this one go": lambda b, o: top_spade(o) and b.loses,
    "stay under Ace, since <that> makes it harder for Duke to take the trick": lambda b, o: (
        ace_is_winning(b) and only_o_wins(b, o) and b.to_play(WEST)
    ),
    "duck, since <that> takes this trick": lambda b, o: b.loses and o.takes_it(o.card),
    "duck, since <that> may take this trick": only_o_wins,
    "neither card wins this trick, so get rid of <this>, the likelier to win a later one": lambda b, o: (
        both_lose(b, o) and stronger(b, o)
    ),
    "nobody else has a <that suit> to lead, so throw from <this suit>, which can still be led": lambda b, o: (
        both_throw(b, o) and b.out and not o.out and o.suit != SPADES
    ),
    "keep <that>, your lowest <that suit>, to duck with when <that suit> are led": lambda b, o: (
        o.lowest and o.low and b.suit != o.suit
    ),
    "you have fewer <this suit> than <that suit> to duck with, so throw from <this suit>": lambda b, o: (
        both_throw(b, o) and len(b.mine) < len(o.mine)
    ),
    "both go over the <best>, but <this> is easier to beat": lambda b, o: (
        both_win(b, o) and b.place < 3 and len(b.over) > len(o.over)
    ),
    "either card takes this trick, so use up <this> and keep <that> to duck with": lambda b, o: (
        o.takes_it(o.card) and stronger(b, o)
    ),
    "both go over the <best>, so use up <this> and keep <that> to duck with": lambda b, o: (
        both_win(b, o) and stronger(b, o)
    ),
    "Ace is winning anyway, so use up <this> now, or it may win a trick of its own": lambda b, o: (
        ace_is_winning(b) and only_b_wins(b, o)
    ),
    "this trick makes your bid, and after that <this> could only win a bag": lambda b, o: (
        b.need == 1 and b.counts(SOUTH) and b.takes_it(b.card)
    ),
    "<this> must win a trick some time, so play it now and keep <that> to lose one": lambda b, o: (
        top_spade(b) and only_b_wins(b, o)
    ),
    "play <this> while it can still be beaten, and keep <that> to duck with": lambda b, o: (
        only_b_wins(b, o) and b.over and b.place < 3
    ),
    "<this> may well win later anyway, so use it now and keep <that> to lose a trick": lambda b, o: (
        only_b_wins(b, o) and stronger(b, o)
    ),
    "risk <this> while someone can still beat it, and keep <that> to duck with": lambda b, o: (
        only_b_wins(b, o) and any(b.may_beat(each, b.card) for each in (WEST, NORTH))
    ),
    "<seat> is out of <this suit>, and may cut, which gets you off lead": lambda b, o, name: rival_may_cut(
        b, name, b.suit
    ),
    "give the lead away with <this>, since leading <that> would keep it": lambda b, o: (
        b.over and not o.over and (o.suit == SPADES or not spades_out(o))
    ),
    "give the lead away with <this>, since only a cut can beat <that>": lambda b, o: (
        b.over and not o.over and o.suit != SPADES and spades_out(o)
    ),
    "lead the card that is easier to beat, since <that> is likelier to hold the trick": lambda b, o: stronger(
        o, b
    ),
    "lose <this> while a higher <this suit> is out, and keep <that> to duck with": lambda b, o: (
        b.over and stronger(b, o)
    ),
    "play your winner first, and keep <that> to give up the lead afterwards": lambda b, o: (
        o.over and not b.over
    ),
    "lose a spade while a higher one is out, since a spade kept may have to cut": lambda b, o: (
        b.suit == SPADES != o.suit and b.over
    ),
    "lose your only <this suit>, and you can throw high cards when <this suit> are led": lambda b, o: (
        len(b.mine) == 1 and b.over
    ),
}
