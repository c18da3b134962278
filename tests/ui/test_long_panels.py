"""A long page is laid out over several frames, and ends up as if it had been laid out in one."""

from functools import partial
from math import inf

import pytest

from game.host.signals import Wheel
from game.ui import scene as scenes
from game.ui.flow import Button
from game.ui.panel import Page
from tests.screens.player import Player


def opened(content, *, wait=True):
    player = Player()
    player.director.open(Page("Long", content))
    if wait:
        player.rest()
    return player


def ledger(pressed, flow):
    for number in range(80):
        flow.text(f"Line {number} " + "and more " * (number % 9))
        flow.buttons(Button(f"Take {number}", partial(pressed.append, number), id=f"take:{number}"))


def test_a_page_spread_over_frames_has_the_nodes_of_one_laid_out_at_once(monkeypatch):
    spread = opened(partial(ledger, []))
    monkeypatch.setattr(scenes, "_ALLOWANCE", inf)
    assert spread.host.nodes == opened(partial(ledger, [])).host.nodes
    assert len(spread.host.nodes) == 163


def test_a_frame_lays_out_only_a_few_lines_and_the_page_is_busy_until_all_are_there():
    laid_out = []

    def line(flow, number):
        laid_out.append(number)
        flow.text(f"Line {number}")

    player = opened(lambda flow: flow.each(line, range(300)), wait=False)
    while not player.has("Line 299"):
        laid_out.clear()
        player.wait(0.02, 0.02)
        assert len(laid_out) <= 8
        assert player.host.busy or player.has("Line 299")


def test_a_kept_row_calls_the_latest_callback():
    pressed = [[], []]
    player = opened(lambda flow: ledger(pressed[-1], flow))
    before = player.director.scene.find("take:70")
    pressed.pop()
    player.press("Tab")
    player.tap("take:70")
    assert player.director.scene.find("take:70") is before
    assert pressed == [[70]]


@pytest.mark.timeout(20)
def test_a_page_whose_sections_are_never_kept_is_still_finished():
    def section(flow, number, callback):
        flow.scene.say(f"Row {number}", flow.take(40))

    player = opened(lambda flow: [flow.keep(section, number, lambda: None) for number in range(60)])
    assert player.has("Row 59")


def test_the_nodes_move_once_when_a_scroll_comes_to_rest():
    player = opened(partial(ledger, []))
    nodes, top = player.host.nodes, player.find("take:0").box[1]
    player.send(*[Wheel(200, 400, 0, 30)] * 10, wait=False)
    assert (player.host.nodes is nodes, player.host.busy) == (True, True)
    player.rest()
    assert player.find("take:0").box[1] == pytest.approx(top - 300)
