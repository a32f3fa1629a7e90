"""An exact solver and analysis engine for two match-three puzzles.

>>> import tripop
>>> tripop.chain.solve("WWRRBBWW", "WRBRW").par
2
>>> tripop.grid.solve(["DBAD", "AADA", "DBCA"]).max_pieces
6

Every function releases the GIL while it works, and can be interrupted with Ctrl-C.
"""

from . import chain, grid
from ._common import GenerateError, ParseError, PlayError, Status, TripopError
from ._native import VERSION as _VERSION

__version__ = _VERSION

__all__ = ["GenerateError", "ParseError", "PlayError", "Status", "TripopError", "chain", "grid"]
