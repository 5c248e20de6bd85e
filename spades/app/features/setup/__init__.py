"""Set up a hand: any position, entered by the player and then taken to the real table.

Only the commands are here. All else is imported on demand, after the first bid.
"""

from typing import Literal, TypeAlias, TypedDict

from spades.app.features.setup.shapes import SetupForm
from spades.app.model.setup import Setup
from spades.app.play.commands import Outcome, command
from spades.app.play.state import State

CardEntry: TypeAlias = Literal["cards", "passed", "received", "played"]


class SetupOpening(TypedDict):
    opened: bool
    """False if it would replace the player's own work, until the command comes again with `replace`."""


@command("setup")
def show(state: State) -> Outcome[SetupForm]:
    return _showing(state, _setup(state))


@command("setup-enter")
def enter(state: State, *, name: str, value: str) -> Outcome[SetupForm]:
    from spades.app.features.setup.editing import entered

    return _keeping(state, entered(_setup(state), name, value))


@command("setup-tap")
def tap(state: State, *, name: CardEntry, card: str) -> Outcome[SetupForm]:
    """A card that is refused changes nothing, and the form says why."""
    from spades.app.features.setup.editing import tapped
    from spades.app.features.setup.form import form_of, refusing
    from spades.app.features.setup.position import StopError

    try:
        return _keeping(state, *tapped(_setup(state), name, card))
    except StopError as refusal:
        return Outcome(state, refusing(form_of(_setup(state), state.profile), refusal))


@command("setup-remove")
def remove(state: State) -> Outcome[SetupForm]:
    from spades.app.features.setup.editing import shortened

    return _keeping(state, *shortened(_setup(state)))


@command("setup-step")
def step(state: State, *, by: int) -> Outcome[SetupForm]:
    from spades.app.features.setup.editing import stepped

    return _keeping(state, *stepped(_setup(state), by))


@command("setup-clear")
def clear(state: State) -> Outcome[SetupForm]:
    """All but the game."""
    return _keeping(state, Setup({"game": _setup(state).entry("game")}))


@command("setup-link")
def open_link(state: State, *, fragment: str, replace: bool = False) -> Outcome[SetupOpening]:
    from spades.app.features.setup.sharing import is_shared_as, setup_from

    ours, theirs = state.profile.setup, setup_from(fragment, state.profile)
    if ours.begun and not replace and not is_shared_as(ours, theirs):
        return Outcome(state, {"opened": False})
    return Outcome(state.with_profile(state.profile._replace(setup=theirs)), {"opened": True})


@command("setup-play")
def take_to_table(state: State) -> Outcome[None]:
    from spades.app.features.setup.seating import seated

    return seated(state, _setup(state))


def _setup(state: State) -> Setup:
    """A new one is in the game whose ladder the player is on."""
    setup = state.profile.setup
    return setup if setup.entry("game") else setup.entering("game", state.profile.settings.chosen["game"])


def _keeping(state: State, setup: Setup, said: str = "") -> Outcome[SetupForm]:
    return _showing(state.with_profile(state.profile._replace(setup=setup)), setup, said)


def _showing(state: State, setup: Setup, said: str = "") -> Outcome[SetupForm]:
    from spades.app.features.setup.form import form_of

    return Outcome(state, {**form_of(setup, state.profile), "said": said})
