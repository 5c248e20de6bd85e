"""What one seat can work out from its view. The Playbook, the Expert and the coach all ask here."""

from bisect import bisect_left

from spades.core.cards import SPADES, Card, Cards, Suit, beats, by_suit, in_suit, suit_of
from spades.core.moves import NIL
from spades.core.packs import Pack
from spades.core.seats import Seat, Side, left_of, right_of
from spades.core.view import View

# The most bags that a side is likely to take in a whole hand, and in what is left of this one.
_BAGS_A_HAND, _BAGS_TO_COME = 4, 3


def sure_spades(holding: Cards, pack: Pack) -> int:
    """The spade tricks that no lie of the cards can take away: each higher spade out beats only one."""
    from_the_top = enumerate(reversed(in_suit(holding, SPADES)))
    return max([0, *(held_above + 1 - (pack.above(card) - held_above) for held_above, card in from_the_top)])


def sure_tricks_to_bid(view: View) -> int:
    """The least bid that claims the seat's sure tricks. A partner yet to be heard will bid at least one.

    Only spades are sure, since any side ace may be cut. A count, or a team's bid, has no other to lean on.
    """
    partners = 0 if view.partner is None or view.rules.team_bidding else view.bids[view.partner]
    return max(0, sure_spades(view.holding, view.rules.pack) - (1 if partners is None else partners))


def bags_are_free(view: View, side: Side | None = None) -> bool:
    """Whether a side, by default the seat's, need fear no bag penalty, in this hand or a later one."""
    rules = view.rules
    if not rules.bag_penalty or view.bids_itself:
        return True
    if rules.hand_limit is None:
        return False
    to_come = min(view.table.tricks_left, _BAGS_TO_COME) + _BAGS_A_HAND * (rules.hand_limit - view.number)
    return bags_so_far(view, view.side if side is None else side) + to_come < rules.bag_limit


def bags_so_far(view: View, side: Side) -> int:
    """Those carried over and those of this hand, before any penalty takes ten away."""
    uncounted = [view.table.won[seat] for seat in view.rules.sides.seats(side) if not view.tricks_count(seat)]
    return view.standing.bags[side] + max(0, -view.need(side)) + sum(uncounted)


