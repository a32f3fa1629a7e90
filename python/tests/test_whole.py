"""A level travels whole, and results have their true types."""

from dataclasses import asdict

import pytest
from mypy import api
from test_answers import BOARD
from tripop import ParseError, chain, grid


def test_a_chain_keeps_its_rules_and_the_order_of_its_hand():
    levels = chain.campaign(count=4, order="swap", misses=True)
    assert [it.par for it in chain.solve_batch(levels)] == [2, 3, 5, 6]
    assert [chain.solve(level).par for level in levels] == [2, 3, 5, 6]
    assert chain.Game(levels[0]).rules == {"order": "swap", "misses": True}
    assert chain.play(levels[3], chain.solve(levels[3]).moves).cleared
    [queued] = chain.solve_batch(chain.read("RR YBR"), order="fixed", misses=True)
    assert (queued.hand, queued.par, chain.solve(queued).par) == ("YBR", 3, 3)


def test_a_grid_keeps_its_rules_its_seed_and_its_limit():
    [dead] = grid.generate(move="swap", legal_moves=0)
    assert grid.solve_batch([dead, asdict(dead)]) == [grid.solve(dead)] * 2
    assert grid.solve(dead).legal_moves == 0
    with pytest.raises(ParseError, match="its rules are"):
        grid.solve(dead, move="rotate")
    [level] = grid.campaign(count=1)
    plan, game = grid.plan(level, 3), grid.Game(level)
    for move in plan.moves:
        game.play(move)
    assert plan.removed == game.removed == grid.plan(level.board, 3, seed=level.seed).removed
    assert game.moves_left == level.move_limit - 3
    assert "<svg" in grid.sheet([level])


def test_a_plan_goes_on_from_a_save():
    game = grid.Game(BOARD, seed=7)
    game.play("r2+2")
    before, plan = game.removed, grid.plan(game.save(), 2)
    for move in plan.moves:
        game.play(move)
    assert game.removed == before + plan.removed > before


def test_mypy_knows_which_move_the_rules_give(tmp_path):
    program = """
from tripop import chain, grid
if swap := grid.solve(["AB"], move="swap").best:
    swap.cell
    swap.shift  # type: ignore[attr-defined]
if rotation := grid.explain(["AB"]).best:
    rotation.shift
    rotation.cell  # type: ignore[attr-defined]
for level in grid.campaign():
    if move := grid.solve(level).best:
        move.shift  # type: ignore[union-attr]
for step in chain.play(chain.campaign()[0], ["R@-"]).steps:
    step.index + 1  # type: ignore[operator]
"""
    report, _, status = api.run(["--strict", f"--cache-dir={tmp_path}", "-c", program])
    assert status == 0, report
