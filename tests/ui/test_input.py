"""Gestures and keys, on a screen that has one of everything."""

import pytest

from game.art.plates import solid
from game.host.signals import Clicked, Focused, Pointer, Wheel
from game.ui.cards import Row, card, moved_to
from game.ui.controls import Control, Drag, Tip
from game.ui.geometry import Box
from game.ui.panel import Page
from game.ui.screen import Screen
from game.ui.widgets import button
from tests.screens.player import LANDSCAPE, Player


class Sampler(Screen):
    def __init__(self):
        super().__init__()
        self.order, self.done, self.stage_name = ("a", "b", "c"), [], "First"

    def compose(self, scene):
        button(scene, "Go", Box(20, 20, 100, 48), lambda: self.done.append("go"), id="Go", shortcut="Enter")
        button(
            scene, "No", Box(140, 20, 100, 48), lambda: self.done.append("no"), id="No", refusal="Not now."
        )
        button(scene, self.stage_name, Box(20, 100, 100, 48), self.step, id=self.stage_name)
        row = Row.of(Box(20, 200, 300, 100), 3, 60)
        for index, id in enumerate(self.order):
            card(scene, id, solid(60, 84, "#F6EEDC"), row.slot(index))
            control = Control(id, id, row.strip(index), lambda id=id: self.done.append(id), card=True)
            control.tip = Tip(id, "A card.", solid(20, 28, "#F6EEDC"))
            control.drag = Drag(
                lambda x, y: row.index_at(x), lambda x, y, id=id: self.move(id, row.index_at(x))
            )
            control.on_nudge = lambda way, id=id, index=index: self.move(id, index + way)
            scene.add(control)

    def step(self):
        self.done.append(self.stage_name)
        self.stage_name = "Second"

    def move(self, id, index):
        self.order = moved_to(self.order, id, index)


@pytest.fixture
def player():
    player = Player("game=leaf-crown")
    player.director.show(Sampler())
    player.rest()
    return player


@pytest.fixture
def screen(player):
    return player.director.top


def test_a_tap_acts_once_and_on_release(player, screen):
    player.send(Pointer("down", 50, 40, True))
    assert screen.done == []
    player.send(Pointer("up", 50, 40, True), Pointer("up", 50, 40, True))
    assert screen.done == ["go"]


@pytest.mark.parametrize("end", [Pointer("up", 50, 400, True), Pointer("cancel", 50, 40, True)])
def test_a_finger_that_slides_off_or_is_cancelled_does_nothing(player, screen, end):
    player.send(Pointer("down", 50, 40, True), end)
    assert screen.done == []


def test_hammering_does_not_press_what_the_first_tap_uncovered(player, screen):
    for _ in range(3):
        player.tap_at(50, 120, wait=False)
    assert screen.done == ["First"]
    player.rest()
    player.tap_at(50, 120)
    assert screen.done == ["First", "Second"]


def test_a_hold_inspects_and_never_plays(player, screen):
    player.send(Pointer("down", *player.reach("a"), True))
    player.wait(0.4)
    assert player.director.inspected == "a"
    player.look()
    player.send(Pointer("up", *player.reach("a"), True))
    assert (player.director.inspected, screen.done) == (None, [])


def test_a_hover_inspects_and_changes_the_cursor(player):
    player.send(Pointer("move", *player.reach("b")))
    player.wait(0.4)
    assert (player.director.inspected, player.host.cursor) == ("b", "pointer")
    player.send(Pointer("move", 5, 600))
    assert (player.director.inspected, player.host.cursor) == (None, "default")


def test_a_drag_reorders_and_is_not_a_tap(player, screen):
    player.drag("a", "c")
    assert (screen.order, screen.done) == (("b", "c", "a"), [])


