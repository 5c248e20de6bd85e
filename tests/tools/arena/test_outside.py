import json
import shlex
import sys

import pytest

from spades.core.errors import SpadesError
from spades.core.house import GAME_RULES, rules_from
from spades.players.roster import player_named
from spades.tools.arena import outside
from spades.tools.arena.duel import Terms, duel
from spades.tools.arena.pairs import seated
from spades.tools.engine.request import view_from

PLAYBOOK = (player_named("playbook"),) * 2
CHEAT = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"bid": 3} if '"bid"' in line else {"card": json.loads(line)["hand"][-1]}), flush=True)
"""


def python(*arguments):
    return "cmd:" + shlex.join([sys.executable, *arguments])


def failure_of(name, rules=()):
    with pytest.raises(SpadesError) as caught, seated(name) as pair:
        duel(pair, PLAYBOOK, [0], Terms(rules=rules_from(dict(rules))))
    return str(caught.value)


def test_the_engine_outside_plays_every_game_as_it_does_inside():
    passing = rules_from({"blind": "nil-any-time", "pass": "nil", "first-lead": "low-club"})
    with seated(python("-m", "spades.tools.cli", "engine", "playbook")) as pair:
        for rules in (*GAME_RULES.values(), passing):
            tally = duel(pair, PLAYBOOK, range(6 if rules is passing else 2), Terms(rules=rules))
            assert (tally.margin, tally.error) == (0, 0)
    assert tally.sides[0]["nils_bid"] > 0


def test_the_engine_outside_answers_every_kind_of_question():
    """Random moves depend on the seed, so only their being legal can be checked."""
    tables = (
        {"game": "cookout", "blind-behind": 50, "table-total": 12, "play-to": "four-hands"},
        {"pass": "nil", "pass-cards": 3, "blind": "nil-any-time", "play-to": "one-hand"},
    )
    with seated(python("-m", "spades.tools.cli", "engine", "random")) as pair:
        cookout, passing = (duel(pair, pair, [0, 1], Terms(0, True, rules_from(it))) for it in tables)
    assert (cookout.finished, cookout.sides[0]["nils_bid"], passing.finished) == (4, 0, 4)
    assert passing.sides[0]["nils_bid"] > 0


@pytest.mark.parametrize(
    ("blind", "cards", "fault"),
    [
        ("'yes'", "[]", "'yes' is not true, false or a target from 6 to 13), in seat 0 asked to go blind"),
        ("7", "[]", 'illegal move, 7 (at this table you say "blind"'),
        ("True", "hand[:1]", "is not a list of 2), in seat 0 passing"),
        ("True", "hand[:1] * 2", "(you don't hold the"),
    ],
)
def test_a_faulty_blind_or_pass(blind, cards, fault):
    program = f"""
import json, sys
for line in sys.stdin:
    hand = json.loads(line)["hand"]
    print(json.dumps({{"blind": {blind}, "bid": 3, "pass": {cards}}}), flush=True)
"""
    message = failure_of(python("-c", program), {"blind": "nil-any-time", "pass": "blind"})
    assert fault in message
    assert view_from(json.loads(message.partition("The position: ")[2]), 1).seat == 0


@pytest.mark.parametrize(
    ("program", "fault"),
    [
        ("pass", "exited without answering"),
        ("while True: print('hello')", "answered 'hello' (it is not JSON"),
        ("while True: print(end='x' * 999)", "over 64 KiB"),
        ("""print('{"error": "no idea"}')""", 'no idea"}\' (the reply has no "bid")'),
        ("""print('{"bid": 14}')""", "14 is not a bid"),
        (CHEAT, "(spades are not broken"),
    ],
)
def test_a_faulty_player_is_named_with_the_position(program, fault):
    name = python("-c", program)
    message = failure_of(name)
    assert message.startswith(name)
    assert fault in message.removeprefix(name)
    assert view_from(json.loads(message.partition("The position: ")[2]), 1).seat == 0


@pytest.mark.parametrize("program", ["import time; time.sleep(600)", "while True: print()"])
def test_a_player_that_stalls_ends_the_run(program, monkeypatch):
    monkeypatch.setattr(outside, "SECONDS_TO_ANSWER", 0.3)
    assert "gave no answer in 0.3 seconds, in seat 0 bidding" in failure_of(python("-c", program))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cmd:", "needs a command"),
        ("cmd:./no-such-bot", "No such file"),
        ("cmd:bot 'a", "No closing quotation"),
    ],
)
def test_a_command_that_cannot_start(name, cause):
    assert cause in failure_of(name)
