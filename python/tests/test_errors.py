"""Bad input raises a native exception that names the place and the cause."""

import pickle

import pytest
from tripop import GenerateError, ParseError, PlayError, chain, grid

BOARD = ["DBAD", "AADA", "DBCA"]


@pytest.mark.parametrize(
    ("call", "line", "column"),
    [
        (lambda: chain.solve("WW?R", "R"), 1, 3),
        (lambda: chain.read("RR R\nR?R R"), 2, 2),
        (lambda: grid.solve(["AAB", "A?B"]), 2, 2),
        (lambda: grid.solve([[1, 2], [1.5, 1]]), 2, 1),
        (lambda: grid.solve("2 3\nAAB\nAB"), 3, 3),
    ],
)
def test_a_parse_error_has_its_place_and_survives_pickling(call, line, column):
    with pytest.raises(ParseError) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ValueError)
    assert (error.line, error.column) == (line, column)
    assert str(error).startswith(f"line {line}, column {column}: ")


@pytest.mark.parametrize(
    ("call", "kind", "message"),
    [
        (lambda: chain.play("RR", "R", ["B@0"]), PlayError, "no B"),
        (lambda: grid.play(BOARD, ["r3+1"]), PlayError, r"r3\+1"),
        (lambda: chain.solve_batch([("RR", "R"), ("R?", "R")]), ParseError, "^item 1 "),
        (lambda: chain.solve_batch(["RR"]), ParseError, "^item 0 "),
        (lambda: chain.generate(colors=0), GenerateError, "color"),
        (lambda: chain.solve("RR", None), ParseError, "hand is missing"),
        (lambda: chain.solve("RR", "R", time_limit=float("nan")), ValueError, "^time_limit "),
        (lambda: chain.moves("RR", "R", top=-1), ValueError, "^top "),
        (lambda: chain.play("RR", "R", "R@0"), TypeError, "^moves "),
        (lambda: chain.generate(seed=2**64), ValueError, "^seed "),
        (lambda: chain.generate(par=2.0), TypeError, "^par "),
        (lambda: grid.solve(3), TypeError, "^board "),
        (lambda: grid.solve([[1.5]]), ParseError, "^line 1, column 1: "),
        (lambda: grid.solve(BOARD, score="most"), ValueError, "^score "),
        (lambda: grid.solve_batch([BOARD], threads=0), ValueError, "^threads "),
        (lambda: grid.Move("rook", 0, 1), ValueError, "^axis "),
        (lambda: grid.moves(BOARD, tops=1), TypeError, '"tops": use after, match'),
        (lambda: grid.plan(BOARD, 1, memory_limit=0), ValueError, "^memory_limit "),
        (lambda: grid.plan(BOARD, 1, seed=object()), TypeError, "^seed "),
        (lambda: grid.play(BOARD, ["r2+2", 3]), TypeError, "^moves "),
        (lambda: grid.solve(str(1 / n) for n in [0]), ZeroDivisionError, "division"),
    ],
)
def test_other_errors_say_what_is_wrong(call, kind, message):
    with pytest.raises(kind, match=message):
        call()


def test_a_generator_that_runs_out_keeps_what_it_made():
    with pytest.raises(GenerateError) as raised:
        grid.generate(rows=1, columns=2, colors=2, legal_moves=0, count=5)
    assert sorted(raised.value.puzzles) == [["RR"], ["RY"], ["YR"], ["YY"]]
