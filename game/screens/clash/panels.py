"""The table's own dialogs: the log, the choice of price, changed rules, and the cover between players."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from game.art.ornament import gold_title
from game.art.palette import DAMAGE, GOLD_LIGHT, MUTED, PAPER
from game.rules.clash.engine import preview
from game.rules.clash.model import (
    MODE_NAMES,
    STARTING_RESOURCES,
    Action,
    Mode,
    Play,
    SetMode,
    SetResources,
    View,
)
from game.rules.clash.report import player_name
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.heroes import hero
from game.screens.clash.art.looks import PANEL, look_of
from game.screens.clash.art.table import ground, seal
from game.screens.clash.art.tokens import TOKEN
from game.screens.clash.narration import Entry
from game.screens.clash.plates import who
from game.screens.clash.wording import face_of, goal
from game.ui.flow import Button, Flow
from game.ui.panel import Page, Panel
from game.ui.scene import Scene
from game.ui.text import label
from game.ui.widgets import MAIN, SECOND, button

_COVER_Z = 50  # over the cards that are still leaving


def log_page(log: Sequence[Entry]) -> Page:
    def content(flow: Flow) -> None:
        if not log:
            flow.text("Nothing has happened yet.", MUTED)
        for round, entries in groupby(reversed(log), key=lambda entry: entry.round):
            flow.heading(f"Round {round}")
            for entry in entries:
                flow.text(f"{entry.line}. {entry.detail}".strip(), size=15)

    return Page("Log, Newest First", content, fill=PANEL)


def price_page(view: View, play: Play, act: Callable[[Action], object]) -> Page:
    face, overpay = face_of(view, play.card), view.options.cards[play.card].overpay
    price, more = view.price(play.card), view.price(play.card, overpay=True)
    assert overpay
    bonus = overpay.bonus
    reward = f"get {bonus.amount} back next turn" if bonus.verb == "refund" else f"also {bonus.text}"
    text = f"Pay {more} instead of {price}, and {reward}. You have {view.sides[view.seat].pool}."
    picture = card_face(100, 140, look_of(view.options.theme), face)
    return Page(
        "Overpay?",
        lambda flow: flow.entry(picture, face.short_name, text),
        Button(f"Pay {price}", partial(act, play), SECOND, shortcut="p", id="pay"),
        Button(
            f"Overpay {more}", partial(act, replace(play, overpay=True)), MAIN, shortcut="o", id="overpay"
        ),
        fill=PANEL,
    )


class ChangeRules(Panel):
    title, fill = "Change Rules", PANEL

    def __init__(self, view: View, act: Callable[[Action], object]) -> None:
        super().__init__()
        self._view, self._act = view, act
        self._mode, self._resources = view.mode, view.starting_resources

    def content(self, flow: Flow) -> None:
        view = self._view
        flow.choice("Win mode", MODE_NAMES, self._mode, self._set_mode)
        flow.text(goal(self._mode, view.options.collection_target), MUTED, 15)
        most = STARTING_RESOURCES[-1]
        flow.slider("Starting resources", str(self._resources), self._resources, most, self._set_resources)
        flow.text("A change applies to both sides at once. The duel is then practice, and sets no record.")
        if self._mode != view.mode and preview(view, SetMode(self._mode)).ending:
            flow.text("Enough matches have been made: this ends the duel now.", DAMAGE)

    def actions(self) -> Sequence[Button]:
        refusal = None if self._changes() else "Change something first."
        return Button("Cancel", self.close), Button("Apply", self.closing(self._apply), MAIN, refusal=refusal)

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
    scene.draw(hero(portrait.w, portrait.h, who(view, view.active)), portrait, z=_COVER_Z)
    title, request, recent, action = words.at_most(420, 290).rows((1.1, 1, 1.7, 1.15), 10)
    scene.draw(gold_title(title.w, title.h, f"{name}’s Turn", 38), title, z=_COVER_Z)
    scene.say(f"{name}’s turn", title, "heading")
    label(scene, f"Pass the device to {name}, and look away.", request, 17, PAPER, z=_COVER_Z)
    lines = "\n".join(entry.line for entry in log[-3:]) or f"{name} starts."
    label(scene, lines, recent, 15, MUTED if log else GOLD_LIGHT, z=_COVER_Z)
    button(
        scene, "Show My Hand", action.at_most(280), lift, icon="eye", shortcut="Enter", size=18, z=_COVER_Z
    )
