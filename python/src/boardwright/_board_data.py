"""A board's squares, routes, slides and rules, in the numbering that it was opened with."""

import json
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, SupportsIndex, TypeVar

_Fact = TypeVar("_Fact")
# The number that users give each square, by the board's own.
_Names = Mapping[int, int]


class Rules(NamedTuple):
    """A board's rules, named as the keys of its file. `from_start` has squares by their steps."""

    stack: bool
    bump: bool
    swap: bool
    blockade: bool
    bump_on_entry: bool
    sweep: bool
    bounce: bool
    again: frozenset[int]
    from_start: Mapping[int, tuple[int, ...]]


class BoardData:
    """Reads the JSON of `boardwright boards`. By route, `entry_count` is a route's first number."""

    def __init__(self, text: str, entry_count: int | None) -> None:
        data = json.loads(text)
        self._entry_count = entry_count
        self._cells = {item["square"]: (item["row"], item["column"]) for item in data["squares"]}
        self._players = data["players"]
        self._ends = {slide["from"]: slide["to"] for slide in data["slides"]}
        self._safe = frozenset(data["safe"])
        self._labels = {item["square"]: item["label"] for item in data["squares"] if item["label"]}
        self._keys = data["rules"]
        self._slides: Mapping[int, int] | None = None
        self._rules: Rules | None = None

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

    def labels(self) -> Mapping[int, str]:
        def named(names: _Names) -> dict[int, str]:
            return {names[own]: label for own, label in self._labels.items() if own in names}

        return self._alike("labels", named)

    def rules(self) -> Rules:
        def named(names: _Names) -> Rules:
            def on_route(squares: list[int]) -> tuple[int, ...]:
                return tuple(names[square] for square in squares if square in names)

            from_start = {rule["steps"]: on_route(rule["to"]) for rule in self._keys["from_start"]}
            again = frozenset(on_route(self._keys["again"]))
            return Rules(**{**self._keys, "again": again, "from_start": from_start})

        if self._rules is None:
            self._rules = self._alike("rules", named)
        return self._rules._replace(from_start=dict(self._rules.from_start))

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
