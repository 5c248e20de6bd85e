"""A position as a link, and keeping the daily deal's cards out of it."""

from spades.app.features.setup.controls import bid_controls, game_controls
from spades.app.features.setup.editing import written
from spades.app.features.setup.position import Position, position_of, readable
from spades.app.model.profile import Profile
from spades.app.model.setup import Setup
from spades.app.play.friend import day_given_away
from spades.app.saves.links import read_setup_link, write_setup_link
from spades.app.text import setup as words
from spades.core.errors import SpadesError
from spades.core.moves import PASS


def why_held(setup: Setup, profile: Profile) -> str | None:
    """The coach says nothing of a daily deal's cards until the try that counts is over."""
    cards = tuple(sorted(readable(setup, "cards")))
    return words.DAILY_CARDS if day_given_away(profile, cards) else None


def link_to(setup: Setup, position: Position) -> str | None:
    """Only a position that is possible has one."""
    if not position.moments or (position.stop and position.stop.refused):
        return None
    return write_setup_link(_tidied(setup, position))


def setup_from(fragment: str, profile: Profile) -> Setup:
    setup = read_setup_link(fragment)
    if why_held(setup, profile):
        raise SpadesError(words.DAILY_LINK)
    return setup


def is_shared_as(ours: Setup, theirs: Setup) -> bool:
    """Whether nothing is lost when the link's set-up takes the place of ours."""
    position = position_of(ours)
    return link_to(ours, position) is not None and _tidied(ours, position).entries == theirs.entries


def _tidied(setup: Setup, position: Position) -> Setup:
    """Only what the form shows, with the cards written out plainly."""
    controls = [*game_controls(setup, position.rules), *bid_controls(setup, position.rules)]
    entries = {it["name"]: it["value"].strip() for it in controls}
    exchanged = any(it.phase == PASS for it in position.moments)
    for name in ("cards", *("passed", "received") * exchanged, "played"):
        entries[name] = written(name, readable(setup, name)) or setup.entry(name)
    return Setup({name: value for name, value in entries.items() if value}, setup.at)
