"""Whether a match under some rules would end in a time that a person would play.

Scores don't always rise: with Mirror and jokers the table must bid 16 tricks of the 13, and a harsh bag
penalty can cost more than a bid earns. Playing real matches to find out would take seconds, so this makes
up the bids and tricks of some matches, and scores them by the real rules.
`tests/benchmarks/bench_match_length.py` holds its verdicts against matches that are really played.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from spades.core.cards import HAND_SIZE, SPADES
from spades.core.moves import NIL, Bids
from spades.core.rules import LEAST_SUICIDE_BID, Rules
from spades.core.scoring import NOBODY_BLIND, Standing, settle
from spades.core.seats import EAST, NORTH, SEATS, SOUTH, WEST, Seat, across_from

_MATCHES, _MOST_UNFINISHED = 40, 3
_LONGEST_MATCH, _LEAST_POINTS_A_HAND = 80, 20
_PERSONS_CARE = 0.6
_LOWEST_LEVEL = (0.15, 0.15, 0.15)
_USUAL_TRICKS = HAND_SIZE / len(SEATS)
_STRENGTH_SPREAD = 1.6
"""In tricks, how far one seat's cards are from the average."""


class _Habits(NamedTuple):
    """How a seat bids and plays, as measured from the computer's hands."""

    spare: float
    """How many tricks fewer it bids than it takes, when the bid is its own choice."""
    luck: float
    """How far its tricks stray from what its cards promise."""
    nils: float
    """Its chance of bidding Nil when its cards are weaker than its partner's."""
    nils_made: float


# By kind of bid: a seat that is always careless, and one that never is.
_HABITS = {
    "free": (_Habits(0.5, 1.8, 0, 0.7), _Habits(0.4, 0.85, 0.22, 0.85)),
    "whiz": (_Habits(0, 1.55, 0, 0.4), _Habits(0, 1.55, 0.4, 0.73)),
    "mirror": (_Habits(0, 1.55, 0, 0), _Habits(0, 1.55, 0, 0)),
    "suicide": (_Habits(0.5, 1.2, 1, 0.07), _Habits(0.4, 1.2, 1, 0.52)),
}
_SUICIDE_NILS_AFTER_PASSING = 0.95


def why_endless(rules: Rules, care: Sequence[float] = _LOWEST_LEVEL) -> str | None:
    """Why a person should not be dealt this match, or None. `care` is West's, North's and East's."""
    habits, longest = [_habits(rules, each) for each in (_PERSONS_CARE, *care)], longest_match(rules)
    unfinished = []
    for seed in range(_MATCHES):
        if standing := _still_going(rules, habits, Random(seed), longest):
            unfinished.append(standing)
        if len(unfinished) > _MOST_UNFINISHED:
            return _reason(rules, unfinished)
    return None


def longest_match(rules: Rules) -> int:
    """In hands. Whoever plays to 2,000 has asked for a long match."""
    return max(_LONGEST_MATCH, (rules.play_to or 0) // _LEAST_POINTS_A_HAND)


def _reason(rules: Rules, unfinished: Sequence[Standing]) -> str:
    if sum(sum(standing.scores) for standing in unfinished) < 0:
        trouble = "scores fall more than they rise, so the match might never end"
    else:
        trouble = f"scores rise so slowly that the match could last over {longest_match(rules)} hands"
    remedy = "set a score to lose at" if rules.lose_at is None else "bring the score to lose at nearer to 0"
    return f"with these rules and players, {trouble}: {remedy}, play to less, or play four hands"


def _habits(rules: Rules, care: float) -> _Habits:
    careless, careful = _HABITS[rules.bids]
    if rules.bids == "suicide" and rules.passing == "nil":
        careful = careful._replace(nils_made=_SUICIDE_NILS_AFTER_PASSING)
    between = _Habits(*(low + (high - low) * care for low, high in zip(careless, careful, strict=True)))
    # One slip spoils a Nil, so it survives only with a seat that is careful most of the time.
    return between._replace(nils_made=careless.nils_made + (careful.nils_made - careless.nils_made) * care**2)


def _still_going(rules: Rules, habits: Sequence[_Habits], random: Random, hands: int) -> Standing | None:
    """The standing after so many made-up hands, unless the match has ended."""
    standing = Standing.level(rules)
    for number in range(1, hands + 1):
        bids, won = _made_up_hand(rules, habits, random)
        _, standing, ending = settle(rules, number, standing, bids, NOBODY_BLIND, won)
        if ending:
            return None
    return standing


def _made_up_hand(rules: Rules, habits: Sequence[_Habits], random: Random) -> tuple[Bids, list[int]]:
    """The bids and the tricks, by seat."""
    strength = _adding_up_to_zero([random.gauss(0, _STRENGTH_SPREAD) for _ in SEATS])
    luck = _adding_up_to_zero([random.gauss(0, own.luck) for own in habits])
    usual_bid = _USUAL_TRICKS if rules.bids in ("free", "suicide") else len(rules.pack.suits[SPADES]) / 4
    bids = [max(1, round(usual_bid + strength[seat] - habits[seat].spare)) for seat in SEATS]
    won = [max(0, round(_USUAL_TRICKS + strength[seat] + luck[seat])) for seat in SEATS]
    won[won.index(max(won))] += HAND_SIZE - sum(won)
    # A Nil seldom pays without a partner to cover it.
    for pair in ((SOUTH, NORTH), (WEST, EAST)) if rules.nil_value and not rules.solo else ():
        weaker = min(pair, key=strength.__getitem__)
        if random.random() < habits[weaker].nils:
            _bid_nil(rules, bids, won, weaker, made=random.random() < habits[weaker].nils_made)
    if rules.team_bidding:
        bids[SOUTH], bids[WEST] = bids[SOUTH] + bids[NORTH], bids[WEST] + bids[EAST]
    last_bidder = random.choice((SOUTH, WEST) if rules.team_bidding else SEATS)
    while sum(rules.target(bids, side) for side in rules.sides.all) < rules.table_total:
        bids[last_bidder] += 1
    return tuple(bids), won


def _bid_nil(rules: Rules, bids: list[int], won: list[int], seat: Seat, *, made: bool) -> None:
    partner, kept = across_from(seat), 0 if made else 1
    bids[seat], won[seat], won[partner] = NIL, kept, max(0, won[partner] + won[seat] - kept)
    if rules.bids == "suicide":
        bids[partner] = max(LEAST_SUICIDE_BID, bids[partner])


def _adding_up_to_zero(draws: list[float]) -> list[float]:
    mean = sum(draws) / len(draws)
    return [draw - mean for draw in draws]
