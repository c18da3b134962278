"""A table downloads only its own game before it is playable, and Home none."""

import shutil

import pytest
from playwright.sync_api import expect

from game.rules.registry import GAMES
from game.screens.game import tile_of
from tests.browser.hosting import bytes_until_playable, hosted
from web.game_packs import PACKS

pytestmark = pytest.mark.as_released

MAX_BYTES = 1_850_000
FETCHED_EARLY = """() => {
  const [{ startTime }] = performance.getEntriesByName("playable");
  const fetched = performance.getEntries().filter((entry) => entry.responseEnd < startTime);
  return Object.fromEntries(fetched.map((entry) => [entry.name, entry.encodedBodySize]));
}"""


@pytest.mark.parametrize("name", [None, *GAMES])
def test_only_what_the_address_needs_comes_first_and_within_the_size_limit(new_tab, release, name):
    game = new_tab().visit(f"?game={name}" if name else "")
    early = game.page.evaluate(FETCHED_EARLY)
    packs = [each for each in PACKS if any(f"/{each}." in url for url in early)]
    assert packs == ([name] if name else [])
    counted = bytes_until_playable(release, name)
    assert 0.98 * counted < sum(early.values()) <= counted <= MAX_BYTES


def test_a_game_that_could_not_be_fetched_says_so_and_opens_at_the_next_try(new_tab, release, tmp_path):
    shutil.copytree(release, tmp_path / "site", ignore=shutil.ignore_patterns("clash.*"))
    with hosted(tmp_path / "site") as server:
        game = new_tab(server=server).visit()
        play = f"Play {tile_of('clash').title}"
        game.tap(play)
        expect(game.page.locator("#speech")).to_contain_text("Card Clash could not be downloaded")
        server.folder = release
        game.tap(play)
        assert game.has("Skip Guide")
    game.forgive("404")


def test_a_table_plays_without_the_panels_and_says_so_when_one_is_wanted(new_tab, release, tmp_path):
    shutil.copytree(release, tmp_path / "site", ignore=shutil.ignore_patterns("panels.*"))
    with hosted(tmp_path / "site") as server:
        game = new_tab(server=server).visit()
        for name in ("Play Jester", "Skip Guide", "Menu"):
            game.tap(name)
        expect(game.page.locator("#speech")).to_contain_text("That page could not be downloaded")
        server.folder = release
        game.tap("Menu")
        assert game.has("Home")
    game.forgive("404")


def test_an_oddly_spelled_game_still_opens(open_game):
    assert open_game("?game=Leaf_Crown").cards()


def test_games_that_land_in_the_same_second_as_the_first_are_found(new_tab):
    game = new_tab(script="const now = Date.now(); Date.now = () => now;").visit("?game=leaf-crown")
    for name in ("Menu", "Home", "Play Card Clash"):
        game.tap(name)
    assert game.has("Skip Guide")
