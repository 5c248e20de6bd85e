"""What each fact about two cards asserts. `b` is the `Facts` of the better card, and `o` of the other.

The blanks that name the two cards, their suits, the suit led, the best card and the winner are checked by
`is_true`. The words in any other blank are handed to the claim.
"""

from spades.core.cards import SPADES, SUIT_WORDS, card_words, suit_of
from spades.core.seats import EAST, NORTH, SEAT_NAMES, SOUTH, WEST
from tests.coach.facts import name_of, seat, suit_named
from tests.coach.phrases import blanks_in, matching


def is_true(text, b, o):
    """The phrase that `text` is, and whether it holds."""
    phrase, words = matching(CLAIMS, text)
    ambiguous = b.rank == o.rank
    expected = {
        "this": [f"the {card_words(b.card)}"] + [f"the {b.rank}"] * (not ambiguous),
        "that": [f"the {card_words(o.card)}"] + [f"the {o.rank}"] * (not ambiguous),
        "this suit": suit_words(b.suit),
        "that suit": suit_words(o.suit),
        "suit led": suit_words(b.trick.suit) if b.place else [],
        "best": [b.best_rank],
        "winner": [SEAT_NAMES[b.winner]] if b.place else [],
    }
    filled = [*zip(blanks_in(phrase), words, strict=True)]
    named_right = all(word in expected[blank] for blank, word in filled if blank in expected)
    return phrase, named_right and CLAIMS[phrase](
        b, o, *(word for blank, word in filled if blank not in expected)
    )


def suit_words(suit):
    return [SUIT_WORDS[suit], SUIT_WORDS[suit][:-1]]


def only_b_wins(b, o):
    return b.wins and o.loses


def only_o_wins(b, o):
    return o.wins and b.loses


def both_win(b, o):
    return b.wins and o.wins


def both_lose(b, o):
    return b.loses and o.loses


def both_throw(b, o):
    return b.throws and o.throws and b.suit != o.suit


def stronger(one, other):
    if one.suit == other.suit:
        return one.card > other.card
    return (one.place and one.suit == SPADES) or one.beaten_by < other.beaten_by


def ace_is_winning(f):
    return not f.solo and f.winner == NORTH


def rival_may_beat(f, name, card):
    return seat(name) in f.rivals and f.may_beat(seat(name), card)


def rival_may_cut(f, name, suit):
    return seat(name) in f.rivals and f.to_play(seat(name)) and f.may_cut(seat(name), suit)


def holds_a_winner(f, words):
    return any(card_words(card) == words and f.is_top(card) for card in f.kept)


def top_spade(f):
    return f.suit == SPADES and not f.over


def can_cut_later(f):
    return f.suit != SPADES and f.spades and f.out


def spades_out(f):
    return f.held(SPADES, WEST, NORTH, EAST)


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
        not b.solo and b.trick.leader == EAST and only_o_wins(b, o) and b.may_beat(NORTH, b.best)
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
    "neither card can win this trick, so keep the stronger, <that>, for a later one": lambda b, o: (
        both_lose(b, o) and stronger(o, b)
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
}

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
    "<this> makes them spend a higher <this suit> than <that> does": lambda b, o: (
        b.suit == o.suit and 0 < len(b.over) < len(o.over)
    ),
    "either lead can be beaten, so give up <this> and keep <that> for later": lambda b, o: (
        b.over and o.over and stronger(o, b)
    ),
    "Ace led <this suit> earlier, so lead them back": lambda b, o: (
        not b.solo and (NORTH, b.suit) in [(trick.leader, trick.suit) for trick in b.hand.table.finished]
    ),
}

LOSING = {
    "<that> goes under any other spade, so get rid of <this> first": lambda b, o: (
        both_lose(b, o) and o.suit == SPADES and o.over == o.out
    ),
    "Ace has this trick, and going over with <that> only puts you on lead": lambda b, o: (
        ace_is_winning(b) and b.loses and o.takes_it(o.card)
    ),
    "stay under Ace, since <that> makes it harder for Duke to take the trick": lambda b, o: (
        ace_is_winning(b) and only_o_wins(b, o) and b.to_play(WEST)
    ),
    "duck, since <that> takes this trick": lambda b, o: b.loses and o.takes_it(o.card),
    "duck, since <that> may take this trick": only_o_wins,
    "neither card wins this trick, so get rid of <this>, the likelier to win a later one": lambda b, o: (
        both_lose(b, o) and stronger(b, o)
    ),
    "nobody else has a <that suit> to lead, so throw from <this suit>, which can still be led": lambda b, o: (
        both_throw(b, o) and b.out and not o.out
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
    "<seat> is out of <this suit>, and may cut and take the lead from you": lambda b, o, name: rival_may_cut(
        b, name, b.suit
    ),
    "give the lead away with <this>, since leading <that> would likely keep it": lambda b, o: (
        b.over and not o.over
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

NILS = {
    "Ace is winning this trick, so go over the <best>": lambda b, o: b.winner == NORTH and only_b_wins(b, o),
    "Ace is out of <this suit>, and can throw a dangerous card on them": lambda b, o: b.known_void(
        NORTH, b.suit
    ),
    "lead high, since Ace can duck under <this> more easily than under <that>": lambda b, o: (
        not b.place and stronger(b, o)
    ),
    "Ace has yet to play, and has more room to duck under <this>": lambda b, o: (
        b.to_play(NORTH) and b.wins and b.card > o.card
    ),
    "Ace has yet to play, and can shed even high <suit led> under your cut": lambda b, o: (
        b.to_play(NORTH) and b.cuts and o.loses
    ),
    "Ace is safe on this trick, so save <that> to cover a later one": lambda b, o: (
        not b.to_play(NORTH) and b.winner != NORTH and stronger(o, b)
    ),
    "<this> is enough to go over Ace, so save <that> to cover a later trick": lambda b, o: (
        b.winner == NORTH and b.wins and stronger(o, b)
    ),
    "keep <that> to cover Ace on a later trick": lambda b, o: stronger(o, b),
    "run out of <this suit> sooner, so that you can cut to cover Ace": lambda b, o: (
        len(b.mine) < len(o.mine) and can_cut_later(b)
    ),
    "go for this trick, so that you choose the next lead and the rivals don’t": only_b_wins,
    "<winner> is winning this trick, so stay under the <best>": lambda b, o: (
        b.on_nil(b.winner) and only_o_wins(b, o)
    ),
    "<seat> is out of <that suit>, and could throw a dangerous card on them": lambda b, o, name: o.known_void(
        seat(name), o.suit
    ),
    "lead low, since <seat> can duck under <that> more easily than under <this>": lambda b, o, name: (
        b.on_nil(seat(name)) and not b.place and stronger(o, b)
    ),
    "<seat> has yet to play, and <that> would give more room to duck": lambda b, o, name: (
        b.on_nil(seat(name)) and b.to_play(seat(name)) and o.wins and o.card > b.card
    ),
    "keep <that> for later, since a low <that suit> is hard for <seat> to duck": lambda b, o, name: (
        b.on_nil(seat(name)) and o.low and not o.known_void(seat(name), o.suit)
    ),
    "<seat> is safe on this trick, so go for the lead and attack on the next": lambda b, o, name: (
        not b.to_play(seat(name)) and b.winner != seat(name) and only_b_wins(b, o)
    ),
    "fewer cards are out under <this> than under <that>, for <seat> to duck with": lambda b, o, name: (
        b.on_nil(seat(name)) and len(b.out) - len(b.over) < len(o.out) - len(o.over)
    ),
}

CLAIMS = WINNING | LEADING | LOSING | NILS
