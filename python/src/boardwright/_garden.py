"""Flower Field and the egg hunt."""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from . import _command, _native

_BLOCK_BYTES = 1 << 18


class Garden(_command.Drawable):
    """A rectangle of flowers and empty cells. `str` gives its counts, and a notebook its picture.

    `garden` is text, a list of rows, a `pathlib.Path` or a NumPy array. In an array, a flower is
    `True` or 1, or else -1 as in the result of `counts`. The keywords are the options of
    `boardwright flowers` that say how text is spelled.
    """

    __slots__ = ("_native", "_written")

    def __init__(
        self,
        garden: str | os.PathLike[str] | Iterable[Any],
        *,
        flower: str | None = None,
        empty: str | None = None,
        separator: str | None = None,
        pad: bool = False,
    ) -> None:
        spelling = {"flower": flower, "empty": empty, "separator": separator, "pad": pad}
        words = ["flowers", *_command.words(spelling)]
        # The words and the text that it was read from, from which a pickle is restored.
        self._written: tuple[list[str], bytes] | None = None
        if not isinstance(garden, str | os.PathLike | Iterable):
            raise TypeError(f"expected text, rows or an array, but found {type(garden).__name__}")
        if getattr(getattr(garden, "dtype", None), "kind", "U") in "biuf":
            if len(words) > 1:
                raise TypeError("an array of numbers has no spelling; leave out the keywords")
            self._native = _of_array(garden)
        elif isinstance(garden, os.PathLike):
            self._written = words, Path(garden).read_bytes()
        else:
            text = garden if isinstance(garden, str) else _native.literal(garden)
            self._written = words, text.encode()
        if self._written:
            self._native, warnings = _native.Garden.load(*self._written)
            _command.warn(warnings)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._native.shape()

    def counts(self) -> Any:
        """The number of flowers around each cell, with -1 for a flower.

        It is a NumPy array of `int8`, or a list of lists if NumPy is not installed.
        """
        try:
            return _count_array(self._native)
        except ImportError:
            rows = (self._native.counts(row, row + 1) for row in range(self.shape[0]))
            return [memoryview(row).cast("b").tolist() for row in rows]

    def _run(self, options: _command.Options, update: bool = False) -> str | bytes:
        # Without a format, the command would answer a list in JSON.
        file = str(options.get("output") or options.get("expect") or "").lower()
        if not options.get("format") and os.path.splitext(file)[1] in ("", ".txt"):
            options = {**options, "format": "text"}
        return _command.run("flowers", self._native, options, update)

    def __str__(self) -> str:
        return self.draw()

    def __repr__(self) -> str:
        return "<Garden of {} x {}>".format(*self.shape)

    def __eq__(self, other: object) -> bool:
        return self._native.is_same(other._native) if isinstance(other, Garden) else NotImplemented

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
        _native.Garden.load(*written)[0]
        if written
        else _native.Garden.of_cells(iter([cells]), shape)
    )
    return garden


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
            raise ValueError(
                f"{array[row, column]} at [{row}, {column}] is no flower, and not the count there\n"
                "  = help: give an array of True and False, such as `array == 9`"
            )
    return garden


class Answer(NamedTuple):
    """What the parents say. `near` is the number of eggs around, unless there is an egg."""

    is_egg: bool
    is_new_egg: bool
    near: int | None


class NurInUnseremGartenException(ValueError):
    """A question about a place outside the garden."""


class Hunt:
    """A search for the eggs in a garden, whose flowers they are."""

    __slots__ = ("_native",)

    def __init__(self, garden: Garden) -> None:
        if not isinstance(garden, Garden):
            raise TypeError(f"expected a Garden, but found {type(garden).__name__}")
        self._native = _native.Hunt(garden._native)

    def ask(self, row: int, column: int) -> Answer:
        """Asks for a place, counted from 1 as a child does. A place outside is no step."""
        # Any number that is too large to pass on is as far outside as these.
        row, column = (max(0, min(operator.index(number), 2**62)) for number in (row, column))
        reply = self._native.ask(row, column)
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
