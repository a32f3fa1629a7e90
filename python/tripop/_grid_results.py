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


class LevelRules(Rules, total=False):
    """The rules of a level, which may also have `specials`: long matches then make special pieces."""

    specials: bool


@dataclass(frozen=True, kw_only=True)
class _Ruled:
    rules: LevelRules | None = field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class _Layers:
    specials: list[str] | None = field(default=None, repr=False)
    crates: list[str] | None = field(default=None, repr=False)
    locks: list[str] | None = field(default=None, repr=False)
    ice: list[str] | None = field(default=None, repr=False)
    exits: list[str] | None = field(default=None, repr=False)


@dataclass(frozen=True, kw_only=True)
class Level(_Ruled, _Layers):
    """A board and all else that decides its game: see docs/json.md. What it lacks is None."""

    board: list[str] = field(kw_only=False)
    name: str | None = field(default=None, compare=False)
    seed: int | str | None = None
    palette: str | None = None
    move_limit: int | None = None
    stars: list[int] | None = None
    weights: dict[str, float] | None = None
    goals: dict[str, int | Literal["all"]] | None = None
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
    """The fewest moves that win, or with no goals those that remove the most cells.

    If the status is "unknown", they are the best found in time. With no goals `won` is None.
    """

    status: Status
    removed: int
    moves: list[Move | Swap]
    won: bool | None = None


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


Special = Literal["row", "column", "bomb", "rainbow"]


@dataclass(frozen=True, slots=True)
class Matched:
    """A round of a real level began."""

    groups: list[Group | Patch]
    event: Literal["matched"] = field(default="matched", repr=False)


@dataclass(frozen=True, slots=True)
class Combined:
    """The swapped pieces went off together, about this cell."""

    row: int
    column: int
    cells: list[list[int]]
    event: Literal["combined"] = field(default="combined", repr=False)


@dataclass(frozen=True, slots=True)
class Fired:
    """A special piece went off, and reached these cells."""

    row: int
    column: int
    special: Special
    cells: list[list[int]]
    event: Literal["fired"] = field(default="fired", repr=False)


@dataclass(frozen=True, slots=True)
class Crack:
    """A cell that lost a layer, and has so many `left`."""

    row: int
    column: int
    layer: Literal["crates", "locks", "ice"]
    left: int


@dataclass(frozen=True, slots=True)
class Hit:
    """Layers were lost, and the pieces of the cells `removed` vanished."""

    cracks: list[Crack]
    removed: list[list[int]]
    event: Literal["hit"] = field(default="hit", repr=False)


@dataclass(frozen=True, slots=True)
class NewSpecial:
    """A special piece that was made. A rainbow has no color."""

    row: int
    column: int
    color: str | None
    special: Special


@dataclass(frozen=True, slots=True)
class Made:
    """Special pieces took their cells."""

    specials: list[NewSpecial]
    event: Literal["made"] = field(default="made", repr=False)


@dataclass(frozen=True, slots=True)
class Slide:
    """A piece that slid from `row` into the next, and from the column `from_` to `to`."""

    row: int
    from_: int
    to: int


@dataclass(frozen=True, slots=True)
class Slid:
    """Pieces slid, all at once."""

    slides: list[Slide]
    event: Literal["slid"] = field(default="slid", repr=False)


@dataclass(frozen=True, slots=True)
class Jump:
    """A piece that a reshuffle moved, `from_` one cell `to` another."""

    from_: list[int]
    to: list[int]


@dataclass(frozen=True, slots=True)
class Shuffled:
    """A reshuffle gave pieces new places, all at once."""

    jumps: list[Jump]
    event: Literal["shuffled"] = field(default="shuffled", repr=False)


Event = (
    Rotated | Swapped | Popped | Fell | Refilled | Matched | Combined | Fired | Hit | Made | Slid
)
"""A move is a rotation or a swap, and then rounds: see docs/json.md."""


@dataclass(frozen=True)
class Step(_Layers, Move):
    """A move, what it set off, and the board, layers and goals that it leaves."""

    events: list[Event]
    board: list[str]
    goals: dict[str, int] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class SwapStep(_Layers, Swap):
    """A swap, what it set off, and the board, layers and goals that it leaves."""

    events: list[Event]
    board: list[str]
    goals: dict[str, int] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Playback(Level):
    """The level as it was given, the cells that all the moves removed, and what each did."""

    status: Status
    removed: int
    steps: list[Step | SwapStep]
    won: bool | None = None


@dataclass(frozen=True, slots=True)
class MovesNeeded:
    """The moves that a tenth, half and nine tenths of the games needed, unless too many."""

    p10: int | None
    p50: int | None
    p90: int | None


@dataclass(frozen=True, slots=True)
class Scores:
    """The cells that one player removed: a tenth, half and nine tenths of its games got no more.

    Attributes:
        dead_chance: The share of games in which the board was dead when a move was due.
        win_chance: This and all after `dead_chance` are None with no goals: see docs/playtesting.md.
    """

    p10: int
    p50: int
    p90: int
    dead_chance: float
    games: int | None = None
    win_chance: float | None = None
    win_error: float | None = None
    moves_needed: MovesNeeded | None = None
    left: dict[str, float] | None = None
    left_map: list[list[float]] | None = field(default=None, repr=False)
    moves_played: int | None = None
    win_chances: list[float] | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Drift:
    """A player whose win chance has moved from a baseline, and the limit that restores it."""

    player: Literal["random", "greedy", "careful"]
    before: float
    now: float
    move_limit: int | None


@dataclass(frozen=True)
class Rating(_Ruled):
    """Estimates from so many games of `depth` moves. A player that has not played them is None."""

    status: Status
    depth: int
    games: int
    random: Scores | None
    greedy: Scores | None
    careful: Scores | None
    unfair: list[str] | None = field(default=None, kw_only=True)
    drift: list[Drift] | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Tuning(Level):
    """A level with its new `move_limit` if it is `tuned`, and how often that is won, by estimate."""

    status: Status
    tuned: bool
    win_chance: float
    win_error: float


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
