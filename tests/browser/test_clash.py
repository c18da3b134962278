"""Card Clash on the real bundle, in step with the same duel played natively."""

import re

import pytest

from game.rules.clash import RULES, Attack, EndTurn, Options, Pick, Play
from game.rules.clash.themes import name_of
from game.runs import Run
from tests.advice import bot_move
from tests.browser.driver import INSTANTLY

SEED = "LEARN-3965"
ADDRESS = f"?game=clash&seed={SEED}"


def start(game, *choices, switches=()):
    """A new duel on the usual seed, through the set-up screen."""
    for name in ("Menu", "New Game"):
        game.tap(name)
    for name in choices:
        game.reach(name)
    for name in switches:
        game.reach(name, "switch")
    game.find(re.compile("^Seed"), "textbox").fill(SEED)
    game.tap("Start")


def node(game, run, card):
    """Copies of a card share a name, and are told apart by their order."""
    state, name = run.state, name_of(run.options, card)
    zones = {"": state.sides[0].hand, "Offer: ": state.sides[0].offer}
    zones |= {
        whose: [one.card for one in side.board]
        for whose, side in zip(("Your ", "Enemy "), state.sides, strict=True)
    }
    prefix, zone = next((prefix, zone) for prefix, zone in zones.items() if card in zone)
    return game.find(prefix + name).nth([id for id in zone if name_of(run.options, id) == name].index(card))


def make(game, run, action):
    if isinstance(action, EndTurn):
        game.tap("End Turn")
    else:
        game.tap(node(game, run, action.card))
        if isinstance(action, Attack) or (isinstance(action, Play) and run.options.cards[action.card].aim):
            game.tap("Opponent" if action.target is None else node(game, run, action.target))
        else:
            game.tap(re.compile("^(Play|Pick|Discard) Card$"))
        if game.has("Overpay?", "dialog"):
            price = run.state.price(action.card, action.overpay)
            game.tap(f"Pay {price} for More" if action.overpay else f"Just Pay {price}")
    run.act(action)
    while run.opponent:
        run.act(bot_move(run))


def shows(game, run):
    text, (ours, theirs) = game.text(), run.state.sides
    figures = f"You: Health {ours.health}", f"Opponent: Health {theirs.health}", f"Round {run.state.round},"
    return all(each in text for each in figures) and all(
        game.has(name_of(run.options, id)) for id in ours.hand
    )


@pytest.mark.as_released
def test_a_whole_duel_by_touch_ends_as_it_does_natively(open_game):
    game, run = open_game(ADDRESS, storage=INSTANTLY), Run(RULES, Options(), SEED)
    while not run.outcome:
        make(game, run, bot_move(run, "hard"))
    assert run.outcome.reason in game.text()
    assert f"Final score {run.outcome.score}" in game.text()


def test_a_whole_duel_by_roles_names_and_keys_alone(open_game):
    """It plays what its hand allows and attacks what it may, knowing only what the page says."""
    game = open_game("?game=clash&seed=keys", storage=INSTANTLY)
    targets = game.frame.locator('#mirror [aria-description^="Target."]')
    for _ in range(60):
        if game.has(role="dialog"):
            break
        game.press("1")
        if targets.count():
            targets.first.focus()
        if targets.count() or game.has(re.compile("^(Play|Discard) Card$")):
            game.press("Enter")
        else:
            game.press("1", "e")
        if game.has("Overpay?", "dialog"):
            game.press("p")
    assert re.search(r"ran out of health in round \d+\.", game.text())
    assert any("You played" in words for words in game.spoken())


def test_a_drag_attacks_and_a_draft_is_picked(open_game):
    game, run = open_game(ADDRESS, storage=INSTANTLY), Run(RULES, Options(opponent="easy", draft=True), SEED)
    start(game, "Easy", "More", switches=["Draft"])
    for action in (Play(13), Play(0), EndTurn()):
        make(game, run, action)
    assert len(game.names(re.compile("^Offer: "))) == 3
    make(game, run, Pick(run.state.sides[0].offer[1]))
    assert shows(game, run)
    game.drag("Your Dragon Scout", "Opponent")
    game.tap("Attack Anyway")
    run.act(Attack(0))
    assert shows(game, run)


def test_two_players_pass_the_device_behind_a_cover(open_game):
    game, run = open_game(ADDRESS, storage=INSTANTLY), Run(RULES, Options(opponent="human"), SEED)
    start(game, "Friend")
    game.tap("Show My Hand")
    make(game, run, Play(13))
    make(game, run, EndTurn())
    hands = [[name_of(run.options, id) for id in side.hand] for side in run.state.sides]
    assert game.has("Player 2’s turn", "heading")
    assert not [name for name in hands[0] + hands[1] if game.has(name)]
    game.tap("Show My Hand")
    assert all(map(game.has, hands[1]))
    assert not [name for name in hands[0] if name not in hands[1] and game.has(name)]


def test_an_export_is_loaded_again_in_another_profile(open_game):
    game, run = open_game(ADDRESS, storage=INSTANTLY), Run(RULES, Options(), SEED)
    for action in (Play(13), Play(0), EndTurn()):
        make(game, run, action)
    for name in ("Menu", "Export"):
        game.tap(name)
    exported = game.find(role="textbox").input_value()
    other = open_game("?game=clash&seed=other", storage=INSTANTLY)
    for name in ("Menu", "Import"):
        other.tap(name)
    other.find(role="textbox").fill(exported)
    other.tap("Open")
    assert shows(other, run)
