"""The buttons under the thumb, for each part of a run."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.art.palette import GOLD, PAPER
from game.art.type import text_width
from game.rules.jester.actions import Action, Discard, Encore, NextAct, Reroll, Retire, Skip, Win
from game.rules.jester.model import Phase
from game.screens.jester import pages
from game.screens.jester.hand import Sort
from game.screens.jester.layout import Layout
from game.screens.jester.marks import RED
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.widgets import DANGER, MAIN, Tone, button

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable

PLAY, DISCARD, TO_SHOP, NEXT_ACT = "Play Hand", "Discard", "Visit the Shop", "Next Act"

_PLAIN = Tone("#3B1C2C", PAPER, GOLD)
_CHOSEN = Tone("#7A5418", PAPER)


class _Key(NamedTuple):
    text: str
    on_tap: Callable[[], object]
    shortcut: str = ""
    tone: Tone = _PLAIN
    share: float = 1  # of the width that is left once every button has its least
    name: str = ""
    icon: str = ""
    refusal: str | None = None
    pressed: bool | None = None
    id: str = ""
    short: str = ""  # for when its text does not fit; failing that, its icon stands alone

    def words(self, width: float) -> str:
        fitting = (text for text in (self.text, self.short) if text_width(text, "bold", 12) + 13 <= width)
        return next(fitting, "") if self.icon else self.text


def compose(scene: Scene, table: "JesterTable", places: Layout) -> None:
    view = table.shown.view

    def doing(text: str, action: Action, shortcut: str, tone: Tone, share: float, id: str = "") -> _Key:
        return _Key(
            text, partial(table.act, action), shortcut, tone, share, refusal=table.refusal(action), id=id
        )

    rankings = _Key("Rankings", table.show_rankings, "l", share=1.4, name="Hand Rankings", icon="scroll")
    if places.sidebar:
        rankings = rankings._replace(pressed=table.unfolded, tone=_CHOSEN if table.unfolded else _PLAIN)
    deck = _Key("Deck", partial(table.open, pages.deck), "k", share=0.7, icon="stack")
    looks = [deck, rankings._replace(short="Levels")]
    if table.shown.receipt:
        keys = [_Key(TO_SHOP, table.enter_shop, "Enter", MAIN, icon="coins")]
    elif view.phase is Phase.TRIUMPH:
        keys = [doing("Retire", Retire(), "", RED, 1), doing("Encore", Encore(), "", MAIN, 1)]
    elif view.phase is Phase.OVER:
        keys = [*looks, _Key("Results", table.show_results, "Enter", MAIN, 4)]
    elif view.shop.pack:
        keys = [*looks, doing("Skip Pack", Skip(), "", RED, 3)]
    elif view.phase is Phase.SHOP:
        price = view.reroll_price
        abandon = _Key("Really?" if table.abandoning else "New Run", table.abandon, share=1.7, id="New Run")
        keys = [
            *looks,
            abandon._replace(tone=DANGER, name="Really start a new run?") if table.abandoning else abandon,
            doing(f"Reroll ${price}" if price else "Free Reroll", Reroll(), "r", RED, 3, "Reroll"),
            doing(NEXT_ACT, NextAct(), "n", MAIN, 4),
        ]
    else:
        lesser = [*_sorts(table), *looks]
        if view.options.debug:
            shop = _Key("Shop", partial(table.open, pages.debug_shop), name="Debug Shop")
            lesser += [shop, doing("Win", Win(), "w", _PLAIN, 1)]
        play = _Key(PLAY, table.play, "Enter", MAIN, 4.5, refusal=table.refusal(table.intended))
        keys = [doing(DISCARD, Discard(table.hand.chosen), "d", RED, 3.5), play]
        if places.upper_bar:
            _row(scene, places.bar, keys)
            _row(scene, places.upper_bar, lesser)
            return
        keys = lesser + keys
    _row(scene, places.bar.at_most(360 * len(keys)), keys)


def _sorts(table: "JesterTable") -> list[_Key]:
    keys = []
    for sort in Sort:
        word, on = sort.name.title(), table.run.order == sort.value
        tone, tap = _CHOSEN if on else _PLAIN, partial(table.hand.sort, sort.value)
        keys.append(_Key(f"By {word}", tap, word[0].lower(), tone, 1.3, name=f"Sort by {word}", pressed=on))
    return keys


def _row(scene: Scene, box: Box, keys: list[_Key]) -> None:
    gap = 4 if box.w < 90 * len(keys) else 8
    spare = (box.w - gap * (len(keys) - 1) - TOUCH * len(keys)) / sum(key.share for key in keys)
    cells = box.columns([TOUCH + spare * key.share for key in keys], gap)
    for key, cell in zip(keys, cells, strict=True):
        button(
            scene,
            key.words(cell.w),
            cell,
            key.on_tap,
            key.tone,
            refusal=key.refusal,
            shortcut=key.shortcut,
            icon=key.icon,
            name=key.name or key.text,
            id=key.id,
            pressed=key.pressed,
            size=max(15, cell.h * 0.28) + 2 * (cell.w > 110 and key.share > 2),
        )
