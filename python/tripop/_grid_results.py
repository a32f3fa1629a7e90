"""The levels and results of `tripop.grid`, which is where they are public."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, TypedDict

from ._common import Status

if TYPE_CHECKING:
    from typing_extensions import TypeVar
else:
    from typing import TypeVar

Axis = Literal["row", "column"]


class Rules(TypedDict, total=False):
    """The options that choose the rules. Every function takes them.

    Attributes:
        move: What a move does: rotate a line, or swap two neighbors.
        match: What a group is: a straight line, or a connected patch of any shape.
    """

    move: Literal["rotate", "swap"]
    match: Literal["lines", "connected"]


@dataclass(frozen=True, kw_only=True)
class _Ruled:
    rules: Rules | None = field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class Level(_Ruled):
    """A board and all else that decides its game: see docs/json.md. What it lacks is None."""

    board: list[str] = field(kw_only=False)
    seed: int | str | None = None
    palette: str | None = None
    move_limit: int | None = None
    stars: list[int] | None = None
    legend: dict[str, str] | None = field(default=None, repr=False)
    moves_made: int | None = field(default=None, repr=False)
    removed_before: int | None = field(default=None, repr=False)
    drawn: list[int] | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class _InLine:
    axis: Axis
    index: int

    def __post_init__(self) -> None:
        if self.axis not in ("row", "column"):
            raise ValueError(f'axis must be "row" or "column", not {self.axis!r}')


@dataclass(frozen=True, slots=True)
class Move(_InLine):
    """A rotation of a row to the right or of a column down.

    The index counts from 0, but the text from 1: `Move("row", 1, 2)` prints as `r2+2`. A `Game`
    also takes a negative shift, to the left or up.
    """

    shift: int

    def __str__(self) -> str:
        return f"{self.axis[0]}{self.index + 1}{self.shift:+}"


@dataclass(frozen=True, slots=True)
class Swap(_InLine):
    """An exchange of `cell` and the next in a row or a column.

    Both numbers count from 0, but the text from 1: `Swap("row", 1, 2)` prints as `r2x3`.
    """

    cell: int

    def __str__(self) -> str:
        return f"{self.axis[0]}{self.index + 1}x{self.cell + 1}"


if TYPE_CHECKING:
    M_co = TypeVar("M_co", bound=Move | Swap, default=Move | Swap, covariant=True)
else:
    M_co = TypeVar("M_co", bound=Move | Swap, covariant=True)


@dataclass(frozen=True)
class Solution(_Ruled, Generic[M_co]):
    """What `solve` found.

    Attributes:
        status: "solved", on a dead board too, or "unknown": the rest then covers the moves that
            were scored in time.
        best: None on a dead board.
    """

    status: Status
    legal_moves: int
    max_pieces: int
    best: M_co | None


@dataclass(frozen=True, slots=True)
class RatedMove(Move):
    """A legal move and its score, with no cascade."""

    pieces: int


@dataclass(frozen=True, slots=True)
class RatedSwap(Swap):
    """A legal swap and its score, with no cascade."""

    pieces: int


@dataclass(frozen=True)
class Moves(_Ruled):
    """The legal moves, the best first. `legal_moves` counts them all, listed or not."""

    status: Status
    legal_moves: int
    moves: list[RatedMove | RatedSwap]


@dataclass(frozen=True)
class Plan(_Ruled):
    """The moves that remove the most cells; if the status is "unknown", the best found in time."""

    status: Status
    removed: int
    moves: list[Move | Swap]


@dataclass(frozen=True, slots=True)
class Group:
    """A straight run of three or more of one color, from its top or left end."""

    color: str
    axis: Axis
    row: int
    column: int
    length: int


@dataclass(frozen=True, slots=True)
class Patch:
    """A connected group. Each of its cells is `[row, column]`, in reading order."""

    color: str
    cells: list[list[int]]


@dataclass(frozen=True)
class Explanation(Solution[M_co], Level):
    """The best move, and what it does.

    Attributes:
        after: The board after it, before anything pops; None where there is no such move.
        groups: The groups on that board.
        text: All of it in words, as the command prints it.
        svg: The same as a picture.
    """

    after: list[str] | None
    groups: list[Group | Patch]
    text: str = field(repr=False)
    svg: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Fall:
    """A piece that dropped from the row `from_` to the row `to`."""

    column: int
    from_: int
    to: int


@dataclass(frozen=True, slots=True)
class Piece:
    """A new piece, where it landed. A blank has no color."""

    row: int
    column: int
    color: str | None


@dataclass(frozen=True, slots=True)
class Rotated(Move):
    """A line rotated."""

    event: Literal["rotated"] = field(default="rotated", repr=False)


@dataclass(frozen=True, slots=True)
class Swapped(Swap):
    """Two neighbors changed places."""

    event: Literal["swapped"] = field(default="swapped", repr=False)


@dataclass(frozen=True, slots=True)
class Popped:
    """All groups vanished together. They covered `cells` cells."""

    groups: list[Group | Patch]
    cells: int
    event: Literal["popped"] = field(default="popped", repr=False)


@dataclass(frozen=True, slots=True)
class Fell:
    """Pieces dropped into the holes."""

    falls: list[Fall]
    event: Literal["fell"] = field(default="fell", repr=False)


@dataclass(frozen=True, slots=True)
class Refilled:
    """New pieces filled the top."""

    pieces: list[Piece]
    event: Literal["refilled"] = field(default="refilled", repr=False)


Event = Rotated | Swapped | Popped | Fell | Refilled
"""A move is a rotation or a swap, then rounds of a pop, a fall and a refill."""


@dataclass(frozen=True, slots=True)
class Step(Move):
    """A move, what it set off, and the board that it leaves."""

    events: list[Event]
    board: list[str]


@dataclass(frozen=True, slots=True)
class SwapStep(Swap):
    """A swap, what it set off, and the board that it leaves."""

    events: list[Event]
    board: list[str]


@dataclass(frozen=True)
class Playback(Level):
    """The level as it was given, the cells that all the moves removed, and what each did."""

    status: Status
    removed: int
    steps: list[Step | SwapStep]


@dataclass(frozen=True, slots=True)
class Scores:
    """The cells that one player removed: a tenth, half and nine tenths of its games got no more.

    Attributes:
        dead_chance: The share of games in which the board was dead when a move was due.
    """

    p10: int
    p50: int
    p90: int
    dead_chance: float


@dataclass(frozen=True)
class Rating(_Ruled):
    """Estimates from so many games of `depth` moves. A player that has not played them is None."""

    status: Status
    depth: int
    games: int
    random: Scores | None
    greedy: Scores | None
    careful: Scores | None


@dataclass(frozen=True)
class Stage(Rating, Level):
    """A level of a campaign with its rating.

    Attributes:
        level: Its place in the campaign, from 1.
        seed: A refill with which the careful player earns all the stars.
        stars: The cells to remove for one, two and three stars.
        win_chance: An estimate of the chance that the random player earns a star with that refill.
    """

    level: int
    seed: int = field(kw_only=True)
    move_limit: int = field(kw_only=True)
    stars: list[int] = field(kw_only=True)
    win_chance: float
