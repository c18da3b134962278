"""The page round the game: its size, its policy, and what it does when the browser lets it down."""

from io import BytesIO

import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.driver import CARD, DESKTOP, GAUGES, NO_WEBGL
from web.cache import npm
from web.runtime.build import toolchain

TABLE = "?game=leaf-crown&seed=shell"


def likeness(game, other=None):
    """A thumbnail of the screen; or, given an earlier one, the mean difference of a channel from it."""
    picture = pygame.image.load(BytesIO(game.page.screenshot()))
    small = pygame.image.tobytes(pygame.transform.smoothscale(picture, (24, 48)), "RGB")
    return small if other is None else sum(abs(a - b) for a, b in zip(small, other, strict=True)) / len(small)


def test_the_canvas_is_sharp_fills_the_screen_and_follows_a_rotation(open_game):
    game = open_game(TABLE, ratio=3)
    facts = "({ width, height, clientWidth }) => [width, height, clientWidth, document.body.scrollHeight]"
    assert game.page.locator("canvas").evaluate(facts) == [780, 1688, 390, 844]
    game.resize(844, 390)
    assert game.page.locator("canvas").evaluate(facts) == [1688, 780, 844, 390]
    x, y = game.point("Play Hand")
    assert 0 < x < 844
    assert 0 < y < 390
    assert game.page.evaluate(f"document.elementFromPoint({x}, {y}).textContent") == "Play Hand"


def test_nothing_acts_twice_and_nothing_sticks(open_game):
    game = open_game(TABLE)
    first, second = game.cards()[:2]
    game.tap(first)
    assert game.cards(pressed=True) == [first]

    game.down(second)
    game.fingers("Cancel")
    game.down(second)
    game.resize(844, 390)
    game.up()
    assert game.cards(pressed=True) == [first]

    game.fingers("Start", game.point(first), game.point(second))
    game.up()
    assert game.cards(pressed=True) == []

    game.tap(first)
    at = game.point("Play Hand")
    for _ in range(8):
        game.page.touchscreen.tap(*at)
    game.settle()
    calm = open_game(TABLE)
    calm.tap(first)
    calm.tap("Play Hand")
    assert game.cards() == calm.cards() != []
    assert first not in game.cards()


def test_an_hour_hidden_draws_nothing_and_changes_nothing(new_tab):
    game = new_tab(script=GAUGES, motion=True)
    game.page.clock.install()
    game.visit(TABLE)
    hand = game.cards()
    game.down(hand[0])
    before = game.page.evaluate("gauges.hide(true), gauges.draws")
    game.page.clock.fast_forward("01:00:00")
    game.settle(wait=False)  # a page that was busy as it was hidden stays so
    assert game.page.evaluate("gauges.draws") == before > 0
    game.page.evaluate("gauges.hide(false)")
    game.up()
    assert game.page.evaluate("gauges.draws") > before
    assert (game.cards(), game.cards(pressed=True)) == (hand, [])


@pytest.mark.pixels
def test_a_lost_context_comes_back_whether_or_not_the_browser_restores_it(open_game):
    game = open_game(TABLE)
    hand, picture = game.cards(), likeness(game)
    for restore in "setTimeout(() => loser.restoreContext(), 100)", "":
        old = game.page.locator("canvas").element_handle()
        old.evaluate(f"""(canvas) => {{
            const loser = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
            loser.loseContext();
            {restore}
        }}""")
        old.wait_for_element_state("hidden")
        game.settle()
        assert likeness(game, picture) < 3
    game.tap(hand[0])
    assert (game.cards(), game.cards(pressed=True)) == (hand, hand[:1])


@pytest.mark.pixels
def test_a_context_lost_while_loading_is_replaced(open_game):
    lose_the_first = """{
      const real = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (...all) {
        HTMLCanvasElement.prototype.getContext = real;
        const context = real.apply(this, all);
        context.getExtension("WEBGL_lose_context").loseContext();
        return context;
      };
    }"""
    assert max(likeness(open_game(TABLE, script=lose_the_first))) > 200


