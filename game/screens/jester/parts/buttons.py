"""The buttons under the thumb, for each part of a run.

What costs money or leaves the shop stands at the ends of the bar, and what leads into the shop stands
in its middle. So a second tap on one never lands on the other.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.art.palette import GOLD, PAPER
from game.art.type import text_width
from game.rules.jester.actions import Action, Discard, Encore, NextAct, Play, Reroll, Retire, Skip, Win
from game.rules.jester.model import Phase, View
from game.screens.jester import ids
from game.screens.jester.arrangement import Cards, Sort
from game.screens.jester.layout import Layout
from game.screens.jester.marks import RED
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.text import SMALLEST
from game.ui.widgets import DANGER, MAIN, Tone, button

_PLAIN = Tone("#3B1C2C", PAPER, GOLD)
_CHOSEN = Tone("#7A5418", PAPER)
_SHOP_SHARES = (3.5, 0.7, 1.4, 1.7, 3.5)  # Reroll, Deck, Rankings, New Run and Next Act
_WIDEST = 360  # of a button, on average


class BarCalls(NamedTuple):
    make_move: Callable[[Action], object]
    refusal: Callable[[Action], str | None]
    play: Callable[[], object]
    discard: Callable[[], object]
    sort: Callable[[Cards], object]
    enter_shop: Callable[[], object]
    abandon: Callable[[], object]
    show_deck: Callable[[], object]
    show_rankings: Callable[[], object]
    show_debug_shop: Callable[[], object]
    show_results: Callable[[], object]


class Situation(NamedTuple):
    """What decides which buttons there are, and how they look."""

    view: View
    play: Play  # of the selection
    order: Cards
    has_receipt: bool
    watching: bool
    unfolded: bool  # the rankings
    abandoning: bool


@dataclass(frozen=True)
class _Call:
    """A function and its argument. Unlike a `partial`, it equals the one made for the last scene."""

    function: Callable[[Any], object]
    argument: object

    def __call__(self) -> object:
        return self.function(self.argument)


class _Button(NamedTuple):
    id: str
    text: str
    on_tap: Callable[[], object]
    shortcut: str = ""
    tone: Tone = _PLAIN
    share: float = 1  # of the width that is left once every button has its least
    name: str = ""
    icon: str = ""
    refusal: str | None = None
    pressed: bool | None = None
    short: str = ""  # for when its text does not fit; failing that, its icon stands alone


def bar(scene: Scene, places: Layout, now: Situation, calls: BarCalls) -> None:
    """Not a part, since it asks what is refused. Its rows and buttons are."""
    view, box = now.view, places.bar
    deck = _Button(ids.DECK, "Deck", calls.show_deck, "k", share=0.7, icon="stack")
    rankings = _rankings(places, now, calls)
    if now.watching:
        _row(scene, box, deck._replace(share=1.4), rankings)
    elif now.has_receipt:
        visit = _Button(ids.VISIT_SHOP, "Visit the Shop", calls.enter_shop, "Enter", MAIN, icon="coins")
        scene.keep(_button, _thirds(box)[1], visit)
    elif view.phase is Phase.TRIUMPH:
        retire = _move(calls, ids.RETIRE, "Retire", Retire(), "", RED)
        _row(scene, box, retire, _move(calls, ids.ENCORE, "Encore", Encore(), "", MAIN))
    elif view.phase is Phase.OVER:
        _row(
            scene, box, deck, rankings, _Button(ids.RESULTS, "Results", calls.show_results, "Enter", MAIN, 4)
        )
    elif view.shop.pack:
        skip = _move(calls, ids.SKIP_PACK, "Skip Pack", Skip(), "", RED, 3)
        for cell, each in zip(_thirds(box), (deck, skip, rankings), strict=True):
            scene.keep(_button, cell, each)
    elif view.phase is Phase.SHOP:
        price = view.reroll_price
        reroll = _move(calls, ids.REROLL, f"Reroll ${price}" if price else "Free Reroll", Reroll(), "r", RED)
        leave = _move(calls, ids.NEXT_ACT, "Next Act", NextAct(), "n Enter", MAIN)
        shop = zip((reroll, deck, rankings, _new_run(now, calls), leave), _SHOP_SHARES, strict=True)
        _row(scene, box, *(each._replace(share=share) for each, share in shop))
    else:
        lesser = [*_sorts(now, calls), deck, rankings, *_cheats(view, calls)]
        no_discard, no_play = calls.refusal(Discard(now.play.cards)), calls.refusal(now.play)
        discard = _Button(ids.DISCARD, "Discard", calls.discard, "d", RED, 3.5, refusal=no_discard)
        play = _Button(ids.PLAY, "Play Hand", calls.play, "Enter", MAIN, 4.5, refusal=no_play)
        if places.upper_bar:
            scene.keep(_buttons, box, (discard, play))
            scene.keep(_buttons, places.upper_bar, tuple(lesser))
        else:
            _row(scene, box, *lesser, discard, play)


def _move(
    calls: BarCalls, id: str, text: str, action: Action, shortcut: str, tone: Tone, share: float = 1
) -> _Button:
    return _Button(
        id, text, _Call(calls.make_move, action), shortcut, tone, share, refusal=calls.refusal(action)
    )


def _rankings(places: Layout, now: Situation, calls: BarCalls) -> _Button:
    """Beside a sidebar it is a switch, since they unfold in place."""
    pressed = now.unfolded if places.sidebar else None
    tone = _CHOSEN if pressed else _PLAIN
    on_tap = calls.show_rankings
    return _Button(
        ids.RANKINGS, "Rankings", on_tap, "l", tone, 1.4, "Hand Rankings", "scroll", None, pressed, "Levels"
    )


def _new_run(now: Situation, calls: BarCalls) -> _Button:
    if now.abandoning:
        return _Button(ids.NEW_RUN, "Really?", calls.abandon, tone=DANGER, name="Really start a new run?")
    return _Button(ids.NEW_RUN, "New Run", calls.abandon)


def _sorts(now: Situation, calls: BarCalls) -> list[_Button]:
    def sort(order: Sort, id: str, text: str, name: str, shortcut: str) -> _Button:
        is_on = now.order == order.value
        tone = _CHOSEN if is_on else _PLAIN
        return _Button(id, text, _Call(calls.sort, order.value), shortcut, tone, 1.3, name, pressed=is_on)

    return [
        sort(Sort.RANK, "sort-rank", "By Rank", "Sort by Rank", "r"),
        sort(Sort.SUIT, "sort-suit", "By Suit", "Sort by Suit", "s"),
    ]


def _cheats(view: View, calls: BarCalls) -> list[_Button]:
    if not view.options.debug:
        return []
    shop = _Button("debug-shop", "Shop", calls.show_debug_shop, name="Debug Shop")
    return [shop, _move(calls, "debug-win", "Win", Win(), "w", _PLAIN)]


def _row(scene: Scene, box: Box, *buttons: _Button) -> None:
    scene.keep(_buttons, box.at_most(_WIDEST * len(buttons)), buttons)


def _cells(box: Box, shares: tuple[float, ...]) -> list[Box]:
    count = len(shares)
    gap = 4 if box.w < 90 * count else 8
    spare = (box.w - gap * (count - 1) - TOUCH * count) / sum(shares)
    return box.columns([TOUCH + spare * share for share in shares], gap)


def _thirds(box: Box) -> tuple[Box, Box, Box]:
    """The places of the shop's Reroll, of its harmless buttons together, and of Next Act."""
    first, *middle, last = _cells(box, _SHOP_SHARES)
    return first, middle[0].joined(middle[-1]), last


def _buttons(scene: Scene, box: Box, buttons: tuple[_Button, ...]) -> None:
    for cell, each in zip(_cells(box, tuple(each.share for each in buttons)), buttons, strict=True):
        scene.keep(_button, cell, each)


def _button(scene: Scene, box: Box, wanted: _Button) -> None:
    text = wanted.text
    if wanted.icon:
        choices = (wanted.text, wanted.short)
        text = next((each for each in choices if text_width(each, "bold", SMALLEST) + 13 <= box.w), "")
    size = max(15, box.h * 0.28)
    button(
        scene,
        text,
        box,
        wanted.on_tap,
        wanted.tone,
        refusal=wanted.refusal,
        shortcut=wanted.shortcut,
        icon=wanted.icon,
        name=wanted.name or wanted.text,
        id=wanted.id,
        pressed=wanted.pressed,
        size=size + 2 if box.w > 110 and wanted.share > 2 else size,
    )
