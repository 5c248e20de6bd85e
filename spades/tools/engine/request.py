"""Reading a request's fields into a seat's view."""

import reprlib
from collections.abc import Callable
from typing import Any

from spades.core.cards import HAND_SIZE, Card
from spades.core.errors import SpadesError
from spades.core.house import rules_from
from spades.core.moves import BIDS, NIL, Bids
from spades.core.packs import parse_card
from spades.core.rules import Rules
from spades.core.scoring import Standing
from spades.core.seats import SEATS, TEAMS, Seat
from spades.core.view import View
from spades.tools.engine.history import table_after
from spades.tools.engine.protocol import Message

_SCORES = range(-1_000_000, 1_000_001)


def view_from(request: Message, own_care: float) -> View:
    """Refuses a request that is malformed or impossible."""
    ask = request.get("ask")
    if ask not in ("bid", "play"):
        raise _refusal(request, "ask", '"bid" or "play"')
    seat, leader, rules = _seat(request, "seat"), _seat(request, "leader"), _rules(request)
    if request.get("hand") is None:
        raise _refusal(request, "hand", "a list of cards")
    holding, played = tuple(sorted(_cards(request, "hand"))), _cards(request, "played")
    bids = _bids(request, rules)
    if ask == "bid":
        _check_turn_to_bid(seat, leader, bids, played, rules)
    elif None in bids:
        raise _refusal(request, "bids", "all four bids once the play has begun")
    table = table_after(played, leader, seat, holding, rules)
    if ask == "play" and table.trick.turn != seat:
        raise SpadesError(f"it is seat {table.trick.turn}'s turn, not seat {seat}'s")
    care = _list(request, "care", [own_care] * len(SEATS), _is_share, "four numbers from 0 to 1")
    return View(seat, leader, holding, bids, table, _standing(request, rules), care, ask, leader + 1)


def _check_turn_to_bid(seat: Seat, leader: Seat, bids: Bids, played: list[Card], rules: Rules) -> None:
    if played:
        raise SpadesError("the bidding is over once a card has been played")
    if bids[seat] is not None:
        raise SpadesError(f"seat {seat} has already bid")
    later = [other for other in SEATS if (other - leader) % 4 > (seat - leader) % 4]
    if rules.open_bidding and any(bids[other] is not None for other in later):
        raise SpadesError(f"it is not seat {seat}'s turn: a seat that bids after it has already bid")


def _seat(request: Message, field: str) -> Seat:
    seat = request.get(field)
    if type(seat) is not int or seat not in SEATS:
        raise _refusal(request, field, "0, 1, 2 or 3")
    return seat


def _cards(request: Message, field: str) -> list[Card]:
    names = request.get(field)
    if names is not None and not isinstance(names, list):
        raise _refusal(request, field, "a list of cards")
    if any(isinstance(name, list | dict) for name in names or ()):
        raise _refusal(request, field, "one flat list of cards")
    return [parse_card(name) for name in names or ()]


def _bids(request: Message, rules: Rules) -> Bids:
    def is_bid(bid: object) -> bool:
        return bid is None or (type(bid) is int and bid in BIDS)

    bids = _list(request, "bids", [None] * len(SEATS), is_bid, f"four bids, each 0 to {HAND_SIZE} or null")
    if NIL in bids and not rules.nil_value:
        raise SpadesError("a bid is Nil, which these rules don't allow")
    return bids


def _standing(request: Message, rules: Rules) -> Standing:
    def by_team(field: str, allowed: range) -> tuple[int, ...]:
        wanted = f"two whole numbers from {allowed[0]} to {allowed[-1]}"
        return _list(request, field, [0] * len(TEAMS), lambda n: type(n) is int and n in allowed, wanted)

    return Standing(by_team("scores", _SCORES), by_team("bags", range(rules.bag_limit)))


def _rules(request: Message) -> Rules:
    choices = request.get("rules")
    if choices is not None and not isinstance(choices, dict):
        raise _refusal(request, "rules", 'an object such as {"nil": "50"}')
    if any(isinstance(value, list | dict) for value in (choices or {}).values()):
        raise _refusal(request, "rules", 'a flat object such as {"nil": "50"}')
    return rules_from(choices or {})


def _is_share(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1


def _list(
    request: Message, field: str, default: list[Any], fits: Callable[[object], bool], wanted: str
) -> tuple[Any, ...]:
    values = default if request.get(field) is None else request[field]
    if not isinstance(values, list) or len(values) != len(default) or not all(map(fits, values)):
        raise _refusal(request, field, wanted)
    return tuple(values)


def _refusal(request: Message, field: str, wanted: str) -> SpadesError:
    found = f"not {reprlib.repr(request[field]):.60}" if request.get(field) is not None else "but is missing"
    return SpadesError(f'"{field}" must be {wanted}, {found}')
