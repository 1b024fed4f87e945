"""A step of a game, and what the command gets for several."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from . import _command, _data, _native
from ._board import Position
from ._options import Pieces, StepOptions
from ._words import texts

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack


class Step:
    """A position with its own caption, roll and annotations, which add to those of the drawing.

    `position` may also be anything that `Board.position` takes.
    """

    __slots__ = ("_lines", "_position")

    @_command.listing_keywords(StepOptions)
    def __init__(self, position: Position | Pieces, **annotations: Unpack[StepOptions]) -> None:
        """The keywords are the lines of a log."""
        for keyword in annotations.keys() - StepOptions.__optional_keys__:
            known = ", ".join(sorted(StepOptions.__optional_keys__))
            raise TypeError(f"unknown keyword `{keyword}=`\n  = help: a step takes {known}")
        # Both are copied now, since an engine may go on changing its state and its arrays.
        self._position = _copy(position)
        given = {name: value for name, value in annotations.items() if value is not None}
        self._lines = [
            (name, text) for name, value in given.items() for text in texts(name, value) if text
        ]

    def __repr__(self) -> str:
        return f"<Step of {self._position!r} with {dict(self._lines)}>"

    def _repr_svg_(self) -> str | None:
        if not isinstance(self._position, Position):
            return None
        return _command.picture(lambda options: _command.run("draw", source([self]), options))


def _copy(pieces: Position | Pieces) -> Position | str:
    if pieces is None:
        raise TypeError("expected pieces, but found None")
    return pieces if isinstance(pieces, Position | str) else _native.literal(pieces)


def source(pieces: Position | Step | Pieces) -> _command.Source:
    """The input of `draw` for one position, or for any iterable of steps and positions."""
    if isinstance(pieces, Position | Step):
        return _of_steps([pieces])
    if isinstance(pieces, str):
        return pieces
    is_objects = getattr(getattr(pieces, "dtype", None), "kind", "O") == "O"
    if (
        isinstance(pieces, Mapping | range | bytes | bytearray)
        or not isinstance(pieces, Iterable)
        or not is_objects
    ):
        return _native.literal(pieces)
    _data.refuse_unclear(pieces)
    # A generator may yield the same state again and again.
    items = list(map(_data.snapshot, pieces) if isinstance(pieces, Iterator) else pieces)
    if any(isinstance(item, Position | Step) for item in items):
        return _of_steps(items)
    return _native.literal(pieces if _data.is_series(pieces) else items)


def _of_steps(items: Sequence[Step | Position | Pieces]) -> _command.Steps:
    steps = [item if isinstance(item, Step) else Step(item) for item in items]
    return [
        (step._position if isinstance(step._position, str) else step._position._native, step._lines)
        for step in steps
    ]
