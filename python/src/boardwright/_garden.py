"""Flower Field and the egg hunt."""

from __future__ import annotations

import math
import operator
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from numbers import Number
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex, overload

from . import _command, _data, _native, _words
from ._command import BinaryFile, Svg
from ._options import FilePath, Format, GardenOptions, Switch

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack

_BLOCK_BYTES = 1 << 18
# No garden has more cells, and a sparse array could ask for any amount of memory.
_MOST_CELLS = 64_000_000


class _Drawable:
    """A garden, or a hunt in one."""

    __slots__ = ()

    def _run(self, options: _command.Options, update: bool | None = None) -> str | bytes:
        raise NotImplementedError

    @overload
    def draw(self, *, format: Literal["png"], **options: Unpack[GardenOptions]) -> bytes: ...
    @overload
    def draw(self, *, format: Literal["svg"], **options: Unpack[GardenOptions]) -> Svg: ...
    @overload
    def draw(
        self,
        *,
        format: Literal["text", "unicode", "json"] | None = None,
        **options: Unpack[GardenOptions],
    ) -> str: ...
    @overload
    def draw(self, *, format: Format, **options: Unpack[GardenOptions]) -> str | bytes: ...
    @_command.listing_keywords(GardenOptions)
    def draw(
        self, *, format: Format | None = None, **options: Unpack[GardenOptions]
    ) -> str | bytes:
        """Draws it. `open`, `flag` and `mark` are cells, counted from 1, or arrays of booleans."""
        return self._run({"format": format, **options})

    def save(
        self,
        path: FilePath | BinaryFile,
        *,
        format: Format | None = None,
        **options: Unpack[GardenOptions],
    ) -> None:
        """Replaces the file at `path`, or writes into a binary one, in the format of its name."""
        _command.save(self._run, path, {"format": format, **options})

    def _repr_svg_(self) -> str | None:
        return _command.picture(self._run)


