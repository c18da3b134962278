"""The daily on the real bundle: the browser's own time zone, and the same deals as on any other device."""

from game.rules.registry import GAMES
from game.runs import export_run
from tests.browser.driver import PREFIX
from tests.runs.dailies import deal_of, dealt, proof_of
from tests.runs.helpers import DAY, FakeStorage

GAME = "leaf-crown"
TODAY = 20_833  # 2027-01-15
NOW = TODAY * DAY - 2 * 3600  # 11:00 in Auckland's summer, and still the day before in UTC
CLOCK = f"{{ const now = Date.now, shift = {NOW}000 - now(); Date.now = () => now() + shift; }}"


def test_the_page_finds_the_same_deals_for_its_own_day_and_awards_the_medal(new_tab):
    storage, proof = FakeStorage(), proof_of(GAME, TODAY)
    storage.now = TODAY * DAY
    nearly = dealt(storage.vault())
    for action in proof.actions[:-1]:
        nearly.act(action)
    saved = {f"data/run/{GAME}-daily": export_run(nearly)}
    game = new_tab(script=CLOCK, timezone_id="Pacific/Auckland", storage=saved).visit()
    for name in GAMES:
        game.frame.wait_for_function("(key) => localStorage.getItem(key)", arg=f"{PREFIX}data/deals/{name}")
        deal = deal_of(name, TODAY)
        assert game.stored()[f"data/deals/{name}"].splitlines()[0] == f"{deal.seed} {deal.par}"
    game.tap("Daily Deal Leaf Crown")
    game.tap("Hint")  # which is the move of the bot that set par
    game.press("Enter")
    assert {"Gold Medal", "Daily streak: 1 day"} <= set(game.text().split("\n"))
    assert any(f"New deals in {time}" in game.text() for time in ("13 h 0 min", "12 h 5"))
