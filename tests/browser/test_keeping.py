"""No run is lost: each fault is provoked in a real browser."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from game.rules.registry import GAMES, rules_of
from game.runs import Run, export_run
from game.runs.upgrades import version
from game.screens.game import tile_of
from tests.advice import bot_move
from tests.browser.driver import CLIPBOARD, copied
from tests.browser.test_leaf_crown import ADDRESS, native, play, shows

BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("no", "SecurityError"); },
});"""
DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "save.json"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; )
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def under_way(name, moves=6):
    rules = rules_of(name)
    run = Run(rules, rules.options_type(), "KEPT")
    while len(run.actions) < moves or run.opponent:
        run.act(bot_move(run))
    return run


def exported(game):
    game.tap("Menu")
    game.tap("Export")
    text = game.find("Exported JSON", "textbox").input_value()
    game.press("Escape", "Escape")
    return text


def position(text):
    run = json.loads(text)["runs"][0]
    return run["seed"], run["actions"], run["state"]


def test_a_tab_killed_in_mid_animation_resumes_at_that_move(new_tab, open_game):
    game, run = open_game(ADDRESS, motion=True), native()
    game.tap("10 of clubs")
    game.tap("Play Hand", wait=False)
    assert game.frame.locator("#mirror").get_attribute("aria-busy") == "true"
    other = new_tab(beside=game)
    game.page.close(run_before_unload=False)
    run.act(rules_of("leaf-crown").action_types[0]((29,)))
    assert shows(other.visit(ADDRESS), run)


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_storage_play_goes_on_the_player_is_told_once_and_export_works(open_game, fault):
    game, run = open_game(ADDRESS, script=BLOCKED if fault == "blocked" else None), native()
    if fault == "full":
        game.frame.evaluate(FILL)
    play(game, run, 3)
    assert shows(game, run)
    assert sum("unless you export it" in said for said in game.spoken()) == 1
    assert position(exported(game)) == position(export_run(run))


def test_a_damaged_save_is_kept_and_the_last_good_one_offered(open_game):
    run = under_way("leaf-crown")
    good = export_run(run)
    stored = {"data/run/leaf-crown": good[:-40], "data/backup/leaf-crown": good}
    game = open_game("?game=leaf-crown", storage=stored)
    assert "cut short" in game.text()
    game.tap("Bring Back")
    assert shows(game, run)
    assert good[:-40] in game.stored().values()


def test_a_newer_save_is_left_alone(open_game):
    newer = export_run(under_way("leaf-crown")).replace(f'"version":{version()}', '"version":99')
    game = open_game("?game=leaf-crown", storage={"data/run/leaf-crown": newer})
    assert "newer version" in game.text()
    assert game.stored()["data/run/leaf-crown"] == newer


def test_the_browser_cleans_a_seed_as_python_does(open_game):
    typed = "vie\u0323\u0302t\u200b \u304b\u3099"
    game = open_game(f"?game=leaf-crown&seed={quote(typed)}")
    run = Run(rules_of("leaf-crown"), rules_of("leaf-crown").options_type(), typed)
    assert run.seed == "VIỆT が"
    assert position(game.stored()["data/run/leaf-crown"]) == position(export_run(run))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-be", "utf-32-le"])
def test_a_file_opens_in_any_encoding(open_game, encoding):
    run, game = under_way("leaf-crown"), open_game()
    game.frame.evaluate(DROP, list(export_run(run).encode(encoding)))
    expect(game.frame.locator("#mirror")).to_contain_text("Play Hand")
    assert position(game.stored()["data/run/leaf-crown"]) == position(export_run(run))


def test_two_tabs_follow_each_other_and_lose_nothing(new_tab, open_game):
    first, run = open_game(ADDRESS), native()
    play(first, run, 1)
    second = new_tab(beside=first).visit(ADDRESS)
    play(second, run, 1)
    first.page.bring_to_front()
    expect(first.frame.locator("#mirror")).to_contain_text("another tab")
    first.settle()
    play(first, run, 1)
    assert position(first.stored()["data/run/leaf-crown"]) == position(export_run(run))


@pytest.mark.parametrize("name", GAMES)
def test_a_link_made_in_one_profile_reaches_the_same_state_in_another(open_game, name):
    run = under_way(name)
    sender = open_game(f"?game={name}", storage={f"run/{name}": export_run(run)}, permissions=CLIPBOARD)
    sender.tap("Menu")
    sender.tap("Share")
    sender.tap("More")
    sender.tap("Copy Link")
    link = copied(sender)
    assert link.startswith(f"{sender.url}#r=")
    own = export_run(Run(run.rules, run.options, "OWN"))
    viewer = open_game(link.removeprefix(sender.url), storage={f"run/{name}": own})
    viewer.drag(viewer.find("Move", "slider"), viewer.point("Home")._replace(x=389))
    assert viewer.stored()[f"data/run/{name}"] == own
    viewer.tap("Take Over")
    assert position(viewer.stored()[f"data/run/{name}"]) == position(export_run(run))


def test_everything_goes_to_a_file_and_comes_back_in_another_profile(open_game, tmp_path):
    runs = {name: under_way(name) for name in GAMES}
    first = open_game(storage={f"run/{name}": export_run(run) for name, run in runs.items()})
    first.tap("Settings")
    first.find("Export All").focus()
    first.press("Enter")
    with first.page.expect_download() as download:
        first.tap("Save File")
    file = tmp_path / "from-windows.json"
    file.write_text(
        json.dumps(json.loads(download.value.path().read_text()), indent=2), "utf-16", newline="\r\n"
    )
    second = open_game()
    second.tap("Settings")
    second.tap("Open Link")
    with second.page.expect_file_chooser() as chooser:
        second.tap("Choose File")
    chooser.value.set_files(file)
    for name, run in runs.items():
        expect(second.find(f"Continue {tile_of(name).title}")).to_be_attached()
        assert position(second.stored()[f"data/run/{name}"]) == position(export_run(run))


def test_pasted_text_that_is_refused_says_why_and_stays_text(open_game):
    game = open_game()
    before, text = game.stored(), export_run(under_way("leaf-crown"))
    game.tap("Settings")
    game.tap("Open Link")
    game.find("Paste a link or an export", "textbox").fill(text.replace("leaf-crown", "<img src=x>"))
    game.settle()
    game.tap("Open")
    assert "This save is damaged: there is no game called '<img src=x>'." in game.text()
    assert game.frame.locator("#mirror img, #speech img").count() == 0
    assert game.stored() == before
