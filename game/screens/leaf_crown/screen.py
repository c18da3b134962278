"""The Leaf Crown table: the hand, the selection and the four buttons."""

from collections.abc import Sequence
from functools import partial

from game.art.cards import card_back
from game.art.palette import DAMAGE, GOLD, LEAF, MUTED, PAPER, SHADOW
from game.art.plates import halo, pill
from game.rules.cards import JOKER
from game.rules.leaf_crown import sight
from game.rules.leaf_crown.combos import multiplier_text
from game.rules.leaf_crown.content import CARDS, MAX_VALUE, ROYALS
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.model import Action, Discard, Options, Play, State, View
from game.runs.run import Run
from game.screens.leaf_crown import narration, scenery
from game.screens.leaf_crown.art.cards import covered_card, hand_card
from game.screens.leaf_crown.choreography import Shown, act_out
from game.screens.leaf_crown.home_tile import PANEL, VELVET
from game.screens.leaf_crown.layout import Layout, layout
from game.screens.table import Table, TableContext
from game.ui.cards import DEAL_GAP, Row, card, card_key
from game.ui.controls import Control, Tip
from game.ui.flow import Flow
from game.ui.geometry import CARD, STRIP, Box, clamp
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import label
from game.ui.timeline import Beats
from game.ui.widgets import DANGER, MAIN, SECOND, button

_TILT = 2.2
_SWEPT = 6  # of the discards, those that are drawn: enough to see a handful land


