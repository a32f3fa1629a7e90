"""What the games of both puzzles share. A game is its save, which the engine reads for each call."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from ._common import Limits, Unpack
from ._verb import Call, verb

if TYPE_CHECKING:
    from typing_extensions import Self

MoveLike = TypeVar("MoveLike")
Legal = TypeVar("Legal")
Hint = TypeVar("Hint")
Event = TypeVar("Event")


def methods(puzzle: str, **results: Any) -> dict[str, Call[Any]]:
    """The engine's side of a puzzle's game, given the type of each method's result."""
    return {
        name: verb(f"{puzzle}.Game.{name}", result)
        for name, result in {"new": str, "load": str, "is_over": bool, **results}.items()
    }


class BaseGame(Generic[MoveLike, Legal, Hint, Event]):
    """A game in progress."""

    _methods: ClassVar[dict[str, Call[Any]]]
    _saves: list[str]
    """The game before each move that `undo` can take back, and last the game now."""

    def _start(self, puzzle: object, options: Mapping[str, object]) -> None:
        self._saves = [self._methods["new"](puzzle, options)]

    def _ask(self, method: str, options: Mapping[str, object]) -> Any:
        return self._methods[method](self.save(), options)

    def _field(self, name: str) -> Any:
        return json.loads(self.save())[name]

    @classmethod
    def load(cls, save: str | bytes) -> Self:
        """Resumes what `save` gave, in any language. Moves made before it cannot be undone.

        Raises:
            ParseError: If it is damaged, is the other puzzle's, or comes from a later version.
        """
        game = cls.__new__(cls)
        game._saves = [cls._methods["load"](save, {})]
        return game

    def save(self) -> str:
        """The game as one line of JSON."""
        return self._saves[-1]

    @property
    def moves_made(self) -> int:
        """How many moves have been made."""
        return int(self._field("moves_made"))

    @property
    def is_over(self) -> bool:
        """Whether no move is legal, or none is left."""
        return bool(self._ask("is_over", {}))

    def legal_moves(self, **options: Unpack[Limits]) -> list[Legal]:
        """Every move that may be made now."""
        return list(self._ask("legal_moves", options))

    def hint(self, **options: Unpack[Limits]) -> Hint | None:
        """The best move for the aim, or None if the grid is dead or the chain can no longer be cleared.

        Raises:
            PlayError: If a limit ends the search.
        """
        best: Hint | None = self._ask("hint", options)
        return best

    def preview(self, move: MoveLike | str, **options: Unpack[Limits]) -> list[Event] | None:
        """The events that a move would have, or None if it is illegal. Nothing changes."""
        events: list[Event] | None = self._ask("preview", {"move": move, **options})
        return events

    def play(self, move: MoveLike | str, **options: Unpack[Limits]) -> list[Event]:
        """Makes a move, and tells what happened.

        Raises:
            PlayError: If it is illegal, or does not end within the limits. Nothing changes then.
        """
        events, save = self._ask("play", {"move": move, **options})
        self._saves.append(save)
        return list(events)

    def undo(self) -> bool:
        """Goes back to before the last move, and says whether there was one."""
        return len(self._saves) > 1 and bool(self._saves.pop())

    def __getstate__(self) -> list[str]:
        return self._saves.copy()

    def __setstate__(self, saves: list[str]) -> None:
        self._saves = [*saves[:-1], self.load(saves[-1]).save()]

    def __repr__(self) -> str:
        return f"{type(self).__name__}.load({self.save()!r})"
