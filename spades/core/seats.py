"""The four seats, and the sides that they form."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

Seat: TypeAlias = int
Side: TypeAlias = int
"""Whoever scores together: a team, or one seat in solo."""

SOUTH, WEST, NORTH, EAST = SEATS = (0, 1, 2, 3)
US: Side = 0
SEAT_NAMES = ("You", "Duke", "Ace", "Vex")

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Sides:
    all: tuple[Side, ...]

    def of(self, seat: Seat) -> Side:
        return seat % len(self.all)

    def seats(self, side: Side) -> tuple[Seat, ...]:
        return SEATS[side :: len(self.all)]

    def entries(self, by_seat: Sequence[_T], side: Side) -> Sequence[_T]:
        """Those that belong to this side's seats."""
        return by_seat[side :: len(self.all)]

    def others(self, side: Side) -> tuple[Side, ...]:
        return self.all[:side] + self.all[side + 1 :]

    def partner(self, seat: Seat) -> Seat | None:
        return None if len(self.all) == len(SEATS) else across_from(seat)

    def rivals(self, seat: Seat) -> tuple[Seat, ...]:
        """In the order that they play after `seat`."""
        return tuple(other for other in in_turn_from(seat) if self.of(other) != self.of(seat))


PARTNERS, SOLO = Sides((0, 1)), Sides(SEATS)


def left_of(seat: Seat) -> Seat:
    """The seat that plays next."""
    return (seat + 1) % 4


def across_from(seat: Seat) -> Seat:
    return (seat + 2) % 4


def right_of(seat: Seat) -> Seat:
    return (seat + 3) % 4


def in_turn_from(seat: Seat) -> tuple[Seat, ...]:
    return SEATS[seat:] + SEATS[:seat]


def with_seat(by_seat: tuple[_T, ...], seat: Seat, value: _T) -> tuple[_T, ...]:
    """A copy of a tuple by seat, with one seat's entry replaced."""
    entries = list(by_seat)
    entries[seat] = value
    return tuple(entries)
