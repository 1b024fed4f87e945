"""Prints the ratios under "Python" in docs/performance.md. Needs python-chess and SciPy."""

import time
from collections.abc import Callable

import chess
import chess.svg
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

import boardwright as bw

ROUNDS = 11

Work = Callable[[], object]


def seconds(work: Work, calls: int) -> float:
    began = time.perf_counter()
    for _ in range(calls):
        work()
    return time.perf_counter() - began


def speedup(ours: Work, peer: Work, calls: int) -> float:
    """The peer's best time over ours. They take turns, to share any noise."""
    our_best = peer_best = float("inf")
    for _ in range(ROUNDS):
        our_best = min(our_best, seconds(ours, calls))
        peer_best = min(peer_best, seconds(peer, calls))
    return peer_best / our_best


def scipy_counts(flowers: NDArray[np.bool_]) -> NDArray[np.int8]:
    window = np.ones((3, 3), np.int8)
    counts: NDArray[np.int8] = ndimage.correlate(flowers.view(np.int8), window, mode="constant")
    counts[flowers] = -1
    return counts


def measure() -> dict[str, float]:
    sorry, opening = bw.Board("sorry"), chess.Board()
    state: dict[str, list[int | str]] = {
        "yellow": [2, 61, "start", "start"],
        "green": [18, "start", "start", "home"],
        "red": [33, 41, "start", "start"],
        "blue": [48, "start", "start", "start"],
    }
    flowers = np.random.default_rng(7).integers(0, 100, (3000, 3000)) < 15
    if not np.array_equal(bw.Garden(flowers).counts(), scipy_counts(flowers)):
        raise SystemExit("boardwright and SciPy count differently")

    def text() -> object:
        return str(sorry.position(state))

    def svg() -> object:
        return sorry.position(state).draw(format="svg")

    def array() -> object:
        return bw.Garden(flowers).counts()

    return {
        "text, speed / python-chess": speedup(text, lambda: str(opening), 500),
        "SVG, speed / python-chess": speedup(svg, lambda: chess.svg.board(opening), 50),
        "counting an array, speed / SciPy": speedup(array, lambda: scipy_counts(flowers), 1),
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{figure:7.2f}  {name}")
