"""Thousands of hands: no lapse, every reason in use, and every shout true."""

import pytest

from spades.core.cards import ACE, KING, SPADES, card_of, in_suit, rank_of, suit_of
from spades.core.moves import NIL
from spades.core.rules import STANDARD
from spades.core.seats import PARTNERS, across_from, left_of, right_of
from spades.players.lapses import lapses_of
from spades.players.playbook import EXPLANATIONS
from spades.players.playbook.score import only_their_nil_can_save_us
from spades.players.playbook.situation import Situation
from spades.players.roster import player_named
from tests.players.tables import varied_hand

HANDS = 1200
TABLES = (
    ("playbook",) * 4,
    ("playbook", "level:5", "playbook", "level:5"),
    ("playbook", "playbook:classic", "random", "playbook:classic"),
    ("playbook", "random", "level:10", "playbook"),
)


class Claim:
    """What a move's reason says, checked against all four hands."""

    def __init__(self, hand, move):
        self.hand, self.card, self.say = hand, move.choice, move.say
        self.seat, self.view, self.suit = hand.turn, hand.view(hand.turn), suit_of(move.choice)
        self.partner, self.rivals = across_from(self.seat), (left_of(self.seat), right_of(self.seat))
        self.held = in_suit(self.view.holding, self.suit)
        self.dealt = in_suit(hand.deal[self.seat], self.suit)

    def short(self, seat):
        return 0 < self.view.need(PARTNERS.of(seat)) <= self.hand.table.tricks_left

    def is_top(self):
        return all(
            card in self.held for card in in_suit(self.hand.table.unplayed, self.suit) if card > self.card
        )

    def in_a_run(self):
        ranks = {rank_of(card) for card in self.held}
        return any(
            run <= ranks and rank_of(self.card) in run for run in ({14, 12, 11}, {13, 12}, {12, 11, 10})
        )

    def partner_is_out(self):
        if "high and then low" not in self.say:
            return not in_suit(self.hand.holdings[self.partner], self.suit)
        cards = [trick.card_of(self.partner) for trick in self.hand.table.finished]
        first, second = (card for card in cards if suit_of(card) == self.suit)
        return first > second

    def partner_led_it_first(self):
        return self.suit == next(t.suit for t in self.hand.table.finished if t.leader == self.partner)

    def long_in_spades(self):
        return self.suit == SPADES and 4 * len(self.held) > len(in_suit(self.hand.table.unplayed, SPADES))

    def bags_are_free(self):
        return not self.hand.rules.bag_penalty or self.hand.rules.hand_limit is not None

    def no_use_for_tricks(self):
        feeding_bags = self.view.need(PARTNERS.of(self.rivals[0])) <= 0 and self.hand.before.scores != (0, 0)
        view = self.view
        most_bags = view.standing.bags[view.side] + view.table.tricks_left - view.need(view.side)
        if most_bags >= view.rules.bag_limit or not view.tricks_count(self.seat):
            return True
        return "penalty" not in self.say and (not self.short(self.seat) or feeding_bags)


TRUTHS = {
    "bid-tricks": lambda c: c.card != NIL,
    "bid-score": lambda c: c.hand.rules.open_bidding and c.hand.bids.count(None) == 1,
    "bid-nil": lambda c: c.card == NIL,
    "only-move": lambda c: c.view.choices == (c.card,),
    "going-nil": lambda c: c.view.nil_alive(c.seat),
    "covering-nil": lambda c: c.view.nil_alive(c.partner),
    "preventing-nil": lambda c: any(map(c.view.nil_alive, c.rivals)),
    "making-bid": lambda c: c.short(c.seat),
    "setting": lambda c: c.short(c.rivals[0]),
    "taking-extras": Claim.bags_are_free,
    "avoiding-bags": Claim.no_use_for_tricks,
    "lead-winning-sequence": lambda c: rank_of(c.card) == KING and card_of(c.suit, ACE) in c.held,
    "lead-singleton": lambda c: c.suit != SPADES and len(c.dealt) == 1,
    "lead-doubleton": lambda c: c.suit != SPADES and len(c.dealt) == 2 and c.card == c.held[-1],
    "lead-high-sequence": Claim.in_a_run,
    "lead-partner-void": Claim.partner_is_out,
    "lead-partner-suit": Claim.partner_led_it_first,
    "lead-spades": Claim.long_in_spades,
    "lead-highest": Claim.is_top,
    "lead-nothing-good": lambda c: c.card == c.held[0],
    "second-win-early": Claim.is_top,
    "second-hi-low": lambda c: c.held == c.dealt and len(c.held) == 2 and c.card == c.held[1],
    "second-low": lambda c: c.card == c.held[0] and c.suit == c.hand.table.trick.suit,
}


@pytest.fixture(scope="module")
def moves():
    """Each Playbook move with its player's name and the hand before it."""
    made = []
    for number in range(HANDS):
        hand, names = varied_hand("sense", number), TABLES[number // 4 % len(TABLES)]
        while not hand.over:
            name = names[hand.turn]
            move = player_named(name).move(hand.view(hand.turn), "")
            if name.startswith("playbook"):
                made.append((name, hand, move))
            hand = hand.after(move)
    return made


def test_the_spotter_finds_no_lapse(moves):
    for name, hand, move in moves:
        allowed = {"ducks_the_setting_trick"} if name == "playbook:classic" else set()
        if move.why == "preventing-nil" and only_their_nil_can_save_us(
            Situation(hand.view(hand.turn), bold=True)
        ):
            allowed = {"gives_up_a_needed_trick"}
        assert set(lapses_of(hand.view(hand.turn), move.choice)) <= allowed, (hand, move)


def test_every_shout_is_true(moves):
    for _, hand, move in moves:
        assert TRUTHS[move.why](Claim(hand, move)), (hand, move)
        if move.why.startswith(("lead-", "second-")):
            assert len(hand.table.trick.cards) == move.why.startswith("second-")


def test_every_reason_turns_up_and_is_explained(moves):
    assert {move.why for _, _, move in moves} == set(TRUTHS) <= set(EXPLANATIONS)
    ordinary = {move.why for _, hand, move in moves if hand.rules == STANDARD}
    assert ordinary == set(TRUTHS) - {"taking-extras", "bid-score"}


def test_shouts_are_short_and_in_the_first_person(moves):
    for say in {move.say for _, _, move in moves}:
        assert len(say) <= 48
        assert say.startswith(("I ", "I'"))


def test_classic_never_sets(moves):
    assert not any(move.why == "setting" for name, _, move in moves if name == "playbook:classic")
