"""Entering hands into Set up a hand."""

from spades.core.cards import card_name
from spades.core.house import game_of
from spades.core.seats import NORTH, SOUTH, WEST

CARDS = "AK5.T2.Q987.J432"
BIDS = {"bid-0": "3", "bid-1": "4", "bid-2": "2", "bid-3": "3"}
POSITION = {
    "game": "traditional",
    "score-0": "120",
    "score-1": "-30",
    "bags-0": "4",
    "leader": "1",
    "cards": CARDS,
    **BIDS,
    "played": "AH 3H 5H 2H KH 4H 6H",
}


def enter(visit, entries):
    """Returns the form."""
    return [visit.ask("setup-enter", name=name, value=value) for name, value in entries.items()][-1]


def section(form, name):
    return next(it for it in form["sections"] if it["name"] == name)


def entries_of(hand):
    """What South would enter of a hand of a named game."""
    rules, before = hand.rules, hand.before
    entries = {
        "game": game_of(rules),
        "leader": str(hand.leader or ""),
        "first-hand": "yes" * (hand.number == 1),
    }
    for name, figures in (("score", before.scores), ("bags", before.bags), ("sets", before.sets)):
        entries |= {f"{name}-{side}": str(it or "") for side, it in enumerate(figures)}
    for seat, bid in enumerate(hand.bids):
        if not hand.blind[seat]:
            entries[f"bid-{seat}"] = "" if bid is None else str(bid)
        elif not rules.blind_target or seat in (SOUTH, WEST):
            entries[f"bid-{seat}"] = f"blind {bid}" if rules.blind == "six-up" else "blind"
    cards = {
        "cards": hand.deal[SOUTH],
        "passed": hand.passed[SOUTH],
        "received": hand.passed[NORTH],
        "played": hand.table.played,
    }
    entries |= {name: " ".join(map(card_name, it)) for name, it in cards.items()}
    return {name: value for name, value in entries.items() if value}
