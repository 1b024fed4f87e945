"""The fixture `expect_board`, and the report of a failing `==` between positions.

pytest loads this by itself wherever boardwright is installed, so it uses nothing that pytest 6.2
lacks. Annotations name newer classes, and are never evaluated.
"""

from __future__ import annotations

import hashlib
import re
import sys
import warnings
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

import pytest

from . import _command, _native
from ._board import Position
from ._garden import Garden, Hunt
from ._options import FigureOptions, Format, GardenOptions
from ._step import Step, source

if sys.version_info >= (3, 11):
    from typing import Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack

FOLDER = "__boards__"
_LONGEST_NAME = 100
_HOW_TO_UPDATE = "If the actual board is right, run: pytest --update-boards"
_MISNUMBERED = (
    "An earlier part of this test did not finish, so this numbered file may be another board's,\n"
    'and no update rewrites it. Mend that part, or name each board: expect_board(board, "name")'
)
_FIXTURES: WeakKeyDictionary[pytest.Item, ExpectBoard] = WeakKeyDictionary()
_SHORT_STEMS: WeakKeyDictionary[pytest.Collector, Counter[Path]] = WeakKeyDictionary()
# For each run, the files that a folder had when it was first looked at, by their tests.
_LISTINGS: WeakKeyDictionary[pytest.Config, dict[Path, dict[str, list[Path]]]] = WeakKeyDictionary()


def _file_name(text: str) -> str:
    """`text` as a name that every file system takes, and that no other text gets."""
    safe = re.sub(r"[^\w\[\]=,+-]", "_", text, flags=re.ASCII)[:_LONGEST_NAME]
    parameters = text.partition("[")[2]
    # Some file systems take `[a]` and `[A]` for the same name.
    if safe == text and parameters == parameters.lower():
        return safe
    return f"{safe}-{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:8]}"


def _module(test: pytest.Item) -> pytest.Collector:
    """Before pytest 8, a package is a file too. A block of pytest-describe is one in the module."""
    files = (node for node in test.listchain() if isinstance(node, pytest.File))
    return next((file for file in files if not isinstance(file, pytest.Package)), test.session)


def _stem(test: pytest.Item, parents: type[pytest.Collector] = pytest.Collector) -> Path:
    """The path of the test's files up to their first dot, with the `parents` inside its module."""
    chain = test.listchain()
    # Before pytest 7, a class has a child without a name of its own.
    inner = [node for node in chain[chain.index(_module(test)) + 1 : -1] if node.name != "()"]
    names = [node.name for node in inner if isinstance(node, parents)]
    # Before pytest 7, a test has only `fspath`.
    path = Path(getattr(test, "path", None) or test.fspath)
    return path.parent / FOLDER / path.stem / _file_name("-".join([*names, test.name]))


def _own_stem(test: pytest.Item) -> Path:
    """Stored files may lack the names of a test's blocks. They are its own unless two tests fit."""
    full, short = _stem(test), _stem(test, pytest.Class)
    if full == short or _stored_files(test.config, full) or not _stored_files(test.config, short):
        return full
    # The run may have selected only some of the module's tests.
    module = _module(test)
    if module not in _SHORT_STEMS:
        _SHORT_STEMS[module] = Counter(_stem(other, pytest.Class) for other in _tests_in(module))
    return short if _SHORT_STEMS[module][short] == 1 else full


def _tests_in(collector: pytest.Collector) -> Iterator[pytest.Item]:
    for node in collector.collect():
        yield from [node] if isinstance(node, pytest.Item) else _tests_in(node)


def _is_expected_to_fail(test: pytest.Item) -> bool:
    """A condition that is text counts as true."""
    marks = test.iter_markers("xfail")
    return any(any(mark.args or [mark.kwargs.get("condition", True)]) for mark in marks)


def _stored_files(config: pytest.Config, stem: Path) -> list[Path]:
    """The files of one test."""
    folders = _LISTINGS.setdefault(config, {})
    if stem.parent not in folders:
        folders[stem.parent] = {}
        for file in sorted(stem.parent.glob("*")):
            folders[stem.parent].setdefault(file.name.partition(".")[0], []).append(file)
    return folders[stem.parent].get(stem.name, [])


def _is_numbered(file: Path) -> bool:
    """Whether it is the first board of its test or a further one, and has no name of its own."""
    return bool(re.fullmatch(r"[^.]*(\.([2-9]|[1-9]\d+))?\.(txt|svg|json|html)", file.name))


