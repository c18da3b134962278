"""Jester in the real bundle, by touch and by keys."""

import re

import pytest

from game.rules.jester import Play, Use
from game.rules.jester.classic import CLASSIC
from tests.advice import bot_move
from tests.browser.driver import CARD, DESKTOP, PHONE, Point
from tests.screens.jester.scenes import SEED, fast_forwarded

ADDRESS = f"?{SEED}"


def tap(game, *names):
    for name in names:
        game.tap(name)


def saved(until=lambda _: True):
    """The storage of a run that the bot has played natively up to a point, and that run."""
    player = fast_forwarded(until)
    return dict(player.host.storage), player.run


@pytest.mark.as_released
def test_an_act_a_shop_and_a_boss_by_touch(open_game):
    game = open_game(ADDRESS, PHONE, storage=saved()[0])
    game.drag("King of hearts", Point(195, game.point("King of hearts").y - 150))
    tap(
        game,
        "King of spades",
        "Play Hand",
        "Jack of spades",
        "Ace of clubs",
        "7 of spades",
        "5 of clubs",
        "Discard",
    )
    tap(game, *(f"{rank} of hearts" for rank in ("Queen", 10, 9, 7, 4)), "Play Hand")
    assert "Payout $7" in game.text()

    tap(game, "Matchmaker", "Buy for $3", "Wigmaker", "Buy for $4")
    game.drag("Wigmaker", "Matchmaker")
    assert game.names(re.compile("maker$")) == ["Wigmaker", "Matchmaker"]
    before = game.text()
    assert game.reload().text() == before

    game.reach("Mask Pack")
    game.tap("Buy for $4")
    assert "Choose one mask" in game.reload().text()
    tap(game, "La Signora", "Use")
    assert any("is now level 2" in line for line in game.spoken())

    tap(game, "Next Act", "9 of diamonds", "9 of hearts", "4 of diamonds", "4 of spades", "Play Hand")
    tap(game, "Scapino", "Buy for $3", "Writ of Largesse", "Buy for $3", "Next Act")
    assert "The Queen of Hearts. Hearts and Wild cards are debuffed." in game.text()
    tap(game, "Scapino", "Use", CARD, "Writ of Largesse", "Use")
    assert "Masks and decrees: 0 of 2" in game.text()


def test_both_endings_by_touch(open_game):
    storage, run = saved(lambda view: view.act == CLASSIC.acts - 1 and view.hand)
    game = open_game(ADDRESS, PHONE, storage=storage)
    while len(run.view().scores) < CLASSIC.acts:
        action, view = bot_move(run), run.view()
        tap(game, *(view.cards[card].name for card in action.cards))
        if isinstance(action, Use):
            tap(game, view.ruleset.goods[view.items[action.slot]].name, "Use")
        else:
            game.tap("Play Hand" if isinstance(action, Play) else "Discard")
        run.act(action)
    tap(game, "Retire", "Retire")
    assert game.has("Victory", "dialog")
    assert "What each jester was worth" in game.text()

    game.tap("New Run")
    for _ in range(4):
        tap(game, CARD, "Play Hand")
    game.tap("Do It Anyway")
    assert game.has("Defeat", "dialog")


def test_the_revels_from_home_through_a_kept_whim(open_game):
    game = open_game("", PHONE)
    game.set_up("Jester")
    tap(game, "The Revels", "Rags", "Start", "Accept the Whim")
    tap(game, *(f"{rank} of spades" for rank in ("Queen", "Jack", 10, 8, 5)), "Play Hand")
    assert any("The whim is kept." in line for line in game.spoken())
    game.tap("Skip Guide")
    tap(game, CARD, "Play Hand")
    before = game.text()
    assert "The King: " in before
    assert game.reload().text() == before


def test_a_run_by_roles_names_and_keys_alone(open_game):
    game = open_game(ADDRESS, DESKTOP, touch=False, storage=saved()[0])

    def use(name, key="Enter"):
        game.find(name).first.focus()
        game.settle()
        game.press(key)

    def play(*cards, key="Enter"):
        for card in cards:
            use(card, "Space")
        assert len(game.cards(pressed=True)) == len(cards)
        game.press(key)

    play("King of hearts", "King of spades")
    play(*(card for card in game.cards() if not card.endswith("hearts")), key="d")
    play(*(card for card in game.cards() if card.endswith("hearts")))
    for name in ("Matchmaker", "Buy for $3", "Next Act"):
        use(name)
    for _ in range(4):
        play(game.cards()[-1])
    use("Do It Anyway")
    assert game.has("Defeat", "dialog")
    assert "Acts won: 1 of 24" in game.text()
    assert sum("Out of hands in the Scullery, Grand Audience." in line for line in game.spoken()) == 1