class Garden(_Drawable):
    """A rectangle of flowers and empty cells. `str` gives its counts, and a notebook its picture.

    `garden` is text, a list of rows, a `pathlib.Path` or an array or DataFrame. There a flower is
    `True` or 1, or else -1 as in the result of `counts`. The keywords are the options of
    `boardwright flowers` that say how text is spelled. With `in_play`, the text is what a player
    sees, and may hold several gardens, which are drawn together.
    """

    __slots__ = ("_native", "_shape", "_written")

    def __init__(
        self,
        garden: str | os.PathLike[str] | Iterable[Any],
        *,
        flower: str | None = None,
        empty: str | None = None,
        separator: str | None = None,
        pad: Switch = False,
        in_play: Switch = False,
    ) -> None:
        spelling = {"flower": flower, "empty": empty, "separator": separator, "pad": pad}
        words = ["flowers", *_words.words({**spelling, "in_play": in_play})]
        # The words and the text that it was read from, from which a pickle is restored.
        self._written: tuple[list[str], bytes] | None = None
        if not isinstance(garden, str | os.PathLike | Iterable):
            raise TypeError(f"expected text, rows or an array, but found {type(garden).__name__}")
        cells = _dense(garden)
        is_array = getattr(getattr(cells, "dtype", None), "kind", "U") in "biuf"
        if is_array:
            if len(words) > 1:
                raise TypeError("an array of numbers has no spelling; leave out the keywords")
            self._native = _of_array(cells)
        elif len(words) == 1 and _is_list_of_counts(cells):
            self._native = _of_counts(cells)
        elif isinstance(garden, os.PathLike):
            self._written = words, Path(garden).read_bytes()
        else:
            text = garden if isinstance(garden, str) else _native.literal(cells)
            self._written = words, text.encode()
        if self._written:
            self._native = _native.Garden.load(*self._written)
        # An array without rows still has its columns.
        self._shape: tuple[int, int] = cells.shape if is_array else self._native.shape()

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._shape

    def counts(self) -> Any:
        """The number of flowers around each cell, with -1 for a flower.

        It is a NumPy array of `int8`, or a list of lists if NumPy is not installed.
        """
        if self._native.is_in_play():
            raise ValueError("a garden in play has no count for its covered cells")
        try:
            return _count_array(self._native).reshape(self._shape)
        except ImportError:
            rows = (self._native.counts(row, row + 1) for row in range(self.shape[0]))
            return [memoryview(row).cast("b").tolist() for row in rows]

    def _run(self, options: _command.Options, update: bool | None = None) -> str | bytes:
        # Without a format, the command would answer a list in JSON.
        file = str(options.get("output") or options.get("expect") or "").lower()
        if not options.get("format") and os.path.splitext(file)[1] in ("", ".txt"):
            options = {**options, "format": "text"}
        cells = {
            name: self._cells(name, options[name])
            for name in ("open", "flag", "mark")
            if name in options
        }
        # Without any cell, the garden is still covered.
        cells = {name: ["none"] if chosen == [] else chosen for name, chosen in cells.items()}
        return _command.run("flowers", self._native, {**options, **cells}, update)

    def _cells(self, name: str, cells: Any) -> list[str] | None:
        """Each cell or range in `cells`, as the command takes it."""
        if cells is None or isinstance(cells, str):
            return None if cells is None else [cells]
        _data.refuse_masked(cells)
        is_labelled = isinstance(cells, Mapping) or _data.is_frame(cells)
        cells = _dense(cells)
        items = cells.tolist() if hasattr(cells, "tolist") else list(cells)
        if items and isinstance(items[0], Number):
            items = [items]
        rows = [item for item in items if not isinstance(item, str)]
        are_boolean = {_data.is_boolean(cell) for row in rows for cell in row}
        if len(are_boolean) > 1 or (is_labelled and are_boolean != {True}):
            raise TypeError(
                f"`{name}=` takes a list of cells, or an array of nothing but True and False"
            )
        if True not in are_boolean:
            return [text for item in items for text in _words.texts(name, item)]
        if {(len(rows), len(row)) for row in rows} != {self.shape}:
            raise ValueError(f"`{name}=` needs an array of the garden's shape, {self.shape}")
        return [
            f"{row},{column}"
            for row, chosen in enumerate(rows, 1)
            for column, is_chosen in enumerate(chosen, 1)
            if is_chosen
        ]

    def __str__(self) -> str:
        return self.draw()

    def __repr__(self) -> str:
        return "<Garden of {} x {}>".format(*self.shape)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Garden):
            return NotImplemented
        return self._shape == other._shape and self._native.is_same(other._native)

    def __hash__(self) -> int:
        return hash((self.shape, self._native.counts(0, self.shape[0])))

    def __reduce__(self) -> tuple[Callable[..., Garden], tuple[object, ...]]:
        is_flower = bytes(255) + b"\1"
        cells = b"" if self._written else self._native.counts(0, self.shape[0]).translate(is_flower)
        return _restore_garden, (self._written, cells, self.shape)


def _restore_garden(
    written: tuple[list[str], bytes] | None, cells: bytes, shape: tuple[int, int]
) -> Garden:
    garden = Garden.__new__(Garden)
    garden._written = written
    garden._native = (
        _native.Garden.load(*written) if written else _native.Garden.of_cells(iter([cells]), shape)
    )
    garden._shape = shape
    return garden


def _dense(cells: Any) -> Any:
    """A DataFrame, a sparse or masked array, or a list of arrays, as an ordinary array or list."""
    _data.refuse_masked(cells)
    if _data.is_sparse(cells):
        if math.prod(cells.shape) > _MOST_CELLS:
            raise ValueError("this sparse array is past the limit of 64 million cells")
        return cells.toarray()
    if _data.is_frame(cells):
        return cells.to_numpy()
    if _data.is_series(cells):
        return cells.tolist()
    if isinstance(cells, list) and cells and getattr(cells[0], "ndim", 0) == 1:
        return [row.tolist() if hasattr(row, "tolist") else row for row in map(_dense, cells)]
    return cells.data if hasattr(cells, "filled") else cells


def _is_list_of_counts(rows: Any) -> bool:
    """Whether it is lists of whole numbers with a -1 among them, as `counts` gives."""
    if not isinstance(rows, list | tuple) or not all(isinstance(row, list | tuple) for row in rows):
        return False
    return any(-1 in row for row in rows) and all(type(cell) is int for row in rows for cell in row)


