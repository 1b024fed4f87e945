import copy
import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import boardwright as bw

SORRY = bw.Board("sorry")
VARIANT = "format = 3\nname = 'mine'\nbase = 'ur'\nplayers = [{ was = 'white', name = 'ann' }]"


def test_draw_is_the_command(command):
    assert bw.draw([0, 20]) == command("0", "20")
    assert bw.draw([[0], [1]], format="json") == command("[[0], [1]]", "--format=json")
    assert bw.draw("red:1\nmove 1+1", board="ludo") == command(
        "-b", "ludo", stdin="red:1\nmove 1+1"
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"numbers": True, "wide": False, "caption": None}, ["--numbers"]),
        ({"mark": range(60, 63), "arrow": (1, 8)}, ["--mark=60-62", "--arrow=1,8"]),
        ({"arrow": [(1, 8), "39+2=A"]}, ["--arrow=1,8", "--arrow=39+2=A"]),
        ({"label": {59: "B"}, "crop": [54, "yellow:start"]}, ["--label=59=B", "--crop=54,Y:start"]),
        ({"values": Counter({np.int64(3): 375, 4: 0.5})}, ["--values=3=375 4=0.5"]),
        ({"roll": np.array([3, 4]), "rotate": 90}, ["--roll=3,4", "--rotate=90"]),
        ({"move": ["39+1", "40+1"]}, ["--move=39+1", "--move=40+1"]),
        ({"format": "svg", "caption": "-ä"}, ["--format=svg", "--caption=-ä"]),
    ],
)
def test_keywords_are_the_commands_options(command, options, words):
    after = SORRY.position({"yellow": [31], "green": [37]}).play("31+4")
    assert after.draw(**options) == command("yellow:31 green:37", "--move=31+4", *words)


def test_a_position_stands_as_given():
    forms = ("20 0", [0, 20], (0.0, 20.0), {20, 0}, np.array([20, 0]), iter([np.uint8(0), 20]))
    positions = {SORRY.position(form) for form in forms}
    assert positions == {SORRY.read(bw.draw([0, 20], slides="never"))}
    assert positions.pop().piece_list == "[0, 20]"
    assert SORRY.position([0]) != bw.Board(one_based=True).position([1])


def test_a_position_tells_its_pieces_and_moves():
    after = SORRY.position({"yellow": 31, "green": [37]}).play("31+4")
    assert after.pieces == (bw.Piece("yellow", 39), bw.Piece("green", "start"))
    assert after.moves == (bw.Move("yellow", 31, (32, 33, 34, 35), 39, (("green", 37),)),)
    assert after.without_moves().moves == ()
    off_route = bw.Board(by_route=True).position("yellow:1").play("1 back 1")
    assert off_route.pieces == (("yellow", "@59"),)


def test_pickles_keep_the_board_the_order_and_the_turns(tmp_path):
    (tmp_path / "mine.toml").write_text(VARIANT)
    board = bw.Board(tmp_path / "mine.toml", by_route=True)
    (tmp_path / "mine.toml").unlink()
    for position in (
        board.position(np.array([[3, 0], [1, 2]])).play("3+1"),
        SORRY.position("9 red:20 9", lenient=True),
    ):
        for restored in (pickle.loads(pickle.dumps(position)), copy.deepcopy(position)):
            assert (restored, restored.board) == (position, position.board)
            assert restored.draw(format="json") == position.draw(format="json")
            assert restored.fault == position.fault


def test_files_and_notebooks(tmp_path):
    position = SORRY.position("red:3")
    position.save(tmp_path / "a.png", width=80)
    assert (tmp_path / "a.png").read_bytes() == position.draw(format="png", width=80)
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert position._repr_svg_() == position.draw(format="svg")
    with pytest.raises(FileNotFoundError):
        position.save(tmp_path / "missing" / "a.svg")


def test_a_replay_is_the_commands(command, tmp_path):
    first = SORRY.position("red:1")
    game = bw.replay(iter([first, first.play("1+1"), first.play("1+1").play("2+1")]))
    game.save(tmp_path / "game.html")
    expected = command("--format=html", "red:1", "--move=1+1", "--move=2+1")
    assert (tmp_path / "game.html").read_text(encoding="utf-8") == expected
    assert game._repr_html_().count("<") == 2
    assert "square 9 is listed twice" in str(
        bw.replay([first, SORRY.position([9, 9], lenient=True)])
    )


def test_advice_is_a_warning():
    with pytest.warns(UserWarning, match="value_format=") as caught:
        bw.draw([0], value_format="0")
    assert caught[0].filename == __file__


endless = []
endless.append(endless)


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: SORRY.position([0, 99]), ValueError, r"(?s)\[0, 99\].*\^\^.*0 to 79"),
        (lambda: SORRY.position({"red": [1.5]}), ValueError, "not a square"),
        (lambda: SORRY.position([True]), ValueError, "not a square"),
        (lambda: SORRY.position([float("nan")]), ValueError, "nan"),
        (lambda: SORRY.position([10**5000]), ValueError, "not on the board"),
        (lambda: SORRY.position([[1], [2]]), ValueError, "`by_route=`"),
        (lambda: SORRY.position(endless), ValueError, "nested"),
        (lambda: SORRY.position(b"12"), TypeError, "bytes"),
        (lambda: SORRY.position(None), TypeError, "None"),
        (lambda: SORRY.position([object()]), TypeError, "object"),
        (lambda: SORRY.position("1").play("2+1"), ValueError, "no piece on 2"),
        (lambda: SORRY.position("1").draw(crp="auto"), TypeError, "crop="),
        (lambda: SORRY.position("1").draw(format="gif"), ValueError, "svg"),
        (lambda: SORRY.position("1").draw(theme="dark"), ValueError, "`theme=`"),
        (lambda: SORRY.position("1").draw(board="ur"), TypeError, "board"),
        (lambda: bw.replay([SORRY.position(), bw.Board("ur").position()]), ValueError, "one board"),
        (
            lambda: bw.draw([SORRY.position(), bw.Board("ur").position("1")]),
            ValueError,
            "one board",
        ),
        (lambda: bw.replay([]), ValueError, "no position"),
        (lambda: bw.Board("lduo"), ValueError, "ludo"),
        (lambda: bw.Board("missing.toml"), FileNotFoundError, "missing.toml"),
    ],
)
def test_bad_input(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


def test_threads_share_a_board():
    def picture(square):
        return SORRY.position([square]).draw(format="svg")

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(picture, range(40))) == [picture(square) for square in range(40)]


def test_no_key_is_dropped():
    state = {"pieces": [{"color": "red", "square": 3}]}
    for read in (bw.Board().position, bw.draw):
        with pytest.raises(ValueError, match="`color`"):
            read(state)


def test_a_listed_state_means_the_same_beside_a_position():
    state, neighbour = {"yellow": [20]}, bw.Board(slides="never").position([1])
    assert bw.draw([state, neighbour]) == bw.draw(state) + "\n" + str(neighbour)
    assert "yellow:20" in str(bw.replay([state, neighbour]))


def test_steps_are_chosen_as_in_the_command():
    game = [bw.Board().position("red:1").play("1+2"), bw.Step("red:4", caption="One\nTwo")]
    assert bw.draw(game, step=2) == str(game[0])
    assert bw.draw(game, step="last").endswith("\nOne\nTwo\n")
