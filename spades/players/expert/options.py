"""The moves that the net chooses between. Touching cards are one move.

The net scores a move as the sum of four traits, so what it learns of "the cheapest winner" in one
position carries over to the next, whichever card that is.
"""

from typing import TypeAlias

from spades.core.cards import CLUBS, HAND_SIZE, SPADES, Suit, card_of, rank_of, suit_of
from spades.core.moves import GO_BLIND, LOOK, NIL, Bid
from spades.core.rules import BIG_BID, BLIND_SIX, LEAST_SUICIDE_BID
from spades.core.seats import across_from
from spades.players.expert import layout
from spades.players.expert.layout import IS_PASSED, LEADS, LOSES, SEATS, SLOTS, WINS, at
from spades.players.expert.position import (
    BIDDING,
    FREE,
    MOST_PASSED,
    NO_BID,
    OFFERING,
    PASSING,
    PLAYING,
    SIX_UP,
    SUICIDE,
    WHIZ,
    Position,
)
from spades.players.expert.ranks import Ranks, above, highest, less_highest, lowest, size
from spades.players.expert.signs import NO_CARD, NO_SUIT
from spades.players.expert.stakes import (
    NO_SIDE,
    bid_seen,
    chance_if,
    chance_step,
    contract_of,
    is_counting,
    is_nil,
)
from spades.players.expert.suits import Slots, held_in, length_of, live_in, unseen_in

Option: TypeAlias = tuple[int, int, int, int, int]
"""A move, then its traits."""
MOST_OPTIONS = HAND_SIZE + MOST_PASSED


def options_of(position: Position, slots: Slots) -> list[Option]:
    options = [(0, 0, 0, 0, 0) for _ in range(0)]  # Empty, in a way that tells Numba its type.
    add_options(options, position, slots)
    return options


def add_options(options: list[Option], position: Position, slots: Slots) -> None:
    """It only ever appends, so that training can have it write straight into a batch."""
    if position.phase == OFFERING:
        _add_blind_options(options, position)
    elif position.phase == BIDDING:
        for bid in range(HAND_SIZE + 1):
            if may_bid(position, bid):
                options.append(_bid_option(position, bid))
    else:
        suits = playable_suits(position)
        for slot in range(SLOTS):
            if suits >> slots[slot] & 1:
                _add_cards(options, position, slot, slots[slot])


def option_for(position: Position, options: list[Option], choice: int) -> int:
    """The place in `options` of a legal move, or of a card that touches it."""
    bottom = top = choice
    if position.phase >= PASSING:
        suit, rank = suit_of(choice), rank_of(choice)
        others = live_in(position, suit) & ~held_in(position, suit)
        bottom = card_of(suit, highest(others & (1 << rank) - 1) + 1)
        top = card_of(suit, lowest(_tops_of_runs(position, suit) >> rank) + rank)
    return [bottom <= option[0] <= top for option in options].index(True)


def may_bid(position: Position, bid: Bid) -> bool:
    if is_counting(position):
        return True
    if position.bid_kind == FREE:
        least = max(1, position.board) if position.team_bidding else int(position.nil_value == 0)
        return bid >= least and (position.table_total == 0 or _fills_the_table(position, bid))
    if position.bid_kind == SUICIDE:
        partners = position.bids[across_from(position.seat)]
        return partners != NIL if bid == NIL else bid >= LEAST_SUICIDE_BID and partners in (NIL, NO_BID)
    return bid == length_of(position, SPADES) or (bid == NIL and position.bid_kind == WHIZ)


def playable_suits(position: Position) -> int:
    """A bit for each suit that the seat holds and may play or pass."""
    held = 0
    for suit in range(SLOTS):
        held |= (length_of(position, suit) > 0) << suit
    no_spades = held & ~(1 << SPADES) or held
    if position.phase == PASSING:
        return held
    if position.low_clubs_due:
        return held & 1 << CLUBS or no_spades
    if position.led != NO_SUIT:
        return held & 1 << position.led or held
    return held if position.spades_may_lead else no_spades


def only_lowest(position: Position, suit: Suit) -> bool:
    return position.phase == PLAYING and position.low_clubs_due != 0 and suit == CLUBS


def share_of(position: Position, bid: Bid) -> Bid:
    """What a bid adds to its side's target. A team's bid has the count in it."""
    names_the_bid = position.team_bidding and not is_counting(position)
    return bid - position.bids[across_from(position.seat)] if names_the_bid else bid