@pytest.mark.pixels
def test_the_game_plays_without_webgl(open_game):
    game = open_game(TABLE, script=NO_WEBGL)
    assert likeness(game, likeness(open_game(TABLE))) < 6
    game.resize(400, 800)
    card = game.cards()[0]
    game.tap(card)
    game.tap("Play Hand")
    assert card not in game.cards()


def test_an_exception_shows_a_report_to_copy_and_keeps_the_run(open_game):
    game = open_game(TABLE, permissions=["clipboard-read", "clipboard-write"])
    game.tap(game.cards()[0])
    game.tap("Play Hand")
    hand = game.cards()
    game.page.evaluate("""() => {
        const { call } = host;
        host.call = (name, json) => (name === "poll" ? '[["Nonsense"]]' : call(name, json));
    }""")
    expect(game.fault).to_contain_text("stopped unexpectedly")
    assert "Nonsense" in game.report
    assert "seed shell, 1 move" in game.report.lower()
    game.page.get_by_role("button", name="Copy report").click()
    expect(game.fault).to_contain_text("Copied")
    assert game.page.evaluate("navigator.clipboard.readText()") == game.report
    with game.page.expect_navigation():
        game.page.get_by_role("button", name="Retry").press("Enter")
    assert game.wait_until_playable().cards() == hand
    game.forgive("Nonsense")


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream"])
def test_a_missing_feature_is_named(new_tab, feature):
    game = new_tab(script=f"delete window.{feature}")
    game.page.goto(game.url)
    expect(game.fault).to_contain_text(f"lacks {feature}")


def test_opened_as_a_file_it_says_what_to_do(new_tab, release):
    game = new_tab(origins=["file:"])
    game.page.goto((release / "index.html").as_uri())
    expect(game.fault).to_contain_text("python3 -m http.server")


def test_the_policy_allows_no_other_code_and_no_other_origin(open_game, site):
    game = open_game()
    refused = game.page.evaluate(
        """async (elsewhere) => {
        const refused = [];
        addEventListener("securitypolicyviolation", (event) => refused.push(event.blockedURI));
        document.head.appendChild(document.createElement("script")).text = "window.ran = true";
        await fetch(elsewhere).catch(() => {});
        setTimeout("window.ran = true");
        while (refused.length < 3 && !window.ran) await new Promise(requestAnimationFrame);
        return refused;
    }""",
        elsewhere := f"http://localhost:{site.server_port}/",
    )
    assert sorted(refused) == ["eval", elsewhere, "inline"]
    game.forgive("Content Security Policy")


def test_back_closes_a_panel_then_leaves_the_table_then_the_page(open_game):
    game = open_game(TABLE)
    game.tap("Rules")
    for role, name in ("dialog", None), ("button", "Play Hand"):
        assert game.has(name, role)
        game.page.evaluate("history.back()")
        expect(game.find(name, role)).to_have_count(0)
        game.settle()
        game.settle()
    assert game.page.url == game.url
    game.page.go_back()
    assert game.page.url == "about:blank"


def test_tab_goes_round_a_dialog(open_game):
    game = open_game(TABLE, DESKTOP, touch=False)
    game.tap("Menu")
    buttons, seen = game.names(), []
    for _ in range(len(buttons) + 1):
        game.page.keyboard.press("Tab")
        seen.append(game.page.evaluate("document.activeElement.textContent"))
    assert set(seen) == set(buttons)
    assert seen[0] == seen[-1]


@pytest.mark.parametrize("address", ["", TABLE, "?game=jester&seed=shell", "?game=clash&seed=shell"])
def test_axe_finds_nothing(open_game, address):
    axe = (npm("axe-core@4.14.1", toolchain()) / "axe.min.js").read_text(encoding="utf-8")
    game = open_game(address, script=axe)

    def violations():
        found = game.page.evaluate("axe.run({ preload: false }).then((result) => result.violations)")
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]

    game.page.locator("#loading-screen").wait_for(state="hidden")
    assert violations() == []
    if address == TABLE:
        game.tap(game.find(CARD).first)
        for panel in "Settings", "Import":
            game.tap("Menu")
            game.tap(panel)
            assert violations() == []
            game.press("Escape")
            if game.has(role="dialog"):
                game.press("Escape")
