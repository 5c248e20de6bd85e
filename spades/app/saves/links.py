"""A finished hand, or a table's rules, in a link's fragment."""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import unquote

from spades.app.game import Game
from spades.app.saves.records import (
    NEWEST,
    check_version,
    read_computers,
    read_free_table,
    read_lone_hand,
    version_for,
    write_free_table,
    write_lone_hand,
)
from spades.app.settings import FreeTable
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.core.match import Match
from spades.fields import Json, compact_json, field, parse_json

_T = TypeVar("_T")
_LONGEST_RECORD = 8192


def write_link(hand: Hand, computers: tuple[str, ...]) -> str:
    """Leaves out the match's seed, which would give away the deals to come."""
    return _packed("hand", write_lone_hand(hand) | {"computers": computers})


def read_link(fragment: str) -> Game:
    def game(data: Json) -> Game:
        hand = read_lone_hand(data)
        if not hand.over:
            raise SpadesError("its hand is not finished")
        computers = field(data, "computers", read_computers)
        return Game("practice", Match(compact_json(data), (hand,)), computers)

    return _read("hand", fragment, game)


def write_table_link(table: FreeTable) -> str:
    return _packed("table", {"version": version_for(table.rules), **write_free_table(table)})


def read_table_link(fragment: str) -> FreeTable:
    return _read("table", fragment, read_free_table)


def _packed(name: str, data: Json) -> str:
    # Base 32 has no sign that a chat app would take for punctuation or emphasis.
    return f"{name}=" + b32encode(zlib.compress(compact_json(data).encode(), 9)).decode().rstrip("=").lower()


def _read(name: str, fragment: str, read: Callable[[Json], _T]) -> _T:
    try:
        if not (found := re.search(rf"\b{name}=(.*)", unquote(fragment), re.IGNORECASE | re.DOTALL)):
            raise SpadesError(f"it holds no {name}")
        data = parse_json(_unpacked(found[1]))
        check_version(data, NEWEST)
        return read(data)
    except SpadesError as error:
        raise SpadesError(f"this link can't be opened: {error}") from None


def _unpacked(letters: str) -> str:
    letters = re.sub("[^A-Z2-7]", "", letters.upper())
    # Zeros fill the last group. zlib knows where its data ends, and ignores whatever follows.
    packed = b32decode(letters + "A" * (-len(letters) % 8))
    unpacker = zlib.decompressobj()
    try:
        source = unpacker.decompress(packed, _LONGEST_RECORD)
    except zlib.error:
        source = b""
    if not unpacker.eof:
        raise SpadesError("it was cut short or changed on the way, so ask for it again")
    return source.decode(errors="replace")