class _Keywords(FigureOptions, GardenOptions, total=False):
    """Those for a position, and those for a garden."""


class ExpectBoard:
    """Compares the boards of one test with its files."""

    def __init__(self, test: pytest.Item) -> None:
        self._test = test
        self._stem = _own_stem(test)
        self._stored = _stored_files(test.config, self._stem)
        self._used: list[Path] = []
        self._unnamed = 0
        self._changes: list[str] = []
        # Whether every phase and subtest so far has passed.
        self._has_passed = True
        _FIXTURES[test] = self

    @property
    def _may_write(self) -> bool:
        is_asked = self._test.config.getoption("update_boards") or _native.is_update_asked()
        return is_asked and not _is_expected_to_fail(self._test)

    def __call__(
        self,
        actual: Position | Step | Iterable[Position | Step] | Garden | Hunt | str,
        name: str | None = None,
        *,
        format: Format | None = None,
        **keywords: Unpack[_Keywords],
    ) -> None:
        """Fails unless `actual` matches its file. The keywords are those of `draw`.

        A test's further boards are numbered, unless they are given a `name`. A list of positions
        is one file.
        """
        __tracebackhide__ = True
        subject = actual if isinstance(actual, Garden | Hunt | str) else _steps(actual)
        options = {**keywords, "format": format} if format else {**keywords}
        if isinstance(actual, str) and options:
            raise TypeError("text is drawn already, so it takes no options")
        path = self._next_path(name, format)
        # A subtest that has ended early has not counted its boards, so this file may be its own.
        may_be_misnumbered = name is None and not self._has_passed and path.exists()
        update = self._may_write and not may_be_misnumbered
        if not update and not path.exists():
            pytest.fail(f"{path} does not exist\nTo write it, run: pytest --update-boards")
        before = path.read_bytes() if update and path.exists() else None
        report = _compare(subject, path, options, update)
        if update and path.read_bytes() != before:
            self._changes.append(f"wrote {path}")
            for fault in _faults(subject):
                warnings.warn(
                    f"{path.name} now expects an impossible position: {fault}", stacklevel=2
                )
        if report:
            report = report.rpartition("\n\nIf the actual result")[0] or report.rstrip()
            unnamed_faults = [fault for fault in _faults(subject) if fault not in report]
            report = "\n".join([report, *map(_as_report, unnamed_faults)])
            pytest.fail(f"{report}\n\n{_MISNUMBERED if may_be_misnumbered else _HOW_TO_UPDATE}")

    def _next_path(self, name: str | None, format: object) -> Path:
        self._unnamed += name is None
        numbered = [str(self._unnamed)] if self._unnamed > 1 else []
        parts = [self._stem.name, *(numbered if name is None else [_file_name(name)])]
        path = self._stem.with_name(
            ".".join([*parts, str(format) if format in ("svg", "json", "html") else "txt"])
        )
        if str(path).lower() in (str(other).lower() for other in self._used):
            raise ValueError(
                f"this test has used {path.name} already; give each board its own name"
            )
        self._used.append(path)
        return path

    def _settle_unused(self) -> str:
        """Why a test that has passed fails after all. An update removes its surplus files."""
        unused = [file for file in self._stored if file not in self._used and file.exists()]
        surplus = [file for file in unused if _is_numbered(file)]
        if self._may_write:
            for file in surplus:
                file.unlink()
                self._changes.append(f"removed {file}")
            return ""
        # Beside numbered boards alone, a named file may be a note, and is only listed as unused.
        checks_named = len(self._used) > self._unnamed or not self._used
        named = [file for file in unused if file not in surplus and checks_named]
        cures = [
            (surplus, "If those boards are rightly gone, run: pytest --update-boards"),
            (named, "If those boards are rightly gone, delete their files."),
        ]
        return "\n\n".join(
            "\n".join(["this test has compared no board with", *map(str, files), cure])
            for files, cure in cures
            if files
        )


def _compare(
    actual: _command.Steps | Garden | Hunt | str,
    path: Path,
    options: _command.Options,
    update: bool,
) -> str:
    """The report of a mismatch. In an `update`, the file is rewritten instead."""
    if not isinstance(actual, str):
        try:
            options = {**options, "expect": path}
            if isinstance(actual, Garden | Hunt):
                actual._run(options, update)
            else:
                _command.run("draw", actual, options, update)
        except AssertionError as mismatch:
            return str(mismatch)
        return ""
    matches, report = False, b""
    if path.exists():
        matches, report, _ = _native.run(["diff", str(path), "-"], actual, False)
    if update and not matches:
        path.parent.mkdir(parents=True, exist_ok=True)
        _native.write(path, actual)
        return ""
    return report.decode()