def _unknown_bids(position: Position) -> int:
    unknown = 0
    for seat in range(SEATS):
        unknown += bid_seen(position, seat) == NO_BID
    return unknown


def _fills_the_table(position: Position, bid: Bid) -> bool:
    """Only the last bid has to."""
    total = 0
    for side in range(position.race.sides):
        total += contract_of(position, side, share_of(position, bid))[0]
    return _unknown_bids(position) > 1 or total >= position.table_total


def _add_blind_options(options: list[Option], position: Position) -> None:
    look, blind = at(layout.BLIND_CHOICE, LOOK, 0), at(layout.BLIND_CHOICE, GO_BLIND, 0)
    any_target = position.blind_kind == SIX_UP
    options.append((LOOK, look, look + 1, look + 2, look + 3))
    options.append((BLIND_SIX if any_target else GO_BLIND, blind, blind + 1, blind + 2, blind + 3))
    for target in range(BLIND_SIX + 1, HAND_SIZE + 1 if any_target else 0):
        options.append((target, blind, blind + 1, blind + 2, at(layout.BLIND_TARGET, 0, target)))


def _bid_option(position: Position, bid: Bid) -> Option:
    if is_counting(position):
        count = at(layout.COUNT, 0, bid)
        return bid, count, count, count, count
    side, share = position.seat % position.race.sides, share_of(position, bid)
    target = contract_of(position, side, share)[0]
    stretch = 2 if position.ten_for_200 and target >= BIG_BID else int(target > position.board)
    outlook = at(layout.STRETCH, 0, stretch)
    if position.scored and stretch == 1:
        chance = chance_if(position, side, 0, share, NO_SIDE)
        outlook = at(layout.CHANCE_IF_MADE, int(_unknown_bids(position) == 1), chance_step(chance))
    size = NIL if is_nil(position, bid) else max(1, share)
    own = at(layout.BID, 0, size) if size == share else at(layout.LOW_SHARE, 0, share)
    lower, upper = (
        at(layout.LOWER_PAIR, 0, (size + 1) // 2),
        at(layout.UPPER_PAIR, 0, size // 2 + (size != NIL)),
    )
    return bid, own, lower, upper, outlook


def _add_cards(options: list[Option], position: Position, slot: int, suit: Suit) -> None:
    held, live, tops = held_in(position, suit), live_in(position, suit), _tops_of_runs(position, suit)
    last, passing = size(tops) - 1, position.phase == PASSING
    if suit_of(position.best) == suit:
        winners = above(tops, rank_of(position.best))
    else:
        winners = size(tops) * (position.best == NO_CARD or suit == SPADES)
    # The top of a run shows partner that the trick is in hand, and is the one for a Nil to be rid of.
    shows_top = (
        is_nil(position, position.bids[position.seat])
        if passing
        else (position.seat - position.leader) % SEATS < 2
    )
    for index in range(last + 1):
        top, tops = highest(tops), less_highest(tops)
        if only_lowest(position, suit) and index < last:
            continue
        bottom = lowest(held >> highest(tops) + 1) + highest(tops) + 1
        wins = index < winners
        effect = IS_PASSED if passing else LEADS if position.best == NO_CARD else WINS if wins else LOSES
        kind, ends = (
            2 * effect + (suit == SPADES),
            2 * (index in (0, winners)) + (index in (last, winners - 1)),
        )
        order = 0 if last == 0 else 1 if index == last else 2 if index == 0 else 3 if index == 1 else 4
        options.append(
            (
                card_of(suit, top if wins and shows_top and not only_lowest(position, suit) else bottom),
                at(layout.RANK, slot, above(live, top)),
                at(layout.ORDER, slot, order),
                at(layout.ENDS, kind, ends),
                at(layout.THREATS, kind, above(unseen_in(position, suit), top)),
            )
        )


def _tops_of_runs(position: Position, suit: Suit) -> Ranks:
    """The highest card of each of the seat's runs of touching cards."""
    held, tops = held_in(position, suit), 0
    others = live_in(position, suit) & ~held
    while held:
        top = highest(held)
        tops |= 1 << top
        held &= (1 << highest(others & (1 << top) - 1) + 1) - 1
    return tops
