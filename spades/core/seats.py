"""The four seats and the two teams."""

from typing import TypeAlias, TypeVar

Seat: TypeAlias = int
Team: TypeAlias = int

SOUTH, WEST, NORTH, EAST = SEATS = (0, 1, 2, 3)
US, THEM = TEAMS = (0, 1)
SEAT_NAMES = ("You", "Duke", "Ace", "Vex")

_T = TypeVar("_T")


def left_of(seat: Seat) -> Seat:
    """The seat that plays next."""
    return (seat + 1) % 4


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def right_of(seat: Seat) -> Seat:
    return (seat + 3) % 4


def team_of(seat: Seat) -> Team:
    return seat % 2


def seats_of(team: Team) -> tuple[Seat, Seat]:
    return team, team + 2


def with_seat(by_seat: tuple[_T, ...], seat: Seat, value: _T) -> tuple[_T, ...]:
    """A copy of a tuple by seat, with one seat's entry replaced."""
    entries = list(by_seat)
    entries[seat] = value
    return tuple(entries)
