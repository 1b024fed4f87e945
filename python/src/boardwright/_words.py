"""Writes keywords and their values as the command's words."""

import enum
import os
import re
from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any

from . import _data, _native


def words(options: Mapping[str, object]) -> list[str]:
    """The command's words for `options`. `None` and `False` leave an option out."""
    found = []
    for keyword, value in options.items():
        name = keyword.rstrip("_").replace("_", "-")
        if _data.is_boolean(value):
            found += [f"--{name}"] if value else []
        elif value is not None:
            found += [f"--{name}={text}" for text in texts(name, value)]
    return found


def texts(name: str, value: Any) -> list[str]:
    """What follows the option `name`, each time that it is given."""
    if isinstance(value, os.PathLike):
        return [os.fsdecode(value)]
    if isinstance(value, str | Number):
        return [_text(value)]
    _data.refuse_unclear(value)
    if isinstance(value, bytes) or not isinstance(value, Iterable):
        raise TypeError(f"`{name}=` cannot take {type(value).__name__}")
    if name == "values":
        return [_values(value)]
    _data.refuse_masked(value)
    if isinstance(value, Mapping) or _is_labelled(name, value):
        return _with_texts(name, value)
    items = list(value)
    if any(_data.is_boolean(item) for item in items):
        raise TypeError(f"`{name}=` takes numbers, and not a mask of True and False")
    each = [text for item in items for text in texts(name, item)]
    if name == "value-range":
        return ["..".join(each)]
    if all(isinstance(item, Number) for item in items) or name == "crop":
        return [",".join(each)] if each else []
    return [_native.literal(each)] if name == "roll" else each


def _with_texts(name: str, labelled: Any) -> list[str]:
    """Each key with its text. `None` is no text, and what a Series lacks is no entry."""
    pairs = (labelled.dropna() if _data.is_series(labelled) else labelled).items()
    return [
        _subject(key) if text is None else f"{_subject(key)}={_label(_text(text))}"
        for key, text in pairs
        # A label is nothing but its text.
        if text is not None or name != "label"
    ]


def _label(text: str) -> str:
    """`text` as one label, whatever it has. A garden's label is one character, with no escape."""
    return re.sub("[,;=]", r"\\\g<0>", text) if len(text) > 1 else text


def _is_labelled(name: str, value: Any) -> bool:
    """Whether it is a Series that gives each of its labels a text."""
    if not _data.is_series(value):
        return False
    if _data.has_default_index(value):
        return name == "label" and not any("=" in str(text) for text in value)
    has_text_labels = any(isinstance(label, str) for label in value.index)
    return name == "label" or (name in ("arrow", "forbid") and has_text_labels)


def _text(value: object) -> str:
    return str(value.value if isinstance(value, enum.Enum) else value)


def _subject(key: object) -> str:
    """A square, a move, or a pair such as the two ends of an arrow."""
    return ",".join(map(_text, key)) if isinstance(key, tuple) else _text(key)


def _values(values: Any) -> str:
    """A dictionary of squares, or a list in which a masked number is left out."""
    is_labelled = _data.is_series(values)
    # A Series would hand out its 32-bit 0.1 as 0.10000000149011612.
    numbers = values.to_numpy() if is_labelled else values
    if isinstance(values, Mapping) or is_labelled:
        items = zip(values.index, numbers, strict=True) if is_labelled else values.items()
        pairs = (
            f"{_native.literal(_place(key))}: {_native.literal(_text(number))}"
            for key, number in items
        )
        return "{" + ", ".join(pairs) + "}"
    if isinstance(values, set | frozenset) or getattr(values, "ndim", 1) != 1:
        raise TypeError("`values=` takes a dictionary, or one number for each square in order")
    if _data.has_masked_cells(values):
        numbers = (
            None if mask else number for number, mask in zip(values, values.mask, strict=True)
        )
    return _native.literal([None if number is None else _text(number) for number in numbers])


def _place(key: object) -> str:
    """A square, or a player and a square."""
    return ":".join(map(_text, key)) if isinstance(key, tuple) else _text(key)
