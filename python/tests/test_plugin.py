from pathlib import Path

import pytest

TESTS = """
import boardwright as bw, pytest

@pytest.mark.parametrize("name", ["a", "A", "a/b", "a?b"])
def test_names(expect_board, name):
    expect_board(name)

class TestEngine:
    def test_game(self, expect_board):
        expect_board(bw.Board().position({"green": [SQUARE]}))
        expect_board(bw.Garden("*."))
        expect_board(bw.Board().position("1"), "picture", format="svg")
"""


@pytest.fixture
def run(pytester, monkeypatch):
    monkeypatch.delenv("BOARDWRIGHT_UPDATE", raising=False)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    def run(*flags, square=15):
        pytester.makepyfile(test_engine=TESTS.replace("SQUARE", str(square)))
        return pytester.runpytest_subprocess(*flags)

    return run


def test_files_are_written_compared_and_mended(run, pytester, monkeypatch):
    run().assert_outcomes(failed=5)
    run("--update-boards", "-n2").assert_outcomes(passed=5)
    names = sorted(path.name for path in pytester.path.glob("__boards__/test_engine/*"))
    assert names[:3] == [f"TestEngine-test_game.{end}" for end in ("2.txt", "picture.svg", "txt")]
    assert len({name.lower() for name in names}) == 7

    failed = run(square=16)
    failed.stdout.fnmatch_lines(["*green: expected on 15, found on 16", "*pytest --update-boards"])
    failed.stdout.no_fnmatch_line("*no test used*")
    monkeypatch.setenv("BOARDWRIGHT_UPDATE", "1")
    run(square=16).assert_outcomes(passed=5)
    monkeypatch.setenv("BOARDWRIGHT_UPDATE", "0")
    run().assert_outcomes(passed=4, failed=1)


def test_only_a_full_run_names_unused_files(run, pytester):
    run("--update-boards").stdout.no_fnmatch_line("*no test used*")
    for name in ("test_engine/test_old.txt", "test_gone/test_any.txt"):
        path = pytester.path / "__boards__" / name
        path.parent.mkdir(exist_ok=True)
        path.touch()
    for flags in ([], ["-n2"]):
        listed = run(*flags).stdout.get_lines_after("*no test used*")
        names = [Path(line).name for line in listed if "__boards__" in line]
        assert names == ["test_old.txt", "test_any.txt"]
    for flags in (["-k", "game"], ["test_engine.py::TestEngine"]):
        run(*flags).stdout.no_fnmatch_line("*no test used*")


def test_a_failing_comparison_is_worded(pytester):
    pytester.makepyfile("""
        import boardwright as bw
        def test_it():
            assert bw.Board().position("green:16") == bw.Board().position("green:15")
        def test_impossible():
            assert bw.Board().position("green:70", lenient=True) == bw.Board().position("green:1")
    """)
    report = pytester.runpytest_subprocess().stdout
    report.fnmatch_lines(["*green: expected on 15, found on 16", "*is impossible: square 70 *"])


LOOP = """
import boardwright as bw

def test_all(expect_board):
    for square in SQUARES:
        expect_board(bw.Board().position([square]), NAME)
"""


