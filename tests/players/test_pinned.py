"""Whole matches of each player, pinned, so that no change to their play goes unnoticed.

After a change that is meant, `python -m tests.players.test_pinned PLAYER...` writes the pins again.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from spades.core.house import rules_from
from spades.core.match import Match
from spades.core.turns import care_of
from spades.players.roster import player_named
from spades.tools.engine.protocol import reply_for

PLAYERS = ("random", "level:5", "playbook", "playbook:classic", "expert")
TABLES = (
    {"lose-at": "-200", "play-to": "300"},
    {"bidding": "open", "play-to": "four-hands", "bags": "5", "failed-nil": "bags", "ten-for-200": "on"},
    {"nil": "50", "bags": "off", "lead-spades": "any-time", "play-to": "200", "lose-at": "-200"},
)
EXPERTS_TABLES = ({"game": "solo", "play-to": "four-hands"}, {"game": "cookout", "play-to": "four-hands"})
"""Solo has weights of its own, and team bidding has its own part of the others."""


def pins_of(name):
    return Path(__file__).with_name("pinned") / f"{name.replace(':', '-')}.txt"


def transcript(name):
    """A line for each hand: its moves, the score after it, and a digest of the reasons and shouts."""
    player = player_named(name)
    for number, choices in enumerate(TABLES + EXPERTS_TABLES * (name == "expert")):
        match = Match.start(f"pinned {number}", rules_from(choices))
        while match.winner is None:
            match = match.next_hand() if match.hand.over else match
            hand, replies = match.hand, []
            while not hand.over:
                view = hand.view(hand.turn, care_of([player] * 4))
                hand = hand.after(move := player.move(view, match.seed))
                replies.append(reply_for(view, move))
            match = match.with_hand(hand)
            moves = " ".join(str(next(iter(reply.values()))) for reply in replies)
            yield f"{moves} {hand.standing.scores} {sha256(json.dumps(replies).encode()).hexdigest()[:8]}"


@pytest.mark.parametrize("name", PLAYERS)
def test_a_player_plays_as_pinned(name):
    assert list(transcript(name)) == pins_of(name).read_text().splitlines()


if __name__ == "__main__":
    for name in sys.argv[1:]:
        pins_of(name).write_text("".join(f"{line}\n" for line in transcript(name)))
