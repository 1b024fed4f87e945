"""The types of the keywords. A test holds them to the command's options."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Protocol, SupportsFloat, SupportsIndex, TypeAlias, TypedDict


class _NumPyBool(Protocol):
    def __bool__(self) -> bool: ...
    def item(self) -> bool: ...


FilePath: TypeAlias = str | os.PathLike[str]
Switch: TypeAlias = bool | _NumPyBool | None
SlideRule: TypeAlias = Literal["always", "never", "others"]
Theme: TypeAlias = Literal["light", "dark", "page", "print"]
Format: TypeAlias = Literal["text", "unicode", "json", "svg", "html", "png"]
Pieces: TypeAlias = str | SupportsIndex | Mapping[Any, Any] | Iterable[Any]
Squares: TypeAlias = str | SupportsIndex | Iterable[Any]
Texts: TypeAlias = str | Mapping[Any, Any] | Iterable[Any]
Values: TypeAlias = FilePath | Mapping[Any, Any] | Iterable[Any]
Cells: TypeAlias = str | Iterable[Any]


class StepOptions(TypedDict, total=False):
    """What one step may have of its own."""

    caption: str | None
    roll: str | SupportsIndex | Iterable[str | SupportsIndex] | None
    mark: Squares | None
    label: Texts | None
    arrow: Texts | None
    forbid: Texts | None
    route: Texts | None
    values: Values | None


class _OutputOptions(TypedDict, total=False):
    title: str | None
    alt: str | None
    width: str | SupportsFloat | None
    theme: Theme | None
    color: Literal["auto", "always", "never"] | None
    output: FilePath | None
    expect: FilePath | None
    match: Literal["text", "position"] | None
    strict: Switch


class FigureOptions(StepOptions, _OutputOptions, total=False):
    """The keywords for drawing positions."""

    move: Texts | None
    step: SupportsIndex | str | None
    numbers: Switch
    value_range: str | Iterable[SupportsFloat] | None
    value_format: str | None
    crop: Squares | None
    rotate: SupportsIndex | str | None
    columns: SupportsIndex | str | None
    animate: Switch
    wide: Switch
    legend: Literal["auto", "none", "full"] | None


class DrawOptions(FigureOptions, total=False):
    """The same, with the keywords that say how pieces are read."""

    board: FilePath | None
    slides: SlideRule | None
    one_based: Switch
    by_route: Switch
    start_count: Literal[-1, 0] | None
    lenient: Switch
    from_: FilePath | None


class GardenOptions(_OutputOptions, total=False):
    """The keywords for drawing a garden."""

    caption: str | None
    open: Cells | None
    flag: Cells | None
    # The type of a board's marks, because `expect_board` takes the keywords of both.
    mark: Squares | None
    columns: SupportsIndex | str | None
    label: Texts | None
    zero: str | int | None
