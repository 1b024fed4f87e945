"""Runs a command with keywords in place of its options."""

import os
import sys
import traceback
import warnings
from collections.abc import Iterable, Mapping, Sequence
from numbers import Number
from typing import Literal, TypeAlias, overload

from . import _native

Source: TypeAlias = str | _native.Garden | Sequence[_native.Position]
Options: TypeAlias = Mapping[str, object]
FilePath: TypeAlias = str | os.PathLike[str]

# These take one list. Any other option is repeated for each item.
_TAKE_A_LIST = ("crop", "roll")
# These say how input is read, so they mean nothing for a position or garden that has been made.
_FOR_INPUT = (
    *("board", "slides", "one_based", "by_route", "lenient", "from"),
    *("flower", "empty", "separator", "pad", "random", "flowers", "seed", "check"),
)


def words(options: Options) -> list[str]:
    """The command's words for `options`. `None` and `False` leave an option out."""
    found = []
    for keyword, value in options.items():
        name = keyword.rstrip("_").replace("_", "-")
        if value is True:
            found.append(f"--{name}")
        elif value is not None and value is not False:
            found += [f"--{name}={text}" for text in _texts(name, value)]
    return found


def _texts(name: str, value: object) -> list[str]:
    """What follows the option `name`, each time that it is given."""
    if isinstance(value, os.PathLike):
        return [os.fsdecode(value)]
    if isinstance(value, str | Number):
        return [str(value)]
    if isinstance(value, Mapping) and name == "values":
        return [_native.literal({square: str(number) for square, number in value.items()})]
    if isinstance(value, Mapping):
        return [f"{subject}={text}" for subject, text in value.items()]
    if isinstance(value, bytes) or not isinstance(value, Iterable) or name == "values":
        raise TypeError(f"`{name}=` cannot take {type(value).__name__}")
    items = list(value)
    texts = [text for item in items for text in _texts(name, item)]
    is_one_list = name in _TAKE_A_LIST or all(isinstance(item, Number) for item in items)
    return [",".join(texts)] if texts and is_one_list else texts


def is_update_asked() -> bool:
    """Whether the environment asks for expected boards to be rewritten."""
    return os.environ.get("BOARDWRIGHT_UPDATE", "").lower() not in ("", "0", "false", "no", "off")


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


def run(command: str, source: Source, options: Options, update: bool = False) -> str | bytes:
    """What `command` prints for `source`. A mismatch with `expect=` is an `AssertionError`."""
    if not isinstance(source, str):
        for keyword in options:
            if keyword.rstrip("_") in _FOR_INPUT:
                raise TypeError(f"`{keyword}=` belongs where the board, position or garden is made")
    update = update or ("expect" in options and is_update_asked())
    matches, output, messages = _native.run([command, *words(options)], source, update)
    warn(messages)
    if not matches:
        raise AssertionError(output.decode().rstrip())
    return output if options.get("format") == "png" else output.decode()


class Drawable:
    """Something that a command can draw."""

    __slots__ = ()

    def _run(self, options: Options, update: bool = False) -> str | bytes:
        raise NotImplementedError

    @overload
    def draw(self, *, format: Literal["png"], **options: object) -> bytes: ...  # type: ignore[overload-overlap]
    @overload
    def draw(self, *, format: str | None = None, **options: object) -> str: ...
    def draw(self, *, format: str | None = None, **options: object) -> str | bytes:
        """Draws it with the command's options, such as `format="svg", crop="auto"`."""
        return self._run({"format": format, **options})

    def save(self, path: FilePath, **options: object) -> None:
        """Replaces the file at `path`, in the format that its name implies, such as PNG."""
        self._run({**options, "output": os.path.join(os.curdir, path)})

    def _repr_svg_(self) -> str | None:
        try:
            return self.draw(format="svg")
        except ValueError:
            # It is too large for a picture, so a notebook shows its `repr`.
            return None
