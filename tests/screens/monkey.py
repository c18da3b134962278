"""Random taps, drags, keys and resizes, sent through the real screens."""

import random

from game.host.signals import Clicked, Focused, Happened, Key, Pointer, Typed, Wheel
from game.rules import decide
from game.screens import routes
from tests.review.games import deal
from tests.screens.player import VIEWPORTS, Player

_KEYS = (
    "Enter",
    " ",
    "Tab",
    "Escape",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "PageDown",
    *"duhre?1234,.",
)
_TEXTS = ("", "seed", "<b>é</b>", "x" * 300, "{", "#r=1.AAAA", "\x00")


def _point(player, dice):
    """Mostly on a control, since a uniform tap would seldom get past Home."""
    controls = [control for control in player.director.scene.controls if control.takes_input]
    if controls and dice.random() < 0.85:
        place = dice.choice(controls).place
        return place.x + place.w * dice.random(), place.y + place.h * dice.random()
    return dice.uniform(-10, player.host.view.width + 10), dice.uniform(-10, player.host.view.height + 10)


def _gesture(player, dice):
    (x, y), (to_x, to_y), roll = _point(player, dice), _point(player, dice), dice.random()
    if roll < 0.5:
        return [Pointer("down", x, y, True), Pointer("up", x, y, True)]
    if roll < 0.66:
        end = [Pointer(phase, to_x, to_y, True) for phase in dice.choice([["up"], ["up"], ["cancel"], []])]
        return [
            Pointer("down", x, y, True),
            Pointer("move", x, y - 30, True),
            Pointer("move", to_x, to_y, True),
            *end,
        ]
    if roll < 0.88:
        return [Key(dice.choice(_KEYS), dice.random() < 0.2)]
    id = dice.choice(player.host.nodes).id
    others = (
        Clicked(id),
        Focused(id),
        Typed(id, dice.choice(_TEXTS)),
        Wheel(x, y, 0, 200),
        Pointer("move", x, y),
    )
    return [dice.choice((*others, Happened("back")))]


def _seated(run, is_slow):
    player = Player(ratio=0.25 if is_slow else 1, painting=is_slow)
    if is_slow:
        player.host.tick = 0.0008
    player.new_run(run.rules.id, run.options, run.seed)
    player.rest()
    return player


def rampage(mode, seed, inputs, *, is_slow=False):
    """Returns how many moves were made. On a slow device, every frame overruns and pictures come late."""
    run = deal(mode, seed)
    dice, player, moves = random.Random(seed), _seated(run, is_slow), 0
    for count in range(inputs):
        table = player.table
        before = len(table.run.actions) if table else 0
        if dice.random() < 0.02:
            player.host.view = player.host.view._replace(
                **dict(zip(("width", "height"), dice.choice(VIEWPORTS), strict=True))
            )
        elif (
            table
            and table is player.director.top
            and not (table.busy or table.coach or table.run.outcome)
            and dice.random() < 0.3
        ):
            table.act(decide(table.run.think()).action)  # so that the later parts of a game are reached too
        elif count % 150 == 149:
            player.go(routes.Play(run.rules.id))
        else:
            signals = _gesture(player, dice)
            if dice.random() < 0.3:  # all within one frame
                player.host.signals += signals
            else:
                player.send(*signals, wait=False)
        player.wait(dice.choice((0.02, 0.1, 0.4)), 0.1)
        if count % 100 == 0:
            player.look(settled=False)
        if table and table is player.table:
            table.rules.verify(table.run.state)
            moves += max(0, len(table.run.actions) - before)
    player.send(Pointer("cancel", 0, 0))
    assert player.director.held is None
    return moves
