"""Long work leaves Python alive. Nothing here is timed: where it fails, a call never returns."""

import multiprocessing
import subprocess
import sys

import pytest
from tripop import chain, grid

# The timer's thread can only send the signal if the call has released the GIL.
INTERRUPTED = """
import os, signal, threading
from tripop import chain, grid

signal.signal(signal.SIGINT, signal.default_int_handler)
[board] = grid.generate(rows=20, columns=20)
balls = "".join("RYBG"[n * n % 1009 % 4] + "WP"[n % 2] for n in range(500))
large = ["ABCDEFG"[n % 7 :] + "AABBCCD" * 300 + "ABCDEFG"[: n % 7] for n in range(2000)]
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    while True:
        {call}
except KeyboardInterrupt:
    print(chain.solve_batch([("G", "GG")])[0].par)
"""


@pytest.mark.parametrize(
    "call",
    [
        "grid.plan(board, 12, time_limit=None)",
        "grid.generate(count=10**9, time_limit=None)",
        "grid.solve(large, time_limit=None)",
        "chain.solve(balls, '*', time_limit=None)",
        "chain.moves(balls, '*', time_limit=None)",
        "chain.solve_batch([(balls, '*')] * 10_000, time_limit=None)",
    ],
)
def test_ctrl_c_ends_a_call_and_the_package_works_on(call):
    command = [sys.executable, "-c", INTERRUPTED.format(call=call)]
    assert subprocess.check_output(command, text=True, timeout=60) == "2\n"


def test_a_time_limit_gives_unknown():
    [board] = grid.generate(rows=20, columns=20)
    assert grid.plan(board, 12, time_limit=0.05).status == "unknown"


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_has_threads_of_its_own():
    puzzles = chain.generate(count=5)
    solutions = chain.solve_batch(puzzles)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(chain.solve_batch, [puzzles]).get(timeout=60) == solutions
