"""What each fact about leading to take more tricks asserts."""

from spades.core.cards import SPADES, card_words, rank_of
from spades.core.seats import NORTH, SOUTH
from tests.coach.claims.terms import (
    can_cut_later,
    holds_a_winner,
    rival_may_cut,
    spades_out,
    stronger,
    top_spade,
)
from tests.coach.facts import name_of, suit_named

LEADING = {
    "<this> either wins or draws a spade, while <that> can lose in its own suit": lambda b, o: (
        not b.over and o.over and b.suit != SPADES and spades_out(b)
    ),
    r"fewer cards of its suit can beat <this> than <that> \(<n> against <n>\)": lambda b, o, few, more: (
        len(b.over) == int(few) < int(more) == len(o.over)
    ),
    "<seat> is out of <that suit>, and may cut them": lambda b, o, name: rival_may_cut(o, name, o.suit),
    "Ace is out of <this suit>, so lead them for Ace to cut": lambda b, o: (
        not b.solo and b.may_cut(NORTH, b.suit)
    ),
    "<seat> is out of <this suit> and must spend a spade to win, while you keep yours": lambda b, o, name: (
        rival_may_cut(b, name, b.suit) and b.spades
    ),
    "cash <this> while you have the lead, since <that> can be beaten": lambda b, o: not b.over and o.over,
    "the top spade pulls theirs and keeps the lead, while <that> can be beaten": lambda b, o: (
        top_spade(b) and b.out and o.over
    ),
    "cash the top <this suit> before it can be cut, since <that> may lose the lead": lambda b, o: (
        not b.over and o.over and b.suit != SPADES and spades_out(b)
    ),
    "cash the top <this suit> before it can be cut, since <that> wins whenever you play it": lambda b, o: (
        not b.over and top_spade(o) and b.suit != SPADES and spades_out(b)
    ),
    "pull their spades first, so that <that> is less likely to be cut": lambda b, o: (
        b.suit == SPADES != o.suit and b.out
    ),
    "fewer <that suit> are out than <this suit>, so <that> is likelier to be cut": lambda b, o: (
        len(o.out) < len(b.out) and spades_out(b)
    ),
    "pull their spades first, so that they can’t cut your <card>": lambda b, o, card: (
        b.suit == SPADES and b.out and holds_a_winner(b, card)
    ),
    "you hold <n> of the last <n> spades, so pull theirs": lambda b, o, mine, left: (
        (b.suit, int(mine), int(left)) == (SPADES, len(b.mine), len(b.mine + b.out))
    ),
    "<this> forces out the <rank>, and sets up your <rank>": lambda b, o, top, own: (
        [*map(name_of, b.over)] == [top] and any(b.same(card) and name_of(card) == own for card in b.kept)
    ),
    "lead your only <this suit>, so that you can cut the next round": lambda b, o: (
        len(b.mine) == 1 and can_cut_later(b)
    ),
    "you hold only two <this suit>, so lead them off, and you can cut <this suit> later": lambda b, o: (
        len(b.mine) == 2 and can_cut_later(b)
    ),
    "<that> wins whenever you play it, so keep it to get the lead back": lambda b, o: top_spade(o),
    "keep your spades to cut <suit>, since <that> can be beaten if you lead it": lambda b, o, suit: (
        o.suit == SPADES != b.suit and o.over and not o.held(suit_named(suit), SOUTH)
    ),
    "a higher spade is out, so <that> is likelier to win a trick if you don’t lead it": lambda b, o: (
        o.suit == SPADES and o.over
    ),
    "the <rank> of <that suit> is still out, so your <rank> does better if someone else leads the suit": (
        lambda b, o, top, own: (
            (name_of(o.out[-1]), name_of(o.mine[-1])) == (top, own) and o.out[-1] > o.mine[-1]
        )
    ),
    "no <that suit> still out beats <that>, so keep it to get the lead back": lambda b, o: (
        not o.over and o.out
    ),
    "leading from under your <card> gives them a cheap trick in your best suit": lambda b, o, card: (
        card_words(o.mine[-1]) == card and holds_a_winner(o, card) and o.over
    ),
    "lead high to drive out a top <this suit>, since <that> could lose to a smaller one": lambda b, o: (
        b.suit == o.suit and 0 < len(b.over) < min(3, len(o.over))
    ),
    "either lead can be beaten, so give up <this> and keep <that> for later": lambda b, o: (
        b.over and o.over and stronger(o, b)
    ),
    "Ace led <this suit> earlier, so lead them back": lambda b, o: (
        not b.solo and (NORTH, b.suit) in [(trick.leader, trick.suit) for trick in b.hand.table.finished]
    ),
    "run your spades first, and the others may throw the cards that beat <that>": lambda b, o: (
        b.suit == SPADES and not b.out and o.over
    ),
    "a small spade wins by cutting and not by being led, so keep <that>": lambda b, o: (
        o.suit == SPADES != b.suit and o.low and rank_of(o.card) < 10
    ),
}
