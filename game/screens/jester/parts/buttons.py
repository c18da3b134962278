"""The buttons under the thumb, for each part of a run. One is loud, and the lesser ones are only words.

What costs money or leaves the shop stands at the ends of the bar, and what leads back to it from a pack
stands in its middle. So a second tap on one never lands on the other.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.art.palette import CHIPS, GOLD, GOLD_LIGHT, MULT, PAPER
from game.art.plates import slab, stacked
from game.rules.jester.actions import (
    Accept,
    Action,
    Decline,
    Discard,
    Encore,
    NextAct,
    Play,
    Reroll,
    Retire,
    Skip,
    Win,
)
from game.rules.jester.model import Phase, Stage, View
from game.rules.jester.previews import next_hands_and_discards
from game.screens.jester import ids
from game.screens.jester.arrangement import Cards, Sort
from game.screens.jester.layout import Layout
from game.screens.jester.marks import RED, tag
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import counted, fit, line
from game.ui.widgets import DANGER, MAIN, Tone, button

_PLAIN = Tone("#3B1C2C", PAPER, GOLD)
_FAINT = "#D9C7A6"
_SHOP_SHARES = (3.2, 0.5, 1.4, 1.4, 3.8)  # Reroll, Deck, Rankings, New Run and Next Act
_WIDEST = 360  # of a button, on average


class BarCalls(NamedTuple):
    make_move: Callable[[Action], object]
    refusal: Callable[[Action], str | None]
    play: Callable[[], object]
    discard: Callable[[], object]
    sort: Callable[[Cards], object]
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
    is_paying: bool
    watching: bool
    unfolded: bool  # the rankings
    abandoning: bool
    advises_discard: bool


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
    tone: Tone | None = None  # a lesser button has no face
    share: float = 1  # of the width that is left once every button has its least
    name: str = ""
    refusal: str | None = None
    pressed: bool | None = None
    short: str = ""  # for when its text does not fit


def bar(scene: Scene, places: Layout, now: Situation, calls: BarCalls) -> None:
    """Not a part, since it asks what is refused. Its rows and buttons are."""
    view, box = now.view, places.bar
    left = f"Deck {view.pile_size}" if view.phase is Phase.ACT and not places.deck else "Deck"
    deck = _Button(ids.DECK, left, calls.show_deck, "k", name="Deck", short="Deck")
    rankings = _rankings(places, now, calls)
    if now.is_paying:
        return
    if now.watching:
        first, middle, last = _thirds(box)
        _row(scene, middle, deck, rankings)
        scene.keep(_counts, first, last, view)
    elif view.phase is Phase.TRIUMPH:
        retire = _move(calls, ids.RETIRE, "Retire", Retire(), "", _PLAIN)
        _row(scene, box, retire, _move(calls, ids.ENCORE, "Encore", Encore(), "", MAIN))
    elif view.phase is Phase.OVER:
        _row(
            scene, box, deck, rankings, _Button(ids.RESULTS, "Results", calls.show_results, "Enter", MAIN, 4)
        )
    elif view.shop.pack:
        skip = _move(calls, ids.SKIP_PACK, "Skip Pack", Skip(), "", _PLAIN, 3)
        for cell, each in zip(_thirds(box), (deck, skip, rankings), strict=True):
            scene.keep(_button, cell, each)
    elif view.phase is Phase.SHOP:
        price = view.reroll_price
        reroll = _move(
            calls, ids.REROLL, f"Reroll ${price}" if price else "Free Reroll", Reroll(), "r", _PLAIN
        )
        leave = _move(calls, ids.NEXT_ACT, "Next Act", NextAct(), "n Enter", MAIN)
        shop = zip((reroll, deck, rankings, _new_run(now, calls), leave), _SHOP_SHARES, strict=True)
        _row(scene, box, *(each._replace(share=share) for each, share in shop))
        first, last = places.meter.at_most(220).columns(2)
        scene.keep(_counts, first, last, view)
    else:
        lesser = [*_sorts(now, calls), deck, rankings, *_cheats(view, calls)]
        main = _main_pair(now, calls)
        if places.upper_bar:
            cells = scene.keep(_buttons, box, main)
            scene.keep(_buttons, places.upper_bar, tuple(lesser))
        else:
            cells = _row(scene, box, *lesser, *main)
        first, last = (Box(cell.x, cell.y - 12, cell.w, 20) for cell in cells[-2:])
        scene.keep(_counts, first, last, view)


def _main_pair(now: Situation, calls: BarCalls) -> tuple[_Button, _Button]:
    wager = now.view.wager
    if wager and wager.stage is Stage.OFFERED:
        decline = _move(calls, ids.DECLINE, "Decline", Decline(), "n", _PLAIN, 3.5)
        accept = _move(calls, ids.ACCEPT, "Accept", Accept(), "y", MAIN, 4.5)
        return decline._replace(name="Decline the Whim"), accept._replace(name="Accept the Whim")
    no_discard, no_play = calls.refusal(Discard(now.play.cards)), calls.refusal(now.play)
    # The gold button is the one that follows a hint.
    discard_tone, play_tone = (MAIN, _PLAIN) if now.advises_discard else (RED, MAIN)
    discard = _Button(ids.DISCARD, "Discard", calls.discard, "d", discard_tone, 3.5, refusal=no_discard)
    return discard, _Button(ids.PLAY, "Play Hand", calls.play, "Enter", play_tone, 4.5, refusal=no_play)


def _counts(scene: Scene, discards: Box, hands: Box, view: View) -> None:
    """In the shop they are the next act's."""
    is_shopping = view.phase is Phase.SHOP
    hands_left, discards_left = next_hands_and_discards(view) if is_shopping else (view.hands, view.discards)
    scene.keep(_count, discards, ids.DISCARDS, discards_left)
    scene.keep(_count, hands, ids.HANDS, hands_left)


