"""Chance that repeats: the same seed gives the same draws in every Python, Pyodide included."""

from collections.abc import Callable, Sequence
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import TypeVar

from spades.core.view import View

_T = TypeVar("_T")


class Chance:
    """A generator built on `Random.random()`, the only sequence that Python promises to keep."""

    def __init__(self, key: Callable[[], str]) -> None:
        # Lazy, because seeding costs more than a considered move, which seldom draws.
        self._key = key

    @staticmethod
    def named(*parts: str | int) -> "Chance":
        return Chance(lambda: "|".join(map(str, parts)))

    @staticmethod
    def for_view(seed: str, view: View) -> "Chance":
        """Depends on nothing that the seat can't see, so a reload or an undo never re-rolls."""

        def key() -> str:
            place = view.rules.pack.places.__getitem__
            holding, played = tuple(map(place, view.holding)), tuple(map(place, view.table.played))
            return f"{seed}|{view.seat}|{holding}|{view.bids}|{played}|{view.standing.scores}"

        return Chance(key)

    @cached_property
    def _source(self) -> Random:
        return Random(int.from_bytes(sha256(self._key().encode(errors="replace")).digest()))

    def fraction(self) -> float:
        """From 0 up to, but never, 1."""
        return self._source.random()

    def pick(self, options: Sequence[_T]) -> _T:
        return options[int(self.fraction() * len(options))]

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        return sorted(items, key=lambda _: self.fraction())
