"""Drawing as the command does, and replays."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, Literal, overload

from . import _command, _native
from ._board import Board, Position
from ._command import BinaryFile, Html, Svg
from ._options import DrawOptions, FilePath, Format, Pieces
from ._step import Step, source

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack


@overload
def draw(
    pieces: Pieces | Position | Step = "", *, format: Literal["png"], **options: Unpack[DrawOptions]
) -> bytes: ...
@overload
def draw(
    pieces: Pieces | Position | Step = "", *, format: Literal["svg"], **options: Unpack[DrawOptions]
) -> Svg: ...
@overload
def draw(
    pieces: Pieces | Position | Step = "",
    *,
    format: Literal["html"],
    **options: Unpack[DrawOptions],
) -> Html: ...
@overload
def draw(
    pieces: Pieces | Position | Step = "",
    *,
    format: Literal["text", "unicode", "json"] | None = None,
    **options: Unpack[DrawOptions],
) -> str: ...
@overload
def draw(
    pieces: Pieces | Position | Step = "", *, format: Format, **options: Unpack[DrawOptions]
) -> str | bytes: ...
@_command.listing_keywords(DrawOptions)
def draw(
    pieces: Pieces | Position | Step = "",
    *,
    format: Format | None = None,
    **options: Unpack[DrawOptions],
) -> str | bytes:
    """What `boardwright draw` prints for `pieces`, with its options as keywords.

    As in the command, listed pieces take their slides, while those of a `Position` stay. `pieces`
    may be a game's log, or any iterable of steps and positions. `format` is "text", "unicode",
    "json", "svg", "html", or "png" for bytes.
    """
    return _command.run("draw", _source(pieces, options), {"format": format, **options})


def _source(pieces: Pieces | Position | Step, options: _command.Options) -> _command.Source:
    if isinstance(options.get("board"), Board):
        raise TypeError("`board=` takes a name or a file; for a Board, draw `board.position(...)`")
    return source(pieces)


class Replay:
    """A game as one HTML page to step through. `str` gives the page, and a notebook shows it."""

    __slots__ = ("_page",)

    def __init__(self, page: str) -> None:
        self._page = page

    def save(self, path: FilePath | BinaryFile) -> None:
        """Replaces the file at `path`, whose name ends in .html, or writes into a binary file."""
        if not isinstance(path, str | os.PathLike):
            _command.save(lambda _: self._page, path, {"format": "html"})
        elif _native.implied_format(path) == "html":
            _native.write(path, self._page)
        else:
            raise ValueError("a replay is a web page\n  = help: name a file that ends in .html")

    def __str__(self) -> str:
        return self._page

    def __repr__(self) -> str:
        return f"<Replay of {len(self._page):,} characters>"

    def _repr_html_(self) -> str:
        return Html(self._page)._repr_html_()


@_command.listing_keywords(DrawOptions)
def replay(positions: Pieces | Position | Step = (), **options: Unpack[DrawOptions]) -> Replay:
    """The replay of steps and positions, or of anything else that `draw` takes."""
    steps = _source(positions, options)
    if steps == "[]" and not options.get("from_"):
        raise ValueError("there is no position to replay\n  = help: give at least one")
    if options.get("format") not in (None, "html"):
        _command.warn(["`format=` is skipped, since a replay is always HTML\n  = help: use `draw`"])
    as_page = {**options, "format": "html"}
    page = _command.run("draw", steps, as_page)
    # A command that writes or compares a file prints nothing, so the page is drawn once more.
    if not page:
        no_files = {**as_page, "output": None, "expect": None, "match": None}
        page = _command.run("draw", steps, no_files)
    return Replay(str(page))
