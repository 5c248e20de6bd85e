"""Readers for JSON from outside. Each returns a checked value or names what is wrong with it."""

import json
import re
from collections.abc import Callable, Collection
from datetime import date
from itertools import accumulate
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    is_typeddict,
)

from spades.core.errors import SpadesError

_T = TypeVar("_T")
Json: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[Any], _T]

_DEEPEST = 20
_LONGEST_WORD = 80
_LAST_WORD = re.compile(r"[-\w.\\]*\s*")
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)


class BrokenJsonError(SpadesError):
    def __init__(self, error: json.JSONDecodeError) -> None:
        self.where = f"line {error.lineno}, column {error.colno}"
        # Whatever is wrong at the very end is wrong because the rest is missing.
        self.cut_short = error.msg.startswith("Unterminated") or _LAST_WORD.fullmatch(error.doc, error.pos)
        super().__init__(f"it is not JSON in UTF-8 ({self.where})")


def parse_json(source: str) -> Json:
    # Deep nesting overflows the browser's stack before Python can raise RecursionError.
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", source))
    if any(depth > _DEEPEST for depth in depths):
        raise SpadesError("it is nested too deeply")
    try:
        value = json.loads(source)
    except json.JSONDecodeError as error:
        raise BrokenJsonError(error) from None
    except ValueError:
        raise SpadesError("it has too long a number") from None
    return record(value)


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def field(data: Json, name: str, read: Reader[_T]) -> _T:
    """A missing field reads as null."""
    try:
        return read(data.get(name))
    except SpadesError as error:
        raise SpadesError(f"{name}: {error}" if name in data else f"{name} is missing") from None


def _expect(holds: bool, value: _T, wanted: str) -> _T:
    if not holds:
        raise SpadesError(f"{value!r:.40} is not {wanted}")
    return value


def record(value: object) -> Json:
    return cast(Json, _expect(isinstance(value, dict), value, "a JSON object"))


def text(value: object) -> str:
    return str(_expect(isinstance(value, str), value, "text"))


def word(value: object) -> str:
    """A name or an id that the game made up."""
    return str(_expect(0 < len(text(value)) <= _LONGEST_WORD, value, f"1 to {_LONGEST_WORD} characters long"))


def flag(value: object) -> bool:
    return bool(_expect(isinstance(value, bool), value, "true or false"))


def share(value: object) -> float:
    number = cast(float, value)
    return _expect(type(value) in (int, float) and 0 <= number <= 1, number, "a number from 0 to 1")


def day(value: object) -> date:
    try:
        return date.fromisoformat(text(value))
    except ValueError:
        raise SpadesError(f"{value!r:.40} is not a date") from None


def whole(low: int = -(10**9), high: int = 10**9) -> Reader[int]:
    return lambda value: int(
        _expect(type(value) is int and low <= value <= high, value, f"a whole number from {low} to {high}")
    )


def one_of(options: Collection[_T]) -> Reader[_T]:
    # Types are compared too, because True == 1 == 1.0.
    return lambda value: _expect(
        any(type(value) is type(option) and value == option for option in options),
        value,
        f"one of {', '.join(map(str, options))}",
    )


def or_else(read: Reader[_T], default: _T) -> Reader[_T]:
    return lambda value: default if value is None else read(value)


def optional(read: Reader[_T]) -> Reader[_T | None]:
    return or_else(read, None)


def listed(read: Reader[_T], length: int | None = None) -> Reader[tuple[_T, ...]]:
    wanted = "a list" if length is None else f"a list of {length}"
    return lambda value: tuple(
        map(read, _expect(isinstance(value, list) and length in (None, len(value)), value, wanted))
    )


def keyed(read: Reader[_T]) -> Reader[dict[str, _T]]:
    return lambda value: {name: field(value, name, read) for name in record(value)}


_PLAIN: dict[object, Reader[Any]] = {
    str: text,
    int: whole(),
    bool: flag,
    date: day,
    object: lambda value: value,
}


def reader_for(hint: Any) -> Reader[Any]:  # noqa: ANN401
    """From a type annotation, such as `list[str] | None`."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return cast(Reader[Any], parts[1])
    if origin is Literal:
        return one_of(parts)
    if origin in (Union, UnionType):
        [other] = (it for it in parts if it is not NoneType)
        return optional(reader_for(other))
    if origin is list:
        return lambda value: [*listed(reader_for(parts[0]))(value)]
    if origin is dict:
        return keyed(reader_for(parts[1]))
    if is_typeddict(hint):
        readers = {name: reader_for(it) for name, it in hint.__annotations__.items()}
        return lambda value: {name: field(record(value), name, read) for name, read in readers.items()}
    return _PLAIN[hint]
