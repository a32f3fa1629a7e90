"""Binds a verb of the engine to the classes of its results."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from typing import Any, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

from . import _native

T = TypeVar("T")
Call = Callable[[object, Mapping[str, object]], T]


class _Field(NamedTuple):
    key: str
    name: str
    classes: list["_Class"]


class _Class(NamedTuple):
    kind: type
    is_tuple: bool
    event: str | None
    fields: list[_Field]


def classes(hint: Any) -> list[_Class]:
    """The classes of results that a type hint names, however deep in lists and unions."""
    if isinstance(hint, TypeVar):
        return classes(hint.__bound__)
    hint = get_origin(hint) if is_dataclass(get_origin(hint)) else hint
    if not hasattr(hint, "__match_args__"):
        return [found for inner in get_args(hint) for found in classes(inner)]
    hints = get_type_hints(hint)
    fields = [_Field(name.rstrip("_"), name, classes(inner)) for name, inner in hints.items()]
    event = get_args(hints["event"])[0] if "event" in hints else None
    return [_Class(hint, issubclass(hint, tuple), event, fields)]


def verb(name: str, result: type[T]) -> Call[T]:
    """A function of a puzzle and its options."""
    return _native.Verb(name, classes(result)).call
