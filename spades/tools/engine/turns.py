"""Refusing a request whose bids, blind seats or passed cards can't have led to this seat's turn."""

from spades.core.cards import HAND_SIZE, card_name, suit_of
from spades.core.errors import SpadesError
from spades.core.legal import legal_bids, why_illegal
from spades.core.moves import BID, BLIND, NIL, PASS, PLAY
from spades.core.order import may_go_blind, passers
from spades.core.rules import BLIND_DEFICIT, BLIND_SIX, CARDS_PASSED
from spades.core.seats import SEATS, Seat, across_from, in_turn_from
from spades.core.view import View


def checked_turn(view: View) -> View:
    """The view, with the bids that going blind has fixed filled in."""
    view = view._replace(bids=tuple(_bid_of(view, seat) for seat in SEATS))
    _check_bids_shown(view)
    {BLIND: _check_blind, BID: _check_bid, PASS: _check_pass, PLAY: _check_play}[view.phase](view)
    _check_exchange(view)
    _check_forced_bids(view)
    return view


def _bid_of(view: View, seat: Seat) -> int | None:
    if not view.blind[seat]:
        return view.bids[seat]
    if view.rules.blind == "off":
        raise SpadesError(f"seat {seat} went blind, which these rules don't allow")
    six = view.rules.blind == "six"
    if six and not view.blind[across_from(seat)]:
        raise SpadesError(f"a blind six is both partners', but seat {seat} went blind alone")
    fixed = BLIND_SIX // 2 if six else NIL
    if view.bids[seat] not in (None, fixed):
        raise SpadesError(f"seat {seat} went blind, so its bid is {fixed}, not {view.bids[seat]}")
    return fixed


def _check_bids_shown(view: View) -> None:
    if NIL in view.bids and not view.rules.nil_value:
        raise SpadesError("a bid is Nil, which these rules don't allow")
    if view.bids_itself:
        if view.phase != PLAY or any(bid is not None for bid in view.bids):
            raise SpadesError('hand 1 bids itself, so it has no bids: give a later hand its "number"')
    elif view.phase in (PASS, PLAY) and None in view.bids:
        raise SpadesError(f"bids: a {view.phase} request needs all four bids")


def _check_blind(view: View) -> None:
    rules, seat = view.rules, view.seat
    if rules.blind == "off":
        raise SpadesError("these rules don't allow going blind")
    if not may_go_blind(rules, view.standing.scores, view.side):
        raise SpadesError(f"seat {seat} may not go blind: its side is not {BLIND_DEFICIT} behind")
    if any(view.blind[own] for own in rules.sides.seats(view.side)):
        raise SpadesError(f"seat {seat}'s side has already gone blind")
    if any(bid is not None and not blind for bid, blind in zip(view.bids, view.blind, strict=True)):
        raise SpadesError("it is too late to go blind once a seat has bid")
    _check_size(view, 0)


def _check_bid(view: View) -> None:
    seat, order = view.seat, in_turn_from(view.leader)
    if view.bids[seat] is not None:
        raise SpadesError(f"seat {seat} has already {'gone blind' if view.blind[seat] else 'bid'}")
    later = order[order.index(seat) + 1 :]
    if view.rules.open_bidding and any(view.bids[it] is not None and not view.blind[it] for it in later):
        raise SpadesError(f"it is not seat {seat}'s turn: a seat that bids after it has already bid")
    if view.rules.bids == "suicide" and view.partner not in later and view.bids[across_from(seat)] is None:
        raise SpadesError(f"it is not seat {seat}'s turn: in Suicide it must first hear its partner's bid")
    _check_size(view, HAND_SIZE)


def _check_pass(view: View) -> None:
    order = passers(view.rules, view.leader, view.bids, view.blind)
    if view.seat not in order:
        raise SpadesError(f"seat {view.seat} passes no cards with these rules and bids")
    if view.passed:
        raise SpadesError(f"seat {view.seat} has already passed")
    if view.received and not _passes_back(view):
        raise SpadesError(f"seat {view.seat} passes first, so it has received nothing yet")
    _check_size(view, HAND_SIZE + CARDS_PASSED * _passes_back(view))


def _check_play(view: View) -> None:
    _check_size(view, HAND_SIZE - len(view.table.played_by(view.seat)))
    if view.table.trick.turn != view.seat:
        raise SpadesError(f"it is seat {view.table.trick.turn}'s turn, not seat {view.seat}'s")


def _check_size(view: View, cards: int) -> None:
    if len(view.holding) != cards:
        raise SpadesError(f"seat {view.seat} should hold {cards} cards, not {len(view.holding)}")


def _check_exchange(view: View) -> None:
    if not view.passed and not view.received:
        return
    seat, partner = view.seat, across_from(view.seat)
    if view.phase in (BLIND, BID) or seat not in passers(view.rules, view.leader, view.bids, view.blind):
        raise SpadesError(f"seat {seat} can't have exchanged cards with these rules and bids")
    returned, own = set(view.passed) & set(view.received), {*view.holding, *view.table.played_by(seat)}
    given = {*view.passed} if _passes_back(view) else {*view.passed} - returned
    for card in sorted({*view.received} - given - own):
        raise SpadesError(f"seat {seat} received {card_name(card)}, but neither holds it nor played it")
    for card in sorted(given - {*view.table.played_by(partner)}):
        if card in own or card not in view.table.unplayed or suit_of(card) in view.table.voids[partner]:
            raise SpadesError(f"seat {seat} passed {card_name(card)}, but its partner can't have had it")


def _check_forced_bids(view: View) -> None:
    """Only this seat's spades are known, and only if it has exchanged none."""
    rules, order = view.rules, in_turn_from(view.leader)
    dealt = tuple(sorted([*view.holding, *view.table.played_by(view.seat)]))
    exchanged = view.seat in passers(rules, view.leader, view.bids, view.blind)
    for seat in order if rules.bids == "suicide" else () if exchanged else (view.seat,):
        earlier = order[: order.index(seat)]
        legal = legal_bids(
            rules, seat, dealt, tuple(view.bids[it] if it in earlier else None for it in SEATS)
        )
        if (bid := view.bids[seat]) is not None and bid not in legal:
            raise SpadesError(
                f"seat {seat} can't have bid {bid}: {why_illegal(BID, bid, dealt, legal, view.table)}"
            )


def _passes_back(view: View) -> bool:
    order = passers(view.rules, view.leader, view.bids, view.blind)
    return order.index(view.seat) > order.index(across_from(view.seat))
