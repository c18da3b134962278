"""What the benchmark plays. Each scenario is worked out natively, and then performed in a page by touch."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from game.rules import clash, decide, jester, leaf_crown
from game.rules.registry import GAMES, rules_of
from game.runs import Vault, link_to
from tests.browser.driver import PHONE, Point
from tests.browser.turns import PLACE, rehearse
from tests.review.games import deal, play_out
from tests.screens.player import NOW, Player, Shelf

PAUSE = 300  # milliseconds that a player takes to find the next control
_PRESS = 50  # and that a quick finger stays down
_SEEDS = "bench", "bench-2", "bench-3", "bench-4"
_DEEPEST_PANEL = 3
_FEW = 12  # more buttons of a kind than this are a list, and its first stands for them all


class Tap(NamedTuple):
    name: str
    namesakes_before: int = 0
    is_scrolled_away: bool = False

    def perform(self, game):
        game.down(Point(*game.frame.evaluate(PLACE, list(self))))
        game.page.wait_for_timeout(_PRESS)
        game.up()


class Escape(NamedTuple):
    name: str = "Escape"

    def perform(self, game):
        game.press("Escape")


class Fling(NamedTuple):
    name: str = "a fling"

    def perform(self, game):
        x, y = PHONE[0] / 2, PHONE[1] * 0.7
        game.drag(Point(x, y), Point(x, y - 360), steps=8)


class WaitFor(NamedTuple):
    name: str

    def perform(self, game):
        game.frame.get_by_text(self.name).first.wait_for(state="attached")
        game.settle()


class Scrub(NamedTuple):
    name: str = "a scrub"

    def perform(self, game):
        x, y = game.point(game.find(role="slider"))
        game.drag(Point(x - 120, y), Point(x + 120, y), steps=12)


class Scenario(NamedTuple):
    address: str
    storage: dict
    steps: list
    begins_with: str = ""  # words that the page shows once its address has been read


def _saved_before(game, options, seed, start, moves, including):
    """Storage with a run at least `start` moves old, whose next moves include these, if any."""
    vault = Vault(shelf := Shelf(), lambda: NOW, lambda: 1)
    run = vault.start(rules_of(game), options, seed)
    decisions = []  # for each of the player's moves from `start` on, the storage before it and its name
    while not run.outcome:
        if len(decisions) >= moves and {name for _, name in decisions[-moves:]} >= set(including):
            return decisions[-moves][0]
        action = decide(run.think()).action
        if len(run.actions) >= start and not run.opponent:
            vault.save(run)
            decisions.append((Shelf(shelf), type(action).__name__))
        run.act(action)
    return None


def stretch(game, start, moves, including, options=None):
    """So many of the best bot's moves, each acted out whole. `including` names actions that must be made."""
    for seed in _SEEDS:
        if storage := _saved_before(game, options, seed, start, moves, including):
            query = f"game={game}&seed={seed}"
            taps = [Tap(*tap) for tap in rehearse(query, moves, Shelf(storage))]
            return Scenario(f"?{query}", storage, taps)
    raise AssertionError(f"no run of {game} makes {including} after move {start}")


def panels(query, seen=()):
    """Opens and scrolls every panel that buttons lead to from this address, but for the titles `seen`."""
    steps, titles, paths = [], set(seen), [()]
    for path in paths:
        for id in _buttons(_after(query, path)[0]):
            player, taps = _after(query, (*path, id))
            if player and player.dialog and player.dialog not in titles:
                titles.add(player.dialog)
                steps += taps + _scroll_and_close(player)
                if len(path) + 1 < _DEEPEST_PANEL:
                    paths.append((*path, id))
    return Scenario(query and f"?{query}", {}, steps)


def review(mode):
    """A middling player's whole run: its review fills in, and is then read and scrubbed."""
    run = play_out(deal(mode, "bench"), "middling")
    steps = [Tap("Review"), WaitFor("It judged"), Fling(), Tap("Go Through the Run"), Scrub()]
    return Scenario(link_to(run), {}, steps, "Play This Deal")


def _after(query, ids):
    """A player who has tapped these, or None if that led to another screen or made a move; and the taps."""
    player, taps = Player(query), []
    before = _whereabouts(player)
    for id in ids:
        node = player.find(id)
        namesakes = [each.id for each in player.host.nodes if (each.name, each.role) == (node.name, "button")]
        taps.append(Tap(node.name, namesakes.index(id)))
        player.tap(id)
    return player if _whereabouts(player) == before else None, taps


def _whereabouts(player):
    return player.director.screens[0], player.table and len(player.run.actions)


def _buttons(player):
    controls = player.director.scene.controls
    ids = [each.id for each in controls if each.role == "button" and not (each.card or each.refusal)]
    kinds = [id.partition(":")[0] for id in ids]
    sizes = Counter(kinds)
    return [
        id for index, id in enumerate(ids) if sizes[kinds[index]] <= _FEW or kinds[index] not in kinds[:index]
    ]


def _scroll_and_close(player):
    slack = max((scroller.slack for scroller in player.director.scene.scrollers.values()), default=0)
    steps = [Fling()] * min(2, -int(-slack // 1000))
    while player.dialog:
        player.press("Escape")
        steps.append(Escape())
    return steps


_SUCCESSION = leaf_crown.Options(leaf_crown.Mode.SUCCESSION)
_REVELS = jester.Options(mode="revels")
_HOUSES = clash.Options(format="houses")
_GAUNTLET = clash.Options(format="gauntlet")
_SEEN_FROM_HOME = "Records", "Settings", "Open or Import"

SCENARIOS = {
    "leaf-crown-opening": partial(stretch, "leaf-crown", 0, 3, ["Play", "Discard"]),
    "leaf-crown-succession-late": partial(stretch, "leaf-crown", 24, 4, ["Play"], _SUCCESSION),
    "jester-opening": partial(stretch, "jester", 0, 3, ["Play"]),
    "jester-late": partial(stretch, "jester", 70, 4, ["Buy", "Play"]),
    "jester-revels-late": partial(stretch, "jester", 60, 4, ["Buy", "Play"], _REVELS),
    "clash-opening": partial(stretch, "clash", 0, 3, ["EndTurn"]),
    "clash-late": partial(stretch, "clash", 21, 5, ["EndTurn", "Attack"]),
    "clash-houses-late": partial(stretch, "clash", 24, 5, ["EndTurn", "Attack"], _HOUSES),
    "clash-gauntlet-spoils": partial(stretch, "clash", 20, 5, ["AddCard"], _GAUNTLET),
    "leaf-crown-review": partial(review, "succession"),
    "jester-review": partial(review, "revels"),
    "clash-review": partial(review, "gauntlet"),
    "home-panels": partial(panels, ""),
    **{f"{game}-panels": partial(panels, f"game={game}&seed=bench", _SEEN_FROM_HOME) for game in GAMES},
}
