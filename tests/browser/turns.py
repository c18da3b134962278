"""Plays any game in a page, by rehearsing natively which controls a bot's moves take."""

from game.rules import decide
from tests.browser.driver import Point
from tests.screens.player import Player

MOST_TAPS = 16  # for one move

# The middle of the twin that has this name, and this many namesakes before it. The focus brings it into view.
PLACE = """async ([name, earlier]) => {
  const twins = [...document.querySelectorAll("#mirror button")];
  const twin = twins.filter((each) => each.textContent === name)[earlier];
  if (!twin) throw new Error(`no ${name} among ${twins.map((each) => each.textContent)}`);
  const middle = ({ x, y, width, height } = twin.getBoundingClientRect()) => [x + width / 2, y + height / 2];
  const [x, y] = middle();
  if (x < 20 || x > innerWidth - 20 || y < 20 || y > innerHeight - 20) {
    twin.focus();
    for (let frames = 0; frames < 8; frames++) await new Promise(requestAnimationFrame);
  }
  return middle();
}"""


def _next_control(player, action):
    if not player.dialog:
        return player.table.cue(action)[0]
    controls = [control for control in player.director.scene.controls if control.on_tap]
    wanted = "overpay" if getattr(action, "overpay", False) else "pay"
    ranked = sorted(controls, key=lambda control: (control.id == wanted, control.shortcut == "Enter"))
    return ranked[-1].id


def rehearse(query, moves, bot="best", storage=None):
    """The taps of up to so many of the player's moves, as (name, namesakes before it)."""
    player, taps = Player(query, storage=storage), []
    for _ in range(moves):
        if player.run.outcome:
            break
        action, made = decide(player.run.think(bot)).action, len(player.run.actions)
        for _ in range(MOST_TAPS):
            if len(player.run.actions) > made:
                break
            twin = player.find(_next_control(player, action))
            namesakes = [
                each.id for each in player.host.twins if (each.name, each.role) == (twin.name, "button")
            ]
            taps.append((twin.name, namesakes.index(twin.id)))
            player.tap(twin.id)
        else:
            raise AssertionError(f"no taps were found for {action}: {taps[-MOST_TAPS:]}")
    return taps


def perform(game, taps):
    for tap in taps:
        game.tap(Point(*game.frame.evaluate(PLACE, list(tap))))
