"""The protocol's lines, for both ends: the engine, and the arena when it asks an outside program."""

from collections.abc import Iterable, Sequence
from functools import partial

from spades.core.cards import Card, card_name
from spades.core.errors import SpadesError
from spades.core.house import choices_of
from spades.core.moves import BLIND, BLIND_TARGETS, GO_BLIND, LOOK, PASS, PLAY, Move, parse_choice, written
from spades.core.view import View
from spades.fields import Json, field, listed, parse_json

LONGEST_LINE = 64 * 1024


def object_from(line: bytes) -> Json | None:
    """None for a blank line."""
    if len(line.removesuffix(b"\n").removesuffix(b"\r")) > LONGEST_LINE:
        raise SpadesError("the line is over 64 KiB")
    try:
        text = line.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise SpadesError("the line is not UTF-8 text") from None
    return parse_json(text) if text else None


def request_for(view: View) -> Json:
    """One request asks for all the cards of a pass, so a pass that is half made is asked from its start."""
    rules, taken_back = view.rules, view.passed if view.phase == PASS else ()
    request: Json = {
        "ask": view.phase,
        "seat": view.seat,
        "leader": view.leader,
        "hand": _names(sorted(view.holding + taken_back)),
        "bids": list(view.bids),
        "played": _names(view.table.played),
        "scores": list(view.standing.scores),
        "bags": list(view.standing.bags),
        "care": list(view.care),
        "number": view.number,
    }
    if rules.lose_on_sets != "never":
        request["sets"] = list(view.standing.sets)
    if rules.blind != "off":
        request["blind"] = list(view.blind)
    if rules.passing != "off":
        request |= {"passed": _names(view.passed[len(taken_back) :]), "received": _names(view.received)}
    choices = choices_of(rules)
    return request | {"rules": choices} if choices else request


def _names(cards: Iterable[Card]) -> list[str]:
    return [card_name(card) for card in cards]


def reply_for(view: View, move: Move, *later: Move) -> Json:
    """A pass is a move for each card, and has the reason of the first."""
    answers = [answer_for(view, each.choice) for each in (move, *later)]
    words = {name: text for name, text in (("why", move.why), ("say", move.say)) if text}
    return {_answer_field(view): answers if view.phase == PASS else answers[0], **words}


def answer_for(view: View, choice: int) -> bool | int | str:
    """One move, as a reply writes it."""
    if view.phase == BLIND and choice not in BLIND_TARGETS:
        return choice == GO_BLIND
    return written(view.phase, choice)


def choices_from(view: View, reply: Json) -> Sequence[int]:
    """Each card of a pass, and otherwise one. Well formed, but not yet known to be legal."""
    name, read = _answer_field(view), partial(parse_choice, view.phase, pack=view.rules.pack)
    if name not in reply:
        raise SpadesError(f'the reply has no "{name}"')
    if view.phase == BLIND:
        return [field(reply, name, _blind_choice)]
    if view.phase == PASS:
        return field(reply, name, listed(read, view.rules.pass_cards))
    return [read(reply[name])]


def _blind_choice(value: object) -> int:
    if isinstance(value, bool):
        return GO_BLIND if value else LOOK
    if not isinstance(value, int) or value not in BLIND_TARGETS:
        raise SpadesError(f"{value!r:.40} is not true, false or a target from 6 to 13")
    return value


def _answer_field(view: View) -> str:
    return "card" if view.phase == PLAY else view.phase
