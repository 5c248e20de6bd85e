"""A seat's view as flat numbers.

The simulator's states have the same fields, so training compiles the very functions that read a
position in the browser. That is why those functions keep to loops, ints, lists and tuples.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from spades.core.cards import SUITS, Card, beats, rank_of, suit_of
from spades.core.moves import BID, BLIND, NO_BIDS, OVER, PASS, PLAY, Bid
from spades.core.order import may_go_blind
from spades.core.packs import PACKS
from spades.core.seats import SEATS, across_from
from spades.core.table import Table
from spades.core.view import View
from spades.players.deduction import bags_are_free
from spades.players.expert.ranks import Ranks
from spades.players.expert.signs import NO_CARD, NO_SUIT, cell, note_signs
from spades.players.odds import Race, hands_ahead, race_of

NO_BID = -99
MOST_PASSED = 4

# Compiled code is slow with text, so these values are numbered.
_PHASES = (BLIND, BID, PASS, PLAY, OVER)
OFFERING, BIDDING, PASSING, PLAYING, FINISHED = range(len(_PHASES))
_BID_KINDS = ("free", "whiz", "mirror", "suicide")
FREE, WHIZ, MIRROR, SUICIDE = range(len(_BID_KINDS))
_PASS_KINDS = ("off", "blind", "nil")
NO_PASS, BLIND_PASS, NIL_PASS = range(len(_PASS_KINDS))
_BLIND_KINDS = ("off", "nil", "nil-any-time", "six", "six-up")
SIX, SIX_UP = map(_BLIND_KINDS.index, ("six", "six-up"))

_NEAR_THE_END = 3.0  # hands
_NEAR_LOSING = 150  # points


class Position(NamedTuple):
    seat: int
    phase: int
    leader: int
    """Of the trick under way."""
    winner: int
    best: int
    led: int
    unplayed: Sequence[Ranks]
    """By suit."""
    held: Sequence[Ranks]
    """By `cell`, as are `played` and `signs`. Only the seat's own are filled in."""
    played: Sequence[Ranks]
    bids: Sequence[int]
    """Each seat's share of its side's bid. Under team bidding, South's and West's is what they add to the
    count, so it may be 0 or less. A blind target is always split between the partners."""
    blind: Sequence[int]
    given: Sequence[int]
    """`MOST_PASSED` places a seat, for the cards that it has passed."""
    won: Sequence[int]
    voids: Sequence[int]
    """By seat, a bit for each suit that it is known to lack."""
    signs: Sequence[int]
    care: Sequence[float]
    spades_may_lead: bool
    low_clubs_due: bool
    # The match, by side. The net sees none of it unless `scored`.
    scored: bool
    scores: Sequence[int]
    bags: Sequence[int]
    sets: Sequence[int]
    hands_left: int
    """Counts this one. It is 0 unless the match has a fixed length."""
    race: Race
    # The rules, as they bear on this hand:
    pack: int
    open_bidding: bool
    team_bidding: bool
    bid_kind: int
    bids_itself: bool
    board: int
    table_total: int
    nil_value: int
    failed_nil_counts: bool
    blind_kind: int
    blind_loss: int
    pass_kind: int
    pass_cards: int
    lead_spades_any_time: bool
    low_club_first: bool
    ten_for_200: bool
    bag_points: int
    bags_free: bool
    set_costs: bool
    sets_to_lose: int
    """0 where no number of sets loses the match."""
    sets_running: bool
    tie_plays_on: bool
    boston_wins: bool


