"""Browsers, frames and screen readers that differ from a plain Chromium, as far as it can imitate them."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP
from tests.browser.hosting import hosted

TABLE = "?game=leaf-crown&seed=elsewhere"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 CriOS/126.0 Safari/604.1"
)
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"
PERSIST = "window.asked = 0; navigator.storage.persist = async () => (asked++, Boolean(window.grants));"


def ask(game, service, *arguments):
    return game.frame.evaluate("([name, all]) => host.call(name, JSON.stringify(all))", [service, arguments])


@contextmanager
def framed(new_tab, release, folder, sandbox, **options):
    """The game in a frame of another site's page."""
    with hosted(release) as files, hosted(folder) as embedder:
        source = files.url.replace("127.0.0.1", "localhost")
        (folder / "index.html").write_text(
            f"""<link rel="icon" href="data:,">
            <iframe src="{source}{TABLE}" width="960" height="600" sandbox="{sandbox}"></iframe>"""
        )
        game = new_tab(DESKTOP, touch=False, server=embedder, origins=[source], **options)
        game.page.goto(game.url)
        game.frame = game.page.frames[1]
        yield game


def test_on_an_iphone_the_player_is_warned_at_home_unless_the_saves_are_safe(open_game):
    game = open_game(TABLE, user_agent=IPHONE, script=PERSIST)
    assert game.page.evaluate("asked") == 1
    for name in game.cards()[0], "Play Hand", "Menu", "Home":
        game.tap(name)
    expect(game.find("Keep Them")).to_be_attached()
    game.settle()
    game.tap("Keep Them")
    assert "Add to Home Screen" in game.text()

    game.page.evaluate("navigator.standalone = true")
    assert ask(game, "savesRisk") == "null"
    game.page.evaluate("navigator.standalone = false, window.grants = true")
    ask(game, "askToPersist", True)
    assert ask(game, "savesRisk") == "null"


def test_firefox_puts_the_question_to_the_player_so_it_is_asked_once_and_not_at_the_start(open_game):
    game = open_game(user_agent=FIREFOX, script=PERSIST)
    assert game.page.evaluate("asked") == 0
    for _ in range(2):
        ask(game, "askToPersist", True)
    assert (game.page.evaluate("asked"), ask(game, "savesRisk")) == (1, "null")


def test_a_frame_with_no_origin_says_what_it_lacks(new_tab, release, tmp_path):
    with framed(new_tab, release, tmp_path, "allow-scripts") as game:
        expect(game.fault).to_contain_text("allow-same-origin")
        expect(game.fault).not_to_contain_text("connection")
        game.page.close()
    game.forgive("CORS|ERR_FAILED")


def test_in_safari_an_embeds_saves_are_at_risk(new_tab, release, tmp_path):
    with framed(new_tab, release, tmp_path, "allow-scripts allow-same-origin", user_agent=IPHONE) as game:
        assert ask(game.wait_until_playable(), "savesRisk") == '"embed"'


def test_an_old_iphone_is_told_to_update_and_not_to_change_browsers(new_tab):
    game = new_tab(user_agent=IPHONE, script="delete window.DecompressionStream")
    game.page.goto(game.url)
    expect(game.fault).to_contain_text("iOS 16.4")
    expect(game.fault).not_to_contain_text("Chrome")


def test_text_and_files_leave_by_the_ways_that_ios_allows(open_game):
    game = open_game(
        script="""
        delete Navigator.prototype.clipboard;
        addEventListener("copy", () => (window.selected = String(getSelection())), true);
        Object.assign(navigator, {
          standalone: true,
          canShare: () => true,
          share: async ({ files }) => (window.shared = [files[0].name, await files[0].text()]),
        });"""
    )
    ask(game, "copy", "a link")
    expect(game.page.get_by_text("Copied to the clipboard.").first).to_be_attached()
    assert game.page.evaluate("selected") == "a link"
    ask(game, "saveFile", "run.json", "{}")
    expect(game.page.get_by_text("Handed to the app").first).to_be_attached()
    assert game.page.evaluate("shared") == ["run.json", "{}"]


@pytest.mark.parametrize("touch", [True, False])
def test_a_finger_finds_each_node_and_every_way_of_pressing_one_acts_once(open_game, touch):
    game = open_game(TABLE, touch=touch)
    for name in [*game.cards(), "Play Hand", "Menu"]:
        x, y = game.point(name)
        assert game.page.evaluate(f"document.elementFromPoint({x}, {y}).textContent") == name

    first, second, third = game.cards()[:3]
    game.tap(first)
    game.tap(second)
    game.tap(second)
    assert game.cards(pressed=True) == [first]
    assert game.page.evaluate("document.activeElement.id") == "canvas"

    # As Chromium does for TalkBack: a press by no real pointer, and then the click.
    for event in "pointerdown", "pointerup", "click":
        game.find(third).dispatch_event(event, {"pointerId": 1, "pointerType": "mouse"})
    game.settle()
    assert game.cards(pressed=True) == [first, third]


def test_a_finger_does_not_find_rows_that_have_scrolled_out_of_their_panel(open_game):
    game = open_game("", (390, 568))
    game.tap("Settings")
    game.find("Credits and Licences").focus()
    game.settle()
    x, y = game.point("Close")
    found = game.page.evaluate(f"document.elementsFromPoint({x}, {y}).map((each) => each.textContent)")
    assert found[:2] == ["Close", ""]  # and then the canvas
    assert game.page.evaluate(f"document.elementFromPoint(195, {y}).textContent") == "Settings"
    assert game.find(role="slider").first.bounding_box()["y"] < y
