"""A board's squares, routes, slides and safe squares, in the numbering that it was opened with."""

import json
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import SupportsIndex, TypeVar

_Fact = TypeVar("_Fact")
# The number that users give each square, by the board's own.
_Names = Mapping[int, int]


class BoardData:
    """Reads the JSON of `boardwright boards`. By route, `entry_count` is a route's first number."""

    def __init__(self, text: str, entry_count: int | None) -> None:
        data = json.loads(text)
        self._entry_count = entry_count
        self._cells = {item["square"]: (item["row"], item["column"]) for item in data["squares"]}
        self._players = data["players"]
        self._ends = {slide["from"]: slide["to"] for slide in data["slides"]}
        self._safe = frozenset(data["safe"])
        self._slides: Mapping[int, int] | None = None

    def squares(self) -> Sequence[int]:
        def numbers(names: _Names) -> range:
            return range(min(names.values(), default=0), max(names.values(), default=-1) + 1)

        return self._alike("squares", numbers)

    def route(self, player: str) -> tuple[int, ...]:
        route = self._route(player)
        names = self._names(route)
        return tuple(names[square] for square in route)

    def slides(self) -> Mapping[int, int]:
        def named(names: _Names) -> dict[int, int]:
            ends = self._ends.items()
            return {names[start]: names[end] for start, end in ends if {start, end} <= names.keys()}

        # A simulator asks for them in each move.
        if self._slides is None:
            self._slides = self._alike("slides", named)
        return dict(self._slides)

    def safe(self) -> frozenset[int]:
        if self._entry_count is None:
            return self._safe
        return self._alike(
            "safe squares",
            lambda names: frozenset(names[square] for square in self._safe & names.keys()),
        )

    def cell(self, square: SupportsIndex, player: str | None) -> tuple[int, int]:
        number = operator.index(square)

        def find(names: _Names) -> tuple[int, int] | None:
            return next((self._cells[own] for own, name in names.items() if name == number), None)

        if player is not None:
            cell = find(self._names(self._route(player)))
        elif self._entry_count is None:
            cell = self._cells.get(number)
        else:
            cell = self._alike(f"cells of {number}", find, "give `player=`")
        if cell is None:
            raise ValueError(f"{number} is not on the board\n  = help: see `board.squares`")
        return cell

    def _route(self, player: str) -> list[int]:
        if not isinstance(player, str):
            raise TypeError(f"expected a player's name, but found {type(player).__name__}")
        for known in self._players:
            if player.lower() in (known["name"].lower(), known["letter"].lower()):
                return list(known["route"])
        names = ", ".join(known["name"] for known in self._players) or "no one"
        raise ValueError(f"no player is called {player!r}\n  = help: this board has {names}")

    def _names(self, route: Sequence[int]) -> _Names:
        if self._entry_count is None:
            return {square: square for square in self._cells}
        return {square: count for count, square in enumerate(route, self._entry_count)}

    def _alike(
        self,
        what: str,
        fact: Callable[[_Names], _Fact],
        cure: str = "open the board without `by_route`",
    ) -> _Fact:
        """A fact about the board. By route, it has to be the same for all players."""
        routes = [player["route"] for player in self._players if self._entry_count is not None]
        first, *others = (fact(self._names(route)) for route in routes or [[]])
        if any(other != first for other in others):
            raise ValueError(f"by route, the players have different {what}\n  = help: {cure}")
        return first
