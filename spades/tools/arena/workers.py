"""Sharing the rounds among the cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from spades.core.errors import SpadesError
from spades.tools.arena.duel import Terms, duel
from spades.tools.arena.pairs import seated
from spades.tools.arena.tally import Tally


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tallies(a: str, b: str, rounds: int, terms: Terms, cores: int) -> Generator[Tally, None, None]:
    """Each round's tally as it finishes. Closing the generator stops the workers and their programs."""
    context = multiprocessing.get_context("spawn")
    workers, open_pipes = [], []
    try:
        for first in range(min(cores, rounds)):
            pipe, workers_end = context.Pipe(duplex=False)
            worker = context.Process(
                target=_work, args=(a, b, range(first, rounds, cores), terms, workers_end)
            )
            _start_deaf_to_ctrl_c(worker)
            workers_end.close()
            workers.append(worker)
            open_pipes.append(pipe)
        while open_pipes:
            ready = wait(open_pipes)
            for pipe in [pipe for pipe in open_pipes if pipe in ready]:
                if tally := _received(pipe):
                    yield tally
                else:
                    open_pipes.remove(pipe)
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _start_deaf_to_ctrl_c(worker: BaseProcess) -> None:
    """On POSIX the worker inherits this, and so prints no traceback if Ctrl-C comes while it loads."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
    finally:
        signal.signal(signal.SIGINT, handler)


def _received(pipe: Connection) -> Tally | None:
    try:
        message: Tally | SpadesError | None = pipe.recv()
    except EOFError:
        raise SpadesError("one of the arena's processes stopped before it had finished") from None
    if isinstance(message, SpadesError):
        raise message
    return message


def _work(a: str, b: str, rounds: range, terms: Terms, pipe: Connection) -> None:
    """Sends a tally for each round, and last an error or None."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Leaving by an exception ends any outside program too.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(BrokenPipeError):
        fault = None
        try:
            with seated(a) as pair_a, seated(b) as pair_b:
                for number in rounds:
                    pipe.send(duel(pair_a, pair_b, [number], terms))
        except SpadesError as error:
            fault = error
        finally:
            # An exception raised while Python shuts down would be printed.
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
        pipe.send(fault)
