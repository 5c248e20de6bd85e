"""Thousands of hands: no lapse, every reason in use, and every shout true."""

import pytest

from spades.core.moves import PLAY
from spades.core.rules import STANDARD
from spades.players.lapses import lapses_of
from spades.players.playbook import EXPLANATIONS
from spades.players.playbook.score import only_their_nil_can_save_us
from spades.players.playbook.situation import Situation
from spades.players.roster import player_named
from tests.players.playbook.truths import TRUTHS, Claim
from tests.players.tables import varied_hand

HANDS = 2000
TABLES = (
    ("playbook",) * 4,
    ("playbook", "level:5", "playbook", "level:5"),
    ("playbook", "playbook:classic", "random", "playbook:classic"),
    ("playbook", "random", "level:10", "playbook"),
)


@pytest.fixture(scope="module")
def claims():
    """Every move of the Playbook."""
    made = []
    for number in range(HANDS):
        hand, players = varied_hand("sense", number), [*map(player_named, TABLES[number // 4 % len(TABLES)])]
        while not hand.over:
            player, view = players[hand.turn], hand.view(hand.turn)
            move = player.move(view, "")
            if player.name.startswith("playbook"):
                made.append(Claim(hand, view, move, bold=player.name == "playbook"))
            hand = hand.after(move)
    return made


def test_the_spotter_finds_no_lapse(claims):
    for claim in claims:
        for lapse in lapses_of(claim.view, claim.choice):
            if lapse == "gives_up_a_needed_trick" and claim.why == "preventing-nil":
                assert only_their_nil_can_save_us(Situation(claim.view, bold=True)), claim
            else:
                assert (lapse, claim.bold) == ("ducks_the_setting_trick", False), claim


def test_every_shout_is_true(claims):
    for claim in claims:
        assert TRUTHS[claim.why](claim), claim
        if claim.why.startswith(("lead-", "second-")):
            assert (claim.view.phase, len(claim.view.table.trick.cards)) == (PLAY, "second" in claim.why)


def test_every_reason_turns_up_and_is_explained(claims):
    # Partner seldom leaves no room, so `test_makeable.py` has that one.
    assert {claim.why for claim in claims} | {"bid-no-room"} == set(TRUTHS) == set(EXPLANATIONS)


def test_the_default_rules_bring_no_reason_of_a_house_rule(claims):
    ordinary = {claim.why for claim in claims if claim.view.rules == STANDARD}
    of_house_rules = ("bid-", "count-", "pass-", "go-blind", "look", "taking-extras")
    assert ordinary == {"bid-tricks", "bid-nil", *(it for it in TRUTHS if not it.startswith(of_house_rules))}


def test_shouts_are_short_and_in_the_first_person(claims):
    for say in {claim.say for claim in claims}:
        assert len(say) <= 48
        assert say.startswith(("I ", "I'")) or say == "Every trick scores in this hand."


def test_classic_never_sets(claims):
    assert not any(claim.why == "setting" for claim in claims if not claim.bold)
