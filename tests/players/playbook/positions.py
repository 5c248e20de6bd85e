"""Positions for Ace, who sits North: West plays just before it, East just after, and South is its partner."""

from spades.core.cards import card_name
from spades.core.house import rules_from
from spades.core.packs import STANDARD_PACK, parse_card, parse_cards
from spades.core.scoring import Standing
from spades.core.seats import EAST, NORTH, SEATS, SOUTH
from spades.core.table import Table, Trick
from spades.core.view import View
from spades.players.roster import player_named
from spades.tools.engine.history import table_after

MODEST = (3, 3, 3, 2)
"""South, West, North, East. They total 11, so no set is on."""


def _view(holding, table, bids=MODEST, scores=(0, 0), bags=(0, 0), rules=None, care=(1, 1, 1, 1)):
    view = View(
        NORTH, SOUTH, holding, bids, table, Standing(scores, bags), care, "bid" if None in bids else "play"
    )
    return view._replace(table=table._replace(rules=rules_from(rules or {})))


def _in_order(cards):
    return [parse_card(name) for name in cards.split() if name != "/"]


def bidding(hand, bids=(None,) * 4, **rest):
    holding = parse_cards(hand, rules_from(rest.get("rules", {})).pack)
    assert len(set(holding)) == 13
    return _view(holding, Table.empty(SOUTH), bids, **rest)


def opening(hand, played="", leader=None, **rest):
    """A real history. Without a leader, `played` is the start of the first trick."""
    cards, holding = _in_order(played), parse_cards(hand)
    leader = (NORTH - len(cards)) % 4 if leader is None else leader
    table = table_after(cards, leader, NORTH, holding, rules_from(rest.get("rules", {})))
    assert table.trick.turn == NORTH
    return _view(holding, table, **rest)


def ending(hand, unseen, trick="", *, won, voids=("", "", "", ""), **rest):
    """The last few tricks. The earlier ones are filled in with the other cards, and mean nothing."""
    holding, cards = parse_cards(hand), _in_order(trick)
    left = sorted([*holding, *parse_cards(unseen), *cards])
    assert len(set(left)) == 4 * len(holding) == 4 * (13 - sum(won))
    gone = [card for card in STANDARD_PACK.cards if card not in left]
    finished = tuple(Trick(EAST, tuple(gone[at : at + 4]), EAST) for at in range(0, len(gone), 4))
    shown_out = tuple(frozenset(map("CDHS".index, voids[seat])) for seat in SEATS)
    table = Table(Table.empty((NORTH - len(cards)) % 4).trick, finished, won, tuple(left), shown_out)
    for card in cards:
        table = table.after(card)
    return _view(holding, table, **rest)


def move(view, player="playbook"):
    return player_named(player).move(view, "")


def played(view, player="playbook"):
    """As in "3H second-low"."""
    made = move(view, player)
    assert made.choice in view.choices
    return f"{card_name(made.choice)} {made.why}"
