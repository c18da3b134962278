import asyncio

from game import app
from game.host.protocol import Address, Viewport
from game.host.signals import Happened
from game.runs import finish, read
from game.screens.leaf_crown.screen import LeafCrownTable
from tests.screens.leaf_crown.scenes import dealt, play_on
from tests.screens.player import SMALL, Bench


def visit(storage):
    host = Bench(Viewport(*SMALL), Address("game=leaf-crown"), storage)
    host.signals.append(Happened("quit"))
    asyncio.run(app.run(host))
    return host


def test_a_crash_is_reported_with_its_moves_and_cannot_recur_at_every_start(monkeypatch):
    player = play_on(dealt(), 3)
    set_table = LeafCrownTable.set_table
    monkeypatch.setattr(
        LeafCrownTable,
        "set_table",
        lambda table, scene: set_table(table, scene) if not table.run.actions else 1 / 0,
    )
    report = visit(player.host.storage).report
    assert report.startswith("ZeroDivisionError")
    assert "seed LEARN-6, 3 moves" in report
    assert finish(read(report)).replay.state == player.run.state
    host = visit(player.host.storage)
    assert (host.report, host.is_playable) == (None, True)
    assert "Bring Back" in [node.name for node in host.nodes]


def test_nothing_is_drawn_once_the_player_is_away():
    player = dealt(size=SMALL)
    player.look()
    player.wait(1)
    assert player._draw_now()
    player.wait(19, 0.1)
    player._draw_now()
    player.wait(5)
    assert not player._draw_now()


def test_an_hour_hidden_in_mid_animation_is_one_short_frame():
    player = dealt()
    player.tap("10 of clubs")
    player.tap("Play Hand", wait=False)
    player.wait(3600, 3600)
    assert player.table.timeline.busy
    player.rest()
    assert (len(player.run.actions), player.has("Royal 11")) == (1, True)
