"""What each phrase of a reason asserts. `f` is the `Facts` of the card that it recommends."""

import re
from functools import cache

from spades.core.cards import CLUBS, SIDE_SUITS, SPADES, card_words, rank_of, suit_of
from spades.core.seats import EAST, NORTH, SOUTH, WEST
from tests.coach.facts import name_of, seat

_BLANKS = {
    "<n>": r"(\d+(?:\.\d)?)",
    "<rank>": r"(\d+|jack|queen|king|ace|\w+ joker|2 of \w+)",
    "<suit>": r"(clubs?|diamonds?|hearts?|spades?)",
    "<rival>": "(Duke|Vex|Ace)",
    "<card>": r"(\w+ of \w+|\w+ joker)",
}


@cache
def _pattern(phrase):
    return re.compile(re.sub("<[a-z]+>", lambda blank: _BLANKS[blank[0]], phrase))


def matching(claims, text):
    """The one phrase that `text` is, and the words in its blanks."""
    found = [(phrase, match.groups()) for phrase in claims if (match := _pattern(phrase).fullmatch(text))]
    assert len(found) == 1, f"{text!r} matches {found}"
    return found[0]


def bags_cost(f):
    return f.hand.rules.bag_penalty > 0


def bag_possible(f):
    return bags_cost(f) and (f.need < f.left or not f.counts(SOUTH))


def bag_is_free(f):
    rules = f.hand.rules
    bags = f.hand.before.bags[0] + max(0, -f.need)
    last_hand = rules.hand_limit is not None and f.hand.number >= rules.hand_limit
    return not bags_cost(f) or (last_hand and bags + 1 < rules.bag_limit)


def rival_on_nil(f, name):
    return seat(name) in f.rivals and f.on_nil(seat(name))


def covering(f):
    return not f.solo and f.on_nil(NORTH)


def ace_is_winning(f):
    return not f.solo and f.winner == NORTH


def called_low(f):
    return rank_of(f.card) < 10 and (f.lowest or f.low)


def top_spades_kept(f):
    return sum(all(spade > other for other in f.held(SPADES, WEST, NORTH, EAST)) for spade in f.spades)


def keeps_a_high_card(f):
    def beats_most(card):
        out = f.held(suit_of(card), WEST, NORTH, EAST)
        return 2 * sum(other < card for other in out) >= len(out)

    return any(map(beats_most, f.kept))


def can_cut_later(f, suit):
    return f.is_suit(suit) and f.suit != SPADES and f.spades and f.out


