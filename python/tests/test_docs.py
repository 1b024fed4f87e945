import doctest
import re
from pathlib import Path

import boardwright


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bump.png", "game.html"]


def test_the_docstrings_example_runs():
    assert doctest.testmod(boardwright) == (0, 2)
