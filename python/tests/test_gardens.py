import pickle
import sys

import numpy as np
import pytest

import boardwright as bw

COUNTS = [[1, -1, 1], [1, 1, 1]]


def test_every_form_gives_the_same_garden(tmp_path):
    (tmp_path / "garden.txt").write_bytes(b"\xef\xbb\xbf.*.\r\n...\r\n")
    flowers = np.array(COUNTS) < 0
    forms = (".*.\n...", [" * ", "   "], [list(".*."), list("...")], tmp_path / "garden.txt")
    arrays = (
        flowers,
        flowers * 1.0,
        -flowers.astype(int),
        np.array(COUNTS),
        np.asfortranarray(flowers),
    )
    gardens = [bw.Garden(form) for form in (*forms, *arrays)] + [
        bw.Garden("oXo\nooo", flower="X", empty="o")
    ]
    assert len(set(gardens)) == 1
    for garden in gardens:
        assert garden.counts().tolist() == COUNTS
        assert str(pickle.loads(pickle.dumps(garden))) == str(garden)


def test_text_is_the_commands(command):
    assert str(bw.Garden(["*..", "..."])) == command("flowers", stdin="*..\n...")
    assert bw.Garden("*..").draw(zero=0) == "*10\n"
    assert bw.Garden("*.")._repr_svg_() == command("flowers", "--format=svg", stdin="*.")


@pytest.mark.parametrize("shape", [(0, 0), (3, 0), (1, 1), (2, 70_000)])
def test_counts_have_the_shape_of_the_array(shape):
    assert bw.Garden(np.zeros(shape, bool)).counts().shape == shape


def test_counts_without_numpy(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    assert bw.Garden([".*.", "..."]).counts() == COUNTS


@pytest.mark.parametrize(
    "garden", ["*.\n.", ["*?"], np.zeros(3), np.array([[0, 9]]), np.array([[-1, 2]])]
)
def test_what_is_no_garden_is_refused(garden):
    with pytest.raises(ValueError):
        bw.Garden(garden)


def test_a_hunt():
    hunt = bw.Hunt(bw.Garden(["..*"]))
    for place in ((9, 9), (0, 1), (1, 10**30)):
        with pytest.raises(bw.NurInUnseremGartenException, match="columns 1 to 3"):
            hunt.ask(*place)
    answers = [hunt.ask(1, column) for column in (2, 3, 3)]
    assert answers == [(False, False, 1), (True, True, None), (True, False, None)]
    assert (hunt.steps, hunt.is_finished) == (3, True)


def test_gardens_in_play_are_drawn_as_typed():
    gardens = bw.Garden("caption A\n##\n11\n\ncaption B\nF#\n11\n", in_play=True)
    assert gardens.draw(columns=2) == "A     B\n##    F#\n11    11\n"
    assert bw.Garden("##\n11\n", in_play=True).draw(mark=(1, 2)) == "#+\n11\n+ = 1,2\n"
    with pytest.raises(ValueError, match="covered cells"):
        gardens.counts()
