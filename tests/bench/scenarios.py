"""What the benchmark plays. Each scenario is worked out natively, and then performed in a page by touch."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from game.rules import decide, jester, leaf_crown
from game.rules.registry import GAMES, rules_of
from game.runs import Vault
from tests.browser.driver import PHONE, Point
from tests.browser.turns import PLACE, rehearse
from tests.screens.player import NOW, Player, Shelf

PAUSE = 300  # milliseconds that a player takes to find the next control
_DEEPEST_PANEL = 3
_FEW = 12  # more buttons of a kind than this are a list, and its first stands for them all


class Tap(NamedTuple):
    name: str
    namesakes_before: int = 0

    def perform(self, game):
        game.tap(Point(*game.frame.evaluate(PLACE, list(self))))


class Escape(NamedTuple):
    name: str = "Escape"

    def perform(self, game):
        game.press("Escape")


class Fling(NamedTuple):
    name: str = "a fling"

    def perform(self, game):
        x, y = PHONE[0] / 2, PHONE[1] * 0.7
        game.drag(Point(x, y), Point(x, y - 360), steps=8)


class Scenario(NamedTuple):
    query: str
    storage: dict
    steps: list


def _storage_when(game, options, seed, is_reached):
    shelf = Shelf()
    vault = Vault(shelf, lambda: NOW, lambda: 1)
    run = vault.start(rules_of(game), options, seed)
    while run.opponent or not is_reached(run):
        run.act(decide(run.think()).action)
        assert not run.outcome, f"{game} {seed} ends before its stretch begins"
    vault.save(run)
    return shelf


def stretch(game, seed, start, moves, including=(), options=None):
    """So many of the best bot's moves, each acted out whole. `including` names actions that must be made."""
    storage = _storage_when(game, options, seed, lambda run: len(run.actions) >= start)
    query, played = f"game={game}&seed={seed}", Shelf(storage)
    taps = rehearse(query, moves, storage=played)
    made = {type(action).__name__ for action in Player(query, storage=played).run.actions[start:]}
    assert made >= set(including), f"{game} {seed} from move {start} makes only {made}"
    return Scenario(query, storage, [Tap(*tap) for tap in taps])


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
    return Scenario(query, {}, steps)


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
_SEEN_FROM_HOME = "Records", "Settings", "Open or Import"

SCENARIOS = {
    "leaf-crown-opening": partial(stretch, "leaf-crown", "bench", 0, 3, ["Play", "Discard"]),
    "leaf-crown-succession-late": partial(stretch, "leaf-crown", "bench", 24, 4, ["Play"], _SUCCESSION),
    "jester-opening": partial(stretch, "jester", "bench", 0, 4, ["Play"]),
    "jester-late": partial(stretch, "jester", "bench", 70, 5, ["Buy"]),
    "jester-revels-late": partial(stretch, "jester", "bench", 60, 5, ["Play"], _REVELS),
    "clash-opening": partial(stretch, "clash", "bench", 0, 3, ["EndTurn"]),
    "clash-late": partial(stretch, "clash", "bench", 21, 5, ["EndTurn", "Attack"]),
    "home-panels": partial(panels, ""),
    **{f"{game}-panels": partial(panels, f"game={game}&seed=bench", _SEEN_FROM_HOME) for game in GAMES},
}
