"""The table's own dialogs: the log, the choice of price, changed rules, and the cover between players."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from game.art.ornament import gold_title
from game.art.palette import DAMAGE, GOLD_LIGHT, MUTED, PAPER
from game.rules.clash.effects import Refund
from game.rules.clash.engine import preview
from game.rules.clash.model import Action, Play, SetMode, SetResources, View
from game.rules.clash.report import player_name
from game.rules.clash.ruleset import Mode
from game.rules.clash.turn import after
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.heroes import hero
from game.screens.clash.art.looks import PANEL, look_of
from game.screens.clash.art.table import ground, seal
from game.screens.clash.art.tokens import TOKEN
from game.screens.clash.narration import Entry, log_text
from game.screens.clash.plates import sitter
from game.screens.clash.wording import goal, info_of
from game.ui.flow import Button, Flow
from game.ui.panel import Page, Panel
from game.ui.scene import Scene
from game.ui.text import label
from game.ui.widgets import MAIN, SECOND, button

_COVER_Z = 50  # over the cards that are still leaving


def log_page(log: Sequence[Entry], copy: Callable[[str], object]) -> Page:
    text = log_text(log)
    rounds = [tuple(entries) for _, entries in groupby(reversed(log), key=lambda entry: entry.round)]

    def content(flow: Flow) -> None:
        if rounds:
            flow.buttons(Button("Copy Log", partial(copy, text), icon="copy", id="copy-log"))
            flow.each(_logged_round, rounds)
        else:
            flow.text("Nothing has happened yet.", MUTED)

    return Page("Log, Newest First", content, fill=PANEL)


def _logged_round(flow: Flow, entries: tuple[Entry, ...]) -> None:
    flow.heading(f"Round {entries[0].round}")
    for entry in entries:
        flow.text(entry.text, size=15)


def _overpay_offer(view: View, play: Play) -> str:
    bonus = view.options.cards[play.card].overpay
    assert bonus
    price, more = view.price(play.card), view.price(play.card, overpay=True)
    plain, overpaid = after(view, play), after(view, replace(play, overpay=True))
    but_for_price = [replace(side, pool=0) for side in (*plain.sides, *overpaid.sides)]
    if but_for_price[:2] == but_for_price[2:]:
        return f"Paying {more} instead of {price} would gain nothing now."
    match bonus.operations:
        case [Refund(amount)]:
            return f"Pay {more} instead of {price}, and get {amount} back next turn."
    return f"Pay {more} instead of {price}, and also {bonus.text}."


def price_page(view: View, play: Play, act: Callable[[Action], object]) -> Page:
    face = info_of(view, play.card).face
    price, more = view.price(play.card), view.price(play.card, overpay=True)
    text = f"{_overpay_offer(view, play)} You have {view.sides[view.seat].pool}."
    picture = card_face(100, 140, look_of(view.options.theme), face)
    return Page(
        "Overpay?",
        lambda flow: flow.entry(picture, face.short_name, text),
        Button(f"Pay {price}", partial(act, play), SECOND, shortcut="p", id="pay"),
        Button(f"Pay {more}", partial(act, replace(play, overpay=True)), MAIN, shortcut="o", id="overpay"),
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


def cover(scene: Scene, view: View, log: Sequence[Entry], lift: Callable[[], object]) -> None:
    """Hides both hands while the device changes hands."""
    look, name = look_of(view.options.theme), player_name(view.options, view.active)
    scene.draw(ground(scene.box.w, scene.box.h, look), scene.box, z=_COVER_Z)
    box = scene.safe.inset(16).at_most(760, 620)
    art, words = box.rows((1, 1.15), 8) if box.h > box.w * 0.7 else box.columns((1, 1.3), 8)
    portrait = art.inset(0, art.h * 0.12).at_most(190).fit(TOKEN)
    scene.draw(seal(min(art.w, art.h)), art, z=_COVER_Z, alpha=0.3)
    scene.draw(hero(portrait.w, portrait.h, sitter(view, view.active)), portrait, z=_COVER_Z)
    title, request, recent, action = words.at_most(420, 290).rows((1.1, 1, 1.7, 1.15), 10)
    scene.draw(gold_title(title.w, title.h, f"{name}’s Turn", 38), title, z=_COVER_Z)
    scene.say(f"{name}’s turn", title, "heading")
    label(scene, f"Pass the device to {name}, and look away.", request, 17, PAPER, z=_COVER_Z)
    lines = "\n".join(entry.line for entry in log[-3:]) or f"{name} starts."
    label(scene, lines, recent, 15, MUTED if log else GOLD_LIGHT, z=_COVER_Z)
    button(
        scene,
        "Show My Hand",
        action.at_most(280),
        lift,
        icon="eye",
        shortcut="Enter",
        id="show-hand",
        size=18,
        z=_COVER_Z,
    )
