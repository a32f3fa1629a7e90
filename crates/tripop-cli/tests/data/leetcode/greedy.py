"""Wrong: it only completes runs. A plain function, as in a student's own file."""

import re


def settle(board: str) -> str:
    popped = re.sub(r"(.)\1\1+", "", board, count=1)
    return board if popped == board else settle(popped)


def findMinStep(board: str, hand: str) -> int:
    if not board:
        return 0
    pars = []
    for run in re.finditer(r"(.)\1*", board):
        color, missing = run[1], 3 - len(run[0])
        if hand.count(color) >= missing:
            rest = settle(board[: run.start()] + board[run.end() :])
            par = findMinStep(rest, hand.replace(color, "", missing))
            pars += [missing + par] * (par >= 0)
    return min(pars, default=-1)


if __name__ == "__main__":
    raise SystemExit("the adapter must not run this")
