"""A finished hand in a link's fragment. It is the stored hand record, compressed."""

import re
import zlib
from base64 import b32decode, b32encode
from urllib.parse import unquote

from spades.app.game import Game
from spades.app.saves.records import check_version, read_computers, read_hand, read_rules, write_hand
from spades.core.errors import SpadesError
from spades.core.hand import Hand
from spades.core.house import choices_of
from spades.core.match import Match
from spades.fields import compact_json, field, parse_json

_VERSION = 1

_LONGEST_RECORD = 8192


def write_link(hand: Hand, computers: tuple[str, ...]) -> str:
    """Leaves out the match's seed, which would give away the deals to come."""
    data = {"version": _VERSION, "rules": choices_of(hand.rules), "computers": computers, **write_hand(hand)}
    # Base 32 has no sign that a chat app would take for punctuation or emphasis.
    return "hand=" + b32encode(zlib.compress(compact_json(data).encode(), 9)).decode().rstrip("=").lower()


def read_link(fragment: str) -> Game:
    try:
        source = _unpacked(unquote(fragment).partition("=")[2])
        data = parse_json(source)
        check_version(data, _VERSION)
        hand = read_hand(data, field(data, "rules", read_rules))
        if not hand.over:
            raise SpadesError("its hand is not finished")
        return Game("practice", Match(source, (hand,)), field(data, "computers", read_computers))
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
