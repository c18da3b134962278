"""A run ends in view, whenever the page is reloaded."""

from game.rules.leaf_crown import CARDS, RULES, Mode, Options, Play
from game.runs import Run
from tests.advice import bot_move
from tests.screens.player import Player


def before_the_last_move():
    """The storage of an Usurper run that one more move ends, that move, its buttons, and the outcome."""
    run = Run(RULES, Options(Mode.USURPER), "END")
    while True:
        action = bot_move(run, "random")
        if outcome := RULES.outcome(RULES.apply(run.state, action)[0]):
            break
        run.act(action)
    player = Player()
    player.vault.save(run)
    player.sit(run)
    buttons = ["Play Hand" if isinstance(action, Play) else "Discard Selected"]
    if player.table.warning(action):
        buttons.append("Do It Anyway")
    return dict(player.host.storage), action, buttons, outcome


def test_a_reload_in_the_last_move_and_on_results_shows_the_end_and_keeps_the_mode(open_game):
    storage, action, buttons, outcome = before_the_last_move()
    game = open_game("?game=leaf-crown", storage=storage, motion=True)
    for card in action.cards:
        game.tap(game.find(CARDS[card].name, pressed=False))
    for name in buttons:
        game.tap(name, wait=name != buttons[-1])
    assert not game.has("Defeat", "dialog")
    for _ in range(2):
        game.reload()
        assert game.has("Defeat", "dialog")
        assert {outcome.reason, f"Final score {outcome.score:,}"} <= set(game.text().split("\n"))
    game.tap("New Run")
    assert "seed=END" not in game.page.url
    assert "Usurper" in game.reload().text()
    game.tap("Menu")
    game.tap("Records")
    assert "Wins: 0 of 1" in game.text()
