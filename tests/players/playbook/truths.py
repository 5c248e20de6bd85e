"""What each of the Playbook's reasons claims, checked against all four hands."""

from spades.core.cards import ACE, KING, SPADES, card_of, in_suit, rank_of, suit_of
from spades.core.moves import BLIND, LOOK, NIL, PASS
from spades.core.order import bidding_order
from spades.core.seats import SEATS
from spades.players.playbook import estimate

WORDS = ("nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")


class Claim:
    """A move, with the hand and the view before it."""

    def __init__(self, hand, view, move, *, bold):
        self.hand, self.view, self.bold = hand, view, bold
        self.choice, self.why, self.say = move
        self.seat, self.suit = view.seat, suit_of(move.choice)

    def __repr__(self):
        return f"{self.choice} {self.why} {self.say!r} in {self.view}"

    @property
    def rivals(self):
        return self.view.rules.sides.rivals(self.seat)

    @property
    def held(self):
        return in_suit(self.view.holding, self.suit)

    @property
    def dealt(self):
        """Its cards of the suit once any pass was over."""
        gone = [card for card in self.view.table.played_by(self.seat) if suit_of(card) == self.suit]
        return tuple(sorted([*self.held, *gone]))

    def need(self, seat):
        return self.view.need(self.view.rules.sides.of(seat))

    def short(self, seat):
        return 0 < self.need(seat) <= self.hand.table.tricks_left

    def is_top(self):
        higher = (card for card in in_suit(self.hand.table.unplayed, self.suit) if card > self.choice)
        return all(card in self.held for card in higher)

    def in_a_run(self):
        ranks, runs = {rank_of(card) for card in self.held}, ({14, 12, 11}, {13, 12}, {12, 11, 10})
        return any(run <= ranks and rank_of(self.choice) in run for run in runs)

    def partner_is_out(self):
        if "high and then low" not in self.say:
            return not in_suit(self.hand.holdings[self.view.partner], self.suit)
        cards = [trick.card_of(self.view.partner) for trick in self.hand.table.finished]
        first, second = (card for card in cards if suit_of(card) == self.suit)
        return first > second

    def partner_led_it_first(self):
        return self.suit == next(t.suit for t in self.hand.table.finished if t.leader == self.view.partner)

    def long_in_spades(self):
        return self.suit == SPADES and 4 * len(self.held) > len(in_suit(self.hand.table.unplayed, SPADES))

    def bags_are_harmless(self):
        rules = self.view.rules
        pays = rules.bag_points * rules.bag_limit >= rules.bag_penalty
        return pays or rules.hand_limit is not None or self.view.bids_itself

    def no_use_for_tricks(self):
        view = self.view
        feeding_bags = any(self.need(rival) <= 0 for rival in self.rivals) and any(view.standing.scores)
        most_bags = view.standing.bags[view.side] + view.table.tricks_left - view.need(view.side)
        if most_bags >= view.rules.bag_limit or not view.tricks_count(self.seat):
            return True
        return "penalty" not in self.say and (not self.short(self.seat) or feeding_bags)

    def count_is_as_said(self, words, least_over):
        """`words` has a place for the number."""
        over = round(estimate(self.view.holding, self.view.rules.pack).tricks, 2) - self.choice
        said = words.format(WORDS[self.choice]).replace("nothing and", "just")
        return self.view.counting and self.say == said and least_over <= over < least_over + 0.5

    def target_after(self):
        bids = [self.choice if seat == self.seat else self.view.bids[seat] for seat in SEATS]
        return sum(bid or 0 for bid in bids[self.view.side :: 2][: 1 if self.view.rules.team_bidding else 2])

    def makes_the_table_total(self):
        least = next(bid for bid in self.view.choices if bid != NIL)
        return self.hand.bids.count(None) == 1 and NIL not in self.view.choices and self.choice == least > 1

    def a_rival_bids_last(self):
        waiting = [
            it for it in bidding_order(self.view.rules, self.view.leader) if self.hand.bids[it] is None
        ]
        return self.view.rules.table_total and waiting[-1] in self.rivals


TRUTHS = {
    "look": lambda c: (c.view.phase, c.choice) == (BLIND, LOOK),
    "go-blind": lambda c: c.view.phase == BLIND and c.choice != LOOK,
    "count-tricks": lambda c: c.count_is_as_said("I've got {}.", 0),
    "count-possible": lambda c: c.count_is_as_said("I've got {} and a possible.", 0.5),
    "bid-team": lambda c: (
        c.view.rules.team_bidding and not c.view.counting and c.view.partners_bid is not None
    ),
    "bid-tricks": lambda c: c.choice != NIL and not c.view.rules.team_bidding,
    "bid-nil": lambda c: c.view.rules.is_nil(c.choice),
    "bid-no-room": lambda c: c.choice == NIL and c.view.partners_bid + c.view.choices[1] > 13,
    "bid-only": lambda c: c.view.choices == (c.choice,),
    "bid-rule": lambda c: c.view.rules.bids != "free" and c.choice != NIL,
    "bid-board": lambda c: c.target_after() == c.view.rules.board,
    "bid-table-total": Claim.makes_the_table_total,
    "bid-hold-back": Claim.a_rival_bids_last,
    "bid-score": lambda c: c.hand.rules.open_bidding and c.hand.bids.count(None) == 1,
    "pass-dangers": lambda c: c.view.phase == PASS and c.view.is_nil(c.seat),
    "pass-back": lambda c: c.view.phase == PASS and c.view.is_nil(c.view.partner),
    "only-move": lambda c: c.view.choices == (c.choice,),
    "going-nil": lambda c: c.view.nil_alive(c.seat),
    "covering-nil": lambda c: c.view.nil_alive(c.view.partner),
    "preventing-nil": lambda c: any(map(c.view.nil_alive, c.rivals)),
    "making-bid": lambda c: c.short(c.seat),
    "setting": lambda c: any(map(c.short, c.rivals)),
    "taking-extras": Claim.bags_are_harmless,
    "avoiding-bags": Claim.no_use_for_tricks,
    "counting-out": lambda c: c.bold and len(c.view.table.unplayed) - len(c.view.holding) <= 7,
    "lead-winning-sequence": lambda c: rank_of(c.choice) == KING and card_of(c.suit, ACE) in c.held,
    "lead-singleton": lambda c: c.suit != SPADES and len(c.dealt) == 1,
    "lead-doubleton": lambda c: c.suit != SPADES and len(c.dealt) == 2 and c.choice == c.held[-1],
    "lead-high-sequence": Claim.in_a_run,
    "lead-partner-void": Claim.partner_is_out,
    "lead-partner-suit": Claim.partner_led_it_first,
    "lead-spades": Claim.long_in_spades,
    "lead-highest": Claim.is_top,
    "lead-keep-spade": lambda c: c.suit != SPADES and len(in_suit(c.view.holding, SPADES)) == 1,
    "lead-nothing-good": lambda c: c.choice == c.held[0],
    "second-win-early": Claim.is_top,
    "second-hi-low": lambda c: c.held == c.dealt and len(c.held) == 2 and c.choice == c.held[1],
    "second-low": lambda c: c.choice == c.held[0] and c.suit == c.hand.table.trick.suit,
}
