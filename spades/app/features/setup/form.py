"""The whole form, drawn from what has been entered."""

from collections.abc import Collection, Iterator

from spades.app.features.setup.controls import bid_controls, game_controls
from spades.app.features.setup.position import Position, StopError, playable, position_of, readable
from spades.app.features.setup.shapes import (
    SetupControl,
    SetupForm,
    SetupKey,
    SetupPicker,
    SetupPlace,
    SetupSection,
)
from spades.app.features.setup.sharing import link_to, why_held
from spades.app.model.profile import Profile
from spades.app.model.setup import Setup
from spades.app.text import setup as words
from spades.app.views.cards import face
from spades.core.cards import HAND_SIZE, SUIT_LETTERS, Card, suit_of
from spades.core.moves import OVER, PASS, PLAY
from spades.core.order import passers
from spades.core.packs import Pack
from spades.core.seats import NORTH, SEAT_NAMES, SOUTH, in_turn_from
from spades.core.view import View


def form_of(setup: Setup, profile: Profile) -> SetupForm:
    position = position_of(setup)
    held = why_held(setup, profile)
    now = None if held else position.now
    form: SetupForm = {
        "sections": [*_sections(setup, position)],
        "problem": None,
        "said": "",
        "action": words.action(now),
        "moment": words.moment(now) if now else "",
        "hints": bool(now and words.is_decision(now)),
        "back": position.at > 0,
        "forward": position.at < len(position.moments) - 1,
        "link": None if held else link_to(setup, position),
        "begun": setup.begun,
    }
    stop = StopError("cards", held, refused=True) if held else position.stop
    return refusing(form, stop) if stop else form


def refusing(form: SetupForm, stop: StopError) -> SetupForm:
    section, refused, unfinished = stop.section, stop.refused, stop.unfinished
    return {
        **form,
        "problem": {"section": section, "text": str(stop), "refused": refused, "unfinished": unfinished},
    }


def _sections(setup: Setup, position: Position) -> Iterator[SetupSection]:
    rules = position.rules
    game, bids = [*game_controls(setup, rules)], [*bid_controls(setup, rules)]
    yield _section("game", words.game_note(setup.entry("game"), _figures(game, "score")), game)
    yield _picking(setup, "cards", rules.pack, HAND_SIZE, rules.pack.cards)
    lead, *calls = bids
    made = {SEAT_NAMES[int(it["name"][-1])]: _shown(it) for it in calls if it["value"]}
    yield _section("bids", words.bids_note(_shown(lead), made), bids)
    yield from _passes(setup, position)
    yield _play(setup, position)


def _figures(controls: list[SetupControl], what: str) -> list[str]:
    return [it["value"].strip() or "0" for it in controls if it["name"].startswith(what)]


def _shown(control: SetupControl) -> str:
    return dict(control["options"] or ())[control["value"]]


def _section(name: str, note: str, controls: list[SetupControl]) -> SetupSection:
    return {
        "name": name,
        "title": words.TITLES[name],
        "note": note,
        "cards": [],
        "prompt": "",
        "controls": controls,
        "typed": None,
        "example": words.EXAMPLES.get(name, ""),
        "picker": None,
    }


def _picking(setup: Setup, name: str, pack: Pack, size: int, free: Collection[Card]) -> SetupSection:
    cards = sorted({*readable(setup, name)}, reverse=True)
    return {
        **_section(name, words.NO_CARDS, []),
        "cards": [*map(face, cards)],
        "prompt": words.picked_so_far(len(cards), size),
        "typed": setup.entry(name),
        "picker": {
            "keys": _keys(pack, free, cards),
            "suit": None,
            "trick": None,
            "remove": None,
            "asks": False,
        },
    }


def _keys(pack: Pack, free: Collection[Card], picked: Collection[Card]) -> list[SetupKey]:
    return [
        {"face": face(card), "state": "picked" if card in picked else "free" if card in free else "barred"}
        for card in reversed(pack.cards)
    ]


def _passes(setup: Setup, position: Position) -> Iterator[SetupSection]:
    """The player's side's exchange, once the bids have shown that there is one."""
    rules, stop = position.rules, position.stop
    passing = next((it for it in position.moments if it.phase == PASS), None)
    if not passing and not (stop and stop.section == "received"):
        return
    order = passers(rules, passing.leader, passing.bids, passing.blind) if passing else [NORTH, SOUTH]
    dealt = {*readable(setup, "cards")}
    for seat in order:
        if seat == SOUTH:
            yield _picking(
                setup, "passed", rules.pack, rules.pass_cards, passing.holding if passing else dealt
            )
        elif seat == NORTH:
            given = readable(setup, "passed") if order.index(SOUTH) < order.index(NORTH) else []
            free = {*rules.pack.cards} - dealt | {*given}
            yield _picking(setup, "received", rules.pack, rules.pass_cards, free)


def _play(setup: Setup, position: Position) -> SetupSection:
    view, cards = position.in_play, readable(setup, "played")
    section: SetupSection = {
        **_section("played", words.played_note(len(cards)), []),
        "typed": setup.entry("played"),
    }
    if not view:
        return {**section, "prompt": words.NOT_YET}
    ahead = cards[len(view.table.played) :]
    free = playable(view) if view.phase == PLAY else frozenset()
    due = view.table.suit_due
    suit = suit_of(ahead[0]) if ahead else due if any(suit_of(it) == due for it in free) else None
    picker: SetupPicker = {
        "keys": _keys(view.rules.pack, free, ahead[:1]),
        "suit": None if suit is None else SUIT_LETTERS[suit],
        "trick": _trick(view),
        "remove": words.remove_label(len(ahead)) if cards else None,
        "asks": len(ahead) > 1,
    }
    return {**section, "prompt": words.play_prompt(view, ahead[:1]), "picker": picker}


def _trick(view: View) -> list[SetupPlace]:
    trick = view.table.finished[-1] if view.phase == OVER else view.table.trick
    cards = dict(trick.plays())
    return [
        {
            "seat": seat,
            "face": face(cards[seat]) if seat in cards else None,
            "onTurn": view.phase == PLAY and seat == trick.turn,
        }
        for seat in in_turn_from(trick.leader)
    ]
