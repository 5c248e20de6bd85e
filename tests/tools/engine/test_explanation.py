import json

import pytest

from spades.core.cards import card_name
from spades.tools.engine.protocol import answer_for, request_for
from tests.tools.engine.test_engine import BID, PLAY, answers, line
from tests.tools.hands import careless_hand


def test_explaining_adds_to_the_reply_and_changes_nothing():
    requests = line(PLAY, bids=[3, 4, 0, 3]), line(PLAY, bids=[3, 4, 0, 3], explain=False)
    plain, declined, reply = answers(
        b"".join(requests) + line(PLAY, bids=[3, 4, 0, 3], explain=True), "expert"
    )
    moves, holders = reply.pop("moves"), reply.pop("holders")
    assert reply == declined == plain
    assert {entry["move"] for entry in moves} == {"3H", "10H", "JH"}
    for entry in moves:
        assert [chance is not None for chance in entry["nils"]] == [False, False, True, False]
        assert all(0 < chance < 1 for chance in (*entry["makes"], entry["nils"][2]))
    assert len(holders) == 38
    assert not {"6H", *PLAY["hand"]} & set(holders)


def test_every_legal_move_and_every_unseen_card_is_explained_in_every_phase():
    asked, hands = set(), (careless_hand(number).positions() for number in range(100))
    blind = next(positions for positions in hands if positions[0].phase == "blind")
    for positions in (blind, *(careless_hand(number).positions() for number in range(12))):
        for position in positions[:8] + positions[8::16]:
            view = position.view(position.turn)
            if view.phase == "pass" and view.passed:
                continue
            (reply,) = answers(line(request_for(view), explain=True), "expert")
            listed = [json.dumps(entry["move"]) for entry in reply["moves"]]
            assert sorted(listed) == sorted(json.dumps(answer_for(view, choice)) for choice in view.choices)
            points = [entry["points"] for entry in reply["moves"]]
            assert points == sorted(points, reverse=True)
            assert {len(entry["makes"]) for entry in reply["moves"]} == {len(view.rules.sides.all)}
            unseen = {*view.table.unplayed} - {*view.holding}
            assert set(reply["holders"]) == set(map(card_name, unseen))
            assert [sum(it) for it in reply["holders"].values()] == pytest.approx([1] * len(unseen), abs=0.01)
            asked.add(view.phase)
    assert asked == {"blind", "bid", "pass", "play"}


@pytest.mark.parametrize("player", ["playbook", "level:3", "random"])
def test_only_the_expert_can_explain(player):
    refusal, reply = answers(line(BID, explain=True) + line(BID, explain=False), player)
    assert refusal == {"error": f"only expert can explain its moves, and this engine is {player}"}
    assert "bid" in reply


def test_explain_is_true_or_false():
    assert answers(line(BID, explain="yes"), "expert") == [{"error": "explain: 'yes' is not true or false"}]
