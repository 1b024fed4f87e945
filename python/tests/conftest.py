import subprocess
import sys
from pathlib import Path

import pytest

pytest_plugins = ["pytester"]


@pytest.fixture
def program():
    return Path(sys.executable).with_name("boardwright")


@pytest.fixture
def command(program):
    return lambda *words, stdin="": subprocess.check_output(
        [program, *words], input=stdin, encoding="utf-8"
    )
