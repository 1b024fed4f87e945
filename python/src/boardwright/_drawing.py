"""Drawing as the command does, and replays."""

import html
import os
from collections.abc import Iterable, Iterator
from typing import Literal, overload

from . import _command, _native
from ._board import Board, Pieces, Position


@overload
def draw(  # type: ignore[overload-overlap]
    pieces: Pieces | Position = "", *, format: Literal["png"], **options: object
) -> bytes: ...
@overload
def draw(
    pieces: Pieces | Position = "", *, format: str | None = None, **options: object
) -> str: ...
def draw(
    pieces: Pieces | Position = "", *, format: str | None = None, **options: object
) -> str | bytes:
    """What `boardwright draw` prints for `pieces`, with its options as keywords.

    As in the command, slides are taken, and `pieces` may be several positions or a game's log.
    """
    return _command.run("draw", _source(pieces, options), {"format": format, **options})


def _source(pieces: Pieces | Position, options: _command.Options) -> _command.Source:
    """The input of `draw` for `pieces`."""
    if isinstance(options.get("board"), Board):
        raise TypeError("`board=` takes a name or a file; for a Board, draw `board.position(...)`")
    items = [pieces] if isinstance(pieces, Position) else pieces
    items = list(items) if isinstance(items, Iterator) else items
    if (
        isinstance(items, list | tuple)
        and items
        and all(isinstance(item, Position) for item in items)
    ):
        return [item._native for item in items]
    return items if isinstance(items, str) else _native.literal(items)


class Replay:
    """A game as one HTML page to step through. `str` gives the page, and a notebook shows it."""

    __slots__ = ("_page",)

    def __init__(self, page: str) -> None:
        self._page = page

    def save(self, path: _command.FilePath) -> None:
        """Replaces the file at `path`, whose name ends in .html."""
        if not os.fspath(path).lower().endswith((".html", ".htm")):
            raise ValueError("a replay is a web page\n  = help: name a file that ends in .html")
        _native.write(path, self._page)

    def __str__(self) -> str:
        return self._page

    def __repr__(self) -> str:
        return f"<Replay of {len(self._page):,} characters>"

    def _repr_html_(self) -> str:
        # A frame keeps the page's keys and styles apart from the notebook's.
        style = "width: 100%; height: 44rem; border: 0"
        return (
            f'<iframe title="Replay" style="{style}" srcdoc="{html.escape(self._page)}"></iframe>'
        )


def replay(positions: Iterable[Position] | Pieces, **options: object) -> Replay:
    """The replay of `positions`, or of anything else that `draw` takes, with the same keywords."""
    source = _source(positions, options)
    if source == "[]":
        raise ValueError("there is no position to replay\n  = help: give at least one")
    return Replay(str(_command.run("draw", source, {**options, "format": "html"})))
