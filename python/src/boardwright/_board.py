"""Boards and their positions."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _command, _native

Pieces: TypeAlias = str | Mapping[Any, Any] | Iterable[Any]
SlideRule: TypeAlias = Literal["always", "never", "others"]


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

    `slides` says when a move takes a slide. `one_based` and `by_route` say how squares are counted.
    """

    __slots__ = ("_native", "_options")

    def __init__(
        self,
        board: _command.FilePath = "sorry",
        *,
        slides: SlideRule = "always",
        one_based: bool = False,
        by_route: bool = False,
    ) -> None:
        name = board if isinstance(board, str) else os.path.join(os.curdir, board)
        self._load(name, "", (slides, bool(one_based), bool(by_route)))

    def _load(self, name: str, stdin: str, options: tuple[SlideRule, bool, bool]) -> None:
        keywords = dict(zip(("slides", "one_based", "by_route"), options, strict=True), board=name)
        self._native, warnings = _native.Board.load(
            ["draw", "[]", *_command.words(keywords)], stdin
        )
        self._options = options
        _command.warn(warnings)

    @property
    def name(self) -> str:
        """The short name, such as `sorry`."""
        return self._native.name()

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, in the board's order."""
        return tuple(self._native.players())

    def position(self, pieces: Pieces = "", *, lenient: bool = False) -> Position:
        """Puts pieces exactly where they are given, with no slide taken.

        `pieces` is a piece list as text, a list, a dictionary of players or a NumPy array. With
        `lenient`, a position that breaks a rule is made all the same, and has a `fault`.
        """
        native, warnings = self._native.position(pieces, bool(lenient))
        _command.warn(warnings)
        return Position(self, native)

    def read(self, diagram: str) -> Position:
        """The position in a text or Unicode diagram."""
        return Position(self, self._native.read(diagram))

    def _identity(self) -> tuple[str, str | None, tuple[SlideRule, bool, bool]]:
        return self.name, self._native.own_source(), self._options

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Callable[..., Board], tuple[object, ...]]:
        return _restore_board, self._identity()

    def __repr__(self) -> str:
        slides, one_based, by_route = self._options
        return f"Board({self.name!r}, {slides=}, {one_based=}, {by_route=})"

    def _repr_svg_(self) -> str | None:
        return self.position()._repr_svg_()


@functools.lru_cache(maxsize=16)
def _restore_board(name: str, source: str | None, options: tuple[SlideRule, bool, bool]) -> Board:
    board = Board.__new__(Board)
    board._load(name if source is None else "-", source or "", options)
    return board


class Position(_command.Drawable):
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
        """The position after a turn such as `"31+4"`. It draws this turn after any earlier ones."""
        return Position(self._board, self._native.play(turn), self._first, (*self._turns, turn))

    def without_moves(self) -> Position:
        """The pieces as they stand, with no trail of how they came there."""
        return Position(self._board, self._native.without_moves())

    def _run(self, options: _command.Options, update: bool = False) -> str | bytes:
        return _command.run("draw", [self._native], options, update)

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