def _count(scene: Scene, box: Box, id: str, count: int) -> None:
    """The hands or discards that are left, on the button that spends them."""
    noun, name, colour = ("hand", "Hands", CHIPS) if id == ids.HANDS else ("discard", "Discards", MULT)
    sign = tag(counted(count, noun), colour, 13 if scene.safe.h < 800 else 15)
    place = box.centred(sign.width, sign.height)
    scene.piece(id, sign, Pose.of(place), motion=SNAP, z=4.5)
    scene.say(f"{name} {count}", place)


def _move(
    calls: BarCalls, id: str, text: str, action: Action, shortcut: str, tone: Tone | None, share: float = 1
) -> _Button:
    return _Button(
        id, text, _Call(calls.make_move, action), shortcut, tone, share, refusal=calls.refusal(action)
    )


def _rankings(places: Layout, now: Situation, calls: BarCalls) -> _Button:
    """On a grand table it is a switch, since they unfold in place."""
    pressed = now.unfolded if places.is_grand else None
    on_tap = calls.show_rankings
    return _Button(ids.RANKINGS, "Rankings", on_tap, "l", None, 1.4, "Hand Rankings", None, pressed, "Levels")


def _new_run(now: Situation, calls: BarCalls) -> _Button:
    if now.abandoning:
        return _Button(ids.NEW_RUN, "Really?", calls.abandon, tone=DANGER, name="Really start a new run?")
    return _Button(ids.NEW_RUN, "New Run", calls.abandon)


def _sorts(now: Situation, calls: BarCalls) -> list[_Button]:
    def sort(order: Sort, id: str, text: str, name: str, shortcut: str) -> _Button:
        is_on = now.order == order.value
        return _Button(id, text, _Call(calls.sort, order.value), shortcut, None, 1.2, name, pressed=is_on)

    return [
        sort(Sort.RANK, "sort-rank", "By Rank", "Sort by Rank", "r"),
        sort(Sort.SUIT, "sort-suit", "By Suit", "Sort by Suit", "s"),
    ]


def _cheats(view: View, calls: BarCalls) -> list[_Button]:
    if not view.options.debug:
        return []
    shop = _Button("debug-shop", "Shop", calls.show_debug_shop, name="Debug Shop")
    return [shop, _move(calls, "debug-win", "Win", Win(), "w", None)]


def _row(scene: Scene, box: Box, *buttons: _Button) -> list[Box]:
    return scene.keep(_buttons, box.at_most(_WIDEST * len(buttons)), buttons)


def _cells(box: Box, shares: tuple[float, ...]) -> list[Box]:
    count = len(shares)
    gap = 4 if box.w < 90 * count else 8
    spare = (box.w - gap * (count - 1) - TOUCH * count) / sum(shares)
    return box.columns([TOUCH + spare * share for share in shares], gap)


def _thirds(box: Box) -> tuple[Box, Box, Box]:
    """The places of the shop's Reroll, of its harmless buttons together, and of Next Act."""
    first, *middle, last = _cells(box, _SHOP_SHARES)
    return first, middle[0].joined(middle[-1]), last


def _buttons(scene: Scene, box: Box, buttons: tuple[_Button, ...]) -> list[Box]:
    cells = _cells(box, tuple(each.share for each in buttons))
    for cell, each in zip(cells, buttons, strict=True):
        scene.keep(_button, cell, each)
    return cells


def _button(scene: Scene, box: Box, wanted: _Button) -> None:
    if wanted.tone is None:
        _words_only(scene, box, wanted)
        return
    size = max(15, box.h * 0.32)
    button(
        scene,
        wanted.text,
        box,
        wanted.on_tap,
        wanted.tone,
        refusal=wanted.refusal,
        shortcut=wanted.shortcut,
        name=wanted.name or wanted.text,
        id=wanted.id,
        size=size + 2 if box.w > 110 and wanted.share > 2 else size,
    )


def _words_only(scene: Scene, box: Box, wanted: _Button) -> None:
    """Underlined while it is the one that is chosen."""
    largest = round(max(14, box.h * 0.28) * scene.text_scale)
    size, lines, cut = fit(wanted.text, "bold", largest, round(box.w - 4), largest)
    if cut:
        size, lines, cut = fit(wanted.short or wanted.text, "bold", 13, round(box.w), 36)
    if cut:
        scene.overflows.append(wanted.text)
    colour = GOLD_LIGHT if wanted.pressed else _FAINT
    middle = box.h / 2 - 3
    layers = [
        (
            line(text, "bold", size, colour, outlined=True),
            box.w / 2,
            middle + (row - (len(lines) - 1) / 2) * 15,
        )
        for row, text in enumerate(lines)
    ]
    if wanted.pressed:
        layers.append(
            (slab(box.w * 0.5, 2, (GOLD,), 1), box.w / 2, middle + size * 0.8 + 7 * (len(lines) - 1))
        )
    scene.piece(wanted.id, stacked(box.w, box.h, *layers), Pose.of(box), motion=SNAP)
    control = Control(wanted.id, wanted.name or wanted.text, box, wanted.on_tap, is_button=True)
    control.refusal = wanted.refusal
    control.pressed = wanted.pressed
    control.shortcut = wanted.shortcut
    scene.add(control)
