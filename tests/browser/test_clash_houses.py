"""Houses, the Gauntlet and the deck builder on the real bundle. Nothing here depends on a card's numbers."""

import re

from game.rules.clash import Options, decks
from game.rules.clash.deck_codes import write_deck
from game.runs import INSTANT, Settings
from game.runs.deck_links import link_to_deck
from game.runs.documents import document, entry_json
from game.screens.clash.game import GAME
from tests.browser.driver import CLIPBOARD, copied

GUIDES = [
    GAME.guide_for(Options(format=format)).flag("clash") for format in ("classic", "houses", "gauntlet")
]
VETERAN = {"settings": document(settings=[entry_json(Settings(speed=INSTANT).flagged(*GUIDES))])}
HINTED = re.compile(
    r"^((Play|Discard|Add|Improve|Remove) Card|Use Power|Attack|Overpay|Keep Hand|Swap \d.*)$"
)


def follow_hint(game):
    game.tap("Hint")
    if game.has(HINTED, disabled=False):
        game.tap(HINTED)
    else:
        game.tap(re.compile("^(End Turn|Keep Deck)$"))


def at_set_up(open_game, contest):
    game = open_game("?game=clash", storage=VETERAN, permissions=CLIPBOARD)
    for name in ("Menu", "New Game", contest):
        game.reach(name)
    return game


def test_hints_win_a_duel_of_the_gauntlet_and_its_spoils_outlast_a_reload(open_game):
    game = at_set_up(open_game, "Gauntlet")
    game.find(re.compile("^Seed"), "textbox").fill("ROAD")
    game.tap("Start")
    for _ in range(120):
        if game.has("Your Spoils", "heading"):
            break
        follow_hint(game)
    game.find("Dismiss").wait_for(state="detached")  # the notice of the run that was set aside
    game.settle()
    before = game.text()
    assert "Your Spoils" in before
    assert game.reload().text() == before
    game.press("1")
    game.tap("Add Card")
    game.tap("Keep Hand")
    game.tap("Your deck")
    assert f"{decks.DECK_SIZE + 1} cards" in game.text()


def test_a_deck_is_built_by_touch_and_a_friend_fights_its_link(open_game):
    game = at_set_up(open_game, "Duel")
    for name in ("Your Decks", "New Deck", "Add Page", "Add Page", "Fill the Rest"):
        game.reach(name)
    game.find("Add Champion").focus()
    game.settle()
    x, y = game.point("Name", "textbox")  # it has scrolled away, and must not lie over the cards
    assert game.page.evaluate(f"document.elementFromPoint({x}, {y}).id") == "canvas"
    for name in ("Share", "Copy Link"):
        game.tap(name)
    friend = open_game(copied(game).removeprefix(game.url), storage=VETERAN)
    assert friend.has(re.compile("^Page, 2 cards"), "img")
    for name in ("Fight It", "Keep Hand", "End Turn"):
        friend.tap(name)
    assert "Round 2," in friend.text()


def test_an_illegal_deck_in_the_address_is_refused_with_its_reason(open_game):
    link = link_to_deck("Short", write_deck("forest", decks.starter("forest")[:5]))
    game = open_game(link)
    assert "A deck needs 20 cards, and this has 5." in game.text() + " ".join(game.spoken())