# A reason is one phrase, or two with a colon between them: a state of affairs, then what to do.
STATES = {
    "You need <n> more": lambda f, n: int(n) == f.need <= f.left and f.counts(SOUTH),
    "You need every trick": lambda f: f.need == f.left and f.counts(SOUTH),
    "Every trick scores": lambda f: f.hand.bids == (None,) * 4,
    "They still need <n>": lambda f, n: not f.solo and 0 < int(n) == f.their_need <= f.left,
    "<rival> still needs <n>": lambda f, name, n: f.solo and 0 < int(n) == f.short_by(seat(name)) <= f.left,
    "One trick sets them": lambda f: not f.solo and f.their_need == f.left,
    "One trick sets <rival>": lambda f, name: f.solo and f.short_by(seat(name)) == f.left,
    "A bag is free here": bag_is_free,
    "Your bid is made": lambda f: f.need <= 0 < f.target(SOUTH)[0],
    "You're already set": lambda f: f.need > f.left,
    "Your tricks are bags": lambda f: not f.counts(SOUTH) or not f.target(SOUTH)[0],
    "(?:You're on|On) Nil": lambda f: f.on_nil(SOUTH),
    "On Nil, but forced over": lambda f: f.on_nil(SOUTH) and f.winners == list(f.legal),
    "Ace is on Nil and out of <suit>": lambda f, suit: (
        covering(f) and f.is_suit(suit) and f.known_void(NORTH, f.suit)
    ),
    "Ace is safe this trick": lambda f: covering(f) and not f.to_play(NORTH) and f.winner != NORTH,
    "<rival> is on Nil": lambda f, name: f.on_nil(seat(name)),
    "<rival> is on Nil and winning": lambda f, name: f.on_nil(seat(name)) and f.winner == seat(name),
    "<rival> is on Nil and yet to play": lambda f, name: rival_on_nil(f, name) and f.to_play(seat(name)),
    "You hold <n> of the last <n> spades": lambda f, mine, left: (
        (f.suit, int(mine), int(left)) == (SPADES, len(f.mine), len(f.mine + f.out))
    ),
    "Ace led <suit> earlier": lambda f, suit: (
        f.is_suit(suit) and (NORTH, f.suit) in [(trick.leader, trick.suit) for trick in f.hand.table.finished]
    ),
    "Give up the lead": lambda f: not f.place,
    "This trick is yours anyway": lambda f: (
        f.place == 3 and (ace_is_winning(f) or f.winners == list(f.legal))
    ),
    "Duke may beat your partner": lambda f: ace_is_winning(f) and f.may_beat(WEST, f.best),
    "You must overtake Ace": lambda f: ace_is_winning(f) and f.winners == list(f.legal),
    "You can't duck": lambda f: f.winners == list(f.legal),
    "Third hand high": lambda f: f.place == 2 and f.highest,
    "Second hand low": lambda f: f.place == 1 and f.lowest and called_low(f),
    "Cut now": lambda f: f.cuts,
    "Ace is winning": ace_is_winning,
    "Your top spades will make the bid": lambda f: 0 < f.need <= top_spades_kept(f) and f.counts(SOUTH),
    "<rival> may cut": lambda f, name: f.to_play(seat(name)) and f.may_cut(seat(name), f.trick.suit),
    "<rival> may cut too": lambda f, name: (
        f.cuts and f.to_play(seat(name)) and f.may_cut(seat(name), f.trick.suit)
    ),
    "Don't cut yet": lambda f: f.can_cut and not f.wins,
    "You can't win this": lambda f: f.place and not f.winners,
    "You can't beat the <rank>": lambda f, rank: f.best_rank == rank and not f.winners,
}

