"""A house's decks, to choose from or to build on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.art.palette import GOLD, GOLD_LIGHT, MUTED, PAPER, SHADOW, mix
from game.art.plates import outline, slab
from game.rules.clash import decks
from game.runs.decks import Deck
from game.screens.clash.art.figures import figure
from game.screens.clash.art.looks import PANEL, look_of
from game.screens.clash.decks.builder import Builder
from game.screens.clash.decks.faces import HOUSES, in_order, title_of
from game.screens.context import Context
from game.ui.controls import Control
from game.ui.flow import Button, Flow
from game.ui.geometry import TOUCH
from game.ui.panel import Panel
from game.ui.text import LEFT, counted, label
from game.ui.widgets import MAIN, QUIET, button

MAX_DECKS = 20  # of each house
_STARTER = "Starter"

Cards = tuple[str, ...]  # as in the options: none means the starter


def own_decks(context: Context, house: str) -> list[Deck]:
    mine = [deck for deck in context.session.decks() if deck.house == house]
    return sorted(mine, key=lambda deck: (deck.name.casefold(), deck.id))


def why_no_room(context: Context, house: str) -> str | None:
    is_full = len(own_decks(context, house)) >= MAX_DECKS
    return f"A house keeps {MAX_DECKS} decks. Delete one first." if is_full else None


def twin_of(context: Context, house: str, cards: Cards) -> Deck | None:
    """The kept deck that holds these same cards."""
    return next((deck for deck in own_decks(context, house) if sorted(deck.cards) == sorted(cards)), None)


def deck_row(
    flow: Flow, context: Context, whose: str, house: str, cards: Cards, on_choose: Callable[[Cards], None]
) -> None:
    """Names the deck that a side will bring, with a button that leads to the others."""
    name = _STARTER
    if cards:
        name = title_of(twin) if (twin := twin_of(context, house, cards)) else "A deck that is not kept"

    def browse() -> None:
        context.director.open(DeckShelf(context, house, cards, on_choose))

    id = f"decks:{whose.lower()}"
    flow.item(f"{whose} deck", name, Button("Decks", browse, icon="stack", name=f"{whose} Decks", id=id))


class DeckShelf(Panel):
    fill = PANEL

    def __init__(
        self, context: Context, house: str, chosen: Cards, on_choose: Callable[[Cards], None]
    ) -> None:
        super().__init__()
        self.title = f"{HOUSES.houses[house].name} Decks"
        self._context = context
        self._house = house
        self._chosen = chosen
        self._on_choose = on_choose
        self._starter = Deck(name=_STARTER, house=house, cards=in_order(decks.starter(house)))

    def content(self, flow: Flow) -> None:
        mine = own_decks(self._context, self._house)
        no_room = why_no_room(self._context, self._house)
        flow.keep(self._row, self._starter, not self._chosen, no_room)
        for deck in mine:
            flow.keep(self._row, deck, bool(deck.cards) and sorted(deck.cards) == sorted(self._chosen), None)
        if not mine:
            flow.text("Build a deck of your own, or start from a copy of the starter.", MUTED, 15)

    def actions(self) -> Sequence[Button]:
        build = partial(self._build, Deck(house=self._house, name=self._new_name()))
        no_room = why_no_room(self._context, self._house)
        return [Button("New Deck", build, MAIN, "plus", no_room, "n", id="new-deck")]

    def _row(self, flow: Flow, deck: Deck, is_chosen: bool, no_room: str | None) -> None:
        scene, name, key = flow.scene, title_of(deck), deck.id or "starter"
        box = flow.take(68 * scene.text_scale)
        scene.draw(slab(box.w, box.h, (mix(PANEL, SHADOW, 0.45),), 10), box)
        if is_chosen:
            scene.draw(outline(box.w, box.h, GOLD, 10, 2), box)
        side, choice = box.inset(6, 4).cut_right(64, 4)
        picture, words = choice.cut_left(56, 6)
        cards = in_order(decks.legal_part(deck.house, deck.cards))
        if cards:
            scene.draw(figure(56, 56, look_of(deck.house), cards[-1]), picture)
        fault = next(iter(decks.problems(deck.house, deck.cards)), None)
        note = f"Unfinished: {counted(len(cards), 'card')}" if fault else "In use" if is_chosen else "Ready"
        top, bottom = words.rows((5, 3))
        label(scene, name, top, 16, GOLD_LIGHT if is_chosen else PAPER, "bold", LEFT, role=None)
        label(scene, note, bottom, 13, MUTED, align=LEFT, role=None)
        on_tap = partial(self._build if fault else self._use, deck)
        scene.add(Control(f"deck:{key}", name, choice, on_tap, pressed=is_chosen, description=note))
        verb, change = "Edit" if deck.id else "Copy", partial(self._build, deck)
        place = side.centred(side.w, TOUCH + 4)
        button(scene, verb, place, change, QUIET, refusal=no_room, name=f"{verb} {name}", id=f"edit:{key}")

    def _new_name(self) -> str:
        taken = {deck.name for deck in own_decks(self._context, self._house)}
        names = (f"{HOUSES.houses[self._house].name} {number}" for number in range(1, len(taken) + 2))
        return next(name for name in names if name not in taken)

    def _build(self, deck: Deck) -> None:
        if deck == self._starter:
            deck = self._context.session.keep_deck(replace(deck, name=self._new_name()))
        self._context.director.open(Builder(self._context, deck, self._use))

    def _use(self, deck: Deck) -> None:
        self.close()
        self._on_choose(() if deck == self._starter else in_order(deck.cards))
