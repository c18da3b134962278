"""Leaf Crown on the real bundle, in step with the same run played natively."""

import re

import pytest

from game.rules.leaf_crown import CARDS, RULES, Mode, Options, Play
from game.runs import Run
from tests.advice import bot_move
from tests.browser.driver import DESKTOP, INSTANTLY

ADDRESS = "?game=leaf-crown&seed=LEARN-6"


def attack_or_defend(run):
    """The strongest attack, or the fewest cards that pay: a short way through a run."""
    view = run.view()
    moves = list(RULES.actions(view))
    if view.owed:
        return min(moves, key=lambda move: RULES.preview(view, move).owed)
    return max(
        (move for move in moves if isinstance(move, Play)), key=lambda move: RULES.preview(view, move).damage
    )


def make(game, run, action):
    for card in action.cards:
        game.tap(game.find(CARDS[card].name, pressed=False))
    game.tap("Play Hand" if isinstance(action, Play) else "Discard Selected")
    run.act(action)


def play(game, run, moves):
    for _ in range(moves):
        if not run.outcome:
            make(game, run, bot_move(run))


def native(seed="LEARN-6"):
    return Run(RULES, Options(), seed)


def shows(game, run):
    """Whether the page shows this run's figures and hand."""
    state, lines = run.state, game.text().split("\n")
    figures = (
        f"Score {state.score:,}",
        f"Deck {len(state.deck)}",
        f"Health {state.health}",
        f"Shield {state.shield}",
    )
    return set(figures) <= set(lines) and sorted(game.cards()) == sorted(
        CARDS[card].name for card in state.hand
    )


@pytest.mark.as_released
def test_a_whole_run_by_touch_scores_what_it_does_natively(open_game):
    game, run = open_game(ADDRESS, storage=INSTANTLY), native()
    while not run.outcome:
        assert shows(game, run)
        make(game, run, attack_or_defend(run))
    assert game.has("Victory", "dialog")
    assert f"Final score {run.outcome.score:,}" in game.text()
    assert "data/run/leaf-crown" not in game.stored()


def test_a_whole_run_by_roles_names_and_keys_alone(open_game):
    game = open_game("?game=leaf-crown&seed=keys", storage=INSTANTLY)
    for _ in range(200):
        if game.has(role="dialog"):
            break
        owed = re.search(r"discard cards worth (\d+)", game.text())
        cards = game.cards()
        spades = [name for name in cards if name.endswith("spades") and not owed]
        game.find((spades or cards)[-1]).first.focus()
        game.page.keyboard.press("Space")
        game.press("d" if owed else "Enter")
    assert re.search(r"Final score [\d,]+\.$", game.spoken()[-1])
    game.find("New Run").focus()
    game.press("Enter")
    assert "Score 0" in game.text().split("\n")


def test_mouse_and_keys_on_a_desktop_with_full_motion(open_game):
    game, run = open_game(ADDRESS, DESKTOP, touch=False, motion=True), native()
    game.tap("10 of clubs")
    assert game.cards(pressed=True) == ["10 of clubs"]
    game.press("Enter")
    run.act(attack_or_defend(run))
    assert shows(game, run)
    game.press("1", "d")
    assert "Discard 2" in game.text()
    game.press("r")
    assert "LEARN-6" not in game.page.url
    game.tap("Bring Back")
    assert "Discard 2" in game.reload().text()


@pytest.mark.parametrize("size", [(844, 390), (320, 568)])
def test_a_selection_survives_rotation_and_plays(open_game, size):
    game, run = open_game(ADDRESS), native()
    game.tap("10 of clubs")
    game.resize(*size)
    game.tap("Play Hand")
    run.act(attack_or_defend(run))
    assert shows(game, run)


def test_the_succession_is_found_from_new_and_played_to_its_first_heirloom(open_game):
    game = open_game("", storage=INSTANTLY)
    game.set_up("Leaf Crown")
    game.tap("Succession")
    game.page.get_by_role("textbox").fill("HEIR-1155")
    game.tap("Start")
    game.tap("Skip Guide")
    run = Run(RULES, Options(Mode.SUCCESSION), "HEIR-1155")
    while not run.view().offer:
        view = run.view()
        action = attack_or_defend(run)
        for card in action.cards:
            game.tap(game.find((view.recruit_of(card) or view.faces[card]).name, pressed=False))
        game.tap("Discard Selected" if view.owed else "Play Hand")
        run.act(action)
    heirloom = run.view().ruleset.heirlooms[run.view().offer[0]]
    game.tap(heirloom.name)
    game.tap("Take Heirloom")
    assert {heirloom.name, run.view().enemy.name} <= set(game.reload().text().split("\n"))
