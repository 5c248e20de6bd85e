"""Setting up tables to train at: the deal, the rules, the score and the company."""

import numpy as np
from numpy.random import Generator

from spades.core.house import HOUSE_RULES, rules_from
from spades.core.rules import STANDARD
from spades.players.expert.position import FAR, NO_BID, NO_CARD, NO_SUIT
from spades.players.ladder import LEVELS, care_at
from spades.training.simulator import TABLE, Array

RULE_FIELDS = tuple(field for field in TABLE.names or () if hasattr(STANDARD, field))
_HOUSE_SHARE = 0.25
_BLIND_SHARE = 0.3
_FIRST_HAND_SHARE = 0.12
_CARELESS_SHARE = 0.18
# Where the learner sits, and how often. The other seats imitate the Playbook.
_SEATINGS = {(1, 1, 1, 1): 0.25, (1, 0, 1, 0): 0.53, (1, 0, 0, 0): 0.17, (0, 1, 1, 1): 0.05}


def random_tables(count: int, random: Generator) -> Array:
    tables = np.zeros(count, TABLE)
    tables["place"] = random.permuted(np.tile(np.arange(52) % 4, (count, 1)), axis=1)
    tables["seat"] = tables["leader"] = tables["winner"] = random.integers(4, size=count)
    tables["bidding"], tables["bids"], tables["best"], tables["led"] = True, NO_BID, NO_CARD, NO_SUIT
    _choose_rules(tables, random)
    _choose_score(tables, random)
    _choose_seats(tables, random)
    return tables


def _choose_rules(tables: Array, random: Generator) -> None:
    for field in RULE_FIELDS:
        tables[field] = getattr(STANDARD, field)
    house = random.random(len(tables)) < _HOUSE_SHARE
    for rule, values in HOUSE_RULES.items():
        for value in list(values)[1:]:
            chosen = house & (random.random(len(tables)) < 0.3)
            for field in set(RULE_FIELDS).intersection(name for change in values.values() for name in change):
                tables[field][chosen] = getattr(rules_from({rule: value}), field)


def _choose_score(tables: Array, random: Generator) -> None:
    count = len(tables)
    # Most of what the score changes, it changes near the end.
    nearer = 1 + 500 * random.random(count) ** 1.6
    further = nearer + abs(random.normal(size=count)) * (170 - 0.2 * nearer)
    first_hand = (random.random(count) < _FIRST_HAND_SHARE)[:, None]
    to_win = np.where(first_hand, 500, random.permuted(np.stack([nearer, further], axis=1), axis=1))
    bags = random.integers(tables["bag_limit"][:, None], size=(count, 2))
    tables["scored"] = random.random(count) >= _BLIND_SHARE
    tables["to_win"] = to_win
    tables["bags"] = np.where(first_hand | (tables["bag_penalty"] == 0)[:, None], 0, bags)
    to_lose = random.choice([400, 500, 700], (count, 1)) - tables["to_win"]
    can_lose = (random.random(count) < 0.08) & (to_lose.min(axis=1) > 0)
    tables["to_lose"] = np.where(can_lose[:, None], to_lose, FAR)


def _choose_seats(tables: Array, random: Generator) -> None:
    count = len(tables)
    seatings = random.choice(list(_SEATINGS), count, p=list(_SEATINGS.values()))
    # As on the ladder and in free play: the rivals share a level, and partner has it too, or its own.
    rivals, own = random.choice([care_at(level) for level in LEVELS], (2, count))
    partner = np.choose(random.choice(3, count, p=[0.55, 0.3, 0.15]), [rivals, 1, own])
    rivals = np.where(random.random(count) < 0.1, 1, rivals)
    careless = (random.random(count) < _CARELESS_SHARE)[:, None]
    tables["care"] = np.where(careless, np.stack([np.ones(count), rivals, partner, rivals], axis=1), 1)
    tables["learner"] = seatings * (tables["care"] == 1)