def test_lost_boards_fail_and_an_update_removes_only_numbered_files(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")

    def run(squares, *flags, name="None"):
        pytester.makepyfile(test_loop=LOOP.replace("SQUARES", str(squares)).replace("NAME", name))
        return pytester.runpytest_subprocess(*flags)

    run([1, 2, 3], "--update-boards").stdout.fnmatch_lines(["wrote *test_all.3.txt"])
    kept = pytester.path / "__boards__/test_loop/test_all.notes.txt"
    kept.touch()
    run([1, 2]).stdout.fnmatch_lines(["*compared no board with", "*test_all.3.txt", "*1 error*"])
    run([1, 2], "--update-boards", "-n2").stdout.fnmatch_lines(["removed *test_all.3.txt"])
    run([1, 2]).assert_outcomes(passed=1)
    kept.unlink()
    run([1, 2], "--update-boards", name="f'on{square}'")
    run([1], name="f'on{square}'").stdout.fnmatch_lines(
        ["*test_all.on2.txt", "*delete their files."]
    )
    run([]).assert_outcomes(passed=1, errors=1)


def test_a_list_is_one_file_and_an_impossible_position_is_named(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    test = """
        import boardwright as bw
        def test_it(expect_board):
            expect_board([bw.Board().position(state, lenient=True) for state in ("1", "%s")])
    """
    pytester.makepyfile(test % "red:2")
    pytester.runpytest_subprocess("--update-boards").assert_outcomes(passed=1)
    assert len(list(pytester.path.glob("__boards__/*/*"))) == 1
    pytester.makepyfile(test % "red:2,2")
    report = pytester.runpytest_subprocess().stdout
    report.fnmatch_lines(["*board 2: *impossible: square 2 is listed twice", "*actual *|*"])
    pytester.runpytest_subprocess("--update-boards").stdout.fnmatch_lines(
        ["*expects an impossible*"]
    )


LATE = """
import boardwright as bw, pytest

@pytest.fixture
def engine(expect_board):
    yield
    expect_board("last")

def test_torn_down(expect_board, engine):
    for text in TEXTS:
        expect_board(text)
"""

SUBTESTS = """
def test_parts(expect_board, subtests):
    for text in "abc":
        with subtests.test():
            assert text in TEXTS
            expect_board(text)
"""


def test_a_board_of_a_fixtures_teardown_is_not_left_over(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    pytester.makepyfile(LATE.replace("TEXTS", "'aa'"))
    pytester.runpytest_subprocess("--update-boards").stdout.no_fnmatch_line("removed *")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
    pytester.makepyfile(LATE.replace("TEXTS", "'a'").replace("last", "a"))
    pytester.runpytest_subprocess().stdout.fnmatch_lines(["*compared no board*", "*.3.txt"])


@pytest.mark.skipif(not hasattr(pytest, "Subtests"), reason="subtests came with pytest 9")
def test_subtests_keep_their_files(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    pytester.makepyfile(SUBTESTS.replace("TEXTS", "'abc'"))
    assert pytester.runpytest_subprocess("--update-boards").ret == 0
    assert pytester.runpytest_subprocess().ret == 0
    pytester.makepyfile(SUBTESTS.replace("TEXTS", "'a'"))
    assert pytester.runpytest_subprocess("--update-boards").ret == 1
    assert len(list(pytester.path.glob("__boards__/*/*"))) == 3


def stored(pytester):
    return {path.name: path.read_text() for path in pytester.path.glob("__boards__/*/*")}


@pytest.mark.skipif(not hasattr(pytest, "Subtests"), reason="subtests came with pytest 9")
@pytest.mark.parametrize("early_end", ["assert text != 'a'", "text == 'a' and pytest.skip()"])
def test_no_subtest_overwrites_the_file_of_one_that_ended_early(pytester, monkeypatch, early_end):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    pytester.makepyfile(SUBTESTS.replace("TEXTS", "'abc'"))
    pytester.runpytest_subprocess("--update-boards")
    before = stored(pytester)
    pytester.makepyfile("import pytest" + SUBTESTS.replace("assert text in TEXTS", early_end))
    pytester.runpytest_subprocess("--update-boards").stdout.fnmatch_lines(["*name each board*"])
    assert stored(pytester) == before


def test_a_board_of_a_finalizer_passes(pytester):
    pytester.makepyfile("""
        def test_it(expect_board, request):
            expect_board("first")
            request.addfinalizer(lambda: expect_board("last"))
    """)
    pytester.runpytest_subprocess("--update-boards").assert_outcomes(passed=1)
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
    assert sorted(stored(pytester).values()) == ["first", "last"]


def test_an_update_leaves_the_files_of_an_expected_failure(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("BOARDWRIGHT_UPDATE", "1")
    test = """
        import boardwright as bw, pytest
        @pytest.mark.xfail(%s, reason="a known bug")
        def test_it(expect_board):
            expect_board(bw.Board().position([%d]))
    """
    pytester.makepyfile(test % (False, 24))
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
    before = stored(pytester)
    pytester.makepyfile(test % (True, 20))
    pytester.runpytest_subprocess().assert_outcomes(xfailed=1)
    assert stored(pytester) == before


BLOCK = """
def describe_%s():
    def opens(expect_board):
        expect_board("%s")
"""


def test_blocks_never_share_a_file_and_stored_names_stay(pytester, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    pytester.makepyfile(test_blocks=BLOCK % ("red", "30"))
    folder = pytester.path / "__boards__/test_blocks"
    folder.mkdir(parents=True)
    (folder / "opens.txt").write_text("30")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)

    pytester.makepyfile(test_blocks=BLOCK % ("red", "30") + BLOCK % ("blue", "45"))
    pytester.runpytest_subprocess("--update-boards", "test_blocks.py::describe_blue::opens")
    assert stored(pytester) == {"opens.txt": "30", "describe_blue-opens.txt": "45"}