ACTIONS = {
    "only a cut can save this lead": lambda f: not f.place and not f.over and f.suit != SPADES,
    "every <suit> out beats the <rank>": lambda f, suit, rank: (
        f.is_suit(suit) and f.rank == rank and f.out and f.over == f.out
    ),
    "<n> of the <n> <suit> out can beat it": lambda f, over, out, suit: (
        f.is_suit(suit) and (int(over), int(out)) == (len(f.over), len(f.out))
    ),
    "hope to be beaten": lambda f: f.place < 3,
    "risk the <rank> before it's too late": lambda f, rank: f.rank == rank and f.wins and f.place < 3,
    "get rid of the <rank>": lambda f, rank: rank in (f.rank, card_words(f.card)) and f.loses,
    "get rid of the (?!2 )<rank> of <suit>": lambda f, rank, suit: (
        f.rank == rank and f.is_suit(suit) and f.throws
    ),
    "stay under the <rank>": lambda f, rank: f.best_rank == rank and f.loses,
    "stay under": lambda f: f.ducks,
    "slip the <rank> under the <rank>": lambda f, own, best: (f.rank, f.best_rank) == (own, best) and f.loses,
    "beat the <rank>": lambda f, rank: f.best_rank == rank and f.wins,
    "cut the <rank>": lambda f, rank: f.best_rank == rank and f.cuts,
    "count on Duke to beat the <rank>": lambda f, rank: f.best_rank == rank and f.may_beat(WEST, f.best),
    "lead one": lambda f: not f.place,
    "cut, so that Ace is covered": lambda f: covering(f) and f.cuts and f.to_play(NORTH),
    "cover with the top <suit>": lambda f, suit: (
        f.is_suit(suit) and not f.over and not f.loses and f.to_play(NORTH)
    ),
    "the <rank> gives room to duck": lambda f, rank: (
        f.rank == rank and not f.low and not f.loses and f.to_play(NORTH)
    ),
    "save your high cards|keep high cards to cover later": lambda f: covering(f) and keeps_a_high_card(f),
    "let it stand": lambda f: f.loses,
    "a low lead is hard to duck": lambda f: not f.place and f.low and called_low(f),
    "keep it low": lambda f: f.lowest and f.low and called_low(f),
    "a cut would give cover": lambda f: f.can_cut and not f.wins,
    "this one can't lose": lambda f: f.takes_it(f.card),
    "cash the top <suit>": lambda f, suit: f.is_suit(suit) and not f.place and not f.over,
    "lead low to lose the lead": lambda f: not f.place and f.low and called_low(f),
    "pull theirs": lambda f: not f.place and f.out,
    "lead them back": lambda f: not f.solo and not f.place and not f.known_void(NORTH, f.suit),
    "most <suit> beat the <rank>": lambda f, suit, rank: f.is_suit(suit) and f.rank == rank and f.low,
    "use up the <rank>": lambda f, rank: f.rank == rank and not f.lowest,
    "cut it": lambda f: f.cuts,
    "cut low": lambda f: f.cuts and f.lowest and called_low(f),
    "cut high": lambda f: f.cuts and not f.same(f.winners[0]),
    "take it with the <rank>": lambda f, rank: f.rank == rank and f.takes_it(f.card),
    "play higher": lambda f: f.wins and f.follows,
    "do it cheaply": lambda f: f.lowest,
    "cut over the <rank>": lambda f, rank: f.cuts and f.best_rank == rank and suit_of(f.best) == SPADES,
    "the <rank> is enough": lambda f, rank: f.rank == rank and f.takes_it(f.card) and f.same(f.winners[0]),
    "play the top <suit>": lambda f, suit: f.is_suit(suit) and f.wins and not f.over,
    "hope that someone beats this": lambda f: f.lowest and f.over and f.place < 3,
    "win, or make Duke pay for it": lambda f: f.wins and f.to_play(WEST),
    "Ace plays last": lambda f: not f.solo and f.trick.leader == EAST,
    "a spade kept may win a bag later": lambda f: f.suit == SPADES and bag_possible(f),
    "duck, to dodge a bag": lambda f: f.ducks and bags_cost(f) and (f.need <= 0 or not f.counts(SOUTH)),
    "duck, to feed them bags": lambda f: f.ducks and bags_cost(f) and f.short_by(f.winner) < f.left,
    "save your spades|keep your spades for later": lambda f: f.can_cut and f.suit != SPADES,
    "don't overtake": lambda f: f.ducks,
    "lose this one": lambda f: f.loses and bags_cost(f),
    "keep your higher <suit>": lambda f, suit: f.is_suit(suit) and f.ducks and not f.highest,
    "throw a low <suit>": lambda f, suit: f.is_suit(suit) and f.throws and f.low and called_low(f),
    "let the <rank> go": lambda f, rank: f.rank == rank and f.throws,
    "play low": lambda f: f.follows and called_low(f),
    "play your lowest": lambda f: f.card == f.legal[0],
}

