"""A deck's link, going out."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import GOLD_LIGHT, MUTED
from game.rules.clash.deck_codes import write_deck
from game.runs.deck_links import link_to_deck
from game.runs.decks import Deck
from game.screens.clash.art.looks import PANEL
from game.screens.clash.decks.faces import HOUSES, title_of
from game.screens.clash.decks.rows import deck_sheet
from game.screens.context import Context
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.text import CENTRE
from game.ui.widgets import MAIN


class SendPanel(Panel):
    title = "Share a Deck"
    fill = PANEL

    def __init__(self, context: Context, deck: Deck) -> None:
        super().__init__()
        self._context = context
        self._deck = deck
        self._link = link_to_deck(deck.name, write_deck(deck.house, deck.cards), context.host.site_url)

    def content(self, flow: Flow) -> None:
        if self._context.session.is_clipboard_blocked:
            flow.field("Deck link", self._link, None, len(self._link), lines=2, id="link")
        flow.text(title_of(self._deck), GOLD_LIGHT, 20, CENTRE)
        flow.text("Whoever opens its link can fight it, played by the computer.", MUTED, 15, CENTRE)
        deck_sheet(flow, self._deck.cards)

    def actions(self) -> Sequence[Button]:
        deck, host = self._deck, self._context.host
        called = f", “{deck.name}”" if deck.name else ""
        message = f"Can you beat my {HOUSES.houses[deck.house].name} deck{called}?\n{self._link}"
        return (
            Button("Copy Link", partial(host.copy, self._link), icon="copy", id="copy-link"),
            Button("Share", partial(host.share, message), MAIN, "share-network", shortcut="Enter", id="send"),
        )
