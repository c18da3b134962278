"""The Card Clash table: what is selected, and what a tap, a drop or a key then means."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import DAMAGE, GOLD_LIGHT, MUTED, PAPER
from game.art.plates import outline
from game.rules.clash.events import Drew, Event
from game.rules.clash.legal import END_TURN
from game.rules.clash.model import Action, Attack, Discard, Options, Pick, Play, State, View, altered
from game.rules.clash.report import player_name
from game.runs.run import Run
from game.screens.clash import narration, panels, scenery
from game.screens.clash.aiming import Aim, aim_of, forecast, move_at, next_attacker, usable
from game.screens.clash.art import marks
from game.screens.clash.art.looks import AMBER, READY, STEEL
from game.screens.clash.choreography import Show
from game.screens.clash.layout import Layout, layout
from game.screens.clash.pieces import Lights, Pieces
from game.screens.clash.plates import draw_plate, figures
from game.screens.clash.shown import Shown
from game.screens.clash.wording import goal
from game.screens.table import FOLLOW_THE_GUIDE, Table, TableContext
from game.ui.cards import SELECTED, card_key
from game.ui.controls import Control, Drag, Tip
from game.ui.flow import Button, Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.timeline import Beats
from game.ui.widgets import MAIN, Tone, button, icon_button

_URGENT, _PLAIN, _GO = Tone(AMBER), Tone(STEEL), Tone(READY)
_WAIT = "Wait for your turn."
_CONFIRM = {Play: "Play Card", Pick: "Pick Card", Discard: "Discard Card"}


class ClashTable(Table[Options, State, View, Action, Event]):
    def __init__(self, context: TableContext, run: Run[Options, State, View, Action, Event]) -> None:
        super().__init__(context, run)
        self.shared = run.options.opponent == "human"
        self.viewer = run.state.active if self.shared else 0
        self.view = self.rules.view(run.state, self.viewer)  # as the run stands, ahead of `shown`
        self.shown = Shown(self.view, dealing=not run.actions)
        self.covered = self.shared
        self.selected: int | None = None
        self.hinted: tuple[int | None, ...] = ()
        self.log: list[narration.Entry] = []

    @property
    def places(self) -> Layout:
        return self._layout(self.stage.scene)

    @property
    def to_move(self) -> bool:
        """Whether the viewer may move, both in the run and in the picture."""
        return self.view.active == self.shown.view.active == self.viewer and not self.view.ending

    @property
    def verdict(self) -> str | None:
        winner = self.view.ending.winner if self.view.ending else None
        return f"{player_name(self.run.options, winner)} Wins" if self.shared and winner is not None else None

    def begin(self) -> None:
        super().begin()
        if not (self.run.actions or self.coach or self.watching or self.shared):
            self.timeline.play(self._show().open())

    def settle(self) -> None:
        state = self.run.state
        if self.shared and state.active != self.viewer:
            self.viewer, self.covered = state.active, True
        self.covered &= not (self.watching or state.ending)
        self.view = self.shown.view = self.rules.view(state, self.viewer)
        self.shown.cast, self.selected, self.hinted = None, None, ()
        self._read_log()

    def perform(self, events: Sequence[Event]) -> None:
        self.log.append(narration.entry(self.view, events))
        self.view = self.rules.view(self.run.state, self.viewer)
        self.selected, self.hinted, self.shown.dealing = None, (), False
        super().perform(events)

    def choreograph(self, events: Sequence[Event]) -> Beats:
        return self._show().act_out(events)

    def narrate(self, event: Event) -> str:
        dealt_to_another = isinstance(event, Drew) and not self.run.actions and (self.shared or event.seat)
        return "" if dealt_to_another else narration.narrate(self.run.options, event)

    def propose(self, action: Action) -> None:
        self.selected = action.card if isinstance(action, Play | Attack | Pick | Discard) else None
        self.hinted = (action.target,) if isinstance(action, Play | Attack) else ()

    def cue(self, action: Action) -> Sequence[str]:
        if not isinstance(action, Play | Attack):
            return ["End Turn"]
        if self.selected != action.card:
            return [card_key(action.card)]
        return ["confirm" if aim_of(self.view, action.card).move else self.shown.target_key(action.target)]

    def menu_buttons(self) -> Sequence[Button]:
        change = partial(self.director.open, panels.ChangeRules(self.view, self.act))
        refusal = "The duel is over." if self.view.ending else None if self.to_move else _WAIT
        refusal = FOLLOW_THE_GUIDE if self.coach else refusal
        return (
            Button("Restart", self.new_run, icon="arrows-clockwise", shortcut="r"),
            Button("Change Rules", change, icon="sliders", refusal=refusal),
        )

    def results(self, flow: Flow) -> None:
        first, second = self.run.state.sides
        flow.pair("Rounds", str(self.run.state.round))
        flow.pair("Health", f"{max(0, first.health)} to {max(0, second.health)}")
        flow.pair("Damage dealt", f"{first.dealt} to {second.dealt}")
        flow.pair("Matches", f"{first.matches} to {second.matches}")

    def tap_outside(self, x: float, y: float) -> None:
        move = self._aim(self.selected).move
        if isinstance(move, Play) and self.places.rows[0].holds(x, y):
            self._make(move)
        else:
            self.selected, self.hinted = None, ()
        self.refresh()

    def escape(self) -> None:
        if self.selected is None:
            super().escape()
        self.selected, self.hinted = None, ()

    def guide_post(self, scene: Scene) -> Box:
        return self._layout(scene).guide

    def set_table(self, scene: Scene) -> None:
        if self.covered:
            panels.cover(scene, self.view, self.log, self._lift_cover)
            return
        places, view = self._layout(scene), self.shown.view
        scene.notice_y, scene.notice_floor = places.notice_y, places.field.cy + 35
        aim, lights = self._lights(scene)
        pieces = Pieces(scene, places, self.shown, lights, partial(self._wire, aim, lights.selected))
        scenery.set_scene(scene, places, view)
        self._opponent(scene, places, lights)
        pieces.board(1 - self.viewer)
        pieces.board(self.viewer)
        if isinstance(aim.move, Play):
            row = places.rows[0].inset(2)
            scene.draw(outline(row.w, row.h, READY, 16, 2, dashed=True).coarse(1), row, alpha=0.7)
        draw_plate(scene, places.plates[0], view, self.viewer, "you", None)
        tip = Tip(player_name(view.options, self.viewer), figures(view, self.viewer))
        scene.add(Control("you", "Your portrait", places.plates[0].box, role="img", tip=tip))
        pieces.offer()
        pieces.hand()
        pieces.cast()
        self._buttons(scene, places, aim, lights)
        if self._reading(scene, places, lights.selected):
            pieces.location()
            self._log(scene, places.log)
        if places.restart and not (self.coach or self.watching):
            icon_button(scene, "arrows-clockwise", "Restart", places.restart, self.new_run)
        icon_button(scene, "question", "Rules", places.rules, self.show_rules, shortcut="?")
        self.tools(scene, places.tools)

    def _show(self) -> Show:
        return Show(self.shown, lambda: self.places, self.stage, self.feedback)

    def _layout(self, scene: Scene) -> Layout:
        return layout(scene.safe, scene.text_scale, self.shown.view.location is not None)

    def _read_log(self) -> None:
        del self.log[len(self.run.actions) :]
        if len(self.log) < len(self.run.actions) and self.run.replays:
            self.log += [narration.entry(move.before, move.events) for move in self.run.moves(len(self.log))]

    def _aim(self, card: int | None) -> Aim:
        if self.to_move and self.watching:
            return Aim("You are watching a replay.")
        if self.to_move and self.coach and card is None:
            return Aim("")  # the guide says what to do
        if self.to_move:
            return aim_of(self.view, card)
        return Aim(
            "" if self.view.ending else f"{player_name(self.run.options, self.shown.view.active)}’s turn."
        )

    def _lights(self, scene: Scene) -> tuple[Aim, Lights]:
        card, aimed = self.selected, self.hinted
        if scene.held:
            card, aimed = int(scene.held.id.partition(":")[2]), self._under(scene.held.x, scene.held.y)
        aim, ready = self._aim(card), usable(self.view) if self.to_move else ()
        doomed = [
            target for target in aim.targets if forecast(self.view, move_at(self.view, card or 0, target))[0]
        ]
        aimed = tuple(target for target in aimed if target in aim.targets)
        if aimed and card is not None and not aim.move:
            aim = aim._replace(prompt=forecast(self.view, move_at(self.view, card, aimed[0]))[1])
        return aim, Lights(card, ready, aim.targets, doomed, aimed, self.to_move)

    def _opponent(self, scene: Scene, places: Layout, lights: Lights) -> None:
        view, seat, plate = self.shown.view, 1 - self.viewer, places.plates[1]
        ring = SELECTED if None in lights.aimed else DAMAGE if None in lights.targets else None
        draw_plate(scene, plate, view, seat, "opponent", ring)
        control = Control("opponent", "Opponent", plate.box, self._tap_opponent, shortcut="o")
        control.tip = Tip(player_name(view.options, seat), figures(view, seat))
        if ring and lights.selected is not None:
            size = max(28, plate.portrait.w * 0.42)
            mark = marks.stamp(size, size, "skull" if None in lights.doomed else "crosshair", ring)
            scene.draw(mark, Box(plate.portrait.x + size * 0.3, plate.portrait.y + size * 0.4, 0, 0), z=2)
            control.description = (
                f"Target. {forecast(self.view, move_at(self.view, lights.selected, None))[1]}"
            )
        scene.add(control)

    def _wire(self, aim: Aim, selected: int | None, control: Control, card: int) -> None:
        control.on_tap = partial(self._tap, card)
        ours = self.view.sides[self.viewer]
        if not (self.to_move or self.view.ending):
            control.refusal = _WAIT
        elif card in aim.targets and selected is not None:
            control.card = False  # so that Enter chooses it
            outcome = forecast(self.view, move_at(self.view, selected, card))[1]
            control.description = f"Target. {outcome} {control.description}"
        elif self.to_move and (card in ours.hand or any(one.card == card for one in ours.board)):
            control.drag = Drag(self._under, partial(self._drop, card))
            control.shortcut = "a" if card == next_attacker(self.view, selected) else control.shortcut
            if card in ours.hand and (own := aim_of(self.view, card)).refused:
                control.description = f"{own.prompt} {control.description}"

    def _buttons(self, scene: Scene, places: Layout, aim: Aim, lights: Lights) -> None:
        if places.beside or not aim.move:
            colour = DAMAGE if aim.refused else AMBER if aim.warning else GOLD_LIGHT if aim.targets else PAPER
            scenery.prompt(scene, places, aim.prompt, colour if self.to_move else MUTED)
        if aim.move:
            text, make = _CONFIRM[type(aim.move)], partial(self._make, aim.move)
            button(scene, text, places.confirm, make, _GO, id="confirm", shortcut="Enter")
        if self.view.ending and not self.busy:
            button(scene, "Results", places.end, self.show_results, MAIN, shortcut="Enter")
            return
        refusal = self.refusal(END_TURN) if self.to_move else _WAIT
        tone = _PLAIN if lights.usable else _URGENT
        button(
            scene, "End Turn", places.end, partial(self.act, END_TURN), tone, refusal=refusal, shortcut="e"
        )

    def _reading(self, scene: Scene, places: Layout, card: int | None) -> bool:
        """Show a card's text, and say whether that leaves the log in view."""
        view = self.shown.view
        if places.lectern and card is not None:
            scenery.lectern(scene, places.lectern, view, card)
        elif places.lectern:
            latest = next((entry.played for entry in reversed(self.log) if entry.played is not None), None)
            scenery.lectern(scene, places.lectern, view, latest, "Last played")
        elif view.sides[self.viewer].offer and not places.beside:
            return False
        elif card is not None:
            (scenery.lectern if places.note.h >= 250 else scenery.note)(scene, places.note, view, card)
            return False
        return True

    def _log(self, scene: Scene, box: Box) -> None:
        opening = goal(self.shown.view.mode, self.run.options.collection_target)
        recent = scenery.recent_actions(scene, box, self.log, self.viewer, opening)
        scene.say(recent, box)
        if not self.coach:  # the guide stands here
            scene.add(Control("log", "Log", box, self._show_log, shortcut="l"))

    def _show_log(self) -> None:
        self.director.open(panels.log_page(self.log))

    def _lift_cover(self) -> None:
        self.covered, self.shown.dealing = False, True
        self.feedback.sound("deal")

    def _tap(self, card: int) -> None:
        view, selected = self.view, self.selected
        targets, theirs = self._aim(selected).targets, view.sides[1 - self.viewer].board
        if selected is not None and (
            card in targets or (targets and any(one.card == card for one in theirs))
        ):
            self._make(move_at(view, selected, card))
            return
        self.selected, self.hinted = None if card == selected else card, ()
        # After a number key, Enter must not press what had the focus.
        self.focus = self.focus and card_key(card)
        if self.selected is not None and (aim := self._aim(card)).refused:
            self.feedback.sound("refuse")
            self.feedback.speak(aim.prompt)
        elif self.selected is not None and aim.targets and not aim.move:
            self.feedback.speak(aim.prompt)

    def _tap_opponent(self) -> None:
        if self.selected is not None and self._aim(self.selected).targets:
            self._make(move_at(self.view, self.selected, None))
        else:
            self.director.inspect("opponent")

    def _under(self, x: float, y: float) -> tuple[int | None, ...]:
        """The creature or the opponent at a point, if either is."""
        places = self.places
        for seat, side in enumerate(self.view.sides):
            slots = places.slots(seat != self.viewer, len(side.board))
            for creature, slot in zip(side.board, slots, strict=True):
                if slot.inset(-4, -10).holds(x, y):
                    return (creature.card,)
        return (None,) * places.plates[1].box.inset(-8).holds(x, y)

    def _drop(self, card: int, x: float, y: float) -> None:
        aim, under = self._aim(card), [each for each in self._under(x, y) if each != card]
        out_of_hand = not self.view.creature(card) and y < self.places.hand.y
        self.selected, self.hinted = None, ()
        if aim.refused and (under or out_of_hand):
            self.feedback.refuse(aim.prompt)
        elif aim.move and out_of_hand:
            self._make(aim.move)
        elif aim.targets and under:
            self._make(move_at(self.view, card, under[0]))
        elif out_of_hand:
            self.selected = card
        self.refresh()

    def _make(self, move: Action) -> None:
        if isinstance(move, Play) and not self.refusal(altered(move, overpay=True)):
            self.director.open(panels.price_page(self.view, move, self.act))
        else:
            self.act(move)
