"""What one would write without boardwright. Neither peer checks its input.

usage: peers.py flowers GARDEN | peers.py sorry LISTS BLANK_BOARD OFFSETS_JSON
"""

import json
import sys
from pathlib import Path


def flowers(path: str) -> None:
    """Streams a garden of spaces and stars through NumPy, a cache-sized band at a time."""
    import numpy as np  # Imported here, so that the other peer does not pay for it.

    with open(path, "rb") as file:
        stride = len(file.readline())
    text = np.memmap(path, np.uint8, "r").view(np.ndarray)
    band = 1 << 17
    marks, near, scratch = (np.empty(band + 2 * stride + 2, np.uint8) for _ in range(3))
    for start in range(0, len(text), band):
        cells = text[start : start + band]
        size = len(cells)
        sums, part = near[:size], scratch[:size]
        sums[:] = 0
        column = scratch[: size + 2]
        column[:] = 0
        for row in (-stride, 0, stride):
            first = start + row - 1
            source = text[max(first, 0) : max(first + size + 2, 0)]
            found = marks[: len(source)]
            np.equal(source, ord("*"), out=found.view(np.bool_))
            column[max(-first, 0) :][: len(source)] += found
        for shift in range(3):
            sums += column[shift : shift + size]
        np.equal(cells, ord(" "), out=part.view(np.bool_))
        sums *= part
        np.greater(sums, 0, out=part.view(np.bool_))
        part *= ord("0") - ord(" ")
        sums += part
        sums += cells
        sys.stdout.buffer.write(sums.data)


def sorry(lists: str, blank: str, offsets: str) -> None:
    """Copies the blank board for each JSON list, and sets one byte a piece."""
    empty = Path(blank).read_bytes()
    byte_of: list[int] = json.loads(Path(offsets).read_text())
    write = sys.stdout.buffer.write
    with open(lists) as file:
        for number, line in enumerate(file):
            diagram = bytearray(empty)
            for piece in json.loads(line):
                diagram[byte_of[piece]] = 42
            write(b"\n" + diagram if number else diagram)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["flowers", garden]:
            flowers(garden)
        case ["sorry", lists, blank, offsets]:
            sorry(lists, blank, offsets)
        case _:
            sys.exit(__doc__)
