"""The table's own dialogs: the log, the choice of price, and changed rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from game.art.palette import DAMAGE, MUTED
from game.art.picture import Picture
from game.rules.clash.effects import Refund
from game.rules.clash.engine import preview
from game.rules.clash.model import Action, Play, SetMode, SetResources, View
from game.rules.clash.ruleset import Mode
from game.rules.clash.turn import after
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import PANEL
from game.screens.clash.narration import Entry, log_text, round_title
from game.screens.clash.reading import thumbnail
from game.screens.clash.wording import goal, info_of
from game.ui.flow import Button, Flow
from game.ui.panel import Page, Panel
from game.ui.text import LEFT, height_of, label
from game.ui.widgets import MAIN, SECOND

_THUMBNAIL = 44


def log_page(view: View, log: Sequence[Entry], copy: Callable[[str], object]) -> Page:
    text = log_text(log)
    rounds = [tuple(entries) for _, entries in groupby(reversed(log), key=lambda entry: entry.round)]

    def content(flow: Flow) -> None:
        if rounds:
            flow.buttons(Button("Copy Log", partial(copy, text), icon="copy", id="copy-log"))
            flow.each(_logged_round, rounds, view)
        else:
            flow.text("Nothing has happened yet.", MUTED)

    return Page("Log, Newest First", content, fill=PANEL)


def _logged_round(flow: Flow, entries: tuple[Entry, ...], view: View) -> None:
    flow.heading(round_title(entries[0].round))
    for entry in entries:
        if entry.card is None:
            flow.text(entry.text, MUTED, 15)
        else:
            flow.keep(_logged_deed, thumbnail(_THUMBNAIL, info_of(view, entry.card)), entry.text)


def _logged_deed(flow: Flow, picture: Picture, text: str) -> None:
    height = height_of(flow.scene, text, flow.width - _THUMBNAIL - 10, 15) + 4
    left, right = flow.take(max(_THUMBNAIL, height)).cut_left(_THUMBNAIL, 10)
    flow.scene.draw(picture, left)
    label(flow.scene, text, right, 15, align=LEFT)


def _overpay_offer(view: View, play: Play) -> str:
    bonus = view.options.cards[play.card].overpay
    assert bonus
    price, more = view.price(play.card), view.price(play.card, overpay=True)
    plain, overpaid = after(view, play), after(view, replace(play, overpay=True))
    but_for_price = [replace(side, pool=0) for side in (*plain.sides, *overpaid.sides)]
    if but_for_price[:2] == but_for_price[2:]:
        return f"Paying {more} instead of {price} would gain nothing now."
    if view.options.ruleset.houses:
        return view.options.cards[play.card].effect_sentences[-1]
    match bonus.operations:
        case [Refund(amount)]:
            return f"Pay {more} instead of {price}, and get {amount} back next turn."
    return f"Pay {more} instead of {price}, and also {bonus.text}."


def price_page(view: View, play: Play, act: Callable[[Action], object]) -> Page:
    info = info_of(view, play.card)
    price, more = view.price(play.card), view.price(play.card, overpay=True)
    text = f"{_overpay_offer(view, play)} You have {view.sides[view.seat].pool}."
    picture = card_face(100, 140, info.look, info.face)
    return Page(
        "Overpay?",
        lambda flow: flow.entry(picture, info.face.short_name, text),
        Button(f"Just Pay {price}", partial(act, play), SECOND, shortcut="p", id="pay"),
        Button(
            f"Pay {more} for More",
            partial(act, replace(play, overpay=True)),
            MAIN,
            shortcut="o",
            id="overpay",
        ),
        fill=PANEL,
    )


class ChangeRules(Panel):
    title = "Change Rules"
    fill = PANEL

    def __init__(self, view: View, act: Callable[[Action], object]) -> None:
        super().__init__()
        self._view = view
        self._act = act
        self._mode = view.mode
        self._resources = view.starting_resources

    def content(self, flow: Flow) -> None:
        view, ruleset = self._view, self._view.options.ruleset
        names = {mode.id: mode.name for mode in ruleset.win_modes.values()}
        flow.choice("Win mode", names, self._mode, self._set_mode, id="mode")
        flow.text(goal(view.options, ruleset.win_modes[self._mode]), MUTED, 15)
        resources, most = self._resources, ruleset.starting_resources[-1]
        flow.slider(
            "Starting resources", str(resources), resources, most, self._set_resources, id="resources"
        )
        flow.text("A change applies to both sides at once. The duel is then practice, and sets no record.")
        if self._mode != view.mode and preview(view, SetMode(self._mode)).ending:
            flow.text("Enough matches have been made: this ends the duel now.", DAMAGE)

    def actions(self) -> Sequence[Button]:
        refusal = None if self._changes() else "Change something first."
        cancel = Button("Cancel", self.close, id="cancel")
        return cancel, Button("Apply", self.closing(self._apply), MAIN, refusal=refusal, id="apply")

    def _changes(self) -> list[Action]:
        changes: list[Action] = []
        if self._resources != self._view.starting_resources:
            changes.append(SetResources(self._resources))
        if self._mode != self._view.mode:
            changes.append(SetMode(self._mode))
        return changes

    def _apply(self) -> None:
        for change in self._changes():
            self._act(change)

    def _set_mode(self, mode: Mode) -> None:
        self._mode = mode

    def _set_resources(self, amount: int) -> None:
        self._resources = amount
