"""From what was entered to the hand's moments, as South knew them. They run as far as is possible."""

import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from spades.app.features.setup.calls import blind_calls, check_bid, fits
from spades.app.features.setup.reader import UnfinishedError, read_cards
from spades.app.model.setup import Setup
from spades.app.text import impossible
from spades.app.text import setup as words
from spades.core.cards import HAND_SIZE, Card, without
from spades.core.errors import SpadesError
from spades.core.house import rules_from
from spades.core.moves import BID, BLIND, NO_BIDS, PASS, PLAY
from spades.core.order import bidding_order, may_go_blind, passers, turn_in_play
from spades.core.rules import Rules
from spades.core.scoring import Standing, ending_at
from spades.core.seats import NORTH, SOUTH, US, WEST
from spades.core.table import Table
from spades.core.view import View
from spades.players.unseen import pockets_of

_NUMBER = re.compile(r"[-+]?[0-9]{1,4}")
_PLAIN_NUMBER = str.maketrans("−–—", "---", ", ")


class StopError(SpadesError):
    """Where the entries run out, or stop being possible."""

    def __init__(self, section: str, text: str, refused: bool, unfinished: bool = False) -> None:
        super().__init__(text)
        self.section, self.refused, self.unfinished = section, refused, unfinished


class _MissingError(SpadesError):
    """Asks for what must be entered next."""


class Position(NamedTuple):
    rules: Rules
    moments: tuple[View, ...]
    """Each of South's decisions before the play, and then the table before and after every card."""
    stop: StopError | None
    at: int

    @property
    def now(self) -> View | None:
        return self.moments[self.at] if self.moments else None

    @property
    def in_play(self) -> View | None:
        """The moment at which a card would be entered."""
        return next((it for it in self.moments[self.at :] if it.phase not in (BLIND, BID, PASS)), None)


def rules_of(setup: Setup) -> Rules:
    return rules_from({"game": setup.entry("game")})


def position_of(setup: Setup) -> Position:
    moments, stop = [], None
    try:
        for moment in _moments(setup):
            moments.append(moment)
    except StopError as error:
        stop = error
    last = max(len(moments) - 1, 0)
    return Position(rules_of(setup), tuple(moments), stop, last if setup.at is None else min(setup.at, last))


def cards_in(setup: Setup, name: str) -> list[Card]:
    return read_cards(setup.entry(name), rules_of(setup).pack, whole_hand=name == "cards")


def readable(setup: Setup, name: str) -> list[Card]:
    """No cards at all, while the entry can't be read."""
    try:
        return cards_in(setup, name)
    except SpadesError:
        return []


def hand_number(setup: Setup) -> int:
    """All that matters of it is whether it is the first, where that bids itself."""
    return 1 if setup.entry("first-hand") else 2


@contextmanager
def stopping_in(name: str) -> Iterator[None]:
    try:
        yield
    except SpadesError as error:
        refused = not isinstance(error, _MissingError)
        raise StopError(name, str(error), refused, isinstance(error, UnfinishedError)) from None


def _moments(setup: Setup) -> Iterator[View]:
    rules, leader = rules_of(setup), int(setup.entry("leader") or SOUTH)
    with stopping_in("game"):
        standing = _standing(setup, rules)
    table = Table.empty(leader, rules)
    view = View(SOUTH, leader, (), NO_BIDS, table, standing, phase=BLIND, number=hand_number(setup))
    if not view.bids_itself:
        with stopping_in("bids"):
            called = blind_calls(setup, view)
        if _offered_blind(called):
            yield view
        view = called
    with stopping_in("cards"):
        view = view._replace(holding=tuple(sorted(_counted(setup, "cards", HAND_SIZE))), phase=BID)
    view = yield from _bidding(setup, view)
    view = yield from _passing(setup, view._replace(phase=PASS))
    view = view._replace(phase=PLAY)
    yield view
    with stopping_in("played"):
        for card in cards_in(setup, "played"):
            view = after_card(view, card)
            yield view


