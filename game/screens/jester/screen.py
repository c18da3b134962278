"""The Jester table: joins the run to the hand, the trays, the shop and the show."""

from collections.abc import Callable, Generator, Sequence
from functools import lru_cache, partial

from game.rules.jester import contribution, previews
from game.rules.jester.actions import (
    Action,
    Buy,
    Discard,
    Move,
    NextAct,
    Pick,
    Play,
    SellItem,
    SellJester,
    Use,
)
from game.rules.jester.events import Event, Played
from game.rules.jester.model import Options, Phase, State, View
from game.rules.jester.tally import Preview, Tally
from game.rules.jester.wares import Shelf, Ware
from game.runs.run import Run
from game.screens.jester import banner, buttons, narration, pages, readout, shop, slots
from game.screens.jester.choreography import Performance
from game.screens.jester.hand import Hand
from game.screens.jester.inspector import Inspector, Offered, OwnedItem, OwnedJester
from game.screens.jester.layout import Layout, layout
from game.screens.jester.shown import Shown, jester_key, ware_key
from game.screens.table import FOLLOW_THE_GUIDE, Table, TableContext
from game.ui.cards import card_key
from game.ui.flow import Button, Flow
from game.ui.geometry import Box
from game.ui.panel import Page
from game.ui.scene import Scene
from game.ui.timeline import Beats
from game.ui.widgets import DANGER, icon_button

_TIP_FLAG, _TIP = "tip:landscape", "The table is roomier with your phone on its side."
_PHONE_WIDTH = 500
_CONFIRM_SECONDS = 4.0

_preview = lru_cache(maxsize=4)(previews.preview)


