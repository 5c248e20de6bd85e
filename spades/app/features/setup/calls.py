"""The bids of a set-up hand. An entry is a number, "blind", or a blind target such as "blind 7"."""

from spades.app.model.setup import Setup
from spades.app.text import impossible
from spades.core.errors import SpadesError
from spades.core.legal import blind_choices, legal_bids
from spades.core.moves import BIDS, GO_BLIND
from spades.core.order import blind_bids, may_go_blind
from spades.core.rules import Rules
from spades.core.seats import SEATS, SOUTH, WEST, Seat, across_from, with_seat
from spades.core.view import View
from spades.players.unseen import places_of, pockets_of, unseen_cards


def blind_entries(rules: Rules, seat: Seat) -> dict[str, int]:
    """Each way for this seat to go blind. South and West stand for their sides' blind targets."""
    if rules.blind == "off" or (rules.blind_target and seat not in (SOUTH, WEST)):
        return {}
    return {"blind" if it == GO_BLIND else f"blind {it}": it for it in blind_choices(rules)[1:]}


def follows_blind(setup: Setup, rules: Rules, seat: Seat) -> bool:
    """Whether this seat has no bid to make, since its partner has named a blind target."""
    partner = across_from(seat)
    return rules.blind_target and setup.entry(f"bid-{partner}") in blind_entries(rules, partner)


def blind_calls(setup: Setup, view: View) -> View:
    """The view once every seat that was entered as blind has gone blind."""
    rules = view.rules
    for seat in SEATS:
        if not (choice := blind_entries(rules, seat).get(setup.entry(f"bid-{seat}"))):
            continue
        if not may_go_blind(rules, view.standing.scores, rules.sides.of(seat)):
            raise SpadesError(impossible.not_behind(seat, rules))
        if view.blind[across_from(seat)]:
            raise SpadesError(impossible.BOTH_BLIND)
        for own, bid in blind_bids(rules, seat, choice).items():
            view = view._replace(bids=with_seat(view.bids, own, bid), blind=with_seat(view.blind, own, True))
    return view


def check_bid(view: View, seat: Seat, typed: str) -> View:
    """The view with this bid made, unless the seat can't have made it."""
    rules = view.rules
    if typed not in map(str, BIDS):
        raise SpadesError(impossible.no_such_bid(seat))
    bid = int(typed)
    hidden_spades = seat != SOUTH and rules.bids in ("whiz", "mirror")
    if not hidden_spades and bid not in (legal := legal_bids(rules, seat, view.holding, view.bids)):
        raise SpadesError(impossible.illegal_bid(view, seat, bid, legal))
    after = view._replace(bids=with_seat(view.bids, seat, bid))
    if not fits(after):
        raise SpadesError(impossible.spades_dont_add_up(rules, seat, bid))
    return after


def fits(view: View) -> bool:
    """Whether the unseen cards can lie in any way at all."""
    return places_of(unseen_cards(view), pockets_of(view)) is not None
