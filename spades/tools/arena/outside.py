"""An outside program as a player. It may die, stall, babble or cheat, and none of that hangs the run."""

import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from spades.core.chance import Chance
from spades.core.errors import SpadesError
from spades.core.moves import PASS, Move, written
from spades.core.player import Player
from spades.core.view import View
from spades.tools.engine.protocol import LONGEST_LINE, choices_from, object_from, request_for

PREFIX = "cmd:"
SECONDS_TO_ANSWER = 15
_DOING = {"blind": "asked to go blind", "bid": "bidding", "pass": "passing"}


class PlayerError(SpadesError):
    """Names the player, and gives the position as a request that can be sent to it again."""

    @staticmethod
    def at(name: str, view: View, fault: str) -> "PlayerError":
        where = _DOING.get(view.phase, f"on trick {len(view.table.finished) + 1}")
        request = json.dumps(request_for(view))
        return PlayerError(f"{name} {fault}, in seat {view.seat} {where}. The position: {request}")

    @staticmethod
    def cheated(name: str, view: View, move: Move, error: SpadesError) -> "PlayerError":
        choice = (
            "Nil" if view.bidding and view.rules.is_nil(move.choice) else written(view.phase, move.choice)
        )
        return PlayerError.at(name, view, f"made an illegal move, {choice} ({error})")


@contextmanager
def outside_player(name: str) -> Iterator[Player]:
    """Runs the program named by "cmd:COMMAND", and ends it afterwards."""
    process = _started(name)
    conversation = _Conversation(name, process)
    try:
        yield Player(name, conversation.ask)
    finally:
        _end(process)
        conversation.close()


def _started(name: str) -> "subprocess.Popen[bytes]":
    command = name.removeprefix(PREFIX)
    if not command.strip():
        raise SpadesError(f"{PREFIX} needs a command, as in '{PREFIX}spades engine playbook'")
    try:
        words = command if sys.platform == "win32" else shlex.split(command)
        # A session of its own keeps Ctrl-C from reaching it before the arena has stopped asking.
        return subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
    except (OSError, ValueError) as error:
        raise SpadesError(f"{name} could not be started: {error}") from None


def _end(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        process.kill()
    else:
        # The whole group, since the command may be a script that started the real player.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class _Conversation:
    """A thread does the writing and the reading, because either may block for ever."""

    def __init__(self, name: str, process: "subprocess.Popen[bytes]") -> None:
        self._name = name
        self._answer: Sequence[int] = ()
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._relay, args=(process.stdin, process.stdout), daemon=True).start()

    def ask(self, view: View, _: Chance) -> Move:
        """One answer holds all the cards of a pass, which are so many moves in a row."""
        given = len(view.passed) if view.phase == PASS else 0
        if not given:
            self._answer = self._answer_to(view)
        return Move(self._answer[given])

    def _answer_to(self, view: View) -> Sequence[int]:
        self._requests.put(json.dumps(request_for(view)).encode() + b"\n")
        try:
            line = self._replies.get(timeout=SECONDS_TO_ANSWER)
        except Empty:
            raise PlayerError.at(self._name, view, f"gave no answer in {SECONDS_TO_ANSWER} seconds") from None
        if not line:
            raise PlayerError.at(self._name, view, "exited without answering")
        try:
            return choices_from(view, object_from(line) or {})
        except SpadesError as error:
            said = line.decode(errors="replace").strip()
            raise PlayerError.at(self._name, view, f"answered {said!r:.120} ({error})") from None

    def close(self) -> None:
        self._requests.put(b"")

    def _relay(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        with suppress(OSError), requests, replies:
            while request := self._requests.get():
                # If it has already gone, its last words are still worth reading.
                with suppress(OSError):
                    requests.write(request)
                    requests.flush()
                line = replies.readline(LONGEST_LINE + len(b"\r\n"))
                while line.isspace():
                    line = replies.readline(LONGEST_LINE + len(b"\r\n"))
                self._replies.put(line)
