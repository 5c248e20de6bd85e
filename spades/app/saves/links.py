"""A finished hand, a preset or a set-up position, in a link's fragment."""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import unquote

from spades.app.model.levels import Lineup
from spades.app.model.preset import Preset
from spades.app.model.setup import Setup
from spades.app.saves.migrations import migrated_link
from spades.app.saves.records import (
    read_finished_hand,
    read_lineup,
    read_preset,
    write_lone_hand,
    write_preset,
)
from spades.app.saves.setup import read_setup, write_setup
from spades.app.saves.versions import VERSION
from spades.app.text import saves as words
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.fields import Json, compact_json, field, parse_json

_T = TypeVar("_T")
_LONGEST_RECORD = 8192


def write_hand_link(hand: Hand, lineup: Lineup) -> str:
    """Leaves out the match's seed, which would give away the deals to come."""
    return _packed("hand", write_lone_hand(hand) | {"lineup": lineup})


def read_hand_link(fragment: str) -> tuple[Hand, Lineup]:
    return _read(
        "hand", fragment, lambda data: (read_finished_hand(data), field(data, "lineup", read_lineup))
    )


def write_preset_link(preset: Preset) -> str:
    return _packed("table", {**write_preset(preset)})


def read_preset_link(fragment: str) -> Preset:
    return _read("table", fragment, read_preset)


def write_setup_link(setup: Setup) -> str:
    return _packed("position", write_setup(setup))


def read_setup_link(fragment: str) -> Setup:
    return _read("position", fragment, read_setup)


def _packed(name: str, data: Json) -> str:
    packed = zlib.compress(compact_json({"version": VERSION} | data).encode(), 9)
    # Base 32 has no sign that a chat app would take for punctuation or emphasis.
    return f"{name}=" + b32encode(packed).decode().rstrip("=").lower()


def _read(name: str, fragment: str, read: Callable[[Json], _T]) -> _T:
    try:
        if not (found := re.search(rf"\b{name}=(.*)", unquote(fragment), re.IGNORECASE | re.DOTALL)):
            raise SpadesError(f"it holds no {name}")
        return read(migrated_link(parse_json(_unpacked(found[1]))))
    except SpadesError as error:
        raise SpadesError(words.bad_link(error)) from None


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
        raise SpadesError(words.CUT_LINK)
    return source.decode(errors="replace")
