"""The Jester table: joins the run to what is shown, and answers the controls."""

from collections.abc import Iterator, Sequence
from math import inf

from game.art.picture import Picture
from game.host.jobs import Job
from game.rules.jester import previews
from game.rules.jester.actions import Action, Buy, BuyAndUse, Discard, Pick, Play, Use
from game.rules.jester.contribution import Worth
from game.rules.jester.escapes import has_escape
from game.rules.jester.events import Event
from game.rules.jester.model import Options, Phase, State, View
from game.rules.protocol import Outcome
from game.screens.jester import (
    ahead,
    history,
    ids,
    memory,
    narration,
    pointing,
    questions,
    wording,
)
from game.screens.jester.arrangement import Cards
from game.screens.jester.landscape_tip import LandscapeTip
from game.screens.jester.layout import Layout, layout
from game.screens.jester.music import mood_of
from game.screens.jester.panels import curtain_call, inspector, pages
from game.screens.jester.panels.inspector import Inspection, Inspector
from game.screens.jester.parts import table
from game.screens.jester.parts.buttons import BarCalls
from game.screens.jester.parts.hand import HandCalls
from game.screens.jester.parts.trays import TrayCalls
from game.screens.jester.selection import Selection
from game.screens.jester.show.choreography import Choreography
from game.screens.jester.show.flourishes import Flourishes
from game.screens.jester.shown import Cue, Shown
from game.screens.jester.stray_taps import StrayTaps
from game.screens.table import FOLLOW_THE_GUIDE, Question, Table, TableContext
from game.screens.table.moods import Mood
from game.ui.cards import card_key
from game.ui.flow import Button, Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.timeline import Beats

_CONFIRM_SECONDS = 4.0


