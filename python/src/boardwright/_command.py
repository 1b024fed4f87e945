"""Runs a command with keywords in place of its options."""

import difflib
import html
import inspect
import io
import os
import sys
import textwrap
import traceback
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from . import _native
from ._options import DrawOptions, FigureOptions, FilePath, GardenOptions
from ._words import words

# The pieces of each step, and the names and values of its options.
Steps: TypeAlias = list[tuple[_native.Position | str, Sequence[tuple[str, str]]]]
Source: TypeAlias = str | _native.Garden | Steps
Options: TypeAlias = Mapping[str, object]
_Function = TypeVar("_Function", bound=Callable[..., object])

# These say how input is read, so they mean nothing for a position or garden that has been made.
_FOR_INPUT = {
    *(DrawOptions.__optional_keys__ - FigureOptions.__optional_keys__),
    *("flower", "empty", "separator", "pad", "in_play", "random", "flowers", "seed", "check"),
}


class BinaryFile(Protocol):
    """A file that is open for writing bytes."""

    def write(self, data: bytes, /) -> object: ...


class Svg(str):
    """The text of a picture, which a notebook shows as that picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


class Html(str):
    """The text of a replay, which a notebook shows as that page."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        # A frame keeps the page's keys and styles apart from the notebook's.
        style = "width: 100%; height: 44rem; border: 0"
        return f'<iframe title="Replay" style="{style}" srcdoc="{html.escape(self)}"></iframe>'


def listing_keywords(options: Any) -> Callable[[_Function], _Function]:
    """Ends a function's docstring with the keywords in the typed dictionary `options`."""

    def add_to_docstring(function: _Function) -> _Function:
        listed = textwrap.fill(
            "Keywords: " + ", ".join(sorted(options.__optional_keys__)) + ".", 90
        )
        function.__doc__ = f"{inspect.cleandoc(function.__doc__ or '')}\n\n{listed}"
        return function

    return add_to_docstring


def check_keywords(options: Options, known: frozenset[str]) -> None:
    """Fails for a keyword that is not `known`, whatever its value."""
    for keyword in options:
        name = keyword.rstrip("_").replace("-", "_")
        if name in known or f"{name}_" in known or name == "format":
            continue
        if name in _FOR_INPUT or f"{name}_" in _FOR_INPUT:
            raise TypeError(f"`{keyword}=` belongs where the board, position or garden is made")
        meant = difflib.get_close_matches(name, known, n=1)
        cure = f"did you mean `{meant[0]}=`?" if meant else "use " + ", ".join(sorted(known))
        raise TypeError(f"unknown keyword `{keyword}=`\n  = help: {cure}")


def positions(source: object) -> list[_native.Position]:
    """The positions in `source` that have been made already."""
    steps = source if isinstance(source, list) else []
    return [pieces for pieces, _ in steps if isinstance(pieces, _native.Position)]


def warn(messages: list[str]) -> None:
    """Passes on a command's warnings, as from the caller of the public function."""
    for message in messages:
        warnings.warn(message.rstrip(), stacklevel=_depth_of_caller())


def _depth_of_caller() -> int:
    """How far up the stack the first frame outside this package is, as `warnings` counts."""
    modules = (
        frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(sys._getframe())
    )
    return next(
        (depth for depth, name in enumerate(modules) if not name.startswith("boardwright.")), 1
    )


def run(command: str, source: Source, options: Options, update: bool | None = None) -> str | bytes:
    """What `command` prints for `source`. A mismatch with `expect=` is an `AssertionError`.

    Unless `update` is given, the environment says whether the expected file is rewritten.
    """
    if command == "flowers":
        check_keywords(options, GardenOptions.__optional_keys__)
    else:
        known = FigureOptions if positions(source) else DrawOptions
        check_keywords(options, known.__optional_keys__)
    if update is None:
        update = "expect" in options and _native.is_update_asked()
    matches, output, messages = _native.run([command, *words(options)], source, update)
    warn(messages)
    if not matches:
        raise AssertionError(output.decode().rstrip())
    match options.get("format"):
        case "png":
            return output
        case "svg":
            return Svg(output.decode())
        case "html":
            return Html(output.decode())
    return output.decode()


def save(
    draw: Callable[[Options], str | bytes], file: FilePath | BinaryFile, options: Options
) -> None:
    """Lets `draw` replace a file by its path, or writes what it draws into an open one."""
    if isinstance(file, str | os.PathLike):
        draw({**options, "output": os.path.join(os.curdir, file)})
        return
    if isinstance(file, io.TextIOBase) or not hasattr(file, "write"):
        raise TypeError(f"expected a path or a binary file, but found {type(file).__name__}")
    name = str(getattr(file, "name", ""))
    is_text = name.lower().endswith(".txt")
    chosen = options.get("format") or ("text" if is_text else _native.implied_format(name))
    if not chosen:
        raise ValueError(
            'this file has no name that implies a format\n  = help: add `format="svg"`'
        )
    drawing = draw({**options, "format": chosen})
    file.write(drawing if isinstance(drawing, bytes) else drawing.encode())


def picture(draw: Callable[[Options], str | bytes]) -> str | None:
    """What a notebook shows. Of something that is too large for a picture, that is its `repr`."""
    try:
        return str(draw({"format": "svg"}))
    except ValueError:
        return None
