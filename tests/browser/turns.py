"""Plays any game in a page, by rehearsing natively which controls a bot's moves take."""

from itertools import chain

from game.rules.clash.model import KeepDeck
from game.screens.clash.buttons import CONFIRM_ID
from game.screens.clash.spoils import KEEP_ID
from tests.advice import bot_move
from tests.browser.driver import Point
from tests.screens.player import Player

MAX_TAPS = 16  # for one move

# The middle of the node that has this name, and this many namesakes before it. The focus brings it into view.
PLACE = """async ([name, earlier, isScrolledAway]) => {
  const nodes = [...document.querySelectorAll("#mirror button")];
  const node = nodes.filter((each) => each.textContent === name)[earlier];
  if (!node) throw new Error(`no ${name} among ${nodes.map((each) => each.textContent)}`);
  const middle = ({ x, y, width, height } = node.getBoundingClientRect()) => [x + width / 2, y + height / 2];
  const [x, y] = middle();
  if (isScrolledAway || x < 20 || x > innerWidth - 20 || y < 20 || y > innerHeight - 20) {
    node.focus();
    for (let frames = 0; frames < 8; frames++) await new Promise(requestAnimationFrame);
  }
  return middle();
}"""


def next_control(player, action):
    controls = [control for control in player.director.scene.controls if control.on_tap]
    if player.has("Your Spoils"):  # the hint has chosen among them
        return KEEP_ID if isinstance(action, KeepDeck) else CONFIRM_ID
    if not player.dialog:  # a move that no guide points at, such as Reroll, has a button of its name
        named = (control.id for control in controls if control.name.startswith(type(action).__name__))
        return next(chain(player.table.cue(action), named))
    wanted = "overpay" if getattr(action, "overpay", False) else "pay"
    ranked = sorted(controls, key=lambda control: (control.id == wanted, control.shortcut == "Enter"))
    return ranked[-1].id


def rehearse(query, moves, storage=None):
    """The taps of up to so many of the best bot's moves, as (name, namesakes before it, is scrolled away)."""
    player, taps = Player(query, storage=storage), []

    def tap(id):
        node = player.find(id)
        namesakes = [each.id for each in player.host.nodes if (each.name, each.role) == (node.name, "button")]
        control = player.director.scene.find(node.id)
        is_away = control.visible.h < control.box.h - 1
        taps.append((node.name, namesakes.index(node.id), is_away))
        player.tap(node.id)

    for move in range(moves):
        if player.run.outcome:
            break
        action, made, begun = bot_move(player.run), len(player.run.actions), len(taps)
        # A hint selects the cards that a decree needs, and the spoils.
        if move % 4 == 3 or type(action).__name__ == "Use" or player.has("Your Spoils"):
            tap("Hint")
        while len(player.run.actions) == made:
            assert len(taps) < begun + MAX_TAPS, f"no taps were found for {action}: {taps[begun:]}"
            tap(next_control(player, action))
    return taps


def perform(game, taps, pause=0):
    """`pause` is the milliseconds that a player would take to find the next control."""
    for tap in taps:
        game.tap(Point(*game.frame.evaluate(PLACE, list(tap))))
        game.page.wait_for_timeout(pause)
