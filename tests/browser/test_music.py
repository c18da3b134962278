"""Music on the real bundle, watched through the Web Audio calls that the page makes."""

import pytest

from tests.browser.hosting import hosted
from tests.browser.test_hosting import INSTALLED

pytestmark = pytest.mark.as_released

# Effects start at once, with a time of 0. The music's notes are given a time on the audio clock.
LISTEN = """
window.notes = [];
window.effects = 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when, ...rest) {
  window.heardOn = this.context;
  if (when) notes.push({ when, lead: when - this.context.currentTime });
  else effects++;
  start.call(this, when, ...rest);
};
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};"""


def until(game, condition):
    game.frame.wait_for_function(f"() => {condition}", polling=100)


def hear_more(game):
    until(game, f"notes.length > {game.frame.evaluate('notes.length') + 3}")


def stays_silent(game):
    game.page.wait_for_timeout(600)  # what was under way stops
    count = game.frame.evaluate("notes.length")
    game.page.wait_for_timeout(2500)
    return game.frame.evaluate("notes.length") == count


@pytest.fixture
def playing(open_game):
    game = open_game(script=LISTEN)
    game.tap("Settings")
    hear_more(game)
    return game


def test_it_is_fetched_after_the_game_is_playable(playing):
    earliest, playable = playing.frame.evaluate(
        """[Math.min(...performance.getEntriesByType("resource")
              .filter(({ name }) => /sounds|audio/.test(name)).map(({ startTime }) => startTime)),
            performance.getEntriesByName("playable")[0].startTime]"""
    )
    assert playable <= earliest < 1e9


def test_mute_stops_it(playing):
    playing.tap("Mute", "switch")
    assert stays_silent(playing)
    playing.tap("Mute", "switch")
    hear_more(playing)


def test_a_hidden_page_gives_up_its_context_and_makes_another(playing):
    playing.frame.evaluate("window.first = heardOn; hide(true)")
    until(playing, "first.state === 'closed'")
    assert stays_silent(playing)
    playing.frame.evaluate("hide(false)")
    until(playing, "heardOn !== first && heardOn.state === 'running'")


def test_a_context_whose_clock_has_stopped_is_replaced(playing):
    playing.frame.evaluate("window.first = heardOn")
    playing.frame.evaluate("void Object.defineProperty(first, 'currentTime', { value: first.currentTime })")
    until(playing, "heardOn !== first && first.state === 'closed'")


def test_it_stops_when_the_page_has_long_been_idle_and_returns_at_a_tap(playing):
    playing.frame.evaluate(
        "{ const now = performance.now.bind(performance); performance.now = () => now() + 2e5; }"
    )
    until(playing, "heardOn.state === 'suspended'")
    playing.tap("Close")
    hear_more(playing)


def test_notes_are_handed_over_well_before_a_late_frame_could_matter(playing):
    until(playing, "notes.some(({ lead }) => lead > 1.5)")
    assert playing.frame.evaluate("notes.every(({ lead }) => lead > -0.05)")


def test_a_table_that_was_never_visited_has_its_music_offline(new_tab, release):
    with hosted(release) as server:
        game = new_tab(server=server, service_workers="allow", script=LISTEN).visit()
        game.page.evaluate(INSTALLED)
    game.devtools.send("Network.clearBrowserCache")
    game.visit("?game=clash&seed=offline")
    game.tap("Menu")
    hear_more(game)
