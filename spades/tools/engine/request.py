"""Reading a request's fields into a seat's view."""

from functools import partial

from spades.core.cards import HAND_SIZE, Cards, card_name
from spades.core.errors import SpadesError
from spades.core.house import rules_from
from spades.core.moves import BID, BLIND, NO_BIDS, PASS, PLAY, Phase
from spades.core.packs import parse_card
from spades.core.rules import STANDARD, Rules
from spades.core.scoring import NOBODY_BLIND, Standing
from spades.core.seats import SEATS
from spades.core.view import View
from spades.fields import Json, Reader, field, flag, listed, one_of, optional, or_else, record, share, whole
from spades.tools.engine.history import table_after
from spades.tools.engine.turns import checked_turn

_ASKS: tuple[Phase, ...] = (BLIND, BID, PASS, PLAY)
_HIGHEST = 1_000_000


def view_from(request: Json, own_care: float) -> View:
    """Refuses a request that is malformed or impossible."""
    ask = field(request, "ask", _ask)
    seat, leader = field(request, "seat", one_of(SEATS)), field(request, "leader", one_of(SEATS))
    rules = field(request, "rules", or_else(lambda choices: rules_from(record(choices)), STANDARD))
    cards = listed(partial(parse_card, pack=rules.pack))
    any_cards: Reader[Cards] = or_else(cards, ())
    holding = tuple(sorted(field(request, "hand", any_cards if ask == BLIND else cards)))
    played = field(request, "played", any_cards)
    if played and ask != PLAY:
        raise SpadesError(
            f"the {'passing' if ask == PASS else 'bidding'} is over once a card has been played"
        )
    bids = field(request, "bids", or_else(listed(optional(whole(0, HAND_SIZE)), len(SEATS)), NO_BIDS))
    view = View(
        seat,
        leader,
        holding,
        bids,
        table_after(played, leader, seat, holding, rules),
        _standing(request, rules),
        field(request, "care", or_else(listed(share, len(SEATS)), (own_care,) * len(SEATS))),
        ask,
        field(request, "number", or_else(whole(1, _HIGHEST), leader + 1)),
        field(request, "blind", or_else(listed(flag, len(SEATS)), NOBODY_BLIND)),
        field(request, "passed", _exchanged(any_cards, rules.pass_cards)),
        field(request, "received", _exchanged(any_cards, rules.pass_cards)),
    )
    return checked_turn(view)


def _ask(value: object) -> Phase:
    return one_of(_ASKS)(value.strip().lower() if isinstance(value, str) else value)


def _standing(request: Json, rules: Rules) -> Standing:
    def by_side(name: str, low: int, high: int) -> tuple[int, ...]:
        sides = len(rules.sides.all)
        return field(request, name, or_else(listed(whole(low, high), sides), (0,) * sides))

    standing = Standing(by_side("scores", -_HIGHEST, _HIGHEST), by_side("bags", 0, rules.bag_limit - 1))
    # Two teams that go out together, level on points, may have to play on.
    unbounded = rules.lose_on_sets == "never" or rules.tie_plays_on
    sets = by_side("sets", 0, _HIGHEST if unbounded else rules.sets_to_lose - 1)
    return standing if rules.lose_on_sets == "never" else standing._replace(sets=sets)


def _exchanged(cards: Reader[Cards], size: int) -> Reader[Cards]:
    def read(value: object) -> Cards:
        found = cards(value)
        if len(found) not in (0, size):
            raise SpadesError(f"a pass is {size} card{'s' * (size > 1)}, not {len(found)}")
        if len(set(found)) < len(found):
            raise SpadesError(f"{card_name(max(found, key=found.count))} appears twice")
        return found

    return read
