"""Reasons for a bid. Where the bid is not what the count suggests, the reason says why."""

from typing import NamedTuple

from spades.core.cards import SIDE_SUITS, SPADES, SUIT_WORDS, TEN, in_suit, rank_of, rank_word, suit_of
from spades.core.moves import NIL, Bid
from spades.core.rules import BIG_BID
from spades.core.seats import with_seat
from spades.core.view import ALL_CAREFUL, View
from spades.players.expert.judgement import judge

_LONG_SPADES = 4
_STRONG_COVER = 4
_MOST_UNDER, _MOST_OVER = 1.0, 0.2
"""A sound bid sits a little under the count, since a trick short costs far more than a trick over."""


class Call(NamedTuple):
    view: View
    bid: Bid
    tricks: float
    nil_chance: float | None

    @property
    def lean(self) -> int:
        """1 for a bid over what the count suggests, and -1 for one under."""
        return (self.bid > self.tricks + _MOST_OVER) - (self.bid <= self.tricks - _MOST_UNDER)

    def changes_with(self, care: tuple[float, ...]) -> bool:
        """Whether the bid would be nearer to the count at a table of this care."""
        other = judge(self.view._replace(care=care)).choice_for_points
        return care != self.view.care and other != NIL and (self.bid - other) * self.lean > 0


def no_choice(call: Call) -> str | None:
    return "The rules leave you no other bid" if len(call.view.choices) == 1 else None


def go_nil(call: Call) -> str | None:
    if call.bid != NIL:
        return None
    spades, odds = in_suit(call.view.holding, SPADES), f"{call.nil_chance:.0%}"
    if (call.view.partners_bid or 0) >= _STRONG_COVER:
        return f"Ace bid {call.view.partners_bid} and can cover: Nil is {odds} likely"
    if not spades:
        return f"No spades: Nil is {odds} likely"
    if rank_of(spades[-1]) < TEN:
        return f"No spade over the {rank_word(spades[-1])}: Nil is {odds} likely"
    return f"Nil pays best here, and is {odds} likely"


def least_allowed(call: Call) -> str | None:
    if call.bid != min(filter(None, call.view.choices)) or (
        call.lean <= 0 and call.view.rules.bids != "whiz"
    ):
        return None
    if call.nil_chance is None:
        return f"You can’t bid less than {call.bid}"
    return f"Nil would fail {1 - call.nil_chance:.0%} of the time, so bid {call.bid}"


def reach_ten(call: Call) -> str | None:
    ten = (
        call.view.rules.ten_for_200
        and call.view.partners_bid
        and call.view.partners_bid + call.bid == BIG_BID
    )
    return f"Ace bid {call.view.partners_bid}, so this makes ten for 200" if ten else None


def reach_the_board(call: Call) -> str | None:
    partners, board = call.view.partners_bid, call.view.rules.board
    within = partners is not None and partners + call.bid <= board
    return f"The board is {board}, so you need that many anyway" if within else None


def bid_alone(call: Call) -> str | None:
    return f"Ace is on Nil: you must take all {call.bid} yourself" if call.view.partners_bid == NIL else None


def depart_from_the_count(call: Call) -> str | None:
    if not call.lean:
        return None
    view, count = call.view, f"{call.tricks:.1f} tricks"
    if call.lean < 0 and call.changes_with(with_seat(view.care, view.seat, 1.0)):
        return f"{count}, but leave room for a slip"
    if call.changes_with(with_seat(ALL_CAREFUL, view.seat, view.care[view.seat])):
        return f"{count}, but careless play " + ("will give you more" if call.lean > 0 else "may cost some")
    if call.lean < 0:
        return f"{count}, but a set costs more than a bag"
    return f"{count}, but it pays to stretch to {call.bid}"


def count_winners(call: Call) -> str:
    strengths = " and ".join(_strengths(call.view)[:2]) or "few high cards"
    return f"{call.tricks:.1f} tricks, with {strengths}"


def _strengths(view: View) -> list[str]:
    pack, spades = view.rules.pack, in_suit(view.holding, SPADES)
    sides = {suit: in_suit(view.holding, suit) for suit in SIDE_SUITS}
    # Under jokers, the ace and king of spades are no longer what their names say.
    plain = [card for card in view.holding if suit_of(card) != SPADES or pack.name == "standard"]
    aces = sum(pack.above(card) == 0 for card in plain)
    kings = sum(pack.above(card) == 1 and len(in_suit(view.holding, suit_of(card))) > 1 for card in plain)
    jokers = sum("joker" in rank_word(card) for card in spades)
    strengths = [f"{len(spades)} spades"] if len(spades) >= _LONG_SPADES else []
    for number, one in ((jokers, "a joker"), (aces, "an ace"), (kings, "a guarded king")):
        if number:
            strengths.append(one if number == 1 else f"{number} {one.partition(' ')[2]}s")
    for suit, cards in sides.items():
        if len(cards) < 2 <= len(spades):
            strengths.append(f"one {SUIT_WORDS[suit][:-1]}" if cards else f"no {SUIT_WORDS[suit]}")
    return strengths


BIDS = (
    no_choice,
    go_nil,
    reach_ten,
    reach_the_board,
    least_allowed,
    bid_alone,
    depart_from_the_count,
    count_winners,
)


def reason_for_bid(call: Call) -> str:
    return next(line for reason in BIDS if (line := reason(call)))
