"""Most frames only move things, and a crowded one leaves out what nobody will miss."""

from game.art.palette import GOLD
from game.host.jobs import Job
from game.ui.ambient import dust
from tests.ui.test_budget import SLOW
from tests.ui.test_painting import LEFT, RIGHT, Sketch, Studio, both, card, counting

FRAME = 1 / 60


def coasts(studio, frames):
    """Plays as the app does, and says of each frame whether it only coasted."""
    coasted = []
    for _ in range(frames):
        coasted.append(studio.director.can_coast(FRAME))
        if coasted[-1]:
            studio.director.coast(FRAME)
        else:
            studio.director.advance(FRAME)
        studio.director.draw()
    return coasted


def at_rest(compose=None):
    studio = Studio(compose or card("red", LEFT))
    studio.play(5)
    return studio


def test_a_piece_moves_in_every_frame_and_timers_lose_no_time():
    studio, seconds, places = at_rest(), [], set()
    studio.screen.change(card("red", RIGHT))
    studio.play(2)
    studio.screen.update = seconds.append
    coasted = []
    for _ in range(8):
        coasted += coasts(studio, 1)
        places.add(studio.screen.stage._actors["card"].pose)
    assert coasted == [True, True, True, False] * 2
    assert len(places) == 8
    assert seconds == [4 * FRAME] * 2


def test_no_frame_coasts_past_input_a_change_or_an_answer():
    studio = at_rest()
    studio.director.wake()
    assert coasts(studio, 2) == [False, True]
    studio.screen.refresh()
    assert coasts(studio, 1) == [False]
    studio.screen.start_job("hint", Job.of(counting, 100_000), lambda _: None)
    studio.play(1)
    assert not any(coasts(studio, 5))


def test_each_beat_falls_in_its_own_frame():
    studio, frames, beats = at_rest(), [], []
    studio.screen.timeline.play(beats.append(len(frames)) or 0.09 for _ in range(4))
    studio.director.wake()
    for _ in range(30):
        frames += coasts(studio, 1)
    assert beats == [0, 5, 10, 16]
    assert any(frames[:16])


def drawn_when_crowded(studio, screen):
    def dawdle(seconds):
        studio.host.time += SLOW

    screen.update = dawdle
    return [studio.director.advance(FRAME) or studio.director.draw() for _ in range(4)]


def test_ambient_motion_alone_is_left_out_of_every_other_crowded_frame():
    studio = at_rest(both(card("red", LEFT), lambda scene: dust(scene, GOLD)))
    assert drawn_when_crowded(studio, studio.screen) == [False, True, False, True]
    studio.screen.stage.shake(5)
    assert drawn_when_crowded(studio, studio.screen) == [True] * 4


def test_behind_a_dialog_ambient_motion_waits_for_as_long_as_frames_are_crowded():
    studio, dialog = at_rest(lambda scene: dust(scene, GOLD)), Sketch(card("red", LEFT))
    dialog.modal = True
    studio.director.open(dialog)
    studio.play(12)
    time = studio.director.canvas.time
    assert drawn_when_crowded(studio, dialog) == [False] * 4
    assert studio.director.canvas.time == time


def test_beside_a_worker_urgent_work_here_begins_in_small_slices_that_grow():
    studio, steps, each_frame = at_rest(), [], []
    studio.director.scheduler.has_worker = True
    studio.screen.work((steps.append(step) for step in range(10_000)), lambda _: None)
    for _ in range(20):
        steps.clear()
        studio.play(1)
        each_frame.append(len(steps))
    assert each_frame == sorted(each_frame[:16]) + each_frame[16:]
    assert 4 * each_frame[0] < each_frame[-1] < 100
