"""Spotting a lapse: a move that is plainly wrong, given what the seat could see."""

from spades.core.cards import SPADES, Card, suit_of
from spades.core.moves import BID, PLAY
from spades.core.scoring import nil_stake, points_for_making
from spades.core.seats import SEATS, Side
from spades.core.view import View
from spades.players.deduction import Knowledge, bags_so_far
from spades.players.makeable import nil_is_doomed


class _Choice(Knowledge):
    """A position, and the card that was chosen in it."""

    def __init__(self, view: View, card: Card) -> None:
        super().__init__(view)
        winners = () if self.leading else self.winners
        self.card, self.took = card, card in winners
        self.took_by_choice = self.took and len(winners) < len(self.legal)
        self.ducked = bool(winners) and not self.took

    @property
    def bags_may_be_the_only_hope(self) -> bool:
        return any(map(self._is_out_but_for_bags, self.view.rules.sides.others(self.view.side)))

    @property
    def penalty_is_near(self) -> bool:
        view = self.view
        return (
            bool(view.rules.bag_penalty) and bags_so_far(view, view.side) + self.spare >= view.rules.bag_limit
        )

    def _is_out_but_for_bags(self, side: Side) -> bool:
        """It has its bid and the match's target, and is within reach of the penalty."""
        view, rules, need = self.view, self.view.rules, self.view.need(side)
        nils = [
            nil_stake(rules, view.blind[seat]) for seat in rules.sides.seats(side) if view.nil_alive(seat)
        ]
        blind = rules.blind_target and view.blind[side]
        points = points_for_making(rules, view.target(side), blind) - need + sum(nils)
        last_chance = rules.play_to is None or view.standing.scores[side] + points >= rules.play_to
        penalty_near = view.standing.bags[side] - need + self.tricks_left >= rules.bag_limit
        return need <= 0 and last_chance and penalty_near


def wastes_a_winner(play: _Choice) -> bool:
    """Cuts or overtakes partner's sure winner, or in last seat wins with a dearer card than it needs."""
    view, trick = play.view, play.trick
    if any(map(view.nil_alive, SEATS)) or not 1 < play.need <= play.tricks_left or not play.took:
        return False
    if not all(map(view.tricks_count, view.rules.sides.seats(view.side))) or play.bags_may_be_the_only_hope:
        return False
    if play.penalty_is_near and play.bid_is_in_hand_after(play.card):
        return False
    if play.last and play.above(play.card) < play.above(play.winners[0]):
        return True
    top = play.is_top(trick.best) and (
        suit_of(trick.best) == SPADES or not play.may_cut(play.left, trick.suit)
    )
    return play.took_by_choice and play.partner_winning and (play.last or top)


def gives_up_a_needed_trick(play: _Choice) -> bool:
    """Needing every trick left, ducks, or leads a loser while holding a sure winner."""
    if not play.needs_every_trick or play.on_nil or play.bags_may_be_the_only_hope:
        return False
    if not play.leading:
        return play.ducked and not play.partner_winning
    sure = (
        c for c in play.legal if play.is_top(c) and (suit_of(c) == SPADES or not play.rivals_may_hold_spades)
    )
    return not play.is_top(play.card) and any(sure)


def breaks_its_own_nil(play: _Choice) -> bool:
    """On Nil, takes a trick that it could duck in last seat."""
    return play.on_nil and play.last and play.took_by_choice


def abandons_partners_nil(play: _Choice) -> bool:
    """In last seat, leaves partner's Nil winning when it could overtake."""
    return play.last and play.partner_winning and play.covering and play.ducked and not play.on_nil


def rescues_a_rivals_nil(play: _Choice) -> bool:
    """In last seat, overtakes a rival's Nil that is winning, though its side can spare the trick."""
    return play.last and play.nil_winning and play.took_by_choice and not play.needs_every_trick


def ducks_the_setting_trick(play: _Choice) -> bool:
    """With no Nil of its team's alive, ducks the trick that sets the rivals. Classic does so by design.

    In solo a set costs only one rival of three, which may not be worth a bag.
    """
    view, winner = play.view, play.trick.winner
    if view.rules.solo or play.on_nil or play.covering or play.partner_winning or play.nil_winning:
        return False
    return play.ducked and play.need_of(winner) == play.tricks_left and view.tricks_count(winner)


LAPSES = (
    wastes_a_winner,
    gives_up_a_needed_trick,
    breaks_its_own_nil,
    abandons_partners_nil,
    rescues_a_rivals_nil,
    ducks_the_setting_trick,
)


def lapses_of(view: View, choice: int) -> list[str]:
    """The kinds of lapse that this move is."""
    if len(view.choices) == 1:
        return []
    if view.phase == BID:
        # In Suicide the other bid forces a Nil on partner, so it can't be proved better.
        doomed = view.rules.is_nil(choice) and view.rules.bids != "suicide" and nil_is_doomed(view)
        return ["bids_nil_with_a_sure_spade"] if doomed else []
    if view.phase != PLAY:
        return []
    play = _Choice(view, choice)
    return [lapse.__name__ for lapse in LAPSES if lapse(play)]