def position_of(view: View) -> Position:
    table, trick, rules, standing = view.table, view.table.trick, view.rules, view.standing
    played, signs = _played_and_signs(view)
    held, given = _by_suit(view.holding), [NO_CARD] * (MOST_PASSED * len(SEATS))
    for seat, cards in ((view.seat, view.passed), (across_from(view.seat), view.received)):
        given[MOST_PASSED * seat : MOST_PASSED * seat + len(cards)] = cards
    hands_left = max(1, rules.hand_limit - view.number + 1) if rules.hand_limit else 0
    return Position(
        seat=view.seat,
        phase=_PHASES.index(view.phase),
        leader=trick.leader,
        winner=trick.winner,
        best=trick.best if trick.cards else NO_CARD,
        led=trick.suit if trick.cards else NO_SUIT,
        unplayed=_by_suit(table.unplayed),
        held=[ranks * (seat == view.seat) for seat in SEATS for ranks in held],
        played=played,
        bids=_shares(view),
        blind=view.blind,
        given=given,
        won=table.won,
        voids=[sum(1 << suit for suit in suits) for suits in table.voids],
        signs=signs,
        care=view.care,
        spades_may_lead=rules.lead_spades_any_time or table.spades_broken,
        low_clubs_due=table.low_clubs_due,
        scored=score_matters(view),
        scores=standing.scores,
        bags=standing.bags,
        sets=standing.sets if rules.lose_on_sets != "never" else (0,) * len(standing.scores),
        hands_left=hands_left,
        race=race_of(rules),
        pack=[*PACKS].index(rules.pack.name),
        open_bidding=rules.open_bidding,
        team_bidding=rules.team_bidding,
        bid_kind=_BID_KINDS.index(rules.bids),
        bids_itself=view.bids_itself,
        board=rules.board,
        table_total=rules.table_total,
        nil_value=rules.nil_value,
        failed_nil_counts=rules.failed_nil_counts,
        blind_kind=_BLIND_KINDS.index(rules.blind),
        blind_loss=rules.blind_loss,
        pass_kind=_PASS_KINDS.index(rules.passing),
        pass_cards=rules.pass_cards,
        lead_spades_any_time=rules.lead_spades_any_time,
        low_club_first=rules.low_club_first,
        ten_for_200=rules.ten_for_200,
        bag_points=rules.bag_points,
        bags_free=_bags_were_free(view),
        set_costs=rules.set_costs,
        sets_to_lose=0 if rules.lose_on_sets == "never" else rules.sets_to_lose,
        sets_running=rules.lose_on_sets == "two-running",
        tie_plays_on=rules.tie_plays_on,
        boston_wins=rules.boston_wins,
    )


def score_matters(view: View) -> bool:
    """Far from the end, playing for points wins more matches than a net's reading of the score does."""
    rules, scores = view.rules, view.standing.scores
    return (
        rules.play_to is None
        or rules.lose_on_sets != "never"
        or hands_ahead(race_of(rules), scores, 0) <= _NEAR_THE_END
        or min(scores) - race_of(rules).lose_at <= _NEAR_LOSING
        or any(may_go_blind(rules, scores, side) for side in rules.sides.all)
    )


def _shares(view: View) -> list[Bid]:
    shares = [NO_BID if bid is None else bid for bid in view.bids]
    for namer in view.rules.sides.all if view.rules.team_bidding else ():
        if (bid := view.bids[namer]) is not None:
            count = bid // 2 if view.blind[namer] else shares[across_from(namer)]
            shares[namer], shares[across_from(namer)] = bid - count, count
    return shares


def _bags_were_free(view: View) -> bool:
    """For every side as the hand began, so that it is one rule for the whole hand."""
    if view.rules.hand_limit is None:
        return bags_are_free(view)
    start = view._replace(bids=NO_BIDS, table=Table.empty(view.leader, view.rules))
    return all(bags_are_free(start._replace(seat=seat)) for seat in SEATS)


def _by_suit(cards: Iterable[Card]) -> list[Ranks]:
    ranks = [0] * len(SUITS)
    for card in cards:
        ranks[suit_of(card)] |= 1 << rank_of(card)
    return ranks


def _played_and_signs(view: View) -> tuple[list[Ranks], list[int]]:
    cells, sides = len(SEATS) * len(SUITS), view.rules.sides
    played, signs, latest = [0] * cells, [0] * cells, [NO_CARD] * cells
    for trick in (*view.table.finished, view.table.trick):
        led, best, winner = NO_SUIT, NO_CARD, trick.leader
        for seat, card in trick.plays():
            played[cell(seat, suit_of(card))] |= 1 << rank_of(card)
            note_signs(
                signs, latest, seat, card, led, NO_CARD if sides.of(winner) == sides.of(seat) else best
            )
            if best == NO_CARD or beats(card, best):
                led, best, winner = trick.suit, card, seat
    return played, signs
