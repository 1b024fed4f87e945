"""Tells the data of pandas, NumPy and SciPy by its attributes, so that none has to be installed."""

import enum
from typing import Any


def is_series(value: object) -> bool:
    """Whether it is one column with a label for each value."""
    return hasattr(value, "iloc") and not is_frame(value)


def is_frame(value: object) -> bool:
    """Whether it is a table with named columns."""
    return hasattr(type(value), "columns")


def is_sparse(value: object) -> bool:
    """Whether it is a sparse array or matrix."""
    return hasattr(value, "nnz") and hasattr(value, "toarray")


def has_masked_cells(value: Any) -> bool:
    """Whether it is a masked array that hides something."""
    return hasattr(value, "filled") and bool(value.mask.any())


def is_boolean(value: object) -> bool:
    """Whether it is `True` or `False`, of Python or of NumPy."""
    is_numpys = getattr(getattr(value, "dtype", None), "kind", "") == "b"
    return isinstance(value, bool) or (is_numpys and getattr(value, "ndim", None) == 0)


def has_default_index(series: Any) -> bool:
    """Whether its labels are only the numbers that pandas gives the items of a list."""
    index = series.index
    return type(index).__name__ == "RangeIndex" and (index.start, index.step) == (0, 1)


def refuse_unclear(value: object) -> None:
    """Fails for data whose items are not what it means."""
    if is_frame(value):
        raise TypeError(
            "a DataFrame could be read by its rows or by its columns\n"
            '  = help: give one column, `frame.to_dict("records")` or `frame.to_numpy()`'
        )
    if is_sparse(value):
        raise TypeError("a sparse array is not read here\n  = help: give `array.toarray()`")


def refuse_masked(value: object) -> None:
    """Fails if a mask hides any of `value`."""
    if has_masked_cells(value):
        raise ValueError(
            "this array has masked cells\n  = help: say what they are, as `array.filled(0)` does"
        )


def snapshot(state: Any) -> Any:
    """A copy of the lists, dictionaries and arrays in `state`, which an engine may change."""
    if isinstance(state, dict) and not is_sparse(state):
        return {key: snapshot(value) for key, value in state.items()}
    if isinstance(state, list):
        return [snapshot(item) for item in state]
    return state.copy() if hasattr(state, "copy") else state


def unowned_first(items: list[Any]) -> list[Any]:
    """In a list, a piece without a player would go to the player of the piece before it."""
    return sorted(items, key=lambda item: getattr(item, "player", "") is not None)


def plain(value: Any) -> object:
    """Pieces or cells as lists, dictionaries and text, or else `value` itself."""
    if getattr(value, "_fields", None) == ("player", "square"):
        return value.square if value.player is None else f"{value.player}:{value.square}"
    refuse_unclear(value)
    refuse_masked(value)
    # The rows of a DataFrame, from `itertuples` and from `to_records`.
    if type(value).__name__ == "Pandas":
        return value._asdict()
    if names := getattr(getattr(value, "dtype", None), "names", None):
        return list(value) if value.ndim else {name: value[name] for name in names}
    labels = value.index if is_series(value) else ()
    if not any(isinstance(label, str | tuple | enum.Enum) for label in labels):
        return value
    # A player may label several values, or be the first level of the labels.
    players: dict[object, list[object]] = {}
    for label, pieces in zip(value.index, value.tolist(), strict=True):
        player = label[0] if isinstance(label, tuple) else label
        is_many = isinstance(pieces, list | tuple) or getattr(pieces, "ndim", 0) > 0
        players.setdefault(player, []).extend(pieces if is_many else [pieces])
    return players
