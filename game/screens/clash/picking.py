"""Rows of pictures to choose from, for set-up and for the poster of a friend's deck."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.art.palette import GOLD, MUTED, PAPER
from game.art.picture import Picture
from game.screens.clash.art.houses import house_card
from game.screens.clash.decks.faces import HOUSES
from game.screens.locks import Locks, locked
from game.ui.cards import SELECTED, card
from game.ui.controls import Control, Tip
from game.ui.flow import Flow
from game.ui.text import LEFT, height_of, label

_ASPECT = 100 / 124


class Choice(NamedTuple):
    id: str
    name: str
    text: str
    paint: Callable[[float, float], Picture]
    is_chosen: bool
    on_tap: Callable[[], object]
    refusal: str | None = None


def picture_row(
    flow: Flow, heading: str, choices: Sequence[Choice], most: float = 104, prefix: str = ""
) -> None:
    """Side by side, each at most this wide, with its name under it. The chosen one's text follows.

    `prefix` is spoken before each name, where another row has the same names.
    """
    scene = flow.scene
    label(scene, heading, flow.take(height_of(scene, heading, flow.width), 6), colour=MUTED, align=LEFT)
    room = (flow.width + 4) / len(choices) - 4
    width = round(min(room - 6, most, scene.safe.h * 0.17))
    height, size = round(width / _ASPECT), 14 if room > 76 else 12
    caption = 18 * scene.text_scale
    for choice, cell in zip(
        choices, flow.take(height + caption + 8, 4).columns(len(choices), 4), strict=True
    ):
        above, words = cell.inset(0, 2).cut_top(height, 4)
        face = above.centred(width, height)
        card(scene, choice.id, choice.paint(width, height), face, glow=SELECTED if choice.is_chosen else None)
        if choice.refusal:
            locked(scene, face)
        label(
            scene,
            choice.name,
            words.inset(-2, 0),
            size,
            GOLD if choice.is_chosen else PAPER,
            "bold",
            role=None,
        )
        control = Control(choice.id, prefix + choice.name, cell, choice.on_tap, refusal=choice.refusal)
        control.pressed = choice.is_chosen
        control.tip = Tip(choice.name, choice.text) if choice.text else None
        scene.add(control)
    for choice in choices:
        if choice.is_chosen and choice.text:
            flow.text(choice.text, PAPER, 14)


def house_row(
    flow: Flow,
    heading: str,
    id: str,
    chosen: str,
    locks: Locks,
    on_choose: Callable[[str], object],
    prefix: str = "",
) -> None:
    choices = [
        Choice(
            f"{id}:{house.id}",
            house.name,
            house.plan,
            partial(house_card, house=house.id),
            house.id == chosen,
            partial(on_choose, house.id),
            locks.why(f"house:{house.id}"),
        )
        for house in HOUSES.houses.values()
    ]
    picture_row(flow, heading, choices, prefix=prefix)