class LeafCrownTable(Table[Options, State, View, Action, Event]):
    def __init__(self, context: TableContext, run: Run[Options, State, View, Action, Event]) -> None:
        super().__init__(context, run)
        self.shown = Shown(run.view(), dealt=run.state.hand)
        self.selected: tuple[int, ...] = ()

    @property
    def places(self) -> Layout:
        return layout(self.stage.scene.safe, self.stage.scene.text_scale)

    def settle(self) -> None:
        if (view := self.run.view()) != self.shown.view or self.shown.played:
            self.shown = Shown(view)
        self.selected = ()

    def choreograph(self, events: Sequence[Event]) -> Beats:
        self.selected = ()
        for event in events:
            yield from act_out(event, self.shown, self.places, self.stage, self.feedback)

    def narrate(self, event: Event) -> str:
        return narration.narrate(event)

    def propose(self, action: Action) -> None:
        self.selected = action.cards

    def cue(self, action: Action) -> Sequence[str]:
        if wrong := set(action.cards).symmetric_difference(self.selected):
            return [card_key(each) for each in sorted(wrong)]
        return ["Play Hand" if isinstance(action, Play) else "Discard Selected"]

    def guide_post(self, scene: Scene) -> Box:
        return layout(scene.safe, scene.text_scale).guide

    def is_same_move(self, action: Action, other: Action) -> bool:
        return type(action) is type(other) and set(action.cards) == set(other.cards)

    def results(self, flow: Flow) -> None:
        view = self.run.view()
        flow.pair("Mode", view.options.mode.title())
        flow.pair("Royals felled", f"{len(view.fallen)} of {len(ROYALS)}")

    def set_table(self, scene: Scene) -> None:
        places = layout(scene.safe, scene.text_scale)
        scene.notice_y = places.royal.y + 4
        scenery.set_scene(scene, places, self.shown, self.settings, glint=not self.timeline.busy)
        kind = "Practice" if self.run.practice and not self.watching else self.run.options.mode.title()
        scenery.to_beat(scene, places.to_beat, self.shown.view, self.score_to_beat, kind)
        self._status(scene, places.status)
        self._selection(scene, places.selection)
        self._cards(scene, places)
        self._buttons(scene, places.buttons)
        self.tools(scene, places.tools)

    def _toggle(self, chosen: int) -> None:
        rest = tuple(each for each in self.selected if each != chosen)
        self.selected = rest if chosen in self.selected else (*rest, chosen)
        if self.selected:
            self.feedback.speak(", ".join(text for text, _ in self._selection_tags()) + ".")

    def _status(self, scene: Scene, box: Box) -> None:
        view, play = self.shown.view, Play(self.selected)
        if not sight.check(view, play):
            text = narration.forecast(sight.preview_play(view, play))
        else:
            text = narration.status(view, self.shown.last, resting=not (self.timeline.busy or self.watching))
        scene.draw(halo(box.w - 40, box.h, SHADOW, 40).coarse(0.2), box, z=-6, alpha=0.5)
        label(scene, text, box, 16, DAMAGE if view.owed else PAPER, "bold" if view.owed else "body")

    def _selection_tags(self) -> list[tuple[str, str]]:
        view = self.shown.view
        play = sight.preview_play(view, Play(self.selected))
        count = f"{len(self.selected)} selected", PAPER
        if view.owed:
            short = view.owed - play.value
            verdict = (f"{short} more needed", DAMAGE) if short > 0 else ("Covered", LEAF)
            return [count, (f"Defence {play.value}/{view.owed}", PAPER), verdict]
        legal = play.value <= MAX_VALUE
        return [
            count,
            (f"Value {play.value}/{MAX_VALUE}", PAPER if legal else DAMAGE),
            (f"{play.combo} ×{multiplier_text(play.multiplier)}", GOLD),
            (f"+{play.points:,}", LEAF) if legal else ("Too high", DAMAGE),
        ]

    def _selection(self, scene: Scene, box: Box) -> None:
        if self.selected:
            scenery.selection_bar(scene, self._selection_tags(), box)
            return
        prompt = narration.bar_prompt(self.shown.view, watching=self.watching)
        scene.draw(pill(box.w, box.h, PANEL), box)
        label(
            scene,
            prompt,
            box.inset(6, 3 if box.h < 50 else 7),
            13 if box.w < 400 and box.h < 50 else 14,
            MUTED,
        )

    def _buttons(self, scene: Scene, boxes: Sequence[Box]) -> None:
        play, discard, rules, new_run = boxes
        if self.run.outcome and not self.busy:
            button(scene, "Results", play, self.show_results, MAIN, shortcut="Enter")
        else:
            attack = Play(self.selected)
            button(
                scene,
                "Play Hand",
                play,
                partial(self.act, attack),
                refusal=self.refusal(attack),
                shortcut="Enter",
            )
        drop = Discard(self.selected)
        refusal = self.refusal(drop)
        button(
            scene, "Discard Selected", discard, partial(self.act, drop), SECOND, refusal=refusal, shortcut="d"
        )
        refusal = "You are watching a replay." if self.watching else None
        button(scene, "Rules", rules, self.show_rules, SECOND, refusal=refusal, shortcut="?")
        button(scene, "New Run", new_run, self.new_run, DANGER, refusal=refusal, shortcut="r")

    def _cards(self, scene: Scene, places: Layout) -> None:
        """Every card that can be seen is a piece with its own key, so it travels from place to place."""
        view = self.shown.view
        width, four_colour = round(places.card_width), self.settings.four_colour
        deck, gone = Pose.of(places.deck), Pose.of(places.discards, alpha=0)

        def lay(id: int, slot: Box, angle: float, z: float, *, covered: bool = False) -> None:
            paint = covered_card if covered else hand_card
            face, dealt = paint(width, width / CARD, *CARDS[id], four_colour), self.shown.dealt
            in_hand = id in view.hand
            card(
                scene,
                card_key(id),
                face,
                slot,
                selected=id in self.selected,
                angle=angle,
                enter=deck if in_hand else None,
                leave=gone,
                back=card_back(face.width, face.height, VELVET),
                delay=DEAL_GAP * dealt.index(id) if id in dealt else 0,
                z=z,
            )

        for id in view.discards[-_SWEPT:] if places.has_piles else ():
            lay(id, places.discards, id % 5 * 2 - 4, 1)
        stage = Box.around(
            places.royal.cx, places.royal.bottom - width * 0.6, min(scene.safe.w - 16, 520), width / CARD
        )
        played = Row.of(stage, len(self.shown.played), width * 0.86, 4, least=0)
        for index, id in enumerate(self.shown.played):
            lay(id, played.slot(index), 5 * played.bend(index), 3)
        hand = sorted(view.hand, key=lambda id: (CARDS[id].rank == JOKER, CARDS[id].rank, id))
        margin = clamp((places.hand.w - width - STRIP * (len(hand) - 1)) / 2, 3, 8)
        row = Row.of(places.hand.inset(margin, 0), len(hand), width, 10)
        with scene.scrolling("hand", across=True) as scroller:
            for index, id in enumerate(hand):
                covered = row.strip(index).w < width * 0.97
                lay(id, row.slot(index), _TILT if index % 2 else -_TILT, 2, covered=covered)
                self._control(scene, id, row.strip(index, id in self.selected), index)
        scroller.fit(places.hand, row.right + margin - places.hand.x)

    def _control(self, scene: Scene, id: int, box: Box, index: int) -> None:
        face = CARDS[id]
        control = Control(card_key(id), face.name, box, partial(self._toggle, id), card=True)
        control.pressed, control.shortcut = id in self.selected, str(index + 1)
        control.tip = Tip(face.name, narration.power_of(face))
        control.refusal = "The run is over." if self.run.outcome else None
        scene.add(control)
