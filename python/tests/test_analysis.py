import enum
import io
import pickle
import re

import numpy as np
import pandas as pd
import pytest
import scipy.sparse

import boardwright as bw

LUDO = bw.Board("ludo")
SNAKES = bw.Board("snakes-and-ladders")
Colour = enum.Enum("Colour", {"RED": "red"}, type=str)


def test_steps_draw_like_a_log():
    log = "caption One\nroll 2\nroll blue\narrow 3+2=0.3\nred:3\nred:5\n"
    options = {"caption": "One", "roll": (2, "blue"), "arrow": {"3+2": 0.3}}
    logged = bw.draw(log, board="ludo", format="svg")
    made = iter([bw.Step(LUDO.position("red:3"), **options), {"red": [5]}])
    assert bw.draw(made, format="svg") == logged
    assert (
        bw.draw([bw.Step({"red": [3]}, **options), "red:5"], board="ludo", format="svg") == logged
    )
    assert LUDO.position().draw(roll=(2, "blue")) == bw.draw("roll 2\nroll blue\n[]", board="ludo")


def test_a_step_keeps_its_state_and_is_named_in_errors():
    state = [3]
    step = bw.Step(state)
    state[0] = 4
    assert bw.draw(step) == bw.draw([3])
    with pytest.raises(bw.IllegalMoveError, match="arrow of step 2"):
        bw.draw([LUDO.position(), bw.Step(LUDO.position(), arrow="3+2")])
    with pytest.raises(TypeError, match="unknown keyword `crop=`"):
        bw.Step([], crop="auto")


def test_values_may_be_a_list_an_array_or_a_series():
    draw = SNAKES.position().draw
    numbers = list(range(101))
    wanted = draw(values={"red:start": 0, **{number: number for number in numbers[1:]}})
    for values in (numbers, np.array(numbers), iter(numbers)):
        assert draw(values=values) == wanted
    assert draw(values=pd.Series({3: 1, 9: 2, 10: pd.NA})) == draw(values={3: 1, 9: 2})
    assert draw(values=pd.Series([5, 6], index=range(1, 3))) == draw(values={1: 5, 2: 6})
    with pytest.raises(ValueError, match="to_numpy"):
        draw(values=pd.Series(numbers))
    assert draw(values=np.ma.masked_less(numbers, 99)) == draw(values={99: 99, 100: 100})
    assert draw(values=numbers, value_range=(0, 200)).endswith("| 200\n")


def test_the_rules_as_data():
    goose = bw.Board("goose", by_route=True, start_count=-1)
    assert (goose.rules.swap, min(goose.rules.again)) == (True, 4)
    assert (goose.rules.from_start, goose.labels[51]) == ({9: (25, 52)}, "Prison")
    assert bw.Board().position({"yellow": 55}).play("55+2").piece_list == "yellow:57"


def test_the_board_as_data():
    assert (SNAKES.squares, SNAKES.slides[98], SNAKES.cell(1)) == (range(1, 101), 78, (9, 0))
    assert bw.Board(one_based=True).slides[6] == 10
    assert bw.boards()[0] == "sorry"
    ur = bw.Board("ur", by_route=True, start_count=-1)
    assert (ur.route("black"), 7 in ur.safe) == (tuple(range(14)), True)
    assert ur.cell(0, "black") == bw.Board("ur").cell(15)
    assert pickle.loads(pickle.dumps(ur)).position("black:-1").piece_list == "black:start"
    with pytest.raises(ValueError, match="player="):
        ur.cell(0)


def test_slides_go_to_another_process_and_do_not_change_the_board():
    assert pickle.loads(pickle.dumps(SNAKES.slides)) == SNAKES.slides
    SNAKES.slides.clear()
    assert SNAKES.slides[98] == 78


def test_labelled_masked_and_sparse_data_is_read_or_refused():
    series = pd.Series([3, 4, 9], index=["red", "red", "blue"])
    assert LUDO.position(series) == LUDO.position("red:3,4 blue:9")
    assert bw.draw(series, board="ludo") == str(LUDO.position(series))
    assert LUDO.position({"red": pd.Series([3, 4])}) == LUDO.position("red:3,4")
    for cells in (
        pd.DataFrame([[True, False]]),
        scipy.sparse.csr_array([[1, 0]]),
        np.ma.array([[1, 0]]),
    ):
        assert str(bw.Garden(cells)) == "*1\n"
    masked = np.ma.array([[1, 0]], mask=[[1, 0]])
    for name, value in {
        "DataFrame": pd.DataFrame([[7]]),
        "sparse": scipy.sparse.csr_array([[1]]),
        "masked": masked,
    }.items():
        for read in (LUDO.position, bw.draw):
            with pytest.raises((TypeError, ValueError), match=name):
                read(value)
    with pytest.raises(ValueError, match="masked"):
        bw.Garden(masked)


