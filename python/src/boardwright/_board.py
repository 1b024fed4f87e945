"""Boards and their positions."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, SupportsIndex, TypeAlias, overload

from . import _command, _native
from ._board_data import BoardData, Rules
from ._command import BinaryFile, Html, Svg
from ._options import FigureOptions, FilePath, Format, Pieces, SlideRule, Switch
from ._words import words

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack

# The rule for slides, `one_based`, `by_route`, and then `start_count` if that is not 0.
_Counting: TypeAlias = tuple[SlideRule, bool, bool] | tuple[SlideRule, bool, bool, int]
_KEYWORDS = ("slides", "one_based", "by_route", "start_count")


class Piece(NamedTuple):
    """A piece. Its square is a number, `"start"`, `"home"`, or off its route such as `"@59"`."""

    player: str | None
    square: int | str


class Move(NamedTuple):
    """What a move did with one piece. The fields are those of the JSON format."""

    player: str | None
    from_: int | str
    path: tuple[int | str, ...]
    to: int | str
    bumped: tuple[Piece, ...]


class Board:
    """A built-in board by its name, or the board in a file.

    `slides` says when a move takes a slide. `one_based`, `by_route` and `start_count` say how
    squares are counted, here and in all its data.
    """

    __slots__ = ("_data", "_native", "_options")

    def __init__(
        self,
        board: FilePath = "sorry",
        *,
        slides: SlideRule = "others",
        one_based: Switch = False,
        by_route: Switch = False,
        start_count: Literal[-1, 0] = 0,
    ) -> None:
        name = board if isinstance(board, str) else os.path.join(os.curdir, board)
        options = (slides, bool(one_based), bool(by_route))
        self._load(name, "", (*options, start_count) if start_count else options)

    def _load(self, name: str, stdin: str, options: _Counting) -> None:
        keywords = dict(zip(_KEYWORDS, options, strict=False), board=name)
        self._native, warnings = _native.Board.load(["draw", "[]", *words(keywords)], stdin)
        self._options = options
        self._data: BoardData | None = None
        _command.warn(warnings)

    @property
    def name(self) -> str:
        """The short name, such as `sorry`."""
        return self._native.name()

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, in the board's order."""
        return tuple(self._native.players())

    @property
    def squares(self) -> Sequence[int]:
        """The numbers of the squares, in order."""
        return self._described().squares()

    def route(self, player: str) -> tuple[int, ...]:
        """The squares that the pieces of `player` walk from Start to Home."""
        return self._described().route(player)

    @property
    def slides(self) -> Mapping[int, int]:
        """Where each slide, ladder, snake or jump ends, by the square on which it begins."""
        return self._described().slides()

    @property
    def safe(self) -> frozenset[int]:
        """The squares on which a piece cannot be bumped."""
        return self._described().safe()

    @property
    def labels(self) -> Mapping[int, str]:
        """The label of each square that has one, such as `Prison`."""
        return self._described().labels()

    @property
    def rules(self) -> Rules:
        """What a move does on this board."""
        return self._described().rules()

    def cell(self, square: SupportsIndex, player: str | None = None) -> tuple[int, int]:
        """The row and column of a square, counted from 0. By route, it may need a `player`."""
        return self._described().cell(square, player)

    def _described(self) -> BoardData:
        if self._data is None:
            _, _, by_route, *start_count = self._options
            entry_count = 1 + sum(start_count) if by_route else None
            self._data = BoardData(self._native.data(), entry_count)
        return self._data

    def position(self, pieces: Pieces = "", *, lenient: Switch = False) -> Position:
        """Puts pieces exactly where they are given, with no slide taken.

        `pieces` is a piece list as text, a list, a dictionary or Series of players, or an array.
        With `lenient`, a position that breaks a rule is made all the same, and has a `fault`.
        """
        return Position(self, self._native.position(pieces, bool(lenient)))

    def read(self, diagram: str) -> Position:
        """The position in a text or Unicode diagram."""
        return Position(self, self._native.read(diagram))

    def _identity(self) -> tuple[str, str | None, _Counting]:
        return self.name, self._native.own_source(), self._options

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Callable[..., Board], tuple[object, ...]]:
        return _restore_board, self._identity()

    def __repr__(self) -> str:
        options = zip(_KEYWORDS, self._options, strict=False)
        return f"Board({self.name!r}, {', '.join(f'{name}={value!r}' for name, value in options)})"

    def _repr_svg_(self) -> str | None:
        return self.position()._repr_svg_()


