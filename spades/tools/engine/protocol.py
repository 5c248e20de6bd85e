"""The protocol's lines, for both ends: the engine, and the arena when it asks an outside program."""

import json
from typing import Any, TypeAlias

from spades.core.cards import card_name
from spades.core.errors import SpadesError
from spades.core.house import choices_of
from spades.core.moves import Move, parse_bid
from spades.core.packs import parse_card
from spades.core.view import View

Message: TypeAlias = dict[str, Any]

LONGEST_LINE = 64 * 1024


def object_from(line: bytes) -> Message | None:
    """None for a blank line."""
    if len(line.removesuffix(b"\n").removesuffix(b"\r")) > LONGEST_LINE:
        raise SpadesError("the line is over 64 KiB")
    try:
        text = line.decode("utf-8-sig").strip()
        if not text:
            return None
        message = json.loads(text)
    except UnicodeDecodeError:
        raise SpadesError("the line is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise SpadesError(f"the line is not JSON in UTF-8: {error.msg}, column {error.colno}") from None
    except (ValueError, RecursionError):
        raise SpadesError("the line's JSON is nested too deeply, or has too long a number") from None
    if not isinstance(message, dict):
        raise SpadesError("the line is not a JSON object")
    return message


def request_for(view: View) -> Message:
    request = {
        "ask": "bid" if view.bidding else "play",
        "seat": view.seat,
        "leader": view.leader,
        "hand": [card_name(card) for card in view.holding],
        "bids": list(view.bids),
        "played": [card_name(card) for card in view.table.played],
        "scores": list(view.standing.scores),
        "bags": list(view.standing.bags),
        "care": list(view.care),
    }
    rules = choices_of(view.rules)
    return request | {"rules": rules} if rules else request


def reply_for(view: View, move: Move) -> Message:
    reply = {"bid": move.choice} if view.bidding else {"card": card_name(move.choice)}
    return {**reply, **{field: text for field, text in (("why", move.why), ("say", move.say)) if text}}


def move_from(view: View, reply: Message) -> Move:
    """Well formed, but not yet known to be legal."""
    field, parse = ("bid", parse_bid) if view.bidding else ("card", parse_card)
    if field not in reply:
        raise SpadesError(f'the reply has no "{field}"')
    return Move(parse(reply[field]))