def test_what_comes_out_goes_back_in():
    for pieces in ({Colour.RED: [3, "start"]}, "1 blue:2", ""):
        position = LUDO.position(pieces)
        assert LUDO.position(position.pieces) == position
    assert position.draw(numbers=np.True_, route=Colour.RED) == position.draw(
        numbers=True, route="red"
    )
    for garden in (bw.Garden([".*", ".."]), bw.Garden(np.zeros((3, 0)))):
        assert bw.Garden(garden.counts().tolist()) == bw.Garden(list(garden.counts())) == garden
    assert bw.Garden(np.zeros((0, 5))).counts().shape == (0, 5)


def test_drawings_show_themselves_and_go_into_binary_files():
    position = LUDO.position("red:3")
    assert position.draw(format="svg")._repr_svg_().startswith("<svg")
    assert position.draw(format="html")._repr_html_().startswith("<iframe")
    file = io.BytesIO()
    position.save(file, format="png")
    assert file.getvalue().startswith(b"\x89PNG")
    with pytest.raises(ValueError, match="format="):
        position.save(io.BytesIO())


def test_gardens_in_play():
    garden = bw.Garden(["..*"])
    assert garden.draw(open=[(1, 2)], flag=garden.counts() == -1, label={(1, 1): "A"}) == "A1F\n"
    assert garden.draw(open=(1, 2)) == garden.draw(open=[[False, True, False]]) == "#1#\n"
    hunt = bw.Hunt(garden)
    assert hunt.draw() == "###\n"
    hunt.ask(1, 2)
    assert hunt.draw() == "#1#\n"


def test_the_typed_keywords_are_the_commands_options(command):
    def options(name):
        found = re.findall(r"^ +(?:-\w, )?--([\w-]+)", command(name, "--help"), re.MULTILINE)
        return {option.replace("-", "_") for option in found} - {"help", "format"}

    assert options("draw") == {name.rstrip("_") for name in bw.DrawOptions.__optional_keys__}
    for_input = {"check", "random", "flowers", "seed", "flower", "empty", "separator", "pad"}
    for_input.add("in_play")
    assert options("flowers") - for_input == bw.GardenOptions.__optional_keys__
    assert "value_format" in bw.draw.__doc__
    with pytest.raises(TypeError, match="unknown keyword `captoin=`\n.*`caption=`"):
        bw.draw([], captoin=None)


def test_the_rows_of_a_frame_keep_their_players():
    frame = pd.DataFrame({"red": [3, 4], "green": [7, 8]})
    wanted = bw.draw(frame.to_dict("records"), board="ludo")
    for rows in (frame.itertuples(index=False), frame.to_records(index=False)):
        assert bw.draw(rows, board="ludo") == wanted
    with pytest.raises(ValueError, match="Index"):
        bw.draw(frame.itertuples(), board="ludo")
    with pytest.raises(TypeError, match="sparse"):
        LUDO.position(scipy.sparse.dok_array(np.array([[7, 2]])))


def test_a_piece_without_a_player_stays_so_in_any_order():
    position = LUDO.position("7 red:3")
    for pieces in (position.pieces[::-1], set(position.pieces)):
        assert LUDO.position(pieces) == position


def test_each_state_of_a_generator_is_drawn_as_it_was():
    def game():
        state = {"red": [0]}
        for state["red"][0] in (1, 2):
            yield state

    assert bw.draw(game()) == bw.draw([{"red": [1]}, {"red": [2]}])


def test_texts_and_numbers_of_a_series_stay_as_they_are():
    draw = LUDO.position().draw
    assert draw(label=pd.Series(["a", "c", None], index=[3, 3, 4])) == draw(label=["3=a", "3=c"])
    assert draw(label=pd.Series(["a", "c"])) == draw(label={0: "a", 1: "c"})
    assert draw(values=pd.Series({3: 0.1}, dtype="float32")) == draw(values={3: 0.1})
    assert bw.draw(bw.Step([], roll="Card #A"), board="ludo") == draw(roll="Card #A")


def test_none_in_a_dictionary_is_no_text():
    draw = LUDO.position().draw
    assert draw(label={3: "a", 4: None}) == draw(label="3=a")
    assert draw(arrow={(1, 8): 0, (2, 9): None}) == draw(arrow=["1,8=0", "2,9"])


def test_a_mask_with_other_cells_opens_nothing():
    mask = pd.DataFrame([[True, False]])
    for cells in (mask.where(mask), {(1, 2): False}, pd.DataFrame({"column": [2], "row": [1]})):
        with pytest.raises(TypeError, match="True and False"):
            bw.Garden(["*."]).draw(open=cells)


def test_a_replay_has_its_page_whatever_files_it_reads_and_writes(tmp_path):
    (tmp_path / "log").write_text("1\n2\n")
    replay = bw.replay(from_=tmp_path / "log", output=tmp_path / "a.html")
    assert str(replay) == (tmp_path / "a.html").read_text() == str(bw.replay([[1], [2]]))


def test_a_replay_says_what_it_lacks_or_skips():
    with pytest.raises(ValueError, match="no position"):
        bw.replay()
    with pytest.warns(UserWarning, match="`format=` is skipped"):
        bw.replay([[1]], format="svg")


def test_a_huge_number_is_quoted_as_it_was_given():
    with pytest.raises(ValueError, match=str(2**70)):
        LUDO.position([2**70])
