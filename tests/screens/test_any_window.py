"""A window of any size shows something, and all of a layout can be reached in it."""

from random import Random

import pygame
import pytest

from game.host.protocol import Viewport
from game.host.signals import Pointer, Wheel
from game.ui.geometry import Box
from game.ui.panel import Page
from game.ui.window import LEAST_LANDSCAPES, LEAST_PORTRAIT, Window
from tests.screens.audit import any_size
from tests.screens.player import PHONE, Player

ZOOMED = 320, 256  # a laptop at 400%


def test_a_layout_is_never_smaller_than_screens_are_made_for_and_all_of_it_can_be_seen():
    dice = Random(1)
    for _ in range(3000):
        size = any_size(dice)
        window = Window(Viewport(*size))
        width, height, *_ = window.layout
        least = (LEAST_PORTRAIT,) if height > width else LEAST_LANDSCAPES
        assert any(width >= across and height >= down for across, down in least), size
        if size[0] >= 32:
            assert width * window.scale == pytest.approx(size[0], abs=1), size
        if size[0] >= 320:
            assert window.scale >= 0.85, size


@pytest.mark.parametrize("query", ["", "game=leaf-crown", "game=jester", "game=clash"])
def test_the_smallest_and_thinnest_windows_are_drawn(query):
    player = Player(query, ZOOMED)
    for size in (ZOOMED, (1, 1), (2400, 3), (3, 2400), (844, 200)):
        player.resize(size)
        picture = player.look(settled=False)
        assert picture.size == size
        assert min(size) < 200 or pygame.mask.from_threshold(picture, "white", (90, 90, 160)).count() > 50


@pytest.mark.parametrize("size", [ZOOMED, (844, 200), (600, 330), (200, 400)])
def test_keys_bring_every_control_into_the_window_and_a_tap_on_its_node_presses_it(size):
    player = Player("", size)
    player.set_up("jester")
    for _ in player.director.scene.inputs:
        player.press("Tab")
        box = Box(*player.find(player.host.focus).box)
        assert Box(0, 0, *size).holds(box.cx, box.cy), player.host.focus
    player.press("Tab")
    close = Box(*player.find("Close").box)
    player.tap_at(close.cx, close.cy)
    assert player.dialog is None


def test_a_small_dialog_opens_in_view():
    player = Player("", ZOOMED)
    player.send(Wheel(100, 100, 0, 900))
    player.director.open(Page("Note", lambda flow: flow.text("Hello")))
    player.rest()
    assert 0 < Box(*player.find("Hello").box).bottom < ZOOMED[1]


def test_a_short_window_keeps_text_at_full_size_and_scrolls_by_wheel_and_finger():
    player = Player("", ZOOMED)
    assert player.find("Settings").box[3] >= 44
    top = player.find("Settings").box[1]
    player.send(Wheel(100, 100, 0, 50))
    assert player.find("Settings").box[1] == pytest.approx(top - 50)
    player.send(*(Pointer("down", 100, 200, True), *(Pointer("move", 100, y, True) for y in (170, 140))))
    player.send(Pointer("up", 100, 140, True))
    assert player.find("Settings").box[1] == pytest.approx(top - 110)
    player.resize(PHONE)
    assert player.host.nodes == Player("", PHONE).host.nodes
