"""Reasons for a bid."""

from typing import NamedTuple

from spades.core.cards import ACE, KING, SIDE_SUITS, SPADES, SUIT_WORDS, TEN, in_suit, rank_of, rank_word
from spades.core.moves import NIL, Bid
from spades.core.rules import BIG_BID
from spades.core.seats import partner_of
from spades.core.view import ALL_CAREFUL, View
from spades.players.expert.judgement import judge

_LONG_SPADES = 4
_STRONG_COVER = 4


class Call(NamedTuple):
    view: View
    bid: Bid
    tricks: float
    nil_chance: float | None

    @property
    def partners_bid(self) -> Bid | None:
        """None unless bids are open and Ace has bid."""
        return self.view.bids[partner_of(self.view.seat)]

    @property
    def nil_odds(self) -> str:
        return f"{self.nil_chance:.0%}"


def go_nil(call: Call) -> str | None:
    if call.bid != NIL:
        return None
    spades = in_suit(call.view.holding, SPADES)
    if (call.partners_bid or 0) >= _STRONG_COVER:
        return f"Ace's {call.partners_bid} is cover: Nil has a chance of {call.nil_odds}"
    if not spades:
        return f"No spades: Nil has a chance of {call.nil_odds}"
    if rank_of(spades[-1]) < TEN:
        return f"No spade over the {rank_word(spades[-1])}: Nil has a chance of {call.nil_odds}"
    return f"Nil pays best here, with a chance of {call.nil_odds}"


def weak_hand(call: Call) -> str | None:
    if call.bid != 1 or call.tricks >= 1:
        return None
    if call.nil_chance is None:
        return "A weak hand, and 1 is the lowest bid"
    return f"A weak hand, but Nil fails {1 - call.nil_chance:.0%} of the time"


def reach_ten(call: Call) -> str | None:
    ten = call.view.rules.ten_for_200 and call.partners_bid and call.partners_bid + call.bid == BIG_BID
    return f"With Ace's {call.partners_bid}, this bids ten for 200" if ten else None


def bid_alone(call: Call) -> str | None:
    return f"Ace is on Nil: you must take all {call.bid} yourself" if call.partners_bid == NIL else None


def allow_for_slips(call: Call) -> str | None:
    if call.view.care == ALL_CAREFUL:
        return None
    usual = judge(call.view._replace(care=ALL_CAREFUL)).move.choice
    return None if usual in (NIL, call.bid) else f"{usual} at a careful table, but {call.bid} at this one"


def count_winners(call: Call) -> str:
    strengths = " and ".join(_strengths(call.view)[:2]) or "no ace or guarded king"
    return f"{call.tricks:.1f} tricks, with {strengths}"


def _strengths(view: View) -> list[str]:
    sides = {suit: in_suit(view.holding, suit) for suit in SIDE_SUITS}
    spades = in_suit(view.holding, SPADES)
    aces = sum(rank_of(card) == ACE for card in view.holding)
    kings = sum(len(cards) > 1 and KING in map(rank_of, cards) for cards in (*sides.values(), spades))
    strengths = [f"{len(spades)} spades"] if len(spades) >= _LONG_SPADES else []
    if aces:
        strengths.append("an ace" if aces == 1 else f"{aces} aces")
    if kings:
        strengths.append("a guarded king" if kings == 1 else f"{kings} guarded kings")
    for suit, cards in sides.items():
        if len(cards) < 2 <= len(spades):
            strengths.append(f"one {SUIT_WORDS[suit][:-1]}" if cards else f"no {SUIT_WORDS[suit]}")
    return strengths


BIDS = (go_nil, weak_hand, reach_ten, bid_alone, allow_for_slips, count_winners)


def reason_for_bid(call: Call) -> str:
    return next(line for reason in BIDS if (line := reason(call)))
