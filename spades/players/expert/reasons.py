"""Reasons for the Expert's moves. A net can't say why, so each is a plain fact about what the move does."""

from collections.abc import Callable
from typing import NamedTuple

from spades.core.cards import SPADES, Card, beats, in_suit, suit_of
from spades.core.moves import NIL, Move
from spades.core.seats import Seat, left_of, partner_of, right_of, team_of
from spades.core.view import View


class _Play:
    def __init__(self, view: View, card: Card) -> None:
        self.view, self.trick, self.suit = view, view.table.trick, suit_of(card)
        self.partner, self.rivals = partner_of(view.seat), (left_of(view.seat), right_of(view.seat))
        self.leads = not self.trick.cards
        winners = [] if self.leads else [other for other in view.choices if beats(other, self.trick.best)]
        self.wins = card in winners
        self.ducks = bool(winners) and not self.wins
        held = in_suit(view.holding, self.suit)
        self.unseen = [other for other in in_suit(view.table.unplayed, self.suit) if other not in held]
        self.leads_top = self.leads and all(other < card for other in self.unseen)
        self.leads_low = self.leads and 2 * sum(other > card for other in self.unseen) > len(self.unseen)
        self.over_partner = not self.leads and self.trick.winner == self.partner
        self.goes_for_it = self.leads_top or (self.wins and not self.over_partner)

    def is_short(self, seat: Seat) -> bool:
        """Whether its team has yet to make its bid, and still can."""
        return 0 < self.view.need(team_of(seat)) <= self.view.table.tricks_left

    def is_exposed(self, seat: Seat) -> bool:
        """Whether it has a living Nil that this trick could still break."""
        return self.view.nil_alive(seat) and (self.trick.card_of(seat) is None or self.trick.winner == seat)

    @property
    def partner_is_void(self) -> bool:
        return self.leads and self.suit in self.view.table.voids[self.partner]


def _covers(play: _Play) -> bool:
    return play.is_exposed(play.partner) and (play.wins or play.leads_top or play.partner_is_void)


def _attacks(play: _Play) -> bool:
    followers = [rival for rival in play.rivals if play.suit not in play.view.table.voids[rival]]
    if play.leads:
        return play.leads_low and any(map(play.is_exposed, followers))
    return play.ducks and any(map(play.is_exposed, play.rivals))


def _makes_the_bid(play: _Play) -> bool:
    return play.goes_for_it and play.is_short(play.view.seat) and play.view.tricks_count(play.view.seat)


def _avoids_a_bag(play: _Play) -> bool:
    made = play.view.need(team_of(play.view.seat)) <= 0
    return made and play.view.rules.bag_penalty > 0 and play.ducks and not play.over_partner


class _Reason(NamedTuple):
    why: str
    say: str | None
    fits: Callable[[_Play], bool]


# The first that fits is given.
_REASONS = (
    _Reason("only-move", "I have only one card to play.", lambda play: len(play.view.choices) == 1),
    _Reason(
        "going-nil",
        "I'm trying to take no tricks.",
        lambda play: play.view.nil_alive(play.view.seat) and not (play.wins or play.leads_top),
    ),
    _Reason("risking-nil", None, lambda play: play.view.nil_alive(play.view.seat)),
    _Reason("covering-nil", "I'm looking after your Nil, partner.", _covers),
    _Reason("preventing-nil", "I'm out to break their Nil.", _attacks),
    _Reason("making-bid", "I'm playing to make our bid.", _makes_the_bid),
    _Reason(
        "setting", "They still need tricks.", lambda play: play.goes_for_it and play.is_short(play.rivals[0])
    ),
    _Reason("avoiding-bags", "I don't want this trick.", _avoids_a_bag),
    _Reason("under-partner", "I won't overtake you, partner.", lambda play: play.over_partner and play.ducks),
    _Reason("holding-back", "I'll let this one go.", lambda play: play.ducks),
    _Reason("going-over", None, lambda play: play.wins),
    _Reason("cannot-beat", "I can't beat that.", lambda play: not play.leads),
    _Reason("lead-top-card", "Nobody has a higher one in this suit.", lambda play: play.leads_top),
    _Reason("lead-into-void", "You're out of these, partner.", lambda play: play.partner_is_void),
    _Reason("lead-trump", "Let's play spades.", lambda play: play.suit == SPADES),
    _Reason("lead-low", "I'll lead a low one.", lambda play: play.leads_low),
    _Reason("lead-judged", None, lambda _: True),
)

EXPLANATIONS = {
    "bid-judged": "It chose the bid that it expected to turn out best with these cards at this score.",
    "bid-nil-judged": "It expected Nil to do better than any other bid with these cards at this score.",
    "risking-nil": "Its own Nil was alive, but it had to play, or chose to risk, a card that could win.",
    "under-partner": "Its partner was winning the trick, and it chose not to overtake.",
    "holding-back": "It could have beaten the winning card, but judged it better to stay under.",
    "going-over": "It beat the winning card, since no other play looked better.",
    "cannot-beat": "No legal card could beat the winning one, so it played one that it could spare.",
    "lead-top-card": "It led a card that no other seat could beat in that suit.",
    "lead-into-void": "It led a suit that its partner was known to be out of.",
    "lead-trump": "It led a spade, which makes every seat that holds one spend it.",
    "lead-low": "It led low, under most of the cards still out in that suit.",
    "lead-judged": "It led the card that it expected to turn out best.",
}
"""By id, for the reasons that the Playbook doesn't share."""


def explained(view: View, choice: int) -> Move:
    """A legal bid or card, with a reason that is true of it."""
    if view.bidding:
        return Move(choice, "bid-nil-judged" if choice == NIL else "bid-judged")
    play = _Play(view, choice)
    why, say, _ = next(reason for reason in _REASONS if reason.fits(play))
    return Move(choice, why, say)
