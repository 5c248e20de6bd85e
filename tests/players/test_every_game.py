"""Whole matches under any rules that don't clash."""

from collections import Counter
from random import Random

from spades.core.match import Match
from spades.core.turns import care_of
from spades.players.roster import player_named
from tests.core.rules import any_rules

NAMES = ("playbook", "playbook:classic", "level:1", "level:8", "random", "expert")
MATCHES, MOST_HANDS = 100, 5


def test_every_player_moves_legally_in_every_phase():
    moved = Counter()
    for number in range(MATCHES):
        draw = Random(number)
        players = [player_named(name) for name in draw.choices(NAMES, k=4)]
        match = Match.start(f"every game {number}", any_rules(draw))
        while match.winner is None and len(match.hands) <= MOST_HANDS:
            hand = match.hand
            while not hand.over:
                player, view = players[hand.turn], hand.view(hand.turn, care_of(players))
                move = player.move(view, match.seed)
                assert move.choice in view.choices, (player.name, view)
                moved[player.name, view.phase] += 1
                hand = hand.after(move)
            match = match.with_hand(hand)
            match = match if match.ending else match.next_hand()
    assert set(moved) == {(name, phase) for name in NAMES for phase in ("blind", "bid", "pass", "play")}
