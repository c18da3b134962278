import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.art.plates import solid
from game.art.type import text_width
from game.host.protocol import Viewport
from game.rules.phrases import listed
from game.ui.cards import Row
from game.ui.geometry import STRIP, Box
from game.ui.motion import Pace
from game.ui.pieces import Actor, Pose
from game.ui.scene import Scene
from game.ui.text import SMALLEST, block_height, figure, fit
from game.ui.timeline import Timeline

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def piece_at(x, **more):
    scene = Scene(Viewport(800, 600))
    scene.piece("card", solid(50, 70, "#F6EEDC"), Pose(x, 100, 50), **more)
    return scene.items[0]


def test_an_interrupted_journey_sets_out_again_from_where_it_is():
    actor = Actor(piece_at(0), still=False)
    actor.cast(piece_at(400), still=False)
    actor.advance(0.1)
    midway = actor.pose.x
    actor.cast(piece_at(0), still=False)
    actor.advance(0.001)
    assert 0 < midway < 400
    assert actor.pose.x == pytest.approx(midway, abs=5)


def test_reduced_motion_fades_a_piece_in_where_it_belongs():
    piece = piece_at(400, enter=Pose(0, 0, 10))
    actor = Actor(piece, Pace(calm=True).still)
    actor.cast(piece, still=True)
    actor.advance(0.03)
    assert actor.pose.x == 400
    assert 0 < actor.pose.alpha < 1


def test_beats_play_in_order_at_their_times():
    timeline, heard = Timeline(), []

    def beats(name):
        heard.append(name)
        yield 1.0

    timeline.play(beats("first"))
    timeline.play(beats("second"))
    timeline.advance(0.5)
    assert heard == ["first"]
    timeline.advance(0.6)
    assert (heard, timeline.busy) == (["first", "second"], True)
    timeline.finish()
    assert not timeline.busy


@quick
@given(st.text("iW é\n", max_size=80), st.integers(24, 300), st.integers(12, 120), st.integers(12, 40))
def test_fitted_text_stays_inside_its_box_and_is_never_under_12(text, width, height, size):
    fitted, lines, cut = fit(text, "body", size, width, height)
    assert SMALLEST <= fitted <= size
    assert block_height(len(lines), fitted) <= height + 1
    assert all(text_width(line, "body", fitted) <= width + 1 for line in lines)
    assert cut or "".join(lines).replace(" ", "") == "".join(text.split())


@quick
@given(st.integers(1, 14), st.integers(200, 1400), st.integers(50, 130))
def test_each_card_of_a_row_shows_a_strip_of_its_own(count, room, width):
    row = Row.of(Box(0, 0, room, 200), count, width)
    for index in range(count):
        assert row.strip(index).w >= STRIP
        assert row.index_at(row.slot(index).cx) == index
    assert row.first.x >= 0
    assert row.right <= room + 1e-6 or row.step == STRIP


def test_figures_and_lists_in_words():
    assert [figure(n) for n in (0, 12_345_678, 1_234 * 10**40)] == ["0", "12,345,678", "1.23e43"]
    assert [listed("ABC"[:n]) for n in (1, 2, 3)] == ["A", "A and B", "A, B and C"]