class Knowledge:
    """The play as a seat can read it. Wherever a seat is asked for, None stands for a partner in solo."""

    def __init__(self, view: View) -> None:
        seat, table, sides = view.seat, view.table, view.table.rules.sides
        self.view, self.trick, self.tricks_left = view, table.trick, table.tricks_left
        self.partner, self.left, self.right = sides.partner(seat), left_of(seat), right_of(seat)
        self.rivals = sides.rivals(seat) if self.partner is None else (self.left, self.right)
        """In the order that they play after this seat."""
        self.legal = view.choices
        self.mine = by_suit(view.holding)
        self.need = view.need(sides.of(seat))
        self.short = 0 < self.need <= self.tricks_left and view.tricks_count(seat)
        """Whether the side needs tricks, can still get them, and would count this seat's."""
        self.rival_nils = [*filter(view.nil_alive, self.rivals)] if NIL in view.bids else []
        self.leading, self.last = not table.trick.cards, len(table.trick.cards) == 3
        self._out: list[Cards | None] = [None] * 4

    # The suits

    def out(self, suit: Suit) -> Cards:
        """The cards of a suit that the other three seats still hold."""
        if (out := self._out[suit]) is None:
            unplayed, mine = in_suit(self.view.table.unplayed, suit), self.mine[suit]
            out = self._out[suit] = tuple([card for card in unplayed if card not in mine])
        return out

    def below(self, card: Card) -> int:
        """How many cards of its suit the others hold under this one."""
        return bisect_left(self.out(suit_of(card)), card)

    def above(self, card: Card) -> int:
        out = self.out(suit_of(card))
        return len(out) - bisect_left(out, card)

    def is_top(self, card: Card) -> bool:
        """Whether it is a master: no other seat holds a higher card of its suit."""
        out = self.out(suit_of(card))
        return not out or card > out[-1]

    def cheapest_equal(self, card: Card, among: Cards) -> Card:
        """The lowest of `among` that does the same work as `card`."""
        suit, above = suit_of(card), self.above(card)
        return next(other for other in among if suit_of(other) == suit and self.above(other) == above)

    def dealt(self, suit: Suit) -> Cards:
        """This seat's cards of a suit as the play began."""
        gone = self.view.table.played_by(self.view.seat)
        return in_suit(tuple(sorted([*self.mine[suit], *gone])), suit)

    # The other seats

    def could_hold(self, seat: Seat | None, suit: Suit) -> Cards:
        """The cards of a suit that another seat might have."""
        if seat is None or suit in self.view.table.voids[seat]:
            return ()
        out, passed = self.out(suit), self.view.passed
        return tuple([card for card in out if card not in passed]) if passed and seat != self.partner else out

    def may_hold(self, seat: Seat | None, suit: Suit) -> bool:
        return bool(self.could_hold(seat, suit))

    def may_cut(self, seat: Seat | None, suit: Suit) -> bool:
        """Whether a seat is known to be out of a side suit, and not known to be out of spades."""
        return suit != SPADES and not self.may_hold(seat, suit) and self.may_hold(seat, SPADES)

    @property
    def rivals_may_hold_spades(self) -> bool:
        return any(self.may_hold(rival, SPADES) for rival in self.rivals)

    def has_played(self, seat: Seat | None) -> bool:
        """To the trick under way."""
        return seat is not None and self.trick.card_of(seat) is not None

    # The trick under way

    @property
    def following(self) -> bool:
        """Whether it must follow suit. This, `winners` and `losers` need a card on the table."""
        return suit_of(self.legal[0]) == self.trick.suit == suit_of(self.legal[-1])

    @property
    def winners(self) -> Cards:
        """The legal cards that beat the trick so far."""
        best = self.trick.best
        return tuple([card for card in self.legal if beats(card, best)])

    @property
    def losers(self) -> Cards:
        best = self.trick.best
        return tuple([card for card in self.legal if not beats(card, best)])

    @property
    def partner_winning(self) -> bool:
        return not self.leading and self.trick.winner == self.partner

    @property
    def nil_winning(self) -> bool:
        """Whether a rival's living Nil is winning the trick."""
        return not self.leading and self.trick.winner in self.rival_nils

    @property
    def rivals_to_play(self) -> list[Seat]:
        """Those who play to this trick after this seat."""
        seat, after = self.view.seat, 3 - len(self.trick.cards)
        return [rival for rival in self.rivals if (rival - seat) % 4 <= after]

    def threatener(self, card: Card) -> Seat | None:
        """A rival still to play who may beat a winning card, bar a void not yet shown."""
        led = suit_of(card) if self.leading else self.trick.suit
        for rival in self.rivals_to_play:
            threats = self.could_hold(rival, led) or self.could_hold(rival, SPADES)
            if threats and beats(threats[-1], card):
                return rival
        return None

    def should_hold(self, card: Card) -> bool:
        return self.threatener(card) is None

    def top_spades_after(self, card: Card) -> int:
        """Each is a trick to come."""
        return sum(self.is_top(spade) for spade in self.mine[SPADES] if spade != card)

    def is_sure(self, card: Card) -> bool:
        """Whether no rival still to play could beat a winning card, however the unseen cards lie."""
        return not any(
            beats(threat, card)
            for rival in self.rivals_to_play
            for suit in (suit_of(card), SPADES)
            for threat in self.could_hold(rival, suit)[-1:]
        )

    # The bids

    def need_of(self, seat: Seat) -> int:
        """The tricks that a seat's side is short of its target; negative once it has more."""
        return self.view.need(self.view.rules.sides.of(seat))

    def is_short(self, seat: Seat) -> bool:
        """Whether a seat's side is short of its target, but not yet set."""
        return 0 < self.need_of(seat) <= self.tricks_left

    @property
    def spare(self) -> int:
        """How many more tricks the side can afford to lose."""
        return self.tricks_left - self.need

    @property
    def needs_every_trick(self) -> bool:
        return self.short and self.need == self.tricks_left

    def bid_is_in_hand_after(self, card: Card) -> bool:
        """Whether this trick, if it is safely the side's, and the top spades kept will make the bid."""
        goes_over = not self.leading and beats(card, self.trick.best)
        best = card if self.leading or goes_over else self.trick.best
        ours = (best == card or self.partner_winning) and self.should_hold(best)
        return self.need <= ours + self.top_spades_after(card)

    @property
    def on_nil(self) -> bool:
        return self.view.nil_alive(self.view.seat)

    @property
    def covering(self) -> bool:
        """Whether partner's Nil is alive."""
        return self.view.nil_alive(self.partner)
