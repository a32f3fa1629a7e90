from typing import Literal, TypeAlias

from ._common import Status

__all__ = [
    "VERSION",
    "chain_generate",
    "chain_moves",
    "chain_play",
    "chain_read",
    "chain_solve",
    "chain_solve_batch",
    "grid_generate",
    "grid_moves",
    "grid_plan",
    "grid_play",
    "grid_read",
    "grid_solve",
    "grid_solve_batch",
]

VERSION: str

_Chain: TypeAlias = tuple[str, str]
_ChainSolution: TypeAlias = tuple[
    str, str, Status, int | None, int | None, list[tuple[str, int]] | None
]
_Grid: TypeAlias = str | list[str]
_GridMove: TypeAlias = tuple[Literal["row", "column"], int, int]
_GridSolution: TypeAlias = tuple[Status, int, int, _GridMove | None]

def chain_read(text: bytes) -> list[_Chain]: ...
def chain_solve(puzzle: _Chain, after: list[str], seconds: float) -> _ChainSolution: ...
def chain_solve_batch(
    puzzles: list[_Chain], threads: int, seconds: float
) -> list[_ChainSolution]: ...
def chain_moves(
    puzzle: _Chain, top: int | None, after: list[str], seconds: float
) -> tuple[str, str, Status, int | None, list[tuple[str, int, Status, int | None]]]: ...
def chain_play(puzzle: _Chain, moves: list[str]) -> str: ...
def chain_generate(
    count: int, request: tuple[int, int, int, int, int, bool], seconds: float
) -> tuple[str, str | None]: ...
def grid_read(text: bytes) -> str: ...
def grid_solve(board: _Grid, cells: bool, seconds: float) -> _GridSolution: ...
def grid_solve_batch(
    boards: list[_Grid], cells: bool, threads: int, seconds: float
) -> list[_GridSolution]: ...
def grid_moves(
    board: _Grid, cells: bool, top: int | None, seconds: float
) -> tuple[Status, int, list[tuple[_GridMove, int]]]: ...
def grid_play(board: _Grid, moves: list[str], seed: int | None) -> str: ...
def grid_plan(
    board: _Grid, depth: int, seed: int | None, after: list[str], seconds: float
) -> tuple[Status, int, list[_GridMove]]: ...
def grid_generate(
    count: int,
    request: tuple[int, int, int, int],
    legal_moves: tuple[int, int],
    seconds: float,
) -> tuple[str, str | None]: ...
