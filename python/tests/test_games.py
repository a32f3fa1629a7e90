"""Game objects."""

import copy
import pickle

import pytest
from test_answers import BOARD, DATA
from tripop import ParseError, PlayError, chain, grid


def test_stored_games_go_on_as_they_did():
    rows = [row.split("\t") for row in (DATA / "saves.tsv").read_text().splitlines()[1:]]
    assert len(rows) == 6
    for puzzle, save, move, after in rows:
        game = {"chain": chain, "grid": grid}[puzzle].Game.load(save)
        events = game.preview(move)
        assert game.save() == save and move in map(str, game.legal_moves())
        assert game.play(move) == events and game.save() == after
        assert game.undo() and game.save() == save and not game.undo()


def test_a_grid_game_is_one_long_play_that_keeps_its_colors():
    [board] = grid.generate(rows=6, columns=6, seed=4)
    game, moves, events = grid.Game(board, seed=9), [], []
    while len(moves) < 40 and (hint := game.hint()):
        moves.append(hint)
        events.append(game.play(hint))
    played = grid.play(board, moves, seed=9)
    assert events == [step.events for step in played.steps]
    assert (game.board, game.removed) == (played.steps[-1].board, played.removed)
    assert (game.moves_made, game.palette) == (len(moves), "".join(sorted(set("".join(board)))))


def test_a_shift_may_be_negative():
    game = grid.Game(BOARD)
    assert game.preview(grid.Move("column", 2, -2)) == game.preview("c3-2") == game.preview("c3+1")
    assert game.preview("c3-2")[0] == grid.Rotated("column", 2, 1)


def test_an_illegal_move_changes_nothing():
    for game, moves in [
        (grid.Game(BOARD, seed=1), ["r3+1", "r2-4", "r9+1", "r1x1", grid.Move("row", 1, 0)]),
        (chain.Game("RR", "BR", order="fixed"), ["R@0", "B@-", "B@3"]),
    ]:
        before = game.save()
        for move in moves:
            assert game.preview(move) is None
            with pytest.raises(PlayError):
                game.play(move)
        assert game.save() == before and not game.undo()


def test_a_dead_board_is_reshuffled_at_no_cost():
    [level] = grid.generate(rows=5, columns=5, legal_moves=0, move="swap")
    game, board = grid.Game(level, palette="RYB"), level.board
    assert game.is_over and game.hint() is None and game.legal_moves() == []
    game.reshuffle()
    assert not game.is_over and sorted("".join(game.board)) == sorted("".join(board))
    assert (game.moves_made, game.rules) == (0, {"move": "swap", "match": "lines"})


def test_a_chain_is_lost_before_it_is_over():
    game = chain.Game("GGGRR", "BR")
    assert (game.board, game.hand, game.hint().par_left) == ("RR", "BR", 0)
    game.play("B@1")
    assert game.hint() is None and not game.is_over
    game.play("R@0")
    assert game.is_over and game.board == "RRBR"


@pytest.mark.parametrize(
    "double", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_has_the_same_past_and_its_own_future(double):
    game = grid.Game(BOARD, seed=7)
    game.play("r2+2")
    twin = double(game)
    assert twin.save() == game.save() and twin.undo() and twin.board == BOARD
    assert game.removed == 15


def test_a_bad_save_or_option_is_refused():
    save = grid.Game(BOARD).save()
    for text, cause in [(save[:-9], "damaged"), (save.replace(":1,", ":9,", 1), "version 9")]:
        with pytest.raises(ParseError, match=cause):
            grid.Game.load(text)
    with pytest.raises(ParseError, match="no chain"):
        chain.Game.load(save)
    with pytest.raises(ValueError, match="palette"):
        grid.Game(BOARD, palette="")


@pytest.mark.parametrize("limit", [{"time_limit": 0}, {"memory_limit": 1}], ids=str)
def test_a_limit_is_an_error_and_never_a_guess(limit):
    game = grid.Game(["AABB" * 300] * 1200)
    for call in game.legal_moves, lambda **limit: game.play("r1+1", **limit):
        with pytest.raises(PlayError, match="limit"):
            call(**limit)
    assert game.moves_made == 0
