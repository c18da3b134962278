"""A gesture does what was meant, and nothing else."""

import pytest

from game.host.signals import Focused, Pointer
from game.ui.geometry import Box
from game.ui.panel import Page, Panel
from game.ui.screen import Screen
from game.ui.widgets import button
from tests.screens.player import Player

HERE, BESIDE, FAR = Box(100, 100, 100, 48), Box(200, 100, 100, 48), Box(100, 400, 100, 48)


class Steps(Screen):
    """Each press moves on to the next set of buttons, given as (id, box, shortcut)."""

    def __init__(self, *steps):
        super().__init__()
        self.steps, self.done = steps, []

    def compose(self, scene):
        for id, box, shortcut in self.steps[min(len(self.done), len(self.steps) - 1)]:
            button(scene, id, box, lambda id=id: self.done.append(id), id=id, shortcut=shortcut)


class Form(Panel):
    value, presses = 5, 0

    def content(self, flow):
        for number in range(8):
            flow.text(f"Above {number}")
        flow.slider("Size", "", self.value, 20, lambda value: setattr(self, "value", value), id="size")
        for number in range(60):
            flow.switch(f"Switch {number}", False, self.press, id=f"switch:{number}")

    def press(self, on):
        self.presses += 1


def showing(screen):
    player = Player()
    (player.director.open if screen.modal else player.director.show)(screen)
    player.rest()
    return player


def shop():
    return Steps([("visit", HERE, "Enter")], [("reroll", HERE, "r"), ("leave", BESIDE, "n Enter")])


@pytest.mark.parametrize("drift", [0, 150, -150])
def test_a_scroll_that_starts_on_a_slider_scrolls_and_leaves_the_value_alone(drift):
    player = showing(form := Form())
    x, y = player.reach("size")
    player.drag("size", (x + drift, y - 150))
    assert form.value == 5
    assert player.find("size").box[1] < y - 100


def test_a_slider_follows_a_tap_and_a_sideways_drag():
    player = showing(form := Form())
    player.tap("size")
    assert form.value == 10
    _, y = player.reach("size")
    player.drag("size", (389, y - 40))
    assert (form.value, player.reach("size")[1]) == (20, y)


def test_a_touch_that_stops_a_fling_presses_nothing():
    player = showing(form := Form())
    player.drag("switch:3", (200, 200), wait=False)
    player.tap_at(200, 600)
    assert form.presses == 0
    player.tap("switch:20")
    assert form.presses == 1


@pytest.mark.parametrize("pause", [0.1, 0.3, 0.4, 0.5])
@pytest.mark.parametrize("slip", [0, 18])
def test_a_second_tap_does_not_press_what_has_just_appeared(pause, slip):
    player = showing(screen := shop())
    player.tap_at(150, 120, wait=False)
    player.wait(pause - 0.02, 0.02)
    assert player.host.busy
    player.tap_at(150 + slip, 120)
    assert screen.done == ["visit"]
    player.tap_at(150, 120)
    assert screen.done == ["visit", "reroll"]


def test_a_second_tap_does_not_close_the_panel_that_the_first_opened():
    player = showing(screen := shop())
    player.tap_at(150, 120, wait=False)
    player.director.open(Page("Note", lambda flow: flow.text("Hello")))
    player.wait(0.4)
    player.tap_at(150, 120)
    assert (player.dialog, screen.done) == ("Note", ["visit"])


def test_quick_taps_on_the_same_button_or_on_another_all_count():
    player = showing(screen := Steps([("more", HERE, "")], [("more", HERE, ""), ("done", BESIDE, "")]))
    for x in (195, 195, 205):
        player.tap_at(x, 120, wait=False)
        assert not player.host.busy
    assert screen.done == ["more", "more", "done"]


def test_a_second_enter_does_not_press_a_new_main_action_but_its_letter_does():
    player = showing(screen := shop())
    player.press("Enter", wait=False)
    player.wait(0.3)
    player.press("Enter", wait=False)
    assert (screen.done, player.host.busy) == (["visit"], True)
    player.press("n")
    assert screen.done == ["visit", "leave"]


def test_enter_goes_to_the_main_action_and_not_to_what_inherited_the_focus():
    menu, sell = ("menu", BESIDE, ""), ("sell", HERE, "")
    player = showing(screen := Steps([("buy", HERE, ""), menu], [sell, menu, ("next", FAR, "Enter")]))
    player.send(Focused("buy"))
    player.press("Enter", "Enter")
    player.send(Focused("sell"))
    player.press("Enter")
    assert screen.done == ["buy", "next", "sell"]


def test_an_inherited_focus_moves_to_a_main_action_that_appears_later():
    player = showing(screen := Steps([("play", HERE, "")], [("menu", BESIDE, "")]))
    player.send(Focused("play"))
    player.press("Enter")
    screen.timeline.play(iter([1.0]))
    player.press("Enter")
    screen.steps = ([("menu", BESIDE, ""), ("next", FAR, "Enter")],)
    screen.refresh()
    player.rest()
    assert (screen.done, player.host.focus) == (["play"], "next")


def touch(phase, x, y, finger):
    return Pointer(phase, x, y, True, finger)


@pytest.mark.parametrize(("thumb", "rest"), [((4, 500), 0), ((386, 830), 2), ((60, 600), 1)])
def test_a_resting_thumb_blocks_nothing_and_presses_nothing(thumb, rest):
    player = showing(screen := Steps([("go", HERE, ""), ("edge", Box(0, 480, 100, 200), "")]))
    player.send(touch("down", *thumb, 1))
    player.wait(rest)
    for finger in (2, 3):
        wobble = touch("move", thumb[0], thumb[1] + 12, 1)
        player.send(touch("down", 150, 120, finger), wobble, touch("up", 150, 120, finger))
    player.send(touch("up", *thumb, 1))
    assert screen.done == ["go", "go"]


def test_a_thumb_that_lands_during_a_tap_does_not_take_it_over():
    player = showing(screen := Steps([("go", HERE, "")]))
    player.send(touch("down", 150, 120, 1), touch("down", 4, 500, 2), touch("up", 150, 120, 1))
    assert screen.done == ["go"]