WHOLE = {
    "It's your last card": lambda f: f.left == 1,
    "It's your only <suit>": lambda f, suit: f.is_suit(suit) and f.legal == (f.card,) == tuple(f.mine),
    "It's your only <suit>, and spades must wait": lambda f, suit: (
        f.is_suit(suit) and f.legal == (f.card,) and f.spades
    ),
    "Everyone starts with their lowest club": lambda f: (
        f.hand.rules.low_club_first and f.left == 13 and f.card == f.held(CLUBS, SOUTH)[0]
    ),
    "Your <suit> are as good as each other": lambda f, suit: (
        f.is_suit(suit) and len(f.legal) > 1 and all(map(f.same, f.legal))
    ),
    "No simple rule here, but this works out best": lambda f: len(f.legal) > 1,
    "Your Nil falls here, whatever you play": lambda f: f.on_nil(SOUTH) and all(map(f.takes_it, f.legal)),
    "Give up your Nil, and take this trick": lambda f: f.on_nil(SOUTH) and f.takes_it(f.card),
    "You can't beat the <rank> to save Ace's Nil": lambda f, rank: (
        covering(f) and (f.winner, f.best_rank) == (NORTH, rank) and not f.winners
    ),
    "Save your low <suit> for <rival>'s Nil": lambda f, suit, name: (
        f.is_suit(suit) and not f.lowest and rival_on_nil(f, name) and not f.known_void(seat(name), f.suit)
    ),
    "(You[a-z' ]+), and <rival> may cut this": lambda f, state, name: (
        STATES[state](f) and not f.place and f.may_cut(seat(name), f.suit)
    ),
    "Lose the <rank> while a higher <suit> is out": lambda f, rank, suit: (
        f.rank == rank and f.is_suit(suit) and f.over and f.place < 3
    ),
    "Ace is out of <suit>, and may cut": lambda f, suit: (
        not f.solo and f.is_suit(suit) and f.may_cut(NORTH, f.suit)
    ),
    "Play the <rank> now, and lose the lead later": lambda f, rank: (
        f.rank == rank
        and any(card < max(f.held(suit_of(card), WEST, NORTH, EAST), default=-1) for card in f.kept)
    ),
    "Force out the <rank> to set up your <rank>": lambda f, top, own: (
        list(map(name_of, f.over)) == [top] and any(f.same(card) and name_of(card) == own for card in f.kept)
    ),
    "<rival> is out of <suit>, and must cut to win": lambda f, name, suit: (
        f.is_suit(suit) and f.may_cut(seat(name), f.suit)
    ),
    "Lead your only <suit>, to cut the next": lambda f, suit: (
        not f.place and len(f.mine) == 1 and can_cut_later(f, suit)
    ),
    "Throw your only <suit>, to cut the next": lambda f, suit: (
        f.throws and len(f.mine) == 1 and can_cut_later(f, suit)
    ),
    "Get rid of your <suit>, to cut them later": lambda f, suit: len(f.mine) == 2 and can_cut_later(f, suit),
    "Lead low, and keep the <rank> for later": lambda f, rank: (
        not f.place and f.low and called_low(f) and f.keeps(rank)
    ),
    "Lead low from your longest side suit": lambda f: (
        f.low and f.suit != SPADES and all(len(f.held(suit, SOUTH)) <= len(f.mine) for suit in SIDE_SUITS)
    ),
    "The <rank> may win, or draw out a higher card": lambda f, rank: f.rank == rank and f.over and not f.low,
    "Overtake Ace, to choose the next lead": lambda f: ace_is_winning(f) and f.takes_it(f.card),
    "Use the <rank> now, and keep a lower <suit>": lambda f, rank, suit: (
        f.rank == rank and f.is_suit(suit) and f.wins and not f.lowest
    ),
    "Let the <rank> go here, and keep a lower <suit>": lambda f, rank, suit: (
        f.rank == rank and f.is_suit(suit) and f.loses and f.card > f.mine[0]
    ),
    "High then low shows Ace you had two <suit>": lambda f, suit: (
        f.is_suit(suit) and f.follows and f.loses and f.mine == f.dealt() and f.mine[1:] == [f.card]
    ),
    "Cut with the <rank>, and keep a lower spade": lambda f, rank: f.rank == rank and f.cuts and not f.lowest,
    "Let this one go, and keep the <rank>": lambda f, rank: f.ducks and f.keeps(rank),
}
