import json
import os
import pty
import signal
import subprocess
import sys
from functools import partial

import pytest

from spades import __version__
from spades.tools.cli import main

SPADES = [sys.executable, "-m", "spades.tools.cli"]


def run(capsys, *arguments):
    try:
        status = main(arguments)
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


@pytest.mark.parametrize("command", [(), ("serve",), ("engine",), ("arena",)])
def test_help_and_version(capsys, command):
    assert run(capsys, *command, "--version") == (0, f"spades {__version__}\n", "")
    status, out, _ = run(capsys, *command, "--help")
    assert (status, out.split()[: 2 + len(command)]) == (0, ["usage:", "spades", *command])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required: COMMAND"),
        ("engine level:16", "'level:16' is not a player"),
        ("arena playbook playbook+nobody", "'nobody' is not a player"),
        ("arena random random --hands 0", "not a whole number above 0"),
        ("arena random random --hands 2 --matches 2", "not allowed with"),
        ("arena random random --rules nil", "'nil' needs a value"),
        ("arena random random --rules nil=50,nil=off", "two values"),
        ("arena random random --rules jokers=on", "not a house rule"),
        ("arena random random --rules game=whiz,board=4", "bids=whiz can't go with board=4"),
        ("arena random+playbook random --rules game=solo", "teams=solo has no partners"),
        ("arena random cmd:./no-such-bot", "could not be started"),
    ],
)
def test_a_mistake_gets_one_line(capsys, arguments, cause):
    status, out, err = run(capsys, *arguments.split())
    assert status != 0
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_the_arena_for_scripts_and_for_people(capsys):
    arguments = ("arena", "playbook", "random", "--hands", "5", "--rules", "nil=off, bidding=open")
    status, out, err = run(capsys, *arguments, "--json")
    result = json.loads(out)
    assert (status, err, result["hands"], result["b"]["nils_bid"]) == (0, "", 6, 0)
    assert result["rules"] == {"bidding": "open", "nil": "off"}
    assert f"A's lead: {result['lead']:+.1f} points a hand" in run(capsys, *arguments)[1]


def test_the_arena_reads_rules_as_people_type_them(capsys):
    typed = "--rules=Play-To=1,000, lose-at=−200;nil= 75,bag-penalty=100"
    result = json.loads(run(capsys, "arena", "random", "random", "--hands=1", typed, "--json")[1])
    assert result["rules"] == {"play-to": "1000", "lose-at": "-200", "nil": "75", "bag-penalty": "100"}


def test_solo_rounds_up_to_a_game_in_each_seat(capsys):
    result = json.loads(
        run(capsys, "arena", "random", "random", "--hands=1", "--rules=game=solo", "--json")[1]
    )
    assert (result["hands"], result["lead"], result["rules"]["teams"]) == (4, 0, "solo")


@pytest.mark.parametrize("arguments", ["--help", "engine random", "arena random random --hands 2"])
def test_a_closed_pipe_prints_no_traceback(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([*SPADES, *arguments.split()], input=b"{}", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert ended.stderr == b""


def test_the_engine_answers_before_its_input_ends():
    with subprocess.Popen(
        [*SPADES, "engine", "random"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as engine:
        engine.stdin.write(b"{}\n")
        engine.stdin.flush()
        assert "error" in json.loads(engine.stdout.readline())
    assert engine.returncode == 0


def test_a_terminal_shows_progress_and_ctrl_c_prints_the_result_so_far():
    screen, terminal = pty.openpty()
    command = [*SPADES, "arena", "playbook", "random", "--hands", "1000000", "--json"]
    # A test run in the background ignores Ctrl-C, and its children would inherit that.
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"stderr": terminal, "start_new_session": True, "preexec_fn": hear_ctrl_c}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as arena:
        os.close(terminal)
        shown = os.read(screen, 100)
        os.killpg(arena.pid, signal.SIGINT)
        try:
            result = json.loads(arena.communicate(timeout=120)[0])
        finally:
            arena.kill()
    os.close(screen)
    assert b"] 0%" in shown
    assert (arena.returncode, result["interrupted"]) == (130, True)
    assert 0 < result["hands"] < 1_000_000
