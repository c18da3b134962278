"""Performs scenarios in a page, on a phone's screen at ratio 2, and measures them."""

import statistics
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from tests.bench.scenarios import PAUSE
from tests.bench.tracing import MARKS, Trace, traced
from tests.browser.driver import GAUGES, NO_WEBGL, ONE_PIXEL, Game, new_context

FRAME = 1000 / 60  # milliseconds
_MEGABYTES = "[(gauges.memory.buffer.byteLength + gauges.worker.memory) / 1e6, gauges.mostTextureBytes / 1e6]"


class Played(NamedTuple):
    trace: Trace
    memory: float  # of both runtimes, in MB
    textures: float

    @property
    def median(self):
        return statistics.median(frame.cost for frame in self.trace.drawn)

    @property
    def high(self):
        """The 99th percentile of the frames that drew."""
        return statistics.quantiles((frame.cost for frame in self.trace.drawn), n=100, method="inclusive")[-1]

    @property
    def worst(self):
        return max(frame.cost for frame in self.trace.frames)

    @property
    def late_share(self):
        """Of the frames that drew, those whose own work outlasts a frame at 60 a second."""
        return statistics.mean(frame.cost > FRAME for frame in self.trace.drawn)

    @property
    def rate(self):
        """Frames a second by the wall clock, which software GL holds down whatever the game does."""
        pairs = [(first, second) for first, second in pairwise(self.trace.frames) if second.drew_by]
        return 1000 / statistics.mean(second.ended - first.ended for first, second in pairs)

    @property
    def first_effects(self):
        """From each touch until the first frame that heard it, and sank what was touched, has been drawn."""
        return _delays(self.trace.presses, [frame.drew_by for frame in self.trace.drawn])

    @property
    def whole_effects(self):
        """From each lifted finger until the scene that it led to has all its pictures."""
        return _delays(self.trace.releases, self.trace.new_scenes)


def _delays(causes, effects):
    """A cause that had no effect before the next cause, as when a fling ends, has no delay."""
    spans = pairwise([*causes, float("inf")])
    firsts = ((start, next((each for each in effects if start < each < end), None)) for start, end in spans)
    return [effect - start for start, effect in firsts if effect]


@contextmanager
def opened(browser, server, address="", script=ONE_PIXEL, **options):
    with new_context(browser, server.origin, ratio=2, motion=True, **options) as context:
        context.add_init_script(GAUGES + MARKS + script)
        game = Game(context.new_page(), server.url).visit(address)
        yield game
        assert not game.problems, game.problems


def surface_median(browser, server):
    # `set_mode` draws through a 2D context, and the shell would have claimed the canvas for WebGL.
    with opened(browser, server, script=NO_WEBGL) as game, traced(browser, game.page) as trace:
        while game.page.evaluate("gauges.draws") < 50:
            game.page.wait_for_timeout(500)
    return statistics.median(frame.cost for frame in trace.drawn[5:])


def play(browser, server, scenario, slowed=1):
    with opened(browser, server, f"?{scenario.query}", storage=scenario.storage) as game:
        game.page.evaluate("gauges.worker.started")
        game.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        with traced(browser, game.page) as trace:
            for step in scenario.steps:
                game.page.wait_for_timeout(PAUSE)
                game.page.evaluate("(name) => console.timeStamp(`step ${name}`)", step.name)
                step.perform(game)
            game.page.evaluate("console.timeStamp('step resting')")
            game.page.wait_for_timeout(2500)  # which is when garbage is collected
        assert trace.worker_cost, "the worker did nothing, or the trace does not show it"
        return Played(trace, *game.page.evaluate(_MEGABYTES))


def rest(browser, server, name):
    """Frames drawn and the worker's milliseconds: in 3 s while hidden, and in 3 s after 20 s idle."""

    def in_a_while():
        with traced(browser, game.page) as trace:
            game.page.wait_for_timeout(3000)
        return len(trace.drawn), trace.worker_cost

    with opened(browser, server, f"?game={name}&seed=bench") as game:
        game.page.evaluate("gauges.worker.started")
        game.page.evaluate("gauges.hide(true)")
        game.page.wait_for_timeout(500)  # the worker finishes the slice that it has begun
        hidden = in_a_while()
        game.page.evaluate("gauges.hide(false)")
        game.page.wait_for_timeout(20_000)
        return *hidden, *in_a_while()
