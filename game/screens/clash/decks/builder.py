"""The deck builder. The cards scroll, while the curve and the main buttons stay under the thumb."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.art.palette import GOLD, LEAF, MUTED, PAPER
from game.rules.clash import decks
from game.runs.decks import MAX_DECK_NAME, Deck, clean_deck_name
from game.screens import routes
from game.screens.clash.art.looks import PANEL
from game.screens.clash.decks import rows
from game.screens.clash.decks.faces import HOUSES, in_order, title_of
from game.screens.clash.decks.sending import SendPanel
from game.screens.context import Context
from game.screens.question import Question
from game.ui.flow import GAP, Button, Flow
from game.ui.geometry import TOUCH, Box
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.text import CENTRE, label
from game.ui.widgets import MAIN, QUIET, button, frame, icon_button

_LEAST_STRIP = 300
_SIDE_DOCK = 270
_CURVE_HEIGHT = 62

Strip = tuple[str, int, str | None]  # a card, its copies in the deck, and why no more can be added


class Builder(Screen):
    """Every change is kept at once, so a deck can be left unfinished."""

    modal = True

    def __init__(self, context: Context, deck: Deck, on_use: Callable[[Deck], None]) -> None:
        super().__init__()
        self._context = context
        self._on_use = on_use
        self._deck = replace(deck, cards=decks.legal_part(deck.house, deck.cards))
        self._typed = deck.name
        self._only: frozenset[str] | None = None  # the cards to list, if not all
        self.title = f"{HOUSES.houses[deck.house].name} Deck"

    def back(self) -> None:
        self.close()

    @property
    def busy(self) -> bool:
        return super().busy or self.stage.scene.is_unfinished

    def compose(self, scene: Scene) -> None:
        box = scene.safe.inset(4).at_most(1240, 860)
        inner = box.inset(12 if scene.portrait else 16, 12)
        row_height = Flow(scene, 0, 0).row_height
        if scene.portrait:
            header, rest = inner.cut_top(TOUCH, 4)
            dock, body = rest.cut_bottom(_CURVE_HEIGHT + row_height + GAP, 6)
        else:
            side, body = inner.cut_right(_SIDE_DOCK, 12)
            header, dock = side.cut_top(TOUCH, GAP)
        scene.keep(self._frame, box, header)
        scene.notice_y = scene.safe.y + 4
        with scene.scrolling("cards") as scroller:
            scene.put_off_below = scroller.offset + body.h
            flow = Flow(scene, body.x, body.w, 2)
            self._list(flow)
        scroller.fit(body.inset(-4, 0), flow.y)
        scene.keep(self._dock, dock, row_height, self._deck.cards)

    def _frame(self, scene: Scene, box: Box, header: Box) -> None:
        frame(scene, box, PANEL, z=-1)
        words = header.inset(TOUCH + 4, 0) if scene.portrait else header.cut_right(TOUCH, 4)[1]
        label(scene, self.title, words, 22, GOLD, "display", role="heading")
        icon_button(scene, "x", "Close", header.cut_right(TOUCH)[0], self.back, id="close")

    def _list(self, flow: Flow) -> None:
        deck = self._deck
        flow.field("Name", self._typed, self._rename, MAX_DECK_NAME, id="deck-name")
        empty = None if deck.cards else "The deck is empty."
        unsaved = None if deck.id else "This deck has not been kept yet."
        shows_all = self._only is None
        flow.buttons(
            Button("In Deck" if shows_all else "All Cards", self._turn, shortcut="v", id="view"),
            Button("Clear", self._ask_to_clear, refusal=empty, id="clear"),
            Button("Delete", self._ask_to_delete, refusal=unsaved, id="delete"),
        )
        ids = [card.id for card in decks.choices(deck.house) if self._only is None or card.id in self._only]
        strips = [(id, deck.cards.count(id), decks.cannot_add(deck.house, deck.cards, id)) for id in ids]
        if not strips:
            flow.text("The deck is empty.", MUTED, align=CENTRE)
        across = max(1, int(flow.width // (_LEAST_STRIP * flow.scene.text_scale)))
        for first in range(0, len(strips), across):
            flow.keep(self._strips, tuple(strips[first : first + across]), across)

    def _strips(self, flow: Flow, strips: Sequence[Strip], across: int) -> None:
        width = (flow.width - 6 * (across - 1)) / across
        height = max(rows.strip_height(flow.scene, id, width) for id, _, _ in strips)
        for strip, cell in zip(strips, flow.take(height, 6).columns(across, 6), strict=False):
            flow.scene.keep(rows.card_strip, cell, *strip, self._step)

    def _dock(self, scene: Scene, box: Box, row_height: float, cards: tuple[str, ...]) -> None:
        missing = decks.DECK_SIZE - len(cards)
        buttons, rest = box.cut_bottom(row_height, GAP)
        if scene.portrait:
            count, chart = rest.cut_left(70, GAP)
        else:
            chart, rest = rest.cut_bottom(min(150, rest.h - 60), GAP)
            count, listed = rest.cut_bottom(52, GAP)
            rows.deck_list(scene, listed, cards)
        figure, caption = count.rows((3, 2))
        label(scene, str(len(cards)), figure, 26, PAPER if missing else LEAF, "display", role=None)
        label(scene, f"of {decks.DECK_SIZE}", caption, 13, MUTED, role=None)
        scene.say(f"{len(cards)} of {decks.DECK_SIZE} cards", count)
        rows.curve(scene, chart, cards)
        # The same places hold other buttons once the deck is full, so that the next step is the loud one.
        first, second = buttons.columns(2, GAP)
        if missing:
            short = f"Add {missing} more first, or fill the rest."
            button(scene, "Share", first, self._share, QUIET, refusal=short, id="share")
            button(scene, "Fill the Rest", second, self._fill, MAIN, shortcut="f", id="fill")
        else:
            button(scene, "Share", first, self._share, QUIET, icon="share-network", shortcut="s", id="share")
            button(scene, "Use Deck", second, self._use, MAIN, icon="check", shortcut="Enter u", id="use")

    def _keep(self, deck: Deck) -> None:
        self._deck = self._context.session.keep_deck(deck)

    def _hold(self, cards: Sequence[str], spoken: str) -> None:
        self._keep(replace(self._deck, cards=in_order(cards)))
        self._context.feedback.speak(f"{spoken} {len(cards)} of {decks.DECK_SIZE} cards.")

    def _step(self, id: str, change: int) -> None:
        cards = list(self._deck.cards)
        if change > 0:
            cards.append(id)
        else:
            cards.remove(id)
        self._hold(cards, f"{HOUSES.cards[id].title}: {cards.count(id)}.")
        self._context.feedback.sound("deal" if change > 0 else "discard")

    def _fill(self) -> None:
        self._hold(decks.filled(self._deck.house, self._deck.cards), "Filled.")
        self._context.feedback.sound("shuffle")
        if self._only is not None:
            self._only |= set(self._deck.cards)

    def _rename(self, text: str) -> None:
        self._typed = text
        self._keep(replace(self._deck, name=clean_deck_name(text)))

    def _turn(self) -> None:
        """A card that is taken out stays listed, so that no row moves under the thumb."""
        self._only = frozenset(self._deck.cards) if self._only is None else None

    def _ask_to_clear(self) -> None:
        question = Question("Clear the Deck", "Take every card out of this deck?", "Clear", "Keep Them")
        self._context.go(routes.Confirm(question, self._clear))

    def _clear(self) -> None:
        self._hold((), "Cleared.")
        self._only = None
        self.refresh()

    def _ask_to_delete(self) -> None:
        text = f"Delete “{title_of(self._deck)}”? It cannot be brought back."
        self._context.go(routes.Confirm(Question("Delete the Deck", text, "Delete", "Keep It"), self._delete))

    def _delete(self) -> None:
        self._keep(self._deck.deleted())
        self.close()

    def _share(self) -> None:
        self._context.director.open(SendPanel(self._context, self._deck))

    def _use(self) -> None:
        self.close()
        self._on_use(self._deck)
