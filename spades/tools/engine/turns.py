"""Refusing a request whose bids, blind seats or passed cards can't have led to this seat's turn."""

from spades.core.cards import HAND_SIZE, card_name, suit_of
from spades.core.errors import SpadesError
from spades.core.legal import blind_choices, legal_bids, why_illegal
from spades.core.moves import BID, BLIND, PASS, PLAY
from spades.core.order import bidding_order, blind_bids, may_go_blind, passers
from spades.core.seats import SEATS, Seat, across_from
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
    if view.rules.blind_target and not view.blind[across_from(seat)]:
        raise SpadesError(f"a blind six is both partners', but seat {seat} went blind alone")
    rules, partner = view.rules, across_from(seat)
    deciders = (seat, partner) if rules.blind_target else (seat,)
    ways = [blind_bids(rules, decider, choice) for decider in deciders for choice in blind_choices(rules)[1:]]
    possible = sorted({way[seat] for way in ways})
    if view.bids[seat] not in (None, *possible):
        span = f"{possible[0]} to {possible[-1]}" if len(possible) > 1 else possible[0]
        raise SpadesError(f"seat {seat} went blind, so its bid is {span}, not {view.bids[seat]}")
    fitting = {way[seat] for way in ways if all(view.bids[own] in (None, bid) for own, bid in way.items())}
    if len(fitting) != 1:
        how = "as South's or West's bid, beside a count of 0" if rules.team_bidding else "split evenly"
        raise SpadesError(f"seat {seat}'s side went blind, so bids must hold its target of 6 to 13, {how}")
    return fitting.pop()


def _check_bids_shown(view: View) -> None:
    if any(map(view.is_nil, SEATS)) and not view.rules.nil_value:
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
        raise SpadesError(f"seat {seat} may not go blind: its side is not {rules.blind_behind} behind")
    if any(view.blind[own] for own in rules.sides.seats(view.side)):
        raise SpadesError(f"seat {seat}'s side has already gone blind")
    if any(bid is not None and not blind for bid, blind in zip(view.bids, view.blind, strict=True)):
        raise SpadesError("it is too late to go blind once a seat has bid")
    _check_size(view, 0)


def _check_bid(view: View) -> None:
    seat, order = view.seat, bidding_order(view.rules, view.leader)
    if view.bids[seat] is not None:
        raise SpadesError(f"seat {seat} has already {'gone blind' if view.blind[seat] else 'bid'}")
    later = order[order.index(seat) + 1 :]
    if view.rules.open_bidding and any(view.bids[it] is not None and not view.blind[it] for it in later):
        raise SpadesError(f"it is not seat {seat}'s turn: a seat that bids after it has already bid")
    if view.rules.bids == "suicide" and view.partner not in later and view.bids[across_from(seat)] is None:
        raise SpadesError(f"it is not seat {seat}'s turn: in Suicide it must first hear its partner's bid")
    if view.rules.team_bidding or view.rules.table_total:
        for earlier in order[: order.index(seat)]:
            if view.bids[earlier] is None:
                raise SpadesError(f"it is not seat {seat}'s turn: it must first hear seat {earlier}")
    _check_size(view, HAND_SIZE)


def _check_pass(view: View) -> None:
    order = passers(view.rules, view.leader, view.bids, view.blind)
    if view.seat not in order:
        raise SpadesError(f"seat {view.seat} passes no cards with these rules and bids")
    if view.passed:
        raise SpadesError(f"seat {view.seat} has already passed")
    if view.received and not _passes_back(view):
        raise SpadesError(f"seat {view.seat} passes first, so it has received nothing yet")
    _check_size(view, HAND_SIZE + view.rules.pass_cards * _passes_back(view))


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
    rules, order = view.rules, bidding_order(view.rules, view.leader)
    dealt = tuple(sorted([*view.holding, *view.table.played_by(view.seat)]))
    exchanged = view.seat in passers(rules, view.leader, view.bids, view.blind)
    for place, seat in enumerate(order):
        # Only this seat's spades are known, and only if it has exchanged none.
        unknown = rules.bids in ("whiz", "mirror") and (seat != view.seat or exchanged)
        if (bid := view.bids[seat]) is None or view.blind[seat] or unknown:
            continue
        heard = tuple(view.bids[it] if it in order[:place] or view.blind[it] else None for it in SEATS)
        if bid not in (legal := legal_bids(rules, seat, dealt, heard)):
            why = why_illegal(BID, bid, dealt, legal, view.table)
            raise SpadesError(f"seat {seat} can't have bid {bid}: {why}")


def _passes_back(view: View) -> bool:
    order = passers(view.rules, view.leader, view.bids, view.blind)
    return order.index(view.seat) > order.index(across_from(view.seat))
