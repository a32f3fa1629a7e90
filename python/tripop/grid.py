"""The grid: rotate a row or a column to line up the most pieces.

A board is its rows, each a string or a list of cells; or a text in any form that the command line
takes. Rows and columns count from 0. A `time_limit` is in seconds for each board, and None for no
limit.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from numbers import Integral
from typing import Any, Literal

from . import _check, _native
from ._check import DEFAULT_SECONDS
from ._common import GenerateError, ParseError
from ._grid_results import (
    Axis,
    Event,
    Fall,
    Fell,
    Group,
    Move,
    Moves,
    Piece,
    Plan,
    Playback,
    Popped,
    RatedMove,
    Refilled,
    Rotated,
    Solution,
    Step,
)

__all__ = [
    "Axis",
    "BoardLike",
    "Event",
    "Fall",
    "Fell",
    "Group",
    "Move",
    "Moves",
    "Piece",
    "Plan",
    "Playback",
    "Popped",
    "RatedMove",
    "Refilled",
    "Rotated",
    "Score",
    "Solution",
    "Step",
    "generate",
    "moves",
    "plan",
    "play",
    "read",
    "solve",
    "solve_batch",
]

BoardLike = str | Iterable[str | Iterable[str | int | None]]
"""A cell is a letter, a digit, or "." or None for a blank."""

Score = Literal["pieces", "cells"]
"""Where two groups cross, "pieces" counts the cell twice, as the contest does, and "cells" once."""


def read(text: str | bytes) -> list[list[str]]:
    """Reads every board of a text or a file's bytes, in any form that the command line takes.

    Raises:
        ParseError: At the first bad board, or if there is none.
    """
    boards: list[list[str]] = json.loads(_native.grid_read(_check.encoded("text", text)))
    return boards


def solve(
    board: BoardLike, *, score: Score = "pieces", time_limit: float | None = DEFAULT_SECONDS
) -> Solution:
    """Counts the legal moves and finds the best.

    >>> solve(["DBAD", "AADA", "DBCA"])
    Solution(status='solved', legal_moves=4, max_pieces=6, best=Move(axis='row', index=1, shift=2))

    Raises:
        ParseError: If the board cannot be read.
    """
    return _solution(_native.grid_solve(_board(board), _cells(score), _check.seconds(time_limit)))


def solve_batch(
    boards: Iterable[BoardLike],
    *,
    score: Score = "pieces",
    threads: int | None = None,
    time_limit: float | None = DEFAULT_SECONDS,
) -> list[Solution]:
    """Solves boards on all cores, or on `threads` of them, and keeps their order.

    Raises:
        ParseError: For the first bad board, before any is solved.
    """
    written = list(map(_board, _check.items("boards", boards)))
    limits = _check.threads(threads), _check.seconds(time_limit)
    return list(map(_solution, _native.grid_solve_batch(written, _cells(score), *limits)))


def moves(
    board: BoardLike,
    *,
    top: int | None = None,
    score: Score = "pieces",
    time_limit: float | None = DEFAULT_SECONDS,
) -> Moves:
    """Lists the legal moves with their scores; `top=1` keeps just a hint.

    >>> [(str(move), move.pieces) for move in moves(["DBAD", "AADA", "DBCA"], top=2).moves]
    [('r2+2', 6), ('c3+1', 4)]

    Raises:
        ParseError: If the board cannot be read.
    """
    status, legal_moves, rated = _native.grid_moves(
        _board(board), _cells(score), _check.top(top), _check.seconds(time_limit)
    )
    return Moves(status, legal_moves, [RatedMove(*move, pieces) for move, pieces in rated])


def play(board: BoardLike, moves: Iterable[Move | str], *, seed: int | None = None) -> Playback:
    """Makes the moves in order, with their cascades, and tells what each did.

    >>> play(["DBAD", "AADA", "DBCA"], ["r2+2"]).removed
    6

    Args:
        seed: Refill with the starting board's colors, in an order that this fixes, not with blanks.

    Raises:
        ParseError: If the board or the text of a move cannot be read.
        PlayError: If a move is illegal or a cascade does not end.
    """
    written = _check.moves("moves", moves, Move)
    played = json.loads(_native.grid_play(_board(board), written, _refill(seed)))
    steps = [Step(**step | {"events": [*map(_event, step["events"])]}) for step in played["steps"]]
    return Playback(**played | {"steps": steps})


def plan(
    board: BoardLike,
    depth: int,
    *,
    seed: int | None = None,
    after: Iterable[Move | str] = (),
    time_limit: float | None = DEFAULT_SECONDS,
) -> Plan:
    """Finds the sequence of up to `depth` moves that removes the most cells, cascades included.

    Args:
        seed: The refill, as for `play`.
        after: Moves already made on this board. The plan goes on from them, and so does the refill.

    Raises:
        ParseError: If the board or the text of a move cannot be read.
        PlayError: If a move of `after` is illegal or a cascade does not end.
    """
    status, removed, planned = _native.grid_plan(
        _board(board),
        _check.whole("depth", depth),
        _refill(seed),
        _check.moves("after", after, Move),
        _check.seconds(time_limit),
    )
    return Plan(status, removed, [Move(*move) for move in planned])


def generate(
    *,
    count: int = 1,
    seed: int = 0,
    rows: int = 8,
    columns: int = 8,
    colors: int = 6,
    legal_moves: int | tuple[int, int | None] = (1, None),
    time_limit: float | None = DEFAULT_SECONDS,
) -> list[list[str]]:
    """Makes `count` different boards with no group.

    Args:
        seed: From 0 to 2**64 - 1. With the same options it gives the same boards in any language.
        colors: The number of colors to draw from.
        legal_moves: An exact number, or the fewest and the most, both included; None is no most.

    Raises:
        GenerateError: If the request cannot be met.
    """
    request = (
        _check.seed(seed),
        _check.whole("rows", rows),
        _check.whole("columns", columns),
        _check.whole("colors", colors),
    )
    made, error = _native.grid_generate(
        _check.whole("count", count), request, _range(legal_moves), _check.seconds(time_limit)
    )
    boards: list[list[str]] = json.loads(made)
    if error is not None:
        raise GenerateError(error, boards)
    return boards


def _board(board: BoardLike) -> str | list[str]:
    if isinstance(board, str):
        return board
    rows = enumerate(_ordered("board", board), 1)
    return [row if isinstance(row, str) else _row(row, line) for line, row in rows]


def _ordered(name: str, items: Any) -> Iterable[Any]:
    if isinstance(items, (bytes, bytearray, dict, set, frozenset)) or not isinstance(
        items, Iterable
    ):
        raise _check.wrong_type(name, "a str or a list", items)
    return items


def _row(cells: object, line: int) -> str:
    symbols = []
    for column, cell in enumerate(_ordered(f"row {line}", cells), 1):
        if cell is not None and not isinstance(cell, (str, int, Integral)):
            raise _check.wrong_type(f"row {line}, column {column}", "a str, an int or None", cell)
        symbol = "." if cell is None else str(cell)
        if len(symbol) != 1:
            cause = f'{cell!r} is not a cell: use one letter, one digit, or "." or None for a blank'
            raise ParseError(f"line {line}, column {column}: {cause}", line, column)
        symbols.append(symbol)
    return "".join(symbols)


def _cells(score: Score) -> bool:
    if score not in ("pieces", "cells"):
        raise ValueError(f'score must be "pieces" or "cells", not {score!r}')
    return score == "cells"


def _refill(seed: int | None) -> int | None:
    return None if seed is None else _check.seed(seed)


def _range(value: int | tuple[int, int | None]) -> tuple[int, int]:
    ends = value if isinstance(value, (tuple, list)) else (value, value)
    if len(ends) != 2:
        raise ValueError("legal_moves must be a number or (fewest, most)")
    most = _check.LARGEST_U64 if ends[1] is None else _check.whole("legal_moves", ends[1])
    return _check.whole("legal_moves", ends[0]), most


def _solution(found: _native._GridSolution) -> Solution:
    status, legal_moves, max_pieces, best = found
    return Solution(status, legal_moves, max_pieces, None if best is None else Move(*best))


def _event(event: dict[str, Any]) -> Event:
    match event["event"]:
        case "rotated":
            return Rotated(**event)
        case "popped":
            return Popped([Group(**group) for group in event["groups"]], event["cells"])
        case "fell":
            return Fell([Fall(fall["column"], fall["from"], fall["to"]) for fall in event["falls"]])
        case _:
            return Refilled([Piece(**piece) for piece in event["pieces"]])
