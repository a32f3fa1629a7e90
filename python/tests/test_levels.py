"""Ratings, campaigns and worksheets are the command line's."""

import json
from dataclasses import asdict

import pytest
from tripop import GenerateError, ParseError, chain, grid

BOARD = ["DBAD", "AADA", "DBCA"]


def has_fields(result, printed):
    """Python has None for a field that JSON leaves out."""

    def given(fields):
        return {
            name.rstrip("_"): value for name, value in dict(fields).items() if value is not None
        }

    return asdict(result, dict_factory=given) == json.loads(json.dumps(printed), object_hook=given)


def test_ratings_and_campaigns_have_the_command_lines_fields(cli):
    [long] = chain.generate(length=60, par=14, spare=10)
    for results, command in [
        (
            [chain.rate("RBBRYYBBYY", "YBRB", order="swap")],
            "chain rate RBBRYYBBYY YBRB --order swap",
        ),
        (
            [chain.rate(*long, games=777, seed=3)],
            f"chain rate {' '.join(long)} --games 777 --seed 3",
        ),
        (chain.campaign(count=9, seed=2**40), f"chain campaign --count 9 --seed {2**40}"),
        ([grid.rate(BOARD, 5, games=33, seed=1)], "grid rate --depth 5 --games 33 --seed 1"),
        ([grid.rate(BOARD, 5, player="greedy")], "grid rate --depth 5 --player greedy"),
        (grid.campaign(count=3, move="swap"), "grid campaign --count 3 --move swap"),
    ]:
        for result, printed in zip(results, cli(command, "\n".join(BOARD)), strict=True):
            assert has_fields(result, printed), command


def test_wishes_are_numbers_or_pairs(cli):
    made = chain.generate(
        count=5, length=(10, 14), par=(2, None), win_chance=(0.5, 1), distinct=True
    )
    flags = "--count 5 --length 10..14 --par 2.. --win-chance 0.5.. --distinct"
    assert made == [(it["board"], it["hand"]) for it in cli(f"chain generate {flags}")]
    with pytest.raises(ValueError, match="win_chance must be a chance from 0 to 1"):
        chain.generate(win_chance=(0, 50))
    with pytest.raises(GenerateError, match="the obstacle is the count") as short:
        chain.generate(count=2, length=2, par=1, colors=2, distinct=True)
    assert len(short.value.puzzles) == 1


def test_a_sheet_takes_a_file_or_a_list(printed):
    table = "name,board,hand\nÉ <1>,RR,R\nb,B,BB\n"
    html = printed("chain sheet --title T", table)
    assert chain.sheet(table, title="T") == chain.sheet(table.encode("utf-16"), title="T") == html
    assert chain.sheet(iter([("RR", "R"), ("B", "BB")]), title="T", names=["É <1>", "b"]) == html
    assert grid.sheet([BOARD], move="swap") == printed("grid sheet --move swap", "\n".join(BOARD))
    question = printed("grid explain --svg - --question", "\n".join(BOARD))
    assert grid.explain(BOARD, question=True).svg == question
    with pytest.raises(ValueError, match="one for each of the 2 puzzles, not 1"):
        chain.sheet(table, names=["a"])
    with pytest.raises(ValueError, match="puzzle 2: this board is too large"):
        grid.sheet([BOARD, ["AB" * 51]])
    with pytest.raises(ParseError, match="line 2"):
        chain.sheet("RR R\nR? R")
