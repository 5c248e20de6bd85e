"""Copies of the Playbook that each ignore one house rule, to show what reading the rule is worth."""

from typing import NamedTuple

from spades.core.house import rules_from
from spades.core.moves import BID, BLIND, GO_BLIND, PASS, Move
from spades.core.player import Player
from spades.core.rules import BLIND_SIX
from spades.players.playbook import bold


class Trial(NamedTuple):
    rule: dict[str, str]
    """The rule on trial."""
    table: dict[str, str]
    """The other rules. The copy plays as if they were all."""
    matches: bool = False
    """Whether the rule is about the match, so that single hands would show nothing."""

    @property
    def name(self):
        return ",".join(map("=".join, self.rule.items()))

    @property
    def rules(self):
        return rules_from(self.table | self.rule)


OPEN = {"bidding": "open"}
SHORT = OPEN | {"play-to": "250"}
BLIND_SIX_TABLE = SHORT | {"nil": "off", "blind": "six", "blind-behind": "50"}
TRIALS = (
    Trial({"nil": "25"}, OPEN),
    Trial({"nil": "250"}, OPEN),
    Trial({"bags": "3"}, OPEN | {"bag-penalty": "100"}),
    Trial({"bag-penalty": "20"}, OPEN),
    Trial({"bag-penalty": "250"}, OPEN),
    Trial({"board": "6"}, OPEN),
    Trial({"set": "zero"}, OPEN),
    Trial({"table-total": "13"}, OPEN),
    Trial({"pass-cards": "1"}, OPEN | {"pass": "nil"}),
    Trial({"pass-cards": "4"}, OPEN | {"pass": "nil"}),
    Trial({"bidding": "team"}, {"game": "jokers", "first-hand": "bid"}),
    Trial({"play-to": "150"}, OPEN, matches=True),
    Trial({"lose-at": "-50"}, SHORT, matches=True),
    Trial({"blind": "six-up"}, BLIND_SIX_TABLE, matches=True),
    Trial({"blind-loss": "double"}, BLIND_SIX_TABLE, matches=True),
    Trial({"blind-behind": "50"}, BLIND_SIX_TABLE | {"blind-behind": "100"}, matches=True),
    Trial({"tie": "play-on"}, OPEN | {"play-to": "one-hand", "bag-points": "0"}, matches=True),
    Trial({"lose-on-sets": "three"}, {"game": "tournament", "lose-on-sets": "never"}, matches=True),
)


def ignoring(trial):
    """Where the move that it wants is not legal, it makes the nearest that is."""
    believed = rules_from(trial.table)

    def strategy(view, chance):
        if view.phase == PASS:
            return bold(view, chance)
        if view.rules.team_bidding:
            return _as_if_for_itself(view, believed, chance) if view.phase == BID else bold(view, chance)
        deficit = max(view.standing.scores) - view.standing.scores[view.side]
        if view.phase == BLIND and deficit < believed.blind_behind:
            return Move(view.choices[0])
        wanted = bold(_under(believed, view), chance).choice
        if view.phase == BLIND and wanted == GO_BLIND and GO_BLIND not in view.choices:
            return Move(BLIND_SIX)
        return _nearest(view, wanted)

    return Player(f"playbook ignoring {trial.name}", strategy)


def _as_if_for_itself(view, believed, chance):
    """Each partner bids its own hand, as at an open table, and the second adds the two up."""
    bids = [*view.bids]
    for namer in (0, 1):
        if bids[namer] is not None:
            bids[namer] -= bids[namer + 2]
    own = bold(_under(believed, view._replace(bids=tuple(bids))), chance).choice
    return _nearest(view, own + (0 if view.counting else view.partners_bid))


def _under(rules, view):
    return view._replace(table=view.table._replace(rules=rules))


def _nearest(view, wanted):
    return Move(min(view.choices, key=lambda choice: abs(choice - wanted)))
