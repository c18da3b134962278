"""Where a deck's link lands: the deck, and what to fight it with."""

from collections.abc import Sequence
from dataclasses import replace

from game.art.palette import MUTED
from game.rules.clash.content import RULESETS
from game.rules.clash.model import Options
from game.runs.decks import DECK_GAME, Deck
from game.screens import routes
from game.screens.clash.art.houses import house_card
from game.screens.clash.art.looks import PANEL
from game.screens.clash.decks.faces import HOUSES, in_order, title_of
from game.screens.clash.decks.rows import deck_sheet
from game.screens.clash.decks.shelf import Cards, deck_row, twin_of, why_no_room
from game.screens.clash.guide import GUIDE, mode_guide
from game.screens.clash.picking import house_row
from game.screens.context import Context
from game.screens.locks import Locks
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.widgets import MAIN


class DeckPoster(Panel):
    title = "Beat This Deck"
    fill = PANEL

    def __init__(self, context: Context, deck: Deck) -> None:
        super().__init__()
        self._context = context
        self._deck = replace(deck, cards=in_order(deck.cards))
        self._options = Options(
            edition=RULESETS.latest_edition,
            format="houses",
            opponent="hard",
            house=next(house.id for house in HOUSES.houses.values() if house.id != deck.house),
            rival_house=HOUSES.houses[deck.house].id,
            rival_deck=self._deck.cards,
        )

    def content(self, flow: Flow) -> None:
        deck, options = self._deck, self._options
        about = f"A {HOUSES.houses[deck.house].name} deck, played by the computer at Hard."
        flow.entry(house_card(72, 90, deck.house), title_of(deck), about)
        flow.keep(house_row, "Your house", "house", options.house, Locks(), self._choose_house)
        deck_row(flow, self._context, "Your", options.house, options.deck, self._choose_deck)
        if self._context.session.summary(DECK_GAME).in_progress:
            flow.text("Your run in progress will be set aside, and Records can bring it back.", MUTED, 14)
        flow.text("What you face", MUTED)
        deck_sheet(flow, deck.cards)

    def actions(self) -> Sequence[Button]:
        context, deck = self._context, self._deck
        twin = twin_of(context, deck.house, deck.cards)
        refusal = f"You have this deck, as “{title_of(twin)}”." if twin else why_no_room(context, deck.house)
        fight = context.going(self._way_in())
        return (
            Button("Kept" if twin else "Keep a Copy", self._keep, icon="stack", refusal=refusal, id="keep"),
            Button("Fight It", fight, MAIN, "sword", shortcut="Enter", id="fight"),
        )

    def _way_in(self) -> routes.Route:
        """A newcomer is taught on the way."""
        options = self._options
        start, guide = routes.NewRun(DECK_GAME, options), mode_guide(options) or GUIDE
        is_new = guide.flag(DECK_GAME) not in self._context.session.settings.flags
        return routes.Learn(DECK_GAME, start, options) if is_new else start

    def _choose_house(self, house: str) -> None:
        if house != self._options.house:
            self._options = replace(self._options, house=HOUSES.houses[house].id, deck=())

    def _choose_deck(self, cards: Cards) -> None:
        self._options = replace(self._options, deck=cards)
        self.refresh()

    def _keep(self) -> None:
        self._context.session.keep_deck(self._deck)
        self._context.feedback.remark(f"Kept with your {HOUSES.houses[self._deck.house].name} decks.")
