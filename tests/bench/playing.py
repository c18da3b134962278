"""Frames, stalls and memory while each game is played by touch, on a phone's screen at ratio 2."""

import statistics
import time
from contextlib import contextmanager
from typing import NamedTuple

from game.rules import decide
from game.rules.registry import rules_of
from game.runs.vault import Vault
from tests.browser.driver import GAUGES, NO_WEBGL, Game, new_context
from tests.browser.turns import perform, rehearse
from tests.screens.player import NOW, Shelf

# A seed, the moves made before the measurement starts, and the moves measured. The later stretches have
# full boards and troupes.
STRETCHES = {
    "leaf-crown": [("bench", 0, 4), ("bench", 14, 6)],
    "jester": [("bench", 0, 7), ("bench", 70, 8)],
    "clash": [("bench", 0, 5), ("bench-2", 26, 8)],
}
PAUSE = 300  # milliseconds between taps
RESPONSE = """() => new Promise((resolve) => addEventListener("pointerdown", async () => {
  const { draws, frames } = gauges;
  while (gauges.draws === draws) await new Promise(requestAnimationFrame);
  resolve(gauges.frames - frames);
}, { once: true }))"""


class Played(NamedTuple):
    frame: float  # the 95th percentile of the busier stretch, in milliseconds
    median: float
    stall: float
    memory: float  # MB
    textures: float
    interval: float  # between frames


@contextmanager
def opened(browser, server, address="", script="", **options):
    with new_context(browser, server.origin, ratio=2, motion=True, **options) as context:
        context.add_init_script(GAUGES + script)
        game = Game(context.new_page(), server.url).visit(address)
        yield game
        assert not game.problems, game.problems


def turns_since_playable(game):
    """The milliseconds of every turn that the page's script took, and of those that drew."""
    turns = game.page.evaluate("gauges.turns.splice(0)")
    return [took for took, _ in turns], [took for took, drew in turns if drew]


def surface_median(browser, server):
    # `set_mode` draws through a 2D context, and the shell would have claimed the canvas for WebGL.
    with opened(browser, server, script=NO_WEBGL) as game:
        while game.page.evaluate("gauges.draws") < 50:
            game.page.wait_for_timeout(500)
        return statistics.median(turns_since_playable(game)[1][10:])


def _storage_after(name, seed, moves):
    shelf = Shelf()
    vault = Vault(shelf, lambda: NOW, lambda: 1)
    run = vault.start(rules_of(name), None, seed)
    while len(run.actions) < moves or run.opponent:
        run.act(decide(run.think()).action)
        assert not run.outcome, f"{name} {seed} no longer lasts {moves} moves"
    vault.save(run)
    return shelf


def _play_stretch(browser, server, name, script, seed, start, moves):
    storage, query = _storage_after(name, seed, start), f"game={name}&seed={seed}"
    taps = rehearse(query, moves, storage=Shelf(storage))
    with opened(browser, server, f"?{query}", script, storage=storage) as game:
        began = time.monotonic()
        perform(game, taps, PAUSE)
        took = 1000 * (time.monotonic() - began)
        every, drawn = turns_since_playable(game)
        sizes = game.page.evaluate("[gauges.memory.buffer.byteLength / 1e6, gauges.mostTextureBytes / 1e6]")
    high, median = statistics.quantiles(drawn, n=20)[-1], statistics.median(drawn)
    return Played(high, median, max(every), *sizes, took / len(drawn))


def play(browser, server, name, script=""):
    """The worst of the game's stretches, figure by figure."""
    stretches = [_play_stretch(browser, server, name, script, *stretch) for stretch in STRETCHES[name]]
    return Played(*map(max, zip(*stretches, strict=True)))


def rest(browser, server, name):
    """Draw calls in 3 s while hidden, and after 20 s without input; and frames from a touch to a draw."""

    def draws_in_a_while():
        before = game.page.evaluate("gauges.draws")
        game.page.wait_for_timeout(3000)
        return game.page.evaluate("gauges.draws") - before

    with opened(browser, server, f"?game={name}&seed=bench") as game:
        game.page.evaluate("gauges.hide(true)")
        hidden = draws_in_a_while()
        game.page.evaluate("gauges.hide(false)")
        game.page.wait_for_timeout(20_000)
        idle = draws_in_a_while()
        game.page.evaluate(f"void (window.response = ({RESPONSE})())")
        game.down("Menu")
        return hidden, idle, game.page.evaluate("response")
