"""The form's lists and number fields: the game, the score, the lead and the bids."""

from collections.abc import Iterator

from spades.app.features.setup.calls import blind_entries, follows_blind
from spades.app.features.setup.position import hand_number
from spades.app.features.setup.shapes import SetupControl
from spades.app.model.setup import Setup
from spades.app.text import setup as words
from spades.core.games import GAMES
from spades.core.moves import BIDS, NIL, bid_word
from spades.core.order import bidding_order
from spades.core.rules import Rules
from spades.core.seats import SEAT_NAMES, SEATS, SOUTH, Seat


def game_controls(setup: Setup, rules: Rules) -> Iterator[SetupControl]:
    yield _list(setup, "game", words.GAME, {name: game.title for name, game in GAMES.items()})
    if rules.first_hand_bids_itself:
        yield _list(setup, "first-hand", words.WHICH_HAND, {"": words.LATER_HAND, "yes": words.FIRST_HAND})
    for side in () if rules.bids_itself(hand_number(setup)) else rules.sides.all:
        name = f"score-{side}"
        label = words.figure_label("score", rules, side)
        yield {"name": name, "label": label, "value": setup.entry(name), "options": None}
        if rules.bag_penalty:
            yield _count(setup, "bags", rules, side, rules.bag_limit)
        if rules.lose_on_sets != "never":
            yield _count(setup, "sets", rules, side, rules.sets_to_lose)


def bid_controls(setup: Setup, rules: Rules) -> Iterator[SetupControl]:
    seats = {str(seat or ""): SEAT_NAMES[seat] for seat in SEATS}
    yield _list(setup, "leader", words.LEADER, seats)
    order = bidding_order(rules, int(setup.entry("leader") or SOUTH)) if rules.open_bidding else SEATS
    for seat in () if rules.bids_itself(hand_number(setup)) else order:
        if not follows_blind(setup, rules, seat):
            yield _list(setup, f"bid-{seat}", words.bid_label(rules, seat), _bids(rules, seat))


def _bids(rules: Rules, seat: Seat) -> dict[str, str]:
    counting = rules.gives_count(seat)
    numbers = (bid for bid in BIDS if bid != NIL or rules.nil_value or counting)
    return {
        "": words.NO_BID,
        **{str(bid): str(bid) if counting else bid_word(bid) for bid in numbers},
        **{entry: words.blind_bid(rules, choice) for entry, choice in blind_entries(rules, seat).items()},
    }


def _count(setup: Setup, what: str, rules: Rules, side: int, limit: int) -> SetupControl:
    options = {str(number or ""): str(number) for number in range(limit)}
    return _list(setup, f"{what}-{side}", words.figure_label(what, rules, side), options)


def _list(setup: Setup, name: str, label: str, options: dict[str, str]) -> SetupControl:
    """A value left from another game stays on show, so that the player can see what is refused."""
    value = setup.entry(name)
    shown = options if value in options else {**options, value: value.capitalize()}
    return {"name": name, "label": label, "value": value, "options": [*shown.items()]}
