"""Fresh positions of the kinds that players report, each with its right moves.

A kind is a function of a seed that yields cases without end. None asks a computer player what is right.
"""

from itertools import combinations, count
from operator import ge
from random import Random
from typing import NamedTuple

from spades.core.cards import ACE, HAND_SIZE, JACK, SPADES, by_suit, card_of, rank_of, without
from spades.core.deal import deal_from
from spades.core.hand import Hand
from spades.core.house import GAME_RULES, rules_from
from spades.core.moves import BID, BLIND, GO_BLIND, LOOK, NIL, PASS, Move
from spades.core.packs import PACKS
from spades.core.scoring import Standing
from spades.core.seats import left_of, with_seat
from spades.core.turns import play_on
from spades.core.view import View
from spades.players.deduction import sure_spades
from spades.players.roster import player_named
from tests.players.complaints.endings import sound_cards

PLAYBOOK = player_named("playbook")
LOW_SUIT = (5, 8, JACK)
"""In a low hand, the most that a suit's lowest, second and third card may be."""


class Case(NamedTuple):
    view: View
    right: list[tuple[int, ...]]
    """Each is a whole answer: one bid or card, or the cards of a pass in ascending order."""


def blind_nil_passes_a_sure_spade(seed):
    """Some passes would leave the Blind Nil a sure spade trick. The others are right."""
    for number in count():
        rules = rules_from({"game": "traditional", "pack": [*PACKS][number % len(PACKS)]})
        hand = _dealt(seed, number, rules, Standing((100, 230), (0, 0)))
        seat = hand.turn
        if not sure_spades(hand.holdings[seat], rules.pack):
            continue
        while hand.phase != PASS:
            blind = Move(GO_BLIND if hand.turn == seat else LOOK)
            hand = hand.after(blind if hand.phase == BLIND else _playbooks_move(hand))
        holding = hand.holdings[seat]
        right = [
            pair
            for pair in combinations(holding, 2)
            if not sure_spades(tuple(card for card in holding if card not in pair), rules.pack)
        ]
        if right and hand.turn == seat:
            yield Case(hand.view(seat), right)


def nil_passes_the_ace(seed):
    """Bidding last under `pass=nil`, the hand is low but for the ace of spades and perhaps one more card.

    That Nil is right here is shown by playouts, and not proved.
    """
    rules, ace = rules_from({"bidding": "open", "pass": "nil"}), card_of(SPADES, ACE)
    for number in count():
        hand = _dealt(seed, number, rules)
        holding = hand.holdings[(hand.leader + 3) % 4]
        if ace in holding and len(by_suit(holding)[SPADES]) <= 2:
            rest = without(holding, ace)
            if any(_is_low(without(rest, card)) for card in rest):
                view = _last_bidders_view(hand)
                if NIL not in view.bids:
                    yield Case(view, [(NIL,)])


def suicide_with_a_sure_spade(seed):
    """A side's first bidder in Suicide has a sure spade trick, and little else. Any number is right."""
    for number in count():
        hand = _dealt(seed, number, GAME_RULES["suicide"])
        hand = hand.after(_playbooks_move(hand)) if number // 4 % 2 else hand
        view = hand.view(hand.turn)
        high_cards = sum(rank_of(card) > JACK for card in view.holding)
        if sure_spades(view.holding, view.rules.pack) and high_cards <= 3:
            yield Case(view, [(bid,) for bid in view.choices if bid != NIL])


def last_bid_can_be_lower(seed):
    """Bidding last for the match, the bid that the cards are worth is beaten by a lower one.

    A bid is beaten if the other ends the match as well whatever tricks are taken, and better with some.
    """
    rules = rules_from({"bidding": "open"})
    for number in count():
        draw = Random(f"{seed} {number}")
        scores, bags = (tuple(draw.choices(values, k=2)) for values in (range(400, 500), range(10)))
        view = _last_bidders_view(_dealt(seed, number, rules, Standing(scores, bags)))
        worth = PLAYBOOK.move(view._replace(standing=Standing.level(rules)), "").choice
        if NIL in (*view.bids, worth):
            continue
        ends = [_ends_by_tricks(view, bid) for bid in range(1, HAND_SIZE + 1)]
        right = [
            (bid,)
            for bid, own in enumerate(ends, 1)
            if not any(lower != own and all(map(ge, lower, own)) for lower in ends[: bid - 1])
        ]
        if (worth,) not in right and 1 in ends[worth - 1]:
            yield Case(view, right)


def ending_in_a_newer_game(seed):
    """With two or three tricks left, in any named game but Secret bids, some card is provably wrong."""
    games = [rules for name, rules in GAME_RULES.items() if name != "secret"]
    for number in count():
        rules = games[number // 4 % len(games)]
        on_the_brink = Standing((100, 100), (0, 0), (1, 1)) if rules.lose_on_sets != "never" else None
        for position in play_on(_dealt(seed, number, rules, on_the_brink), [PLAYBOOK] * 4, "").positions():
            view = position.view(position.turn)
            if view.table.tricks_left in (2, 3) and view.table.spades_may_lead:
                right = sound_cards(view)
                if len(right) < len(view.choices):
                    yield Case(view, [(card,) for card in right])


KINDS = {
    "pass-sure-spade": blind_nil_passes_a_sure_spade,
    "nil-pass-the-ace": nil_passes_the_ace,
    "suicide-nil-sure-spade": suicide_with_a_sure_spade,
    "end-bid-lower": last_bid_can_be_lower,
    "new-games-ending": ending_in_a_newer_game,
}


def _dealt(seed, number, rules, standing=None):
    """Never a first hand, which may bid itself."""
    leader = number % 4
    return Hand.start(
        deal_from(f"complaints {seed}", number, rules.pack), leader, standing, rules, leader + 5
    )


def _playbooks_move(hand):
    return PLAYBOOK.move(hand.view(hand.turn), "")


def _last_bidders_view(hand):
    while hand.phase == BID and hand.bids.count(None) > 1:
        hand = hand.after(_playbooks_move(hand))
    return hand.view(hand.turn)


def _is_low(holding):
    *sides, spades = by_suit(holding)
    low_sides = all(
        rank_of(card) <= most for suit in sides for card, most in zip(suit, LOW_SUIT, strict=False)
    )
    return low_sides and all(rank_of(card) <= 9 for card in spades)


def _ends_by_tricks(view, bid):
    """For each number of tricks that the side may take: 1 if it wins the match, -1 if it loses, or else 0."""
    made, ends = view._replace(bids=with_seat(view.bids, view.seat, bid)), []
    for taken in range(HAND_SIZE + 1):
        won = with_seat(with_seat((0,) * 4, view.seat, taken), left_of(view.seat), HAND_SIZE - taken)
        ending = made.result(won).ending
        ends.append(0 if ending is None else 1 if ending.winner == view.side else -1)
    return ends