class JesterTable(Table[Options, State, View, Action, Event]):
    replay_controls = frozenset(
        {ids.RULES, ids.DECK, ids.RANKINGS, ids.READOUT, ids.BOSS, ids.PILE, ids.PROPS}
    )

    def __init__(self, context: TableContext, run: history.JesterRun) -> None:
        super().__init__(context, run)
        self.shown = Shown(run.view())
        self.selection = Selection(self.shown, self.feedback, self._save_order, self.forecast)
        self._unfolded = False  # the rankings, under the buttons
        self._abandoning = 0.0  # the seconds left in which a second tap starts a new run
        self._recalling = True  # the last hand, which a resumed run knows only once it has caught up
        self._landscape_tip = LandscapeTip(self.feedback, self.remember)
        self._memory = memory.Memory(run)
        self._stray_taps = StrayTaps()
        self._second_taps = StrayTaps()  # on what was just bought, which would offer to sell it
        self._worth: Sequence[Worth] = ()
        self._calls = self._wire_controls()

    @property
    def places(self) -> Layout:
        return self._layout(self.stage.scene)

    @property
    def busy(self) -> bool:
        return super().busy or self._stray_taps.is_guarding or self._second_taps.is_guarding

    @property
    def _shows_score(self) -> bool:
        """Whether the selection's exact score is foretold."""
        settings = self.settings
        return settings.score_preview if self.run.options.mode == "classic" else settings.revels_preview

    def opening_rule(self) -> str:
        return wording.twist(self.shown.view) if self.run.options.twist and not self.run.actions else ""

    def begin(self) -> None:
        super().begin()
        self._recall()
        if self.is_saved and self.shown.view.phase is Phase.ACT and self.run.options.mode == "classic":
            self._landscape_tip.offer(self.director.viewport, self.settings)

    def settle(self) -> None:
        self.shown.settle(self.run.view())
        self.selection.own_order = self.run.order

    def jump(self) -> None:
        self.shown.forget()
        self.selection.choose()
        self._recalling = True
        self.cancel_jobs("worth", "escape")
        super().jump()
        self._recall()

    def perform(self, events: Sequence[Event]) -> None:
        run = self.run
        heckle = self._memory.note(events)
        self.cancel_jobs("escape")
        if self.has_job("recall"):
            self.start_job("recall", self._memory.job(), self._show_moments)
        super().perform(events)
        if heckle:
            self.feedback.speak(f"The King: {heckle}")
        if news := wording.of_partners(run.view(), events, has_scenes=self.stage.pace.speed < inf):
            self.feedback.remark(news)

    def choreograph(self, events: Sequence[Event]) -> Beats:
        before, after = self.shown.view, self.run.view()
        self.shown.dealt = self.shown.hinted = ()
        self._abandoning = 0
        self._landscape_tip.withdraw()
        # Moving a jester or wearing a mask leaves the selection be; anything done to cards ends it.
        if (after.hand, after.cards) != (before.hand, before.cards):
            self.selection.choose()
        if after.phase is Phase.ACT and before.phase is not Phase.ACT:
            self.selection.forget_own_order()
        if after.phase is not before.phase and (after.wager or after.phase in (Phase.SHOP, Phase.TRIUMPH)):
            self._stray_taps.guard()
        flourishes = Flourishes(self.stage, self.places, self.feedback)
        heckle = self._memory.unshown.popleft().heckle
        for pause in Choreography(self.shown, flourishes, heckle, self.run.seed).act_out(events):
            if self.shown.spectacle and self.shown.spectacle.cue is Cue.CURTAIN:
                self.timeline.haste = 1  # to hurry the scoring is not to skip the scene that follows it
            yield pause

    def hurry(self) -> None:
        super().hurry()
        self._stray_taps.note_press()

    def try_move(self, action: Action) -> None:
        if self._stray_taps.drops_press():
            return
        view = self.run.view()
        if self.refusal(action) or not previews.loses_at_once(view, action):
            super().try_move(action)
            return

        def searched(could_escape: bool) -> None:
            if could_escape:
                self.confirm(questions.question_before_losing(view, action), lambda: self.act(action))
            else:
                self.act(action)

        self.start_job("escape", Job.of(has_escape, view, action), searched)

    def narrate(self, event: Event) -> str:
        return narration.narrate(event, self.run.view())

    def warning(self, action: Action) -> Question | None:
        return questions.question_before(self.run.view(), action)

    def propose(self, action: Action) -> None:
        self.shown.hinted = pointing.subject_of(self.run.view(), action)
        for control in filter(None, map(self.stage.scene.find, self.shown.hinted)):
            if control.scroller:
                control.scroller.reveal(control.box)
        if isinstance(action, Play):
            self.selection.lay_out(action)
        elif isinstance(action, Discard | Use) and action.cards:
            self.selection.choose(action.cards)

    def cue(self, action: Action) -> Sequence[str]:
        if isinstance(panel := self.director.top, Inspector):
            return [panel.cue]
        return pointing.next_taps(self.run.view(), action, self.selection.cards.chosen)

    def mood(self) -> Mood:
        return mood_of(self.shown.view)

    def guide_post(self, scene: Scene) -> Box:
        return table.guide_post(scene, self._layout(scene), self.shown.view)

    def is_same_move(self, action: Action, other: Action) -> bool:
        if isinstance(action, Play | Discard) and isinstance(other, type(action)):
            return set(action.cards) == set(other.cards)
        return action == other

    def menu_buttons(self) -> Sequence[Button]:
        refusal = self._no_arithmetic(has_selection=bool(self.selection.preview))
        entries = [
            Button("Programme", self._show_programme, icon="calendar", id="programme"),
            Button("Arithmetic", self._show_arithmetic, icon="scroll", refusal=refusal, id="arithmetic"),
        ]
        if self.run.view().props:
            entries.append(Button("Your Props", self._show_props, icon="star", id="props"))
        if self.run.options.debug:
            entries.append(Button("Debug Shop", self._show_debug_shop, icon="coins", id="debug-shop"))
        return entries

    def show_results(self) -> None:
        run, show = self.run, super().show_results

        def reckoned(worth: Sequence[Worth]) -> None:
            self._worth = worth
            show()

        def reckon(actions: tuple[Action, ...]) -> None:
            self.start_job("worth", Job.of(history.reckon_worth, run.options, run.seed, actions), reckoned)

        self.work(history.catch_up(run), reckon, name="worth")

    def reason(self, outcome: Outcome) -> str:
        return wording.ending(self.run.view(), outcome.reason)

    def results_headline(self, flow: Flow) -> bool:
        flow.keep(curtain_call.headline, self.run.view(), self.run.seed)
        return True

    def results(self, flow: Flow) -> None:
        flow.keep(curtain_call.troupe, self.run.view())
        pages.worth(flow, self.run.view(), self._worth)
        flow.heading("This run")
        pages.summary(flow, self.run.view())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.timeline.busy:
            for guard in (self._stray_taps, self._second_taps):
                if guard.advance(seconds):
                    self.refresh()
            self.shown.dealt = ()
            if self._recalling and self.run.catch_up(0):
                self._recalling = False
                self.shown.last = history.last_tally_of_the_act(self.run)
                self.refresh()
        if self.director.viewport.width > self.director.viewport.height:
            self._landscape_tip.withdraw()
        if self._abandoning:
            self._abandoning = max(0, self._abandoning - seconds)
            if not self._abandoning:
                self.refresh()

    def set_table(self, scene: Scene) -> None:
        places, selection, settings = self._layout(scene), self.selection, self.settings
        choice = scene.keep(table.choice_of, self.shown.view, selection.cards, selection.order)
        manner = table.Manner(
            four_colour=settings.four_colour,
            with_score=self._shows_score,
            watching=self.watching,
            has_guide=bool(self.coach) and not self.busy,
            is_quiet=not (self.timeline.busy or self.feedback.notices),
            unfolded=self._unfolded,
            abandoning=self._abandoning > 0,
            advises_discard=self.suggested == ids.DISCARD and not self.coach,
            no_arithmetic=self._no_arithmetic(has_selection=bool(choice.preview)),
        )
        table.compose(scene, places, self.shown, choice, manner, self._calls)
        self.tools(scene, places.tools)

    def pictures_ahead(self) -> Iterator[Picture]:
        return ahead.likely_pictures(
            self.stage.scene.box, self.places, self.shown.view, self.settings.four_colour
        )

    def forecast(self) -> str:
        if preview := self.selection.preview:
            return wording.forecast(self.shown.view, preview, with_score=self._shows_score)
        return ""

    def _wire_controls(self) -> table.Calls:
        bar = BarCalls(
            make_move=self.try_move,
            refusal=self.refusal,
            play=lambda: self.try_move(self.selection.play),
            discard=lambda: self.try_move(Discard(self.selection.cards.chosen)),
            sort=self.selection.sort,
            abandon=self._abandon,
            show_deck=lambda: self.director.open(pages.deck(self.run.view(), self.settings.four_colour)),
            show_rankings=self._show_rankings,
            show_debug_shop=self._show_debug_shop,
            show_results=self.show_results,
        )
        return table.Calls(
            hand=HandCalls(self._toggle, self.selection.put, self.selection.park),
            trays=TrayCalls(self._inspect_jester, self._inspect_item, self.try_move),
            bar=bar,
            consider=self._consider,
            show_programme=self._show_programme,
            show_props=self._show_props,
            show_arithmetic=self._show_arithmetic,
            show_rules=self.show_rules,
        )

    def _layout(self, scene: Scene) -> Layout:
        perks = self.shown.view.perks
        slots = max(1, perks.jester_slots), max(1, perks.mask_slots)
        shopping = self.shown.view.phase is Phase.SHOP and not self.coach
        return layout(
            scene.safe,
            scene.text_scale,
            *slots,
            unfolded=self._unfolded,
            few_buttons=self.watching,
            shopping=shopping,
        )

    def _save_order(self, order: Cards) -> None:
        self.run.order = order
        self.save()

    def _toggle(self, card: int) -> None:
        if self.focus:  # it follows the digit keys, so that Enter goes on to play
            self.focus = card_key(card)
        self.selection.toggle(card)

    def _recall(self) -> None:
        """After a reload or a seek, the moves that this table has not seen are played again in a job."""
        self.cancel_jobs("recall")
        if self._memory.jump():
            self.start_job("recall", self._memory.job(), self._show_moments)
        self._show_moments(self._memory.moments)

    def _show_moments(self, moments: list[memory.Moment]) -> None:
        if moments:
            self._memory.moments = moments
            if not self.coach:  # the guide has the first word
                self.shown.heckle, self.shown.payout = moments[-1]
            self.refresh()

    def _abandon(self) -> None:
        if self._stray_taps.drops_press():
            return
        if self.coach:
            self.feedback.refuse(FOLLOW_THE_GUIDE)
        elif self._abandoning:
            self.new_run()
        else:
            self._abandoning = _CONFIRM_SECONDS
            self.feedback.remark("Tap again to give up this run and start a new one.")

    def _inspection(self) -> Inspection:
        four_colour = self.settings.four_colour
        return Inspection(self.run.view(), self._trade, self.refusal, four_colour, bool(self.coach))

    def _trade(self, action: Action) -> None:
        if self.focus and isinstance(action, Buy | BuyAndUse):
            self.focus = ids.NEXT_ACT  # on the card just bought, Enter would offer to sell it
        if isinstance(action, Buy | Pick):
            self._second_taps.guard()
        self.try_move(action)

    def _inspect_jester(self, slot: int) -> None:
        if not self._second_taps.drops_press():
            self.director.open(inspector.OwnedJester(self._inspection(), slot))

    def _inspect_item(self, slot: int) -> None:
        if not self._second_taps.drops_press():
            self.director.open(inspector.OwnedItem(self._inspection(), slot, self.selection.cards.chosen))

    def _consider(self, place: int) -> None:
        if not self._stray_taps.drops_press() and (panel := inspector.of_offer(self._inspection(), place)):
            self.director.open(panel)

    def _show_programme(self) -> None:
        self.director.open(pages.programme(self.run.view(), self.score_to_beat))

    def _show_props(self) -> None:
        self.director.open(pages.props(self.run.view()))

    def _show_debug_shop(self) -> None:
        self.director.open(pages.debug_shop(self.run.view(), self.act, self.refusal))

    def _show_rankings(self) -> None:
        if self.places.is_grand:
            self._unfolded = not self._unfolded
            self.refresh()
        else:
            self.director.open(pages.rankings(self.run.view()))

    def _no_arithmetic(self, *, has_selection: bool) -> str | None:
        if (has_selection and self._shows_score) or history.last_play(self.run) is not None:
            return None
        return "Play a hand, and its arithmetic will be here."

    def _show_arithmetic(self) -> None:
        """Of the selection, if previews are on; otherwise of the last hand."""
        if (preview := self.selection.preview) and self._shows_score:
            self.director.open(pages.foreseen_arithmetic(preview))
        elif tally := self.shown.last or history.last_tally(self.run):
            self.director.open(pages.last_arithmetic(tally))
        else:
            self.feedback.refuse("This run’s moves no longer replay.")
