"""Prints the ratios in docs/performance.md. Needs Linux and NumPy.

usage: compare.py BINARY
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

PEERS = shlex.join([sys.executable, str(Path(__file__).resolve().with_name("peers.py"))])
RANDOM = np.random.default_rng(7)

Command = str | list[str]


def make_garden(name: str, rows: int, columns: int, empty: str = " ", end: bytes = b"\n") -> None:
    grid = np.full((rows, columns + len(end)), ord(empty), np.uint8)
    grid[RANDOM.integers(0, 100, grid.shape, np.uint8) < 15] = ord("*")
    grid[:, columns:] = list(end)
    grid.tofile(name)


def make_spellings() -> list[str]:
    """Writes one garden as "dotted" and in each other spelling, and returns the others' names."""
    make_garden("dotted", 5000, 5000, ".")
    rows = Path("dotted").read_text().split()
    edge = f"+{'-' * 5000}+"
    texts = {
        "middle dots": "\n".join(rows).replace(".", "·"),
        "separated": "\n".join(map(" ".join, rows)),
        "CSV": "\n".join(map(",".join, rows)).replace(".", ""),
        "framed": edge + "\n|" + "|\n|".join(rows) + "|\n" + edge,
        "JSON": json.dumps(rows),
    }
    for name, text in texts.items():
        Path(name).write_text(text, encoding="utf-8")
    return list(texts)


def make_boards(binary: str) -> None:
    """Writes lists that cannot collide, and the facts that the Python peer draws from."""
    draw = [binary, "draw"]
    Path("blank").write_bytes(subprocess.check_output([*draw, "[]"]))
    one_each = "\n".join(map(str, range(80)))
    boards = subprocess.check_output([*draw, "--format", "json"], input=one_each, text=True)
    pieces = [json.loads(line)["pieces"][0] for line in boards.splitlines()]
    Path("offsets").write_text(json.dumps([32 * p["row"] + 2 * p["column"] for p in pieces]))
    slide_ends = {p["square"] for p in pieces if p["square"] != p["given"]}
    free = np.tile(sorted(set(range(80)) - slide_ends), (200_000, 1))
    lists = RANDOM.permuted(free, axis=1)[:, :16].tolist()
    Path("lists").write_text("".join(f"{squares}\n" for squares in lists))
    subprocess.run([*draw, "--from", "lists", "--output", "diagrams"], check=True)
    others = "yellow:2 green:18 blue:start"
    turns = "move 31+2\nmove 33 back 2\n" * 100_000
    Path("turns").write_text(f"red:31 {others}\n{turns}")
    Path("states").write_text(f"red:31 {others}\nred:33 {others}\n" * 10_000)


def race(rounds: int, *commands: Command) -> float:
    """The first command's best time over the second's. They take turns, to share any noise."""
    best = [float("inf")] * len(commands)
    for _ in range(rounds):
        for index, command in enumerate(commands):
            Path("result").unlink(missing_ok=True)
            shell = isinstance(command, str)
            began = time.perf_counter()
            subprocess.run(command, shell=shell, check=True, stdout=subprocess.DEVNULL)
            best[index] = min(best[index], time.perf_counter() - began)
    return best[0] / best[1]


def peak_memory(binary: str, garden: str) -> float:
    """In MiB, read while the process still waits for the end of its input."""
    pipe = subprocess.PIPE
    with open("result", "wb") as result:
        process = subprocess.Popen([binary, "flowers"], stdin=pipe, stdout=result)
    with process:
        subprocess.run(["cat", garden], stdout=process.stdin, check=True)
        status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def measure(binary: str) -> dict[str, float]:
    make_garden("square", 10_000, 10_000)
    make_garden("windows", 10_000, 10_000, ".", b"\r\n")
    make_garden("narrow", 10_000_000, 3)
    make_garden("wide", 10, 5_000_000)
    make_boards(binary)
    flowers = f"{shlex.quote(binary)} flowers "
    copy = "dd status=none bs=128k if="
    numpy = (f"{PEERS} flowers square", flowers + "square")
    python = (f"{PEERS} sorry lists blank offsets", f"{shlex.quote(binary)} draw --from lists")
    states = [binary, "draw", "--from", "states", "--format"]
    for pair in (numpy, python):
        if len({subprocess.check_output(f"{side} | cksum", shell=True) for side in pair}) > 1:
            sys.exit(f"these disagree: {pair}")

    def against_dd(arguments: str) -> float:
        return race(15, flowers + arguments, copy + arguments)

    def against_lists(*arguments: str) -> float:
        return race(5, [binary, *arguments], [binary, "draw", "--from", "lists"])

    def against_dotted(name: str) -> float:
        return race(9, [binary, "flowers", name], [binary, "flowers", "dotted"])

    return {
        "100 MB garden into a pipe, time / dd": against_dd("square | cat"),
        "100 MB garden into a file, time / dd": against_dd("square > result"),
        "100 MB garden, speed / NumPy": race(5, *numpy),
        "dots and CRLF, time / plain": race(15, flowers + "windows", flowers + "square"),
        "3 columns, time / dd": against_dd("narrow"),
        "5 million columns, time / dd": against_dd("wide"),
        "100 MB garden, peak MiB": peak_memory(binary, "square"),
        **{f"{name}, time / dotted": against_dotted(name) for name in make_spellings()},
        "200,000 boards, speed / Python": race(5, *python),
        "Unicode boards, time / text": against_lists("draw", "--from=lists", "--format=unicode"),
        "JSON boards, time / text": against_lists("draw", "--from=lists", "--format=json"),
        "read, time / draw": against_lists("read", "diagrams"),
        "200,000 turns, time / lists": against_lists("draw", "--from=turns"),
        "replay of 20,000 states, time / JSON": race(5, [*states, "html"], [*states, "json"]),
        "one board, time / true": race(500, [binary, "draw", "0", "20"], ["/bin/true"]),
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    path = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name, figure in measure(path).items():
            print(f"{figure:7.2f}  {name}")
