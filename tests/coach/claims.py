"""What each phrase of a reason asserts. `f` is the `Facts` of the card that it recommends."""

import re
from functools import cache

from spades.core.cards import SIDE_SUITS, SPADES, rank_word, suit_of
from spades.core.seats import EAST, NORTH, SOUTH, WEST
from tests.coach.facts import seat

_BLANKS = {
    "<n>": r"(\d+(?:\.\d)?)",
    "<rank>": r"(\d+|jack|queen|king|ace)",
    "<suit>": r"(clubs?|diamonds?|hearts?|spades?)",
    "<rival>": "(Duke|Vex)",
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
    last_hand = rules.hand_limit in (1, f.hand.leader + 1)
    return not bags_cost(f) or (last_hand and f.hand.before.bags[0] + max(0, -f.need) + 1 < rules.bag_limit)


def top_spades_kept(f):
    return sum(all(spade > other for other in f.held(SPADES, WEST, NORTH, EAST)) for spade in f.spades)


def keeps_a_high_card(f):
    def beats_most(card):
        out = f.held(suit_of(card), WEST, NORTH, EAST)
        return 2 * sum(other < card for other in out) >= len(out)

    return any(map(beats_most, f.kept))


def can_ruff_later(f, suit):
    return f.is_suit(suit) and f.suit != SPADES and f.spades and f.out


# A reason is one phrase, or two with a colon between them: a state of affairs, then what to do.
STATES = {
    "You need <n> more": lambda f, n: int(n) == f.need <= f.left and f.counts(SOUTH),
    "You need every trick": lambda f: f.need == f.left and f.counts(SOUTH),
    "They still need <n>": lambda f, n: 0 < int(n) == f.their_need <= f.left,
    "One trick sets them": lambda f: f.their_need == f.left,
    "A bag is free here": bag_is_free,
    "Your bid is made": lambda f: f.need <= 0 < f.hand.bids[SOUTH] + f.hand.bids[NORTH],
    "Your bid is lost": lambda f: f.need > f.left,
    "Your tricks are bags": lambda f: not f.counts(SOUTH) or f.hand.bids[SOUTH] == f.hand.bids[NORTH] == 0,
    "(?:You're on|On) Nil": lambda f: f.on_nil(SOUTH),
    "On Nil, but forced over": lambda f: f.on_nil(SOUTH) and f.winners == list(f.legal),
    "Ace is on Nil": lambda f: f.on_nil(NORTH),
    "Ace is on Nil and winning": lambda f: f.on_nil(NORTH) and f.winner == NORTH,
    "Ace is on Nil and out of <suit>": lambda f, suit: (
        f.on_nil(NORTH) and f.is_suit(suit) and f.known_void(NORTH, f.suit)
    ),
    "Ace is safe this trick": lambda f: f.on_nil(NORTH) and not f.to_play(NORTH) and f.winner != NORTH,
    "<rival> is on Nil": lambda f, name: (
        f.on_nil(seat(name)) and (f.winner == seat(name) or f.to_play(seat(name)))
    ),
    "<rival> is on Nil and winning": lambda f, name: f.on_nil(seat(name)) and f.winner == seat(name),
    "<rival> is on Nil and yet to play": lambda f, name: f.on_nil(seat(name)) and f.to_play(seat(name)),
    "Your <suit> are equals": lambda f, suit: f.is_suit(suit) and len(f.legal) > 1,
    "You hold <n> of the last <n> spades": lambda f, mine, left: (
        (f.suit, int(mine), int(left)) == (SPADES, len(f.mine), len(f.mine + f.out))
    ),
    "Ace led <suit> earlier": lambda f, suit: (
        f.is_suit(suit) and (NORTH, f.suit) in [(trick.leader, trick.suit) for trick in f.hand.table.finished]
    ),
    "A cheap exit": lambda f: not f.place and f.low,
    "Your side wins this anyway": lambda f: (
        f.place == 3 and (f.winner == NORTH or f.winners == list(f.legal))
    ),
    "Duke may beat Ace's <rank>": lambda f, rank: (
        (f.winner, f.best_rank) == (NORTH, rank) and f.may_beat(WEST, f.best)
    ),
    "You must overtake Ace": lambda f: f.winner == NORTH and f.winners == list(f.legal),
    "You can't duck": lambda f: f.winners == list(f.legal),
    "Third hand high": lambda f: f.place == 2 and f.highest,
    "Second hand low": lambda f: f.place == 1 and f.lowest,
    "Ruff now": lambda f: f.ruffs,
    "Ace is winning": lambda f: f.winner == NORTH,
    "Ace's <rank> is winning": lambda f, rank: (f.winner, f.best_rank) == (NORTH, rank),
    "Your top spades will make the bid": lambda f: 0 < f.need <= top_spades_kept(f) and f.counts(SOUTH),
    "Duke may ruff": lambda f: f.to_play(WEST) and f.may_ruff(WEST, f.trick.suit),
    "Duke may ruff too": lambda f: f.ruffs and f.to_play(WEST) and f.may_ruff(WEST, f.trick.suit),
    "Don't ruff yet": lambda f: f.can_ruff and not f.wins,
    "You can't win this": lambda f: f.place and not f.winners,
    "You can't beat the <rank>": lambda f, rank: f.best_rank == rank and not f.winners,
}

ACTIONS = {
    "any will do": lambda f: all(map(f.same, f.legal)),
    "only a ruff can save this lead": lambda f: not f.place and not f.over and f.suit != SPADES,
    "every <suit> out beats the <rank>": lambda f, suit, rank: (
        f.is_suit(suit) and f.rank == rank and f.out and f.over == f.out
    ),
    "<n> of <n> <suit> out can beat it": lambda f, over, out, suit: (
        f.is_suit(suit) and (int(over), int(out)) == (len(f.over), len(f.out))
    ),
    "hope to be beaten": lambda f: f.place < 3,
    "risk the <rank> now, while others follow": lambda f, rank: f.rank == rank and f.wins and f.place < 3,
    "be rid of the <rank> of <suit>": lambda f, rank, suit: f.rank == rank and f.is_suit(suit) and f.throws,
    "stay under the <rank>": lambda f, rank: f.best_rank == rank and f.loses,
    "shed the <rank> under the <rank>": lambda f, own, best: (f.rank, f.best_rank) == (own, best) and f.loses,
    "beat the <rank>": lambda f, rank: f.best_rank == rank and f.wins,
    "ruff the <rank>": lambda f, rank: f.best_rank == rank and f.ruffs,
    "count on Duke to beat the <rank>": lambda f, rank: f.best_rank == rank and f.may_beat(WEST, f.best),
    "lead one": lambda f: not f.place,
    "ruff, to give Ace cover": lambda f: f.ruffs and f.to_play(NORTH),
    "cover with the top <suit>": lambda f, suit: (
        f.is_suit(suit) and not f.over and not f.loses and f.to_play(NORTH)
    ),
    "the <rank> gives room to duck": lambda f, rank: (
        f.rank == rank and not f.low and not f.loses and f.to_play(NORTH)
    ),
    "save your high cards|keep high cards for later cover": keeps_a_high_card,
    "let it stand": lambda f: f.loses,
    "a low lead is hard to duck": lambda f: not f.place and f.low,
    "keep it low": lambda f: f.ducks or (f.lowest and f.low),
    "a ruff would give cover": lambda f: f.can_ruff and not f.wins,
    "this one can't lose": lambda f: f.takes_it(f.card),
    "cash the top <suit>": lambda f, suit: f.is_suit(suit) and not f.place and not f.over,
    "lead low to lose the lead": lambda f: not f.place and f.low,
    "draw theirs": lambda f: not f.place and f.out,
    "return the suit": lambda f: not f.place and not f.known_void(NORTH, f.suit),
    "most <suit> out beat the <rank>": lambda f, suit, rank: f.is_suit(suit) and f.rank == rank and f.low,
    "shed the <rank>": lambda f, rank: f.rank == rank and not f.lowest,
    "ruff it": lambda f: f.ruffs,
    "ruff low": lambda f: f.ruffs and f.lowest,
    "ruff high": lambda f: f.ruffs and not f.same(f.winners[0]),
    "take it with the <rank>": lambda f, rank: f.rank == rank and f.takes_it(f.card),
    "play higher": lambda f: f.wins and f.follows,
    "do it cheaply": lambda f: f.lowest,
    "overruff the <rank>": lambda f, rank: f.ruffs and f.best_rank == rank and suit_of(f.best) == SPADES,
    "the <rank> is enough": lambda f, rank: f.rank == rank and f.takes_it(f.card) and f.same(f.winners[0]),
    "play the top <suit>": lambda f, suit: f.is_suit(suit) and f.wins and not f.over,
    "go low, and hope to be beaten": lambda f: f.lowest and f.over and f.place < 3,
    "win, or make Duke pay for it": lambda f: f.wins and f.to_play(WEST),
    "Ace plays last": lambda f: f.trick.leader == EAST,
    "a spade kept may win a bag later": lambda f: f.suit == SPADES and bag_possible(f),
    "duck, to dodge a bag": lambda f: f.ducks and bags_cost(f) and (f.need <= 0 or not f.counts(SOUTH)),
    "duck, to feed them bags": lambda f: f.ducks and bags_cost(f) and f.their_need < f.left,
    "shed the <rank> safely": lambda f, rank: f.rank == rank and f.loses and bags_cost(f),
    "save your spades|keep your spades for later": lambda f: f.can_ruff and not f.wins,
    "don't overtake": lambda f: f.ducks,
    "lose this one": lambda f: f.loses and bags_cost(f),
    "save your high <suit>": lambda f, suit: f.is_suit(suit) and f.ducks and not f.highest,
    "throw a low <suit>": lambda f, suit: f.is_suit(suit) and f.throws and f.low,
    "let the <rank> go": lambda f, rank: f.rank == rank and f.throws,
    "play low": lambda f: f.follows and (f.lowest or f.low),
}

WHOLE = {
    "It's your only legal card": lambda f: f.legal == (f.card,),
    "The Expert's pick, with no simple rule behind it": lambda f: len(f.legal) > 1,
    "Your Nil falls here, whatever you play": lambda f: f.on_nil(SOUTH) and all(map(f.takes_it, f.legal)),
    "Give up your Nil, and take this trick": lambda f: f.on_nil(SOUTH) and f.takes_it(f.card),
    "You can't beat Ace's <rank> to save the Nil": lambda f, rank: (
        f.on_nil(NORTH) and (f.winner, f.best_rank) == (NORTH, rank) and not f.winners
    ),
    "Save your low <suit> for <rival>'s Nil": lambda f, suit, name: (
        f.is_suit(suit) and not f.lowest and f.on_nil(seat(name)) and not f.known_void(seat(name), f.suit)
    ),
    "(Your [a-z ]+), and <rival> may ruff this": lambda f, state, name: (
        STATES[state](f) and not f.place and f.may_ruff(seat(name), f.suit)
    ),
    "(?:Lose|Shed) the <rank> while a higher <suit> is out": lambda f, rank, suit: (
        f.rank == rank and f.is_suit(suit) and f.over and f.place < 3
    ),
    "Ace is out of <suit>, and may ruff": lambda f, suit: f.is_suit(suit) and f.may_ruff(NORTH, f.suit),
    "Use the <rank> now, and keep a low card to exit": lambda f, rank: (
        f.rank == rank
        and any(card < max(f.held(suit_of(card), WEST, NORTH, EAST), default=-1) for card in f.kept)
    ),
    "Force out the <rank> to set up your <rank>": lambda f, top, own: (
        list(map(rank_word, f.over)) == [top]
        and any(f.same(card) and rank_word(card) == own for card in f.kept)
    ),
    "<rival> is out of <suit>, and must ruff to win": lambda f, name, suit: (
        f.is_suit(suit) and f.may_ruff(seat(name), f.suit)
    ),
    "Lead your last <suit>, to ruff the next": lambda f, suit: (
        not f.place and len(f.mine) == 1 and can_ruff_later(f, suit)
    ),
    "Throw your last <suit>, to ruff the next": lambda f, suit: (
        f.throws and len(f.mine) == 1 and can_ruff_later(f, suit)
    ),
    "Shorten your <suit>, to ruff them later": lambda f, suit: len(f.mine) == 2 and can_ruff_later(f, suit),
    "Lead low, and keep the <rank> for later": lambda f, rank: not f.place and f.low and f.keeps(rank),
    "Lead low from your longest side suit": lambda f: (
        f.low and f.suit != SPADES and all(len(f.held(suit, SOUTH)) <= len(f.mine) for suit in SIDE_SUITS)
    ),
    "The <rank> may win, or draw out a higher card": lambda f, rank: f.rank == rank and f.over and not f.low,
    "Overtake Ace, to choose the next lead": lambda f: f.winner == NORTH and f.takes_it(f.card),
    "Use the <rank> now, keep a lower <suit>": lambda f, rank, suit: (
        f.rank == rank and f.is_suit(suit) and f.wins and not f.lowest
    ),
    "Shed the <rank> here, and keep a lower <suit>": lambda f, rank, suit: (
        f.rank == rank and f.is_suit(suit) and f.loses and not f.lowest
    ),
    "High then low shows Ace you had two <suit>": lambda f, suit: (
        f.is_suit(suit) and f.follows and f.loses and f.mine == f.dealt() and f.mine[1:] == [f.card]
    ),
    "Ruff with the <rank>, and keep a lower spade": lambda f, rank: (
        f.rank == rank and f.ruffs and not f.lowest
    ),
    "Let this one go, and keep the <rank>": lambda f, rank: f.ducks and f.keeps(rank),
}