def _standing(setup: Setup, rules: Rules) -> Standing:
    level = Standing.level(rules)
    if rules.bids_itself(hand_number(setup)):
        return level

    def numbers(name: str) -> tuple[int, ...]:
        return tuple(_number(setup.entry(f"{name}-{side}")) for side in rules.sides.all)

    standing = Standing(
        numbers("score"),
        numbers("bags") if rules.bag_penalty else level.bags,
        numbers("sets") if rules.lose_on_sets != "never" else level.sets,
    )
    for what, limit in (("bags", rules.bag_limit), ("sets", rules.sets_to_lose)):
        if not all(0 <= it < limit for it in getattr(standing, what)):
            raise SpadesError(impossible.too_many(what, limit))
    if ending_at(rules, standing, 1):
        raise SpadesError(impossible.MATCH_OVER)
    return standing


def _number(typed: str) -> int:
    plain = typed.translate(_PLAIN_NUMBER).strip() or "0"
    if not _NUMBER.fullmatch(plain):
        raise (UnfinishedError if plain in "+-" else SpadesError)(impossible.no_number(typed))
    return int(plain)


def _offered_blind(called: View) -> bool:
    """Ace leaves a blind target to the player, but Ace's own Blind Nil may come first."""
    ace_first = called.blind[NORTH] and not called.blind[SOUTH] and called.leader in (WEST, NORTH)
    return may_go_blind(called.rules, called.standing.scores, US) and not ace_first


def _counted(setup: Setup, name: str, size: int) -> list[Card]:
    cards = cards_in(setup, name)
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise SpadesError(impossible.twice(card))
        if place == size:
            raise SpadesError(impossible.one_too_many(card, size))
    if len(cards) < size:
        raise _MissingError(words.cards_missing(name, len(cards), size))
    return cards


def _bidding(setup: Setup, view: View) -> Generator[View, None, View]:
    order = bidding_order(view.rules, view.leader)
    # Nobody hears a secret bid in time, so South's needs none of the others.
    for seat in order if view.rules.open_bidding else sorted(order):
        if view.blind[seat] or view.bids_itself:
            continue
        if seat == SOUTH:
            yield view
        with stopping_in("bids"):
            if not (typed := setup.entry(f"bid-{seat}")):
                raise _MissingError(words.bid_missing(view.rules, seat))
            view = check_bid(view, seat, typed)
    return view


def _passing(setup: Setup, view: View) -> Generator[View, None, View]:
    size = view.rules.pass_cards
    for seat in passers(view.rules, view.leader, view.bids, view.blind):
        if seat == SOUTH:
            yield view
            with stopping_in("passed"):
                for card in cards_in(setup, "passed"):
                    if card not in view.holding:
                        raise SpadesError(impossible.not_yours_to_pass(card))
                for card in _counted(setup, "passed", size):
                    view = view.after_passing(card)
        elif seat == NORTH:
            with stopping_in("received"):
                for card in cards_in(setup, "received"):
                    if card in view.holding:
                        raise SpadesError(impossible.yours_already(card))
                cards = tuple(_counted(setup, "received", size))
                view = view._replace(holding=tuple(sorted(view.holding + cards)), received=cards)
    return view


def playable(view: View) -> frozenset[Card]:
    """The cards that the seat on turn is not known to lack, and for South those that are legal."""
    seat = view.table.trick.turn
    if seat == SOUTH:
        return frozenset(view.choices)
    return frozenset(card for pocket in pockets_of(view) if pocket.seat == seat for card in pocket.cards)


def after_card(view: View, card: Card) -> View:
    """Refuses a card that the seat on turn can't have played."""
    table, own = view.table, view.table.trick.turn == SOUTH
    if card not in table.unplayed:
        why = impossible.already_played(table, card)
    elif card not in playable(view):
        why = impossible.against_the_rules(view, card) if own else impossible.not_theirs(view, card)
    else:
        holding, later = without(view.holding, card) if own else view.holding, table.after(card)
        after = view._replace(holding=holding, table=later, phase=turn_in_play(later)[0])
        if own or fits(after):
            return after
        why = impossible.no_room(view, card)
    raise SpadesError(impossible.cant_play(table, card, why))
