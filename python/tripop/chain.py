"""The chain: clear a row of balls with the fewest from a hand.

A board and a hand are strings of letters or digits, and the hand "*" is unlimited. A `time_limit`
is in seconds for each puzzle, and None for no limit.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import starmap
from typing import Any, Literal, NamedTuple

from . import _check, _native
from ._check import DEFAULT_SECONDS
from ._common import GenerateError, Status

__all__ = [
    "Event",
    "Inserted",
    "Move",
    "Moves",
    "Playback",
    "Popped",
    "Puzzle",
    "RatedMove",
    "Solution",
    "Step",
    "generate",
    "moves",
    "play",
    "read",
    "solve",
    "solve_batch",
]


class Puzzle(NamedTuple):
    """A board and a hand. Pass it on as `solve(*puzzle)`."""

    board: str
    hand: str


@dataclass(frozen=True, slots=True)
class Move:
    """The insertion of one ball, with `index` balls to its left. It prints as `R@2`."""

    color: str
    index: int

    def __str__(self) -> str:
        return f"{self.color}@{self.index}"


@dataclass(frozen=True, slots=True)
class Solution:
    """What `solve` found.

    Attributes:
        par: The fewest moves that clear the board, if the status is "solved".
        lower_bound: If the status is "unknown", a number of moves that every solution needs.
        moves: As many as the par, or the fewest found before a limit, or None.
    """

    board: str
    hand: str
    status: Status
    par: int | None
    lower_bound: int | None
    moves: list[Move] | None


@dataclass(frozen=True, slots=True)
class RatedMove(Move):
    """A move, whether the board can be cleared after it, and in how few further moves."""

    status: Status
    par_left: int | None


@dataclass(frozen=True, slots=True)
class Moves:
    """The distinct moves of a puzzle, the best first."""

    board: str
    hand: str
    status: Status
    par: int | None
    moves: list[RatedMove]


@dataclass(frozen=True, slots=True)
class Inserted(Move):
    """A ball went from the hand to the board."""

    event: Literal["inserted"] = field(default="inserted", repr=False)


@dataclass(frozen=True, slots=True)
class Popped:
    """A run of `count` balls vanished, with `index` balls to its left."""

    color: str
    index: int
    count: int
    event: Literal["popped"] = field(default="popped", repr=False)


Event = Inserted | Popped
"""Each index counts on the board as the events before left it."""


@dataclass(frozen=True, slots=True)
class Step(Move):
    """A move, what it set off, and the board that it leaves."""

    events: list[Event]
    board: str


@dataclass(frozen=True, slots=True)
class Playback:
    """The puzzle as it was given, and what came of each move.

    Attributes:
        cleared: Whether the moves leave the board empty.
        hand_left: The hand after the last move.
        opening: The pops before the first move.
    """

    board: str
    hand: str
    status: Status
    cleared: bool
    hand_left: str
    opening: list[Event]
    steps: list[Step]


def read(text: str | bytes) -> list[Puzzle]:
    """Reads every puzzle of a text or a file's bytes, in any form that the command line takes.

    Raises:
        ParseError: At the first bad puzzle, or if there is none.
    """
    return list(starmap(Puzzle, _native.chain_read(_check.encoded("text", text))))


def solve(
    board: str,
    hand: str,
    *,
    after: Iterable[Move | str] = (),
    time_limit: float | None = DEFAULT_SECONDS,
) -> Solution:
    """Finds the par, and one sequence of moves that achieves it.

    >>> solve("RRWWRRBBRR", "WB").par
    2

    Args:
        after: Moves already made on this puzzle. The answer is for the position that they leave.

    Raises:
        ParseError: If the board, the hand or the text of a move cannot be read.
        PlayError: If a move of `after` is illegal.
    """
    made = _check.moves("after", after, Move)
    return _solution(_native.chain_solve(_puzzle(board, hand), made, _check.seconds(time_limit)))


def solve_batch(
    puzzles: Iterable[tuple[str, str]],
    *,
    threads: int | None = None,
    time_limit: float | None = DEFAULT_SECONDS,
) -> list[Solution]:
    """Solves (board, hand) pairs on all cores, or on `threads` of them, and keeps their order.

    >>> [solution.par for solution in solve_batch([("G", "GGGGG"), ("WRRBBW", "RB")])]
    [2, None]

    Raises:
        ParseError: For the first bad puzzle, before any is solved.
    """
    pairs = []
    for puzzle in _check.items("puzzles", puzzles):
        if not isinstance(puzzle, (tuple, list)) or len(puzzle) != 2:
            raise TypeError(f"item {len(pairs)} of the batch is not a (board, hand) pair")
        pairs.append(_puzzle(*puzzle))
    found = _native.chain_solve_batch(pairs, _check.threads(threads), _check.seconds(time_limit))
    return list(map(_solution, found))


def moves(
    board: str,
    hand: str,
    *,
    top: int | None = None,
    after: Iterable[Move | str] = (),
    time_limit: float | None = DEFAULT_SECONDS,
) -> Moves:
    """Rates every distinct move by the par left after it; `top=1` keeps just a hint.

    >>> moves("RRB", "BBR", top=1).moves[0].par_left
    2

    Args:
        after: Moves already made on this puzzle. The answer is for the position that they leave.

    Raises:
        ParseError: If the board, the hand or the text of a move cannot be read.
        PlayError: If a move of `after` is illegal.
    """
    made = _check.moves("after", after, Move)
    found = _native.chain_moves(
        _puzzle(board, hand), _check.top(top), made, _check.seconds(time_limit)
    )
    return Moves(*found[:4], list(starmap(RatedMove, found[4])))


def play(board: str, hand: str, moves: Iterable[Move | str]) -> Playback:
    """Makes the moves in order, and tells what each did.

    >>> play("WWRRW", "R", ["R@2"]).cleared
    True

    Raises:
        ParseError: If the board, the hand or the text of a move cannot be read.
        PlayError: If a move is illegal.
    """
    played = json.loads(
        _native.chain_play(_puzzle(board, hand), _check.moves("moves", moves, Move))
    )
    steps = [Step(**step | {"events": _events(step["events"])}) for step in played["steps"]]
    return Playback(**played | {"opening": _events(played["opening"]), "steps": steps})


def generate(
    *,
    count: int = 1,
    seed: int = 0,
    length: int = 16,
    colors: int = 4,
    par: int = 4,
    spare: int = 0,
    tricky: bool = False,
    time_limit: float | None = DEFAULT_SECONDS,
) -> list[Puzzle]:
    """Makes `count` different puzzles of an exact par, with no starting run.

    Args:
        seed: From 0 to 2**64 - 1. With the same options it gives the same puzzles in any language.
        length: The number of balls on the board.
        colors: The number of colors to draw from.
        spare: How many more balls the hand holds than the par needs.
        tricky: Keep only puzzles where only completing runs fails or costs more.

    Raises:
        GenerateError: If the request cannot be met.
    """
    if not isinstance(tricky, bool):
        raise _check.wrong_type("tricky", "a bool", tricky)
    request = (
        _check.seed(seed),
        _check.whole("length", length),
        _check.whole("colors", colors),
        _check.whole("par", par),
        _check.whole("spare", spare),
        tricky,
    )
    made, error = _native.chain_generate(
        _check.whole("count", count), request, _check.seconds(time_limit)
    )
    puzzles = [Puzzle(**puzzle) for puzzle in json.loads(made)]
    if error is not None:
        raise GenerateError(error, puzzles)
    return puzzles


# A batch makes the same few moves over and over, and they cannot change.
_move = cache(Move)


def _puzzle(board: object, hand: object) -> tuple[str, str]:
    return _check.text("board", board), _check.text("hand", hand)


def _solution(found: _native._ChainSolution) -> Solution:
    board, hand, status, par, lower_bound, pairs = found
    actions = None if pairs is None else list(starmap(_move, pairs))
    return Solution(board, hand, status, par, lower_bound, actions)


def _events(events: list[dict[str, Any]]) -> list[Event]:
    return [Inserted(**e) if e["event"] == "inserted" else Popped(**e) for e in events]