class JesterTable(Table[Options, State, View, Action, Event]):
    def __init__(self, context: TableContext, run: Run[Options, State, View, Action, Event]) -> None:
        super().__init__(context, run)
        self.shown = Shown(run.view(), dealt=run.view().hand)
        self.hand = Hand(self)
        self.hinted: Sequence[str] = ()
        self.unfolded = False  # the rankings, under the buttons
        self.abandoning = 0.0  # the seconds left in which a second tap starts a new run
        self._recalling = True  # the last hand, which a resumed run knows only once it has caught up
        self._worth: list[contribution.Worth] = []

    @property
    def places(self) -> Layout:
        return self._layout(self.stage.scene)

    @property
    def intended(self) -> Play:
        return previews.play_of(self.shown.view, self.hand.chosen, self.hand.held)

    @property
    def preview(self) -> Preview | None:
        return _preview(self.shown.view, self.intended) if self.hand.chosen else None

    @property
    def no_arithmetic(self) -> str | None:
        if (self.preview and self.settings.score_preview) or self._last_play() is not None:
            return None
        return "Play a hand, and its arithmetic will be here."

    def begin(self) -> None:
        super().begin()
        viewport = self.director.viewport
        is_phone = viewport.width < min(viewport.height, _PHONE_WIDTH)
        is_free = not (self.coach or self.watching) and self.shown.view.phase is Phase.ACT
        if is_phone and is_free and _TIP_FLAG not in self.settings.flags:
            self.remember(_TIP_FLAG)
            self.feedback.notify(_TIP, "Got It")

    def settle(self) -> None:
        shown, view = self.shown, self.run.view()
        self.shown = Shown(view, shown.dealt, last=shown.last, receipt=shown.receipt)
        self.hand.choose(
            *(tuple(c for c in cards if c in view.hand) for cards in (self.hand.lifted, self.hand.parked))
        )

    def jump(self) -> None:
        self.shown, self.hinted = Shown(self.run.view()), ()
        self.hand.choose()
        self._recalling = True
        super().jump()

    def choreograph(self, events: Sequence[Event]) -> Beats:
        shown, after = self.shown, self.run.view()
        self.hinted, self.abandoning, shown.receipt, shown.dealt = (), 0, None, ()
        for notice in self.feedback.notices:
            if notice.text == _TIP:
                self.feedback.dismiss(notice)
        # Moving a jester or wearing a mask leaves the selection be; anything done to cards ends it.
        if (after.hand, after.cards) != (shown.view.hand, shown.view.cards):
            self.hand.choose()
        performance = Performance(shown, after, self.places, self.stage, self.feedback)
        for event in events:
            yield from performance.act_out(event)

    def narrate(self, event: Event) -> str:
        return narration.narrate(event, self.run.view())

    def propose(self, action: Action) -> None:
        self.shown.receipt, self.hinted = None, self._pieces_of(action)
        if isinstance(action, Play | Discard | Use) and action.cards:
            self.hand.choose(action.cards)
            advised, as_they_lie = previews.preview(self.shown.view, action), self.preview
            if advised and as_they_lie and advised.low.score > as_they_lie.low.score:
                self.hand.choose(parked=action.cards)

    def cue(self, action: Action) -> Sequence[str]:
        if isinstance(panel := self.director.top, Inspector):
            return [panel.cue]
        if self.shown.receipt:
            return [buttons.TO_SHOP]
        if not isinstance(action, Play | Discard):
            return self._pieces_of(action)
        if wrong := set(action.cards).symmetric_difference(self.hand.chosen):
            return [card_key(each) for each in sorted(wrong)]
        return [buttons.PLAY if isinstance(action, Play) else buttons.DISCARD]

    def guide_post(self, scene: Scene) -> Box:
        """Over empty slots: the guided deal fills only the first."""
        places = self._layout(scene)
        if not scene.portrait:
            return places.jesters.joined(places.items).cut_left(places.jesters.w / 4)[1].at_most(560, 96)
        if self.shown.view.jesters:
            return places.boss.joined(places.items)
        return (
            places.jesters.at_most(560, 124) if places.jesters.h > 100 else places.jesters.joined(places.boss)
        )

    def is_same_move(self, action: Action, other: Action) -> bool:
        if isinstance(action, Play | Discard) and isinstance(other, type(action)):
            return set(action.cards) == set(other.cards)
        return action == other

    def menu_buttons(self) -> Sequence[Button]:
        entries = [
            Button("Programme", partial(self.open, pages.programme), icon="calendar"),
            Button("Arithmetic", self.show_arithmetic, icon="scroll", refusal=self.no_arithmetic),
        ]
        if self.run.view().props:
            entries.append(Button("Your Props", partial(self.open, pages.props), icon="star"))
        if self.run.options.debug:
            entries.append(Button("Debug Shop", partial(self.open, pages.debug_shop), icon="coins"))
        return entries

    def show_results(self) -> None:
        show = super().show_results
        self.work(self._reckon(), lambda _: show())

    def results(self, flow: Flow) -> None:
        pages.summary(flow, self.run.view())
        pages.worth(flow, self.run.view(), self._worth)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.busy:
            self.shown.dealt = ()
            if self._recalling and self.run.catch_up(0):
                since = self.run.actions[self._last_play() :]
                self._recalling, self.dirty = False, True
                self.shown.last = None if NextAct() in since else self._last_tally()
        if self.abandoning:
            self.abandoning = max(0, self.abandoning - seconds)
            self.dirty |= not self.abandoning

    def set_table(self, scene: Scene) -> None:
        places, shown = self._layout(scene), self.shown
        at_counter = shown.receipt or shown.view.phase in (Phase.SHOP, Phase.TRIUMPH)
        banner.compose(scene, self, places)
        if shown.receipt:
            shop.receipt(scene, places.counter, shown.receipt)
        elif shown.view.phase is Phase.TRIUMPH:
            shop.triumph(scene, places.counter, shown.view)
        elif shown.view.shop.pack:
            shop.pack(scene, self, places.counter)
        elif at_counter:
            shop.shelves(scene, self, places.counter)
        else:
            readout.mat(scene, self, places)
            self.hand.compose(scene, places)
        buttons.compose(scene, self, places)
        slots.jesters(scene, self, places)
        slots.items(scene, self, places)
        if not (at_counter and scene.portrait):
            readout.compose(scene, self, places.readout)
        if not at_counter:
            banner.piles(scene, self, places)
        if places.rankings:
            readout.rankings(scene, self, places.rankings)
        if not self.watching:
            icon_button(scene, "question", "Rules", places.rules, self.show_rules, shortcut="?")
        self.tools(scene, places.tools)
        if not at_counter:
            scene.notice_y, scene.notice_floor = places.mat.y + 4, places.hand.y
        elif any((piece := scene.find(id)) and piece.box.cy < places.counter.y for id in self.hinted):
            scene.notice_y = places.counter.y + 4  # a hint's words must not cover what it points at
        else:
            scene.notice_y = places.boss.y if scene.portrait else places.jesters.y

    def forecast(self) -> str:
        preview, with_score = self.preview, self.settings.score_preview
        return narration.forecast(self.shown.view, preview, with_score=with_score) if preview else ""

    def play(self) -> None:
        play = partial(self.act, self.intended)
        if self.preview and self.preview.low.void:
            warning = f"{self.forecast()} It will still cost you a hand."
            choices = Button("Choose Again", lambda: None), Button("Play Anyway", play, DANGER)
            self.director.open(Page("Void Hand", lambda flow: flow.text(warning), *choices, fill=self.fill))
        else:
            play()

    def enter_shop(self) -> None:
        self.shown.receipt = None
        self.feedback.sound("shuffle")

    def abandon(self) -> None:
        if self.coach:
            self.feedback.refuse(FOLLOW_THE_GUIDE)
        elif self.abandoning:
            self.new_run()
        else:
            self.abandoning = _CONFIRM_SECONDS
            self.feedback.remark("Tap again to give up this run and start a new one.")

    def open(self, page: Callable[["JesterTable"], Page]) -> None:
        self.director.open(page(self))

    def inspect(self, ware: Ware, slot: int) -> None:
        self.director.open((OwnedJester if ware.shelf is Shelf.JESTER else OwnedItem)(self, ware, slot))

    def consider(self, ware: Ware, place: int) -> None:
        self.director.open(Offered(self, ware, place))

    def show_rankings(self) -> None:
        if self.places.sidebar:
            self.unfolded = not self.unfolded
        else:
            self.open(pages.rankings)

    def show_arithmetic(self) -> None:
        """Of the selection, if previews are on; otherwise of the last hand, played again from the run."""
        if (preview := self.preview) and self.settings.score_preview:
            luck = f"That is with the worst luck. In all it may score {narration.span(preview)}."
            page = pages.arithmetic(self, "This Hand", preview.low, luck * (preview.low != preview.high))
            self.director.open(page)
        elif tally := self._last_tally():
            self.director.open(pages.arithmetic(self, "Last Hand", tally))
        else:
            self.feedback.refuse("This run’s moves no longer replay.")

    def _reckon(self) -> Generator[None, None, None]:
        """What each jester was worth. That means playing the whole run again, so it goes a move at a time."""
        run, entries = self.run, []
        while not run.catch_up(1):
            yield
        for move in contribution.by_move(run.options, run.seed, tuple(run.actions) if run.replays else ()):
            entries += move
            yield
        self._worth = contribution.totals(entries)

    def _layout(self, scene: Scene) -> Layout:
        perks = self.shown.view.perks
        return layout(scene.safe, scene.text_scale, perks.jester_slots, perks.mask_slots, self.unfolded)

    def _last_play(self) -> int | None:
        actions = self.run.actions
        return next((n for n in reversed(range(len(actions))) if isinstance(actions[n], Play)), None)

    def _last_tally(self) -> Tally | None:
        place = self._last_play()
        if place is None or not self.run.replays:
            return None
        return next(event.tally for event in next(self.run.moves(place)).events if isinstance(event, Played))

    def _pieces_of(self, action: Action) -> list[str]:
        """What to point at for a move that is not a play or a discard."""
        view = self.run.view()
        match action:
            case Buy(offer) if ware := view.offers[offer]:
                return [ware_key(ware, view.items)]
            case Pick(choice):
                return [ware_key(view.shop.pack[choice], view.items)]
            case Use(slot) | SellItem(slot):
                return [ware_key(view.items[slot], view.items[:slot])]
            case Move(slot) | SellJester(slot):
                return [jester_key(view.jesters[slot].id)]
            case NextAct():
                return [buttons.NEXT_ACT]
        return []
