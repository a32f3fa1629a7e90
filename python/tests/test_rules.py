"""The rules' options, and the classes of what only other rules give."""

import pickle
from dataclasses import asdict

import pytest
from test_answers import BOARD, DATA, as_json
from tripop import ParseError, PlayError, chain, grid

ORDERS = [chain.Rules(order=o, misses=m) for o in ("fixed", "swap") for m in (False, True)]
PAIRS = [("swap", "lines"), ("rotate", "connected"), ("swap", "connected")]


@pytest.mark.parametrize(("column", "rules"), list(enumerate(ORDERS, 2)), ids=str)
def test_known_ordered_pars_are_matched_by_moves_that_clear_the_board(column, rules):
    text = (DATA / "chain-ordered.tsv").read_text()
    solutions = chain.solve_batch(chain.read(text, **rules))
    pars = [int(row.split("\t")[column]) for row in text.splitlines()[1:]]
    assert [-1 if s.status == "impossible" else s.par for s in solutions] == pars
    assert all(chain.play(s.board, s.hand, s.moves, **rules).cleared for s in solutions if s.moves)
    levels = chain.generate(count=5, par=3, **rules)
    assert {chain.solve(level).par for level in levels} == {3}


def test_a_miss_is_a_move_with_no_index():
    [step] = chain.play("RR", "BR", ["B@-"], order="fixed", misses=True).steps
    assert (str(step), step.index, step.events) == ("B@-", None, [chain.Missed("B")])
    with pytest.raises(PlayError, match="miss"):
        chain.play("RR", "BR", [step], order="fixed")


@pytest.mark.parametrize(("move", "match"), PAIRS)
def test_every_grid_result_has_the_command_lines_fields(cli, move, match):
    rules = grid.Rules(move=move, match=match)
    best = grid.solve(BOARD, **rules).best
    for result, command in [
        (grid.solve(BOARD, **rules), "solve"),
        (grid.moves(BOARD, after=[best], seed=1, **rules), f"moves --after {best} --seed 1"),
        (grid.play(BOARD, [best], seed=7, **rules), f"play {best} --seed 7"),
        (grid.plan(BOARD, 2, **rules), "plan --depth 2"),
    ]:
        printed = cli(f"grid {command} --move {move} --match {match}", "\n".join(BOARD))
        assert [asdict(result, dict_factory=as_json)] == printed
        assert pickle.loads(pickle.dumps(result)) == result


def test_swaps_and_patches_have_classes_of_their_own():
    rules = grid.Rules(move="swap", match="connected")
    board, patch = ["AAB", "CDE", "AFG"], grid.Patch("A", [[0, 0], [0, 1], [1, 0]])
    assert grid.moves(board, **rules).moves == [grid.RatedSwap("column", 0, 1, 3)]
    assert grid.explain(board, **rules).groups == [patch]
    [step] = grid.play(board, [grid.Swap("column", 0, 1)], **rules).steps
    assert isinstance(step, grid.SwapStep) and str(step) == "c1x2"
    assert step.events[:2] == [grid.Swapped("column", 0, 1), grid.Popped([patch], 3)]


def test_rules_in_a_text_are_heeded():
    text = '{"board": ["DBAD", "AADA", "DBCA"], "rules": {"move": "swap"}}'
    assert grid.solve(text).best == grid.Swap("column", 2, 0)
    with pytest.raises(ParseError, match="its rules are"):
        grid.solve(text, move="rotate")
    assert grid.read(text) == [grid.Level(BOARD, rules={"move": "swap", "match": "lines"})]


def test_bad_rules_are_refused():
    with pytest.raises(ValueError, match='order must be one of "any", "fixed", "swap"'):
        chain.solve("RR", "R", order="last")
    with pytest.raises(ParseError, match="no order"):
        chain.solve("RR", "*", order="swap")
    with pytest.raises(TypeError, match="unknown option"):
        grid.solve(BOARD, order="swap")
