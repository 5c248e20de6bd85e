"""Spotting plain blunders in any player's finished hands.

Each is judged on what the seat could see. Nothing here is shared with the Playbook, which it checks.
"""

from collections.abc import Iterator
from typing import NamedTuple

from spades.core.cards import ACE, SPADES, Card, beats, card_of, in_suit, suit_of
from spades.core.hand import Hand
from spades.core.moves import NIL
from spades.core.scoring import points_for_making
from spades.core.seats import SEATS, Seat, left_of, partner_of, right_of, team_of
from spades.core.view import View


class Blunder(NamedTuple):
    kind: str
    view: View
    choice: int


class _Play:
    def __init__(self, view: View, card: Card) -> None:
        self.view, self.card, self.trick = view, card, view.table.trick
        self.partner, self.rivals = partner_of(view.seat), (left_of(view.seat), right_of(view.seat))
        self.need, self.left = view.need(team_of(view.seat)), view.table.tricks_left
        self.on_nil, self.last = view.nil_alive(view.seat), len(self.trick.cards) == 3
        self.winners = [c for c in view.choices if self.trick.cards and beats(c, self.trick.best)]
        self.needs_all = self.need == self.left and view.tricks_count(view.seat)
        self.took_by_choice = card in self.winners and len(self.winners) < len(view.choices)
        self.ducked = bool(self.winners) and card not in self.winners

    def unseen(self, suit: int) -> list[Card]:
        return [card for card in in_suit(self.view.table.unplayed, suit) if card not in self.view.holding]

    def may_hold(self, seat: Seat, suit: int) -> bool:
        return suit not in self.view.table.voids[seat] and bool(self.unseen(suit))

    def higher_unseen(self, card: Card) -> int:
        return sum(other > card for other in self.unseen(suit_of(card)))

    @property
    def rivals_are_out(self) -> bool:
        """They have their bid and the match's target, so handing them bags may be the only hope."""
        view, them = self.view, team_of(self.rivals[0])
        points = points_for_making(view.rules, view.target(them)) - view.need(them)
        points += view.rules.nil_value * sum(map(view.nil_alive, self.rivals))
        last_chance = view.rules.play_to is None or view.standing.scores[them] + points >= view.rules.play_to
        penalty_near = view.standing.bags[them] - view.need(them) + self.left >= view.rules.bag_limit
        return view.need(them) <= 0 and last_chance and penalty_near


def wastes_a_winner(play: _Play) -> bool:
    """Ruffs or overtakes partner's sure winner, or in last seat wins with a dearer card than it needs."""
    view, trick = play.view, play.trick
    if any(map(view.nil_alive, SEATS)) or not 1 < play.need <= play.left or play.card not in play.winners:
        return False
    if not (view.tricks_count(view.seat) and view.tricks_count(play.partner)) or play.rivals_are_out:
        return False
    if play.last and play.higher_unseen(play.card) < play.higher_unseen(play.winners[0]):
        return True
    fourth = play.rivals[0]
    may_be_ruffed = not play.may_hold(fourth, trick.suit) and play.may_hold(fourth, SPADES)
    top = not play.higher_unseen(trick.best) and (suit_of(trick.best) == SPADES or not may_be_ruffed)
    return play.took_by_choice and trick.winner == play.partner and (play.last or top)


def gives_up_a_needed_trick(play: _Play) -> bool:
    """Needing every trick left, ducks, or leads a loser while holding a sure winner."""
    if not play.needs_all or play.on_nil or play.rivals_are_out:
        return False
    if play.trick.cards:
        return play.ducked and play.trick.winner != play.partner
    ruffs = any(play.may_hold(rival, SPADES) for rival in play.rivals)
    sure = [c for c in play.view.choices if not play.higher_unseen(c) and (suit_of(c) == SPADES or not ruffs)]
    return bool(sure) and play.higher_unseen(play.card) > 0


def breaks_its_own_nil(play: _Play) -> bool:
    """On Nil, takes a trick that it could duck in last seat."""
    return play.on_nil and play.last and play.took_by_choice


def abandons_partners_nil(play: _Play) -> bool:
    """In last seat, leaves partner's Nil winning when it could overtake."""
    in_danger = play.trick.winner == play.partner and play.view.nil_alive(play.partner)
    return play.last and in_danger and play.ducked and not play.on_nil


def rescues_a_rivals_nil(play: _Play) -> bool:
    """In last seat, overtakes a rival's Nil that is winning, though its team can spare the trick."""
    caught = play.trick.winner in play.rivals and play.view.nil_alive(play.trick.winner)
    return play.last and caught and play.took_by_choice and not play.needs_all


def ducks_the_setting_trick(play: _Play) -> bool:
    """With no Nil of its team's alive, ducks the trick that sets the rivals. Classic does so by design."""
    view, winner = play.view, play.trick.winner
    if play.on_nil or view.nil_alive(play.partner) or winner == play.partner or view.nil_alive(winner):
        return False
    return play.ducked and view.need(team_of(winner)) == play.left and view.tricks_count(winner)


BLUNDERS = (
    wastes_a_winner,
    gives_up_a_needed_trick,
    breaks_its_own_nil,
    abandons_partners_nil,
    rescues_a_rivals_nil,
    ducks_the_setting_trick,
)


def blunders_of(view: View, choice: int) -> list[str]:
    """The kinds of blunder that this bid or card is."""
    if view.bidding:
        doomed = choice == NIL and card_of(SPADES, ACE) in view.holding
        return ["bids_nil_with_the_ace_of_spades"] if doomed else []
    if len(view.choices) == 1:
        return []
    play = _Play(view, choice)
    return [blunder.__name__ for blunder in BLUNDERS if blunder(play)]


def blunders_in(hand: Hand) -> Iterator[Blunder]:
    """Every seat's blunders, in the order made."""
    for position, move in zip(hand.positions(), hand.moves, strict=True):
        view = position.view(position.turn)
        yield from (Blunder(kind, view, move.choice) for kind in blunders_of(view, move.choice))
