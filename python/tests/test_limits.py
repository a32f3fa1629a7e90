"""Every function stays inside its limits: the outcome is an answer or "unknown"."""

import itertools
import random

import pytest
from tripop import GenerateError, ParseError, chain, grid

DRAW = random.Random(1)
BALLS = "".join("RYBG"[(2 * n + DRAW.getrandbits(1)) % 4] * 2 for n in range(450))
LARGE = ["AABB" * 300] * 1200

LIMITS = pytest.mark.parametrize("limit", [{"time_limit": 0}, {"memory_limit": 1}], ids=str)


@LIMITS
@pytest.mark.parametrize(
    "call",
    [
        lambda **limit: chain.solve(BALLS, "*", **limit),
        lambda **limit: chain.solve_batch([(BALLS, "*")] * 3, **limit)[2],
        lambda **limit: chain.explain(BALLS, "*", **limit),
        lambda **limit: chain.moves(BALLS, "*", **limit),
        lambda **limit: chain.play("YRB", "*", ["R@0", "B@0"] * 2000, **limit),
        lambda **limit: grid.solve(LARGE, after=["r1+1"], **limit),
        lambda **limit: grid.solve_batch([LARGE] * 3, after=["r1+1"], **limit)[2],
        lambda **limit: grid.explain(LARGE, **limit),
        lambda **limit: grid.moves(LARGE, **limit),
        lambda **limit: grid.play(LARGE, ["r1+1"], **limit),
        lambda **limit: grid.plan(LARGE, 2, **limit),
    ],
)
def test_every_verb_ends_as_unknown(call, limit):
    assert call(**limit).status == "unknown"


@LIMITS
def test_the_generators_stop(limit):
    with pytest.raises(GenerateError, match="limit"):
        chain.generate(length=900, par=300, count=10**6, **limit)
    with pytest.raises(GenerateError, match="limit"):
        grid.generate(rows=1200, columns=1200, **limit)


def test_a_result_counts_against_the_memory():
    board = ["AABB" * 25] * 100
    whole, short = grid.moves(board), grid.moves(board, memory_limit=2)
    assert (whole.status, short.status) == ("solved", "unknown")
    assert (short.legal_moves, short.moves) == (whole.legal_moves, whole.moves[:100])
    with pytest.raises(GenerateError, match="limit") as raised:
        grid.generate(count=10**9, memory_limit=1)
    assert 1000 < len(raised.value.puzzles) < 10_000


def test_a_share_of_the_memory_changes_no_answer():
    puzzles = [(BALLS[:90], "*"), ("G", "GG")] * 3
    assert chain.solve_batch(puzzles, memory_limit=2, threads=200) == chain.solve_batch(puzzles)


@pytest.mark.parametrize(
    "board",
    [
        ["A" * 10**6] * 10**6,
        itertools.repeat("AB"),
        itertools.repeat(itertools.repeat(1)),
    ],
    ids=["a terabyte", "endless rows", "endless cells"],
)
def test_a_board_past_the_limit_is_refused_before_it_is_copied(board):
    with pytest.raises(ParseError, match="limit of 10,000"):
        grid.solve(board)


def test_a_list_that_holds_itself_is_refused():
    moves = []
    moves.append(moves)
    with pytest.raises(TypeError):
        chain.play("RR", "R", moves)


def test_a_plan_that_is_too_long_for_the_memory_keeps_its_start():
    [board] = grid.generate()
    plan = grid.plan(board, 30_000, seed=1, time_limit=1, memory_limit=2)
    assert plan.status == "unknown" and len(plan.moves) > 100
    assert grid.play(board, plan.moves[:100], seed=1).status == "solved"
