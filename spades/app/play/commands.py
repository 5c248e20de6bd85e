"""Commands. A function's keyword parameters are the command's fields, and its `Outcome` types the answer.

Each field is checked against its annotation, and `spades.tools.page_types` gives the page the same types.
"""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from spades.app.play.state import State
from spades.app.views.steps import Step
from spades.fields import Json, field, or_else, reader_for

_Answer_co = TypeVar("_Answer_co", covariant=True)


class Outcome(NamedTuple, Generic[_Answer_co]):
    state: State
    answer: _Answer_co
    """What the command asked for. The rest of the reply shows the new state."""
    steps: tuple[Step, ...] = ()
    """The events to animate on the way to the new state."""


_Handler = TypeVar("_Handler", bound=Callable[..., Outcome[Any]])

COMMANDS: dict[str, Callable[..., Outcome[Any]]] = {}
"""By the name that the page sends as `do`."""


def command(name: str) -> Callable[[_Handler], _Handler]:
    def register(handler: _Handler) -> _Handler:
        COMMANDS[name] = handler
        return handler

    return register


def fields_of(handler: Callable[..., object]) -> dict[str, Any]:
    return {name: hint for name, hint in handler.__annotations__.items() if name not in ("state", "return")}


def run(name: str, state: State, request: Json) -> Outcome[object]:
    handler = COMMANDS[name]
    defaults = handler.__kwdefaults__ or {}
    readers = {
        it: or_else(reader_for(hint), defaults[it]) if it in defaults else reader_for(hint)
        for it, hint in fields_of(handler).items()
    }
    return handler(state, **{it: field(request, it, read) for it, read in readers.items()})
