"""Checks of arguments, with messages that name them."""

from collections.abc import Iterable
from numbers import Real
from operator import index
from typing import Any, TypeVar

T = TypeVar("T")

DEFAULT_SECONDS = 60.0
LARGEST_U64 = 2**64 - 1
_MOST_THREADS = 1024


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return value


def encoded(name: str, value: object) -> bytes:
    if isinstance(value, str):
        return value.encode(errors="replace")
    if not isinstance(value, bytes | bytearray):
        raise wrong_type(name, "a str or bytes", value)
    return bytes(value)


def whole(name: str, value: Any, least: int = 0, most: int = 2**32 - 1) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise wrong_type(name, "an int", value)
    number = index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def seed(value: object) -> int:
    return whole("seed", value, most=LARGEST_U64)


def top(value: object) -> int | None:
    return None if value is None else whole("top", value)


def threads(value: object) -> int:
    """The number of threads, with 0 for all cores."""
    return 0 if value is None else whole("threads", value, 1, _MOST_THREADS)


def seconds(value: object) -> float:
    if value is None:
        return float("inf")
    # float is named first only because that is quick.
    if isinstance(value, bool) or not isinstance(value, (float, Real)):
        raise wrong_type("time_limit", "a number of seconds or None", value)
    if not float(value) >= 0:
        raise ValueError(f"time_limit must be 0 seconds or more, not {value}")
    return float(value)


def items(name: str, value: Iterable[T]) -> Iterable[T]:
    """Refuses a string, which would be taken apart into its characters."""
    if isinstance(value, (str, bytes)) or not isinstance(value, Iterable):
        raise wrong_type(name, "a list or another iterable", value)
    return value


def moves(name: str, value: Iterable[object], kind: type) -> list[str]:
    """Moves of the class `kind`, or their texts, as texts."""
    texts = []
    for move in items(name, value):
        if not isinstance(move, (kind, str)):
            raise wrong_type(f"each of {name}", f"a {kind.__module__}.Move or its text", move)
        texts.append(str(move))
    return texts