def _steps(actual: object) -> _command.Steps:
    items = list(actual) if isinstance(actual, Iterable) else [actual]
    steps = source(items) if all(isinstance(item, Position | Step) for item in items) else None
    if not isinstance(steps, list):
        found = type(actual).__name__
        raise TypeError(f"expected one Position or more, a Garden or text, but found {found}")
    return steps


def _faults(subject: object) -> list[str]:
    return [fault for position in _command.positions(subject) if (fault := position.fault())]


def _as_report(fault: str) -> str:
    return f"the actual position is impossible: {fault}"


@pytest.fixture
def expect_board(request: pytest.FixtureRequest) -> ExpectBoard:
    """Compares a position, a garden or a text with a file that is named after the test."""
    return ExpectBoard(request.node)


def pytest_addoption(parser: pytest.Parser) -> None:
    help = "write the files that expect_board compares with"
    parser.getgroup("boardwright").addoption("--update-boards", action="store_true", help=help)


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    """Takes the left side for the actual position, and the right for the expected."""
    if op != "==" or not isinstance(left, Position) or not isinstance(right, Position):
        return None
    if left.board.position() != right.board.position():
        return [f"{left!r} == {right!r}", f"the boards differ: {left.board!r} and {right.board!r}"]
    faults = [_as_report(left.fault)] if left.fault else []
    return [f"{left!r} == {right!r}", *faults, *left._native.report(right._native).splitlines()]


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_Files(), "boardwright-files")


class _Files:
    """Names the files that changed, and those that no test used.

    With xdist, only reports reach the main process.
    """

    def __init__(self) -> None:
        self._used: set[Path] = set()
        self._modules: set[Path] = set()
        self._changes: set[str] = set()
        # A test that failed or was skipped may not have come to all its files.
        self._unfinished: set[Path] = set()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:
            return
        report = outcome.get_result()
        fixture = _FIXTURES.get(item)
        if fixture:
            fixture._has_passed &= report.passed
            # A finalizer or a fixture may compare more boards until the very end.
            is_last = fixture._has_passed and report.when == "teardown"
            if is_last and (failure := fixture._settle_unused()):
                report.outcome = "failed"
                report.longrepr = failure
        used = [str(path) for path in fixture._used] if fixture else []
        stems = [str(_stem(item)), str(_stem(item, pytest.Class))]
        vars(report)["boardwright_files"] = [*stems, *used]
        vars(report)["boardwright_changes"] = list(fixture._changes) if fixture else []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._changes.update(vars(report).get("boardwright_changes", []))
        # The report of a worker that crashed has none.
        if files := [Path(file) for file in vars(report).get("boardwright_files", [])]:
            self._modules.add(files[0].parent)
            self._used.update(files[2:])
            self._unfinished.update([] if report.passed else files[:2])

    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter, exitstatus: int, config: pytest.Config
    ) -> None:
        if self._changes or config.getoption("update_boards"):
            terminalreporter.section("expected boards")
            for change in sorted(self._changes) or ["wrote and removed nothing"]:
                terminalreporter.line(change)
        selections = ("keyword", "markexpr", "deselect", "lf", "stepwise", "setuponly")
        is_partial = any(config.getoption(name, None) for name in selections) or any(
            "::" in argument for argument in config.args
        )
        has_stopped = exitstatus != pytest.ExitCode.OK and (
            exitstatus != pytest.ExitCode.TESTS_FAILED or config.getoption("maxfail")
        )
        unused = [] if is_partial or has_stopped else self._unused()
        if unused:
            terminalreporter.section("expected boards that no test used")
            for path in unused:
                terminalreporter.line(str(path))

    def _unused(self) -> list[Path]:
        """Those of the test files that ran, and of those beside them that are gone."""
        beside = {
            module
            for root in {folder.parent for folder in self._modules}
            for module in root.glob("*/")
        }
        gone = {
            folder for folder in beside if not (folder.parents[1] / f"{folder.name}.py").exists()
        }
        files = {file for module in self._modules | gone for file in module.glob("[!.]*")}
        return sorted(
            file
            for file in files - self._used
            if file.with_name(file.name.partition(".")[0]) not in self._unfinished
        )
