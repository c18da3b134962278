"""Jobs in the Web Worker, and play without it."""

import pytest

from game.runs import Settings
from game.runs.documents import document, entry_json
from tests.browser.driver import GAUGES, INSTANTLY, ONE_PIXEL
from tests.browser.turns import perform, rehearse

NO_WORKERS = "window.Worker = class { constructor() { throw new DOMException('refused', 'SecurityError') } };"
# With the worker up, this has everything painted again.
LOSE_TEXTURES = """() => {
  const { call } = host;
  host.call = (name, json) => {
    if (name !== "poll") return call(name, json);
    host.call = call;
    return JSON.stringify([...JSON.parse(call(name, json) || "[]"), ["Happened", "textures_lost"]]);
  };
}"""


def with_worker(open_game, address, script=ONE_PIXEL, **options):
    game = open_game(address, script=GAUGES + script, **options)
    game.page.evaluate("gauges.worker.started")
    game.settle()
    return game


def replies(game, kind):
    return game.page.evaluate("(kind) => gauges.worker.replies[kind] ?? 0", kind)


@pytest.mark.parametrize("name", ["leaf-crown", "jester", "clash"])
@pytest.mark.pixels
def test_the_worker_gives_the_same_pixels_and_advice(open_game, name):
    address = f"?game={name}&seed=worker"
    # A tip leaves by the clock, so one tab might show it and the other not.
    no_tips = {"settings": document(settings=[entry_json(Settings(flags=("tip:landscape",)))])}
    helped = with_worker(open_game, address, script="", storage=no_tips)
    alone = open_game(address, script=NO_WORKERS, storage=no_tips)
    helped.page.evaluate(LOSE_TEXTURES)
    helped.settle()
    assert replies(helped, "pixels") > 20
    for game in helped, alone:
        game.page.locator("#loading-screen").wait_for(state="hidden")
    assert helped.page.screenshot() == alone.page.screenshot()
    for game in helped, alone:
        game.tap("Hint")
    assert " ".join(helped.spoken()) == " ".join(alone.spoken())
    assert helped.names(pressed=True) == alone.names(pressed=True)
    assert (replies(helped, "done") > 0, replies(helped, "failed")) == (True, 0)


def test_killing_the_worker_in_mid_game_loses_nothing(open_game):
    query = "game=clash&seed=worker"
    taps = rehearse(query, 6)
    killed = with_worker(open_game, f"?{query}", storage=INSTANTLY)
    perform(killed, taps[:3])
    # It dies without a word, with a job in its hands.
    killed.page.evaluate("""() => {
        const { real } = gauges.worker;
        real.postMessage = () => real.terminate();
    }""")
    perform(killed, taps[3:])
    spared = with_worker(open_game, f"?{query}", storage=INSTANTLY)
    perform(spared, taps)
    assert replies(spared, "done") > replies(killed, "done")
    # Where one announcement ends and the next begins depends on the frames.
    assert " ".join(killed.spoken()) == " ".join(spared.spoken())


def test_the_worker_starts_after_the_game_is_playable_and_waits_while_the_page_is_hidden(open_game):
    game = with_worker(open_game, "?game=leaf-crown&seed=worker")
    assert game.page.evaluate("gauges.worker.madeAt > performance.getEntriesByName('playable')[0].startTime")
    x, y = game.point("Rules")
    # The page is hidden just as the panel's pictures are ordered.
    game.page.evaluate("""() => {
        const { real } = gauges.worker;
        real.postMessage = (message) => {
            delete real.postMessage;
            gauges.hide(true);
            real.postMessage(message);
        };
    }""")
    game.page.touchscreen.tap(x, y)
    game.page.wait_for_timeout(300)
    before = replies(game, "pixels")
    game.page.wait_for_timeout(700)
    assert game.page.evaluate("document.hidden")
    assert replies(game, "pixels") == before
    game.page.evaluate("gauges.hide(false)")
    game.settle()
    assert replies(game, "pixels") > before
    assert game.has(role="dialog")
