"""Writes web/types.d.ts from the app's commands and TypedDicts: `python -m spades.tools.page_types`."""

import json
import pkgutil
from collections.abc import Mapping, Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import spades.app
from spades.app.model.guide import Command
from spades.app.play.commands import COMMANDS, fields_of

TARGET = Path(spades.__file__).parent.parent / "web" / "types.d.ts"

_HEAD = """\
// Written by `python -m spades.tools.page_types`. Change spades/app, not this file.
// Lists by seat start from South, and lists by side from the player's own.

export type Card = string;
export type Seat = number;
export type Command = Commands[keyof Commands];
/** The reply to a command. It has no `answer` if the command was refused. */
export type ReplyTo<C extends Command> = Omit<Reply, "answer"> & { answer?: Answers[C["do"]] };
"""
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    date: "string",
}


def declarations() -> str:
    modules = [import_module(it.name) for it in pkgutil.walk_packages(spades.app.__path__, "spades.app.")]
    shapes = dict.fromkeys(it for module in modules for it in vars(module).values() if is_typeddict(it))
    names = [shape.__name__ for shape in shapes]
    # TypeScript would merge two interfaces of one name without a word.
    if twins := {name for name in names if names.count(name) > 1}:
        raise TypeError(f"more than one TypedDict is called {', '.join(sorted(twins))}")
    interfaces = map(_interface, sorted(shapes, key=lambda shape: shape.__name__))
    return "\n".join([_HEAD, _commands(), _answers(), *interfaces])


def _commands() -> str:
    lines = []
    for name, handler in sorted(COMMANDS.items()):
        optional = handler.__kwdefaults__ or {}
        fields = (
            f"; {it}{'?' * (it in optional)}: {typescript(hint)}" for it, hint in fields_of(handler).items()
        )
        lines.append(f'  "{name}": {{ do: "{name}"{"".join(fields)} }};\n')
    return f"export interface Commands {{\n{''.join(lines)}}}\n"


def _answers() -> str:
    answers = {name: get_args(get_type_hints(it)["return"])[0] for name, it in sorted(COMMANDS.items())}
    lines = (f'  "{name}": {typescript(answer)};\n' for name, answer in answers.items())
    return f"export interface Answers {{\n{''.join(lines)}}}\n"


def _interface(shape: type) -> str:
    optional = vars(shape)["__optional_keys__"]
    fields = "".join(
        f"  {name}{'?' * (name in optional)}: {typescript(hint)};\n"
        for name, hint in get_type_hints(shape).items()
    )
    return f"/** {shape.__module__} */\nexport interface {shape.__name__} {{\n{fields}}}\n"


def typescript(hint: Any) -> str:  # noqa: ANN401
    origin, parts = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return str(hint.__name__)
    if hint == Command:
        return "Command"
    if origin is Annotated:
        return typescript(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(typescript, parts)))
    if origin in (dict, Mapping):
        return f"Record<{typescript(parts[0])}, {typescript(parts[1])}>"
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if hint not in _PLAIN:
        raise TypeError(f"{hint} has no form in JSON")
    return _PLAIN[hint]


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