def boards() -> tuple[str, ...]:
    """The names of the built-in boards."""
    return tuple(_native.Board.built_in_names())


@functools.lru_cache(maxsize=16)
def _restore_board(name: str, source: str | None, options: _Counting) -> Board:
    board = Board.__new__(Board)
    board._load(name if source is None else "-", source or "", options)
    return board


class Position:
    """Pieces on a board, as `Board.position` makes them. It never changes.

    `str` gives its text, and a notebook shows its picture. Two are equal if the same pieces stand
    in the same places, in whatever order they were given and however they came there.
    """

    __slots__ = ("_board", "_first", "_native", "_turns")

    def __init__(
        self,
        board: Board,
        native: _native.Position,
        first: _native.Position | None = None,
        turns: tuple[str, ...] = (),
    ) -> None:
        self._board = board
        self._native = native
        # The position before its turns, and those turns, from which a pickle is restored.
        self._first = first or native
        self._turns = turns

    @property
    def board(self) -> Board:
        """The board that it is on."""
        return self._board

    @property
    def pieces(self) -> tuple[Piece, ...]:
        """The pieces, in the order in which they were given."""
        return tuple(Piece(*piece) for piece in self._native.pieces())

    @property
    def piece_list(self) -> str:
        """The pieces as the command lists them, such as `yellow:39 green:start`."""
        return self._native.piece_list()

    @property
    def moves(self) -> tuple[Move, ...]:
        """What each move did, in all the turns that it draws."""
        return tuple(
            Move(*piece, tuple(path), to, tuple(Piece(*other) for other in bumped))
            for piece, path, to, bumped in self._native.moves()
        )

    @property
    def fault(self) -> str | None:
        """The first rule that it breaks, if it was made with `lenient`."""
        return self._native.fault()

    def play(self, turn: str) -> Position:
        """The position after a turn such as `"31+4"`. It draws this turn after any earlier ones.

        A move that is understood and impossible raises `IllegalMoveError`.
        """
        return Position(self._board, self._native.play(turn), self._first, (*self._turns, turn))

    def without_moves(self) -> Position:
        """The pieces as they stand, with no trail of how they came there."""
        return Position(self._board, self._native.without_moves())

    @overload
    def draw(self, *, format: Literal["png"], **options: Unpack[FigureOptions]) -> bytes: ...
    @overload
    def draw(self, *, format: Literal["svg"], **options: Unpack[FigureOptions]) -> Svg: ...
    @overload
    def draw(self, *, format: Literal["html"], **options: Unpack[FigureOptions]) -> Html: ...
    @overload
    def draw(
        self,
        *,
        format: Literal["text", "unicode", "json"] | None = None,
        **options: Unpack[FigureOptions],
    ) -> str: ...
    @overload
    def draw(self, *, format: Format, **options: Unpack[FigureOptions]) -> str | bytes: ...
    @_command.listing_keywords(FigureOptions)
    def draw(
        self, *, format: Format | None = None, **options: Unpack[FigureOptions]
    ) -> str | bytes:
        """Draws it with the command's options, such as `format="svg", crop="auto"`."""
        return self._run({"format": format, **options})

    def save(
        self,
        path: FilePath | BinaryFile,
        *,
        format: Format | None = None,
        **options: Unpack[FigureOptions],
    ) -> None:
        """Replaces the file at `path`, or writes into a binary one, in the format of its name."""
        _command.save(self._run, path, {"format": format, **options})

    def _repr_svg_(self) -> str | None:
        return _command.picture(self._run)

    def _run(self, options: _command.Options) -> str | bytes:
        return _command.run("draw", [(self._native, [])], options)

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        return f"<Position on {self._board.name}: {self.piece_list}>"

    def __eq__(self, other: object) -> bool:
        return (
            self._native.is_same(other._native) if isinstance(other, Position) else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self._native.hash())

    def __reduce__(self) -> tuple[Callable[..., Position], tuple[object, ...]]:
        pieces = [{"player": player, "square": square} for player, square in self._first.pieces()]
        return _restore_position, (self._board, pieces, self._turns)


def _restore_position(board: Board, pieces: list[object], turns: tuple[str, ...]) -> Position:
    first = board.position({"board": board.name, "pieces": pieces}, lenient=True)
    return functools.reduce(Position.play, turns, first)
