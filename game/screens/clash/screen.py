"""The Card Clash table: what is selected, and what a tap, a drop or a key then means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.art.picture import Picture
from game.host.jobs import Steps
from game.rules.clash.engine import preview
from game.rules.clash.events import Drew, Event
from game.rules.clash.legal import END_TURN
from game.rules.clash.model import Action, Attack, Options, Play, State, UsePower, View, owner
from game.rules.clash.report import player_name
from game.runs.run import AnyRun, Run
from game.screens import routes
from game.screens.clash import banter, buttons, composition, narration, pages, panels, results, spectacle
from game.screens.clash.aiming import Aim, Choices, Target, forgoing_question, losing_question
from game.screens.clash.cast import sitter_at
from game.screens.clash.choosing import Chooser
from game.screens.clash.choreography import Choreography
from game.screens.clash.cover import draw_cover
from game.screens.clash.duel_log import DuelLog
from game.screens.clash.figures import figures_of, has_tallies
from game.screens.clash.hand_panel import HandPanel
from game.screens.clash.interlude import places_in
from game.screens.clash.layout import Layout, layout
from game.screens.clash.lights import WAIT, Doors, Handlers, Lights
from game.screens.clash.music import mood_of
from game.screens.clash.plates import DECK_ID
from game.screens.clash.pointing import is_put_forward, targets_at
from game.screens.clash.reading import ABOUT_ID, LOG_ID
from game.screens.clash.recap import recap_of
from game.screens.clash.shown import YOU_ID, Shown
from game.screens.clash.spoils import ROAD_ID
from game.screens.clash.wording import info_of, shared_rule
from game.screens.table import FOLLOW_THE_GUIDE, Question, Table, TableContext
from game.screens.table.moods import Mood
from game.ui.cards import card_key
from game.ui.flow import Button, Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.timeline import Beats

_ATTACKS_EARLY = "tip:clash:attacks-early"


class ClashTable(Table[Options, State, View, Action, Event]):
    replay_controls = frozenset(
        {LOG_ID, DECK_ID, ROAD_ID, YOU_ID, ABOUT_ID, buttons.RULES_ID, buttons.READ_HAND_ID}
    )

    def __init__(self, context: TableContext, run: Run[Options, State, View, Action, Event]) -> None:
        super().__init__(context, run)
        self.has_two_players = run.options.opponent == "human"
        self.viewer = run.state.active if self.has_two_players else 0
        self.choices = Choices(self.rules.view(run.state, self.viewer))
        self.shown = Shown(self.view, dealing=not run.actions)
        self.covered = self.has_two_players
        self.selected: int | None = None
        self.hinted: Play | Attack | UsePower | None = None
        self.log = DuelLog()
        self.chooser = Chooser(self._make)
        self._doors = Doors(
            self._tap_opponent,
            self._show_self,
            self._show_deck,
            self._show_hand,
            self._show_road,
            self._show_log,
            self._explain,
        )

    @property
    def view(self) -> View:
        """As the run stands, which is ahead of `shown`."""
        return self.choices.view

    @property
    def places(self) -> Layout:
        return self._layout(self.stage.scene)

    @property
    def to_move(self) -> bool:
        """Whether the viewer may move, both in the run and in the picture."""
        return self.view.active == self.shown.view.active == self.viewer and not self.view.is_over

    @property
    def verdict(self) -> str | None:
        winner = self.view.ending.winner if self.view.ending else None
        return (
            f"{player_name(self.run.options, winner)} Wins"
            if self.has_two_players and winner is not None
            else None
        )

    def begin(self) -> None:
        super().begin()
        if not (self.run.actions or self.coach or self.watching or self.has_two_players):
            self.timeline.play(self._choreography().open())

    def read_ahead(self, watched: AnyRun) -> Steps[None]:
        return self.log.read_ahead(watched)

    def settle(self) -> None:
        state = self.run.state
        if self.has_two_players and state.active != self.viewer:
            self.viewer = state.active
            self.covered = True
        if self.watching or state.is_over:
            self.covered = False
        self.choices = Choices(self.rules.view(state, self.viewer))
        self._deselect()
        self.chooser.reset(self.view)
        self.log.catch_up(self.run)
        self.shown.rest_at(self.view, recap_of(self.view, self.log), self._remark())

    def perform(self, events: Sequence[Event]) -> None:
        self.log.append(narration.entry(self.view, events))
        self.choices = Choices(self.rules.view(self.run.state, self.viewer))
        self.shown.dealing = False
        self.shown.recap = None
        self._deselect()
        self.chooser.reset(self.view)
        super().perform(events)

    def choreograph(self, events: Sequence[Event]) -> Beats:
        return self._choreography().act_out(events)

    def narrate(self, event: Event) -> str:
        is_dealing = not self.run.actions or self.view.phase == "mulligan"
        dealt_to_another = isinstance(event, Drew) and is_dealing and (self.has_two_players or event.seat)
        return "" if dealt_to_another else narration.narrate(self.run.options, event)

    def propose(self, action: Action) -> None:
        self.chooser.propose(action)
        self.selected = self.choices.card_of(action)
        self.hinted = action if isinstance(action, Play | Attack | UsePower) else None

    def cue(self, action: Action) -> Sequence[str]:
        card = self.choices.card_of(action)
        if card is None or not isinstance(action, Play | Attack | UsePower):
            return [buttons.END_TURN_ID]
        if self.selected != card:
            return [card_key(card)]
        return [buttons.CONFIRM_ID if self.choices.aim(card).move else self.shown.target_key(action.target)]

    def warning(self, action: Action) -> Question | None:
        return self.chooser.warning(action) or losing_question(self.view, action)

    def pictures_ahead(self) -> Iterator[Picture]:
        return composition.likely_pictures(self.places, self.view)

    def menu_buttons(self) -> Sequence[Button]:
        entries = [Button("Restart", self.new_run, icon="arrows-clockwise", shortcut="r", id="restart")]
        if self.run.options.ruleset.is_adjustable:
            change = partial(self.director.open, panels.ChangeRules(self.view, self.try_move))
            refusal = self._change_refusal()
            entries.append(Button("Change Rules", change, icon="sliders", refusal=refusal, id="change-rules"))
        else:
            entries.append(Button("Your Deck", self._show_deck, icon="cards", id="menu:deck"))
        if self.view.gauntlet:
            entries.append(Button("The Road", self._show_road, icon="crown", id="menu:road"))
        return entries

    def results_headline(self, flow: Flow) -> bool:
        return results.draw_headline(flow, self.run.state)

    def results(self, flow: Flow) -> None:
        results.list_figures(flow, self.run.state)
        entries = [Button("Read the Log", self._show_log, icon="list", id="read-log")]
        if self.run.options.format != "classic":  # New Run keeps the house, and a win may have opened another
            set_up = partial(self._go, routes.SetUp(self.rules.id))
            entries.append(Button("Change House", set_up, icon="crown", id="change-house"))
        flow.buttons(*entries)

    def tap_outside(self, x: float, y: float) -> None:
        move = self._aim(self.selected).move
        if isinstance(move, Play) and self.places.rows[0].holds(x, y):
            self._make(move)
        else:
            self._deselect()
        self.refresh()

    def escape(self) -> None:
        if self.selected is None:
            super().escape()
        self._deselect()

    def mood(self) -> Mood:
        return mood_of(self.shown.view)

    def guide_post(self, scene: Scene) -> Box:
        return self._layout(scene).guide

    def set_table(self, scene: Scene) -> None:
        shown = self.shown
        if self.covered:
            scene.keep(draw_cover, self.view, shown.recap, self._lift_cover)
        elif shown.spectacle == "entrance":
            scene.keep(spectacle.draw_spectacle, spectacle.entrance(shown.view, self.run.seed))
        elif shown.spectacle:
            scene.keep(spectacle.draw_spectacle, spectacle.finale(shown.view))
        elif self._is_choosing:
            self._set_choice(scene)
        else:
            self._set_duel(scene)

    @property
    def _is_choosing(self) -> bool:
        return self.shown.view.phase in ("mulligan", "reward")

    def _set_choice(self, scene: Scene) -> None:
        places, view = places_in(scene.safe, scene.text_scale), self.shown.view
        scene.notice_y = places.banner.y
        refusal = None if self.to_move or self.watching else WAIT
        self.chooser.draw_cards(scene, places, view, refusal, self._doors)
        self.chooser.draw_note(scene, places, view, self._doors)
        if not self.watching:
            self.chooser.draw_buttons(scene, places, view, refusal)
        scene.keep(buttons.rules_button, places.rules, self.show_rules)
        self.tools(scene, places.tools)

    def _set_duel(self, scene: Scene) -> None:
        places, lights = self._layout(scene), self._lights(scene)
        scene.notice_y = places.notice_y
        handlers = Handlers(self._tap, self._targets_at, self._drop)
        composition.draw_duel(scene, places, self.shown, lights, handlers, self._doors)
        composition.draw_prompt(scene, places, lights)
        if not self.watching:
            self._move_buttons(scene, places, lights)
        if not self.coach and (places.beside or not lights.advised):  # a lesson or a hint takes their place
            composition.draw_reading(scene, places, self.shown, lights.selected, self.log, self._doors)
        if places.restart and self.is_saved:
            scene.keep(buttons.restart_button, places.restart, self.new_run)
        scene.keep(buttons.rules_button, places.rules, self.show_rules)
        self.tools(scene, places.tools)

    def _choreography(self) -> Choreography:
        return Choreography(self.shown, lambda: self.places, self.stage, self.feedback)

    def _layout(self, scene: Scene) -> Layout:
        view = self.shown.view
        return layout(
            scene.safe,
            scene.text_scale,
            has_location=shared_rule(view) is not None,
            has_guide=bool(self.coach),
            has_tallies=has_tallies(view),
            has_power=view.sides[view.seat].power is not None,
        )

    def _remark(self) -> banter.Remark | None:
        if self.has_two_players or self.view.ending:
            return None
        remark = banter.remark_after(sitter_at(self.view, 1).face, self.run.seed, self.log)
        if remark and remark != self.shown.remark and remark.moment != "greeting":
            self.feedback.speak(f"{sitter_at(self.view, 1).name}: “{remark.words}”")
        return remark

    def _deselect(self) -> None:
        self.selected = None
        self.hinted = None

    def _change_refusal(self) -> str | None:
        if self.coach:
            return FOLLOW_THE_GUIDE
        if self.view.ending:
            return "The duel is over."
        return None if self.to_move else WAIT

    def _aim(self, card: int | None) -> Aim:
        if self.view.ending:
            return Aim("")
        if not self.to_move:
            return Aim(narration.whose_turn(self.run.options, self.shown.view.active))
        if self.watching:
            return Aim("You are watching a replay.")
        if self.coach and card is None:
            return Aim("")  # the guide says what to do
        return self.choices.aim(card)

    def _lights(self, scene: Scene) -> Lights:
        card, advised = self.selected, self.hinted
        aimed: tuple[Target, ...] = (advised.target,) if advised else ()
        is_dragging = False
        if scene.held and isinstance(scene.held.key, int):
            is_dragging = True
            card, advised = scene.held.key, None
            aimed = self._targets_at(scene.held.x, scene.held.y)
        if self.watching:
            return Lights(self._aim(None), None, card, aimed)  # a review marks the better move
        if self.to_move:
            return Lights(
                self._aim(card), self.choices, card, aimed, is_dragging=is_dragging, advised=advised
            )
        return Lights(self._aim(card), None, card, refusal=None if self.view.ending else WAIT)

    def _move_buttons(self, scene: Scene, places: Layout, lights: Lights) -> None:
        if lights.move:
            make = self.try_move if lights.advised else self._make  # a hint has chosen its price
            scene.keep(buttons.confirm_button, places.confirm, lights.move, make)
        if self.view.is_over and not self.busy:
            scene.keep(buttons.results_button, places.end, self.show_results)
        elif lights.choices:
            is_urged = not lights.choices.usable
            scene.keep(buttons.end_turn_button, places.end, is_urged, self.refusal(END_TURN), self._make)
        else:
            scene.keep(buttons.end_turn_button, places.end, False, WAIT, self._make)

    def _show_log(self) -> None:
        self.director.open(panels.log_page(self.view, self.log, self.director.host.copy))

    def _show_self(self) -> None:
        self.director.open(pages.player_page(self.view, figures_of(self.shown, self.viewer)))

    def _show_deck(self) -> None:
        self.director.open(pages.deck_page(self.view))

    def _show_hand(self) -> None:
        self.director.open(HandPanel(self.shown.view, self._take_up))

    def _take_up(self, card: int) -> None:
        self._deselect()
        self._tap(card)
        self.refresh()

    def _show_road(self) -> None:
        self.director.open(pages.road_page(self.view))

    def _explain(self, card: int) -> None:
        self.director.open(pages.card_page(self.view, info_of(self.view, card)))

    def _lift_cover(self) -> None:
        self.covered = False
        self.shown.dealing = True
        self.feedback.sound("deal")

    def _tap(self, card: int) -> None:
        selected, targets = self.selected, self._aim(self.selected).targets
        # A tap on an enemy that is no target is tried all the same, so that the refusal says why.
        if selected is not None and targets and (card in targets or owner(card) != self.viewer):
            self._make(self.choices.move_at(selected, card))
            return
        self._deselect()
        if self.focus:  # after a number key, Enter must not press what had the focus
            self.focus = card_key(card)
        if card == selected:
            return
        self.selected = card
        aim = self._aim(card)
        if aim.refused:
            self.feedback.sound("refuse")
        if aim.refused or (aim.targets and not aim.move):
            self.feedback.speak(aim.prompt)

    def _tap_opponent(self) -> None:
        if self.selected is not None and self._aim(self.selected).targets:
            self._make(self.choices.move_at(self.selected, None))
        else:
            self.director.open(pages.player_page(self.view, figures_of(self.shown, 1 - self.viewer)))

    def _targets_at(self, x: float, y: float) -> tuple[Target, ...]:
        return targets_at(self.places, self.view, x, y)

    def _drop(self, card: int, x: float, y: float) -> None:
        aim = self._aim(card)
        under = [target for target in self._targets_at(x, y) if target != card]
        out_of_hand = is_put_forward(self.places, self.view, card, y)
        self._deselect()
        if aim.refused and (under or out_of_hand):
            self.feedback.refuse(aim.prompt)
        elif aim.move and out_of_hand:
            self._make(aim.move)
        elif aim.forgone and under:
            self._attack_early(Attack(card, under[0]), aim.forgone)
        elif aim.targets and under:
            self._make(self.choices.move_at(card, under[0]))
        elif out_of_hand:
            self.selected = card
        self.refresh()

    def _attack_early(self, attack: Attack, forgone: int) -> None:
        """A drag can be over before its warning is read, so ask, until the player has once gone ahead."""

        def go_ahead() -> None:
            self.remember(_ATTACKS_EARLY)
            self.try_move(attack)

        is_known = self.coach or _ATTACKS_EARLY in self.settings.flags
        if is_known or self.refusal(attack) or preview(self.view, attack).ending:
            self.try_move(attack)
        else:
            self.confirm(forgoing_question(forgone), go_ahead)

    def _make(self, move: Action) -> None:
        if isinstance(move, Play) and not self.refusal(replace(move, overpay=True)):
            self.director.open(panels.price_page(self.view, replace(move, overpay=False), self.try_move))
        else:
            self.try_move(move)