class Range(Screen):
    """A card to aim, and a target near the top and another at the bottom edge."""

    def compose(self, scene):
        for id, box in (("far", Box(40, 200, 60, 84)), ("near", Box(40, 750, 60, 84))):
            scene.add(Control(id, id, box, print))
        slot = Box(200, 700, 60, 84)
        card(scene, "spell", solid(60, 84, "#F6EEDC"), slot)
        drag = Drag(lambda x, y: x < 100, self.drop, from_finger=True)
        scene.add(Control("spell", "spell", slot, print, drag=drag))

    def drop(self, x, y):
        self.dropped = x, y


@pytest.mark.parametrize("target", ["far", "near"])
def test_an_aimed_drag_drops_at_the_finger_and_keeps_its_target_in_view(player, target):
    screen = Range()
    player.director.show(screen)
    player.rest()
    box = Box(*player.find(target).box)
    finger = box.x + 5, box.y + 5
    player.send(Pointer("down", 205, 780, True), Pointer("move", *finger, True))
    player.wait(0.5)
    pose = screen.stage._actors["spell"].pose
    hidden = Box.around(pose.x, pose.y, 60, 84).overlap(box)
    assert hidden.w * hidden.h == 0
    player.send(Pointer("up", *finger, True))
    assert screen.dropped == finger


@pytest.mark.parametrize(
    "upset", [lambda p: p.send(Pointer("cancel", 0, 0, True)), lambda p: p.resize(LANDSCAPE)]
)
def test_a_drag_that_is_upset_goes_home_and_leaves_nothing_stuck(player, screen, upset):
    player.drag("a", "c", end=None)
    assert player.director.held.id == "a"
    player.look()
    upset(player)
    player.send(Pointer("up", *player.reach("c"), True))
    assert (screen.order, screen.done, player.director.held) == (("a", "b", "c"), [], None)


def test_space_presses_a_card_and_enter_passes_it_by(player, screen):
    player.send(Focused("b"))
    player.press(" ", "Enter")
    player.send(Focused("First"))
    player.press("Enter")
    assert screen.done == ["b", "go", "First"]
    assert player.host.focus == "Go"


def test_arrows_and_tab_move_the_focus_and_shift_moves_the_card(player, screen):
    player.press("ArrowDown")
    assert player.host.focus == "a"
    player.press("ArrowRight", shift=True)
    assert screen.order == ("b", "a", "c")
    player.press("Tab", "Tab")
    assert player.host.focus == "Go"
    player.press("ArrowDown")
    assert player.host.focus == "First"


def test_a_click_from_assistive_technology_acts_or_says_why_not(player, screen):
    player.send(Clicked("Go"), Clicked("No"), Clicked("gone"))
    assert (screen.done, player.host.spoken[-1]) == (["go"], "Not now.")


@pytest.mark.parametrize(
    "nudge", [lambda p: p.tap_at(5, 600, wait=False), lambda p: p.press("x", wait=False)]
)
def test_any_tap_or_key_hurries_an_animation(player, screen, nudge):
    screen.timeline.play(iter([4.0]))
    nudge(player)
    player.wait(1)
    assert not screen.timeline.busy


def test_a_control_tapped_during_an_animation_finishes_it_and_acts(player, screen):
    screen.timeline.play(iter([60.0]))
    player.tap("Go", wait=False)
    assert (screen.timeline.busy, screen.done) == (False, ["go"])


def test_a_long_panel_scrolls_by_finger_wheel_and_keys(player):
    player.director.open(Page("Long", lambda flow: [flow.text(f"Line {n}") for n in range(90)]))
    player.rest()
    tops = [player.find("Line 0").box[1]]
    for scroll in (
        lambda: player.drag("Line 12", (200, 200)),
        lambda: player.send(Wheel(200, 400, 0, 60)),
        lambda: player.press("ArrowDown"),
        lambda: player.press("PageDown"),
    ):
        scroll()
        tops.append(player.find("Line 0").box[1])
    assert tops == sorted(set(tops), reverse=True)
