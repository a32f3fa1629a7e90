"""Levels with layers and goals."""

import json
from dataclasses import replace

import pytest
from test_answers import DATA, ROOT
from test_levels import has_fields
from tripop import grid

POND = ROOT / "examples/levels/02-pond.json"


def test_known_games_have_the_command_lines_fields_and_end_as_they_should(cli):
    for line in (DATA / "levels-play.jsonl").read_text().splitlines()[::9]:
        case = json.loads(line)
        level, moves = case["level"], [step["move"] for step in case["steps"]]
        del level["name"]
        [printed] = cli(f"grid play {' '.join(moves)}", json.dumps(level))
        assert has_fields(grid.play(level, moves), printed)
        game = grid.Game(grid.read(json.dumps(level))[0])
        for step in case["steps"]:
            assert len(game.legal_moves()) == step["legal_moves"]
            game.play(step["move"])
            assert (game.board, game.goals) == (step["board"], step["goals"])
        assert (game.removed, game.is_won) == (case["removed"], case["won"])
        assert grid.Game(game.level).save() == game.save()


def test_a_level_is_tuned_rated_and_won(cli):
    [level] = grid.read(POND.read_bytes())
    tuned = grid.tune(level, 0.8, games=300)
    rating = grid.rate(tuned, player="greedy", games=300)
    assert tuned.tuned and rating.greedy.win_chance == tuned.win_chance >= 0.8
    [printed] = cli(f"grid rate {POND} --depth {tuned.move_limit} --player greedy --games 300")
    assert printed.pop("name") and has_fields(rating, printed)
    [drift] = grid.rate(
        replace(level, move_limit=4), baseline=rating, games=300, player="greedy"
    ).drift
    assert (drift.player, drift.move_limit) == ("greedy", tuned.move_limit)

    game = grid.Game(level)
    plans = (game.plan(time_limit=seconds) for seconds in (0.05, 1, 60))
    for move in next(plan for plan in plans if plan.won).moves:
        game.play(move)
    assert game.is_won and game.is_over and not game.is_lost and game.goals == {"ice": 0}


def test_a_report_is_one_page_of_levels_with_goals():
    page = grid.report(POND.read_text(), games=10)
    assert "1. Frozen pond" in page and grid.report(grid.read(POND.read_text()), games=10) == page
    with pytest.raises(ValueError, match="level 1: it has no goals"):
        grid.report([["DBAD", "AADA", "DBCA"]])