def _of_counts(rows: list[list[int]]) -> _native.Garden:
    if any(len(row) != len(rows[0]) for row in rows):
        raise ValueError("the rows differ in length\n  = help: give every row as many cells")
    flowers = (bytes(cell == -1 for cell in row) for row in rows)
    garden = _native.Garden.of_cells(flowers, (len(rows), len(rows[0])))
    for row, written in enumerate(rows):
        for column, count in enumerate(memoryview(garden.counts(row, row + 1)).cast("b")):
            if written[column] not in (0, count):
                raise _wrong_count(written[column], row, column)
    return garden


def _wrong_count(found: object, row: int, column: int) -> ValueError:
    return ValueError(
        f"{found} at [{row}, {column}] is no flower, and not the count there\n"
        "  = help: give an array of True and False, such as `array == 9`"
    )


def _blocks(rows: int, columns: int) -> list[slice]:
    """Runs of rows that fit the processor's cache. Other threads get their turn between them."""
    step = 1 + _BLOCK_BYTES // max(columns, 1)
    return [slice(row, min(row + step, rows)) for row in range(0, rows, step)]


def _count_array(garden: _native.Garden) -> Any:
    import numpy

    counts = numpy.empty(garden.shape(), numpy.int8)
    for rows in _blocks(*garden.shape()):
        block = numpy.frombuffer(garden.counts(rows.start, rows.stop), numpy.int8)
        counts[rows] = block.reshape(counts[rows].shape)
    return counts


def _of_flowers(flowers: Any) -> _native.Garden:
    blocks = (flowers[rows].tobytes() for rows in _blocks(*flowers.shape))
    return _native.Garden.of_cells(blocks, flowers.shape)


def _of_array(array: Any) -> _native.Garden:
    if array.ndim != 2:
        raise ValueError(
            f"a garden has rows and columns, but this array has the shape {array.shape}"
        )
    if array.dtype.kind == "b":
        return _of_flowers(array)
    flowers = array == (-1 if (array == -1).any() else 1)
    garden = _of_flowers(flowers)
    is_known = flowers | (array == 0)
    if not is_known.all():
        is_known |= array == _count_array(garden)
        for row, column in zip(*(~is_known).nonzero(), strict=True):
            raise _wrong_count(array[row, column], row, column)
    return garden


class Answer(NamedTuple):
    """What the parents say. `near` is the number of eggs around, unless there is an egg."""

    is_egg: bool
    is_new_egg: bool
    near: int | None


class NurInUnseremGartenException(ValueError):
    """A question about a place outside the garden."""


class Hunt(_Drawable):
    """A search for the eggs in a garden, whose flowers they are. It draws what has been asked."""

    __slots__ = ("_garden", "_native")

    def __init__(self, garden: Garden) -> None:
        if not isinstance(garden, Garden):
            raise TypeError(f"expected a Garden, but found {type(garden).__name__}")
        self._garden = garden
        self._native = _native.Hunt(garden._native)

    def _run(self, options: _command.Options, update: bool | None = None) -> str | bytes:
        opened = self._garden._cells("open", options.get("open")) or []
        return self._garden._run({**options, "open": [*self._native.asked(), *opened]}, update)

    def ask(self, row: SupportsIndex, column: SupportsIndex) -> Answer:
        """Asks for a place, counted from 1 as a child does. A place outside is no step."""
        # Any number that is too large to pass on is as far outside as these.
        place = (max(0, min(operator.index(number), 2**62)) for number in (row, column))
        reply = self._native.ask(*place)
        if isinstance(reply, str):
            raise NurInUnseremGartenException(reply)
        return Answer(*reply)

    @property
    def eggs(self) -> int:
        """How many eggs were hidden."""
        return self._native.score()[0]

    @property
    def found(self) -> int:
        """How many eggs have been found."""
        return self._native.score()[1]

    @property
    def steps(self) -> int:
        """How many questions have been answered."""
        return self._native.score()[2]

    @property
    def is_finished(self) -> bool:
        """Whether every egg has been found."""
        return self.found == self.eggs

    def __repr__(self) -> str:
        return f"<Hunt with {self.found} of {self.eggs} eggs found in {self.steps} steps>"
