"""What all tables do alike: make a move, save it and act it out; undo, hints and the opponent's thought."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from game.rules.protocol import Action, Advice, Event, Options, State, View
from game.runs.records import Recent
from game.runs.run import Run, Undo
from game.runs.settings import Settings
from game.screens.coach import Coach
from game.screens.game import tile_of
from game.screens.menu import Menu, rules_page
from game.screens.results import Results
from game.ui.flow import Button, Flow
from game.ui.geometry import TOUCH, Box
from game.ui.panel import Page
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.text import figure
from game.ui.timeline import Beats
from game.ui.widgets import MAIN, icon_button

if TYPE_CHECKING:
    from game.screens.court import Court

TableContext: TypeAlias = "Court"

TOOLS_WIDTH = 3 * TOUCH + 12  # the least that `Table.tools` needs for a row
FOLLOW_THE_GUIDE = "For now, follow the guide."


class Table(Screen, Generic[Options, State, View, Action, Event]):
    """The run is always ahead of the picture: a table draws from its own copy of what is shown so far."""

    def __init__(self, court: "Court", run: Run[Options, State, View, Action, Event]) -> None:
        super().__init__()
        self.court, self.run, self.rules = court, run, run.rules
        self.director, self.feedback = court.director, court.director.feedback
        self.title, self.fill = run.rules.title, tile_of(run.rules.id).fill
        self.coach: Coach | None = None  # during a guided deal
        self.watching = False  # during a replay
        self.recorded: Recent | None = None
        self._unplayed = 0

    @abstractmethod
    def set_table(self, scene: Scene) -> None:
        """Describe the table as it is shown now."""

    @abstractmethod
    def settle(self) -> None:
        """Show the run as it stands, at once: on opening, on undo or a seek, and after every animation."""

    @abstractmethod
    def choreograph(self, events: Sequence[Event]) -> Beats:
        """Bring what is shown up to date with one move's events, beat by beat."""

    @abstractmethod
    def narrate(self, event: Event) -> str:
        """An event as it is spoken, or nothing."""

    @abstractmethod
    def propose(self, action: Action) -> None:
        """Show a hint's move without making it: select its cards."""

    @abstractmethod
    def cue(self, action: Action) -> Sequence[str]:
        """The ids of the controls to use next on the way to this move, for the guide to point at."""

    @abstractmethod
    def guide_post(self, scene: Scene) -> Box:
        """The part of the table that can best be spared for the guide's words."""

    def is_same_move(self, action: Action, other: Action) -> bool:
        """Whether the guide takes one for the other."""
        return action == other

    def menu_buttons(self) -> Sequence[Button]:
        """The game's own entries in the menu. Each closes the menu before it acts."""
        return ()

    def results(self, flow: Flow) -> None:
        """The game's own part of the results."""

    @property
    def verdict(self) -> str | None:
        """A title for the results, where "Victory" or "Defeat" would not do."""
        return None

    @property
    def no_replay(self) -> str | None:
        if self.coach:
            return "The guided deal is not kept."
        return None if self.run.replays else "This run’s moves no longer replay."

    @property
    def settings(self) -> Settings:
        return self.court.settings

    def remember(self, flag: str) -> None:
        """Note in the settings that a tip has been given."""
        self.court.remember(flag)

    @property
    def calm(self) -> bool:
        """Whether the player has asked for reduced motion."""
        return self.court.director.pace.calm

    @cached_property
    def score_to_beat(self) -> int | None:
        """The rival's score, or else the player's best as the table opened."""
        if self.run.rival:
            return self.run.rival.score
        return self.court.vault.records(self.rules.id).best(self.rules.category(self.run.options))

    def begin(self) -> None:
        """Called once, as the table is shown."""
        self.settle()
        opening = () if self.run.actions else self.run.opening
        self._speak(opening, f"{self.title}. {self.rules.summary(self.run.state)}.")
        self.feedback.sound("shuffle")
        self._rest()

    def refusal(self, action: Action) -> str | None:
        """Why this move cannot be made now, for a disabled control to say."""
        if self.run.opponent:
            return "Wait for your opponent’s move."
        reason = self.rules.check(self.run.view(), action)
        if not reason and self.coach and not self.coach.allows(action, self.is_same_move):
            return FOLLOW_THE_GUIDE
        return reason

    def act(self, action: Action) -> bool:
        """Make the player's move, or say why not. Saving comes first, so that closing is always safe."""
        if reason := self.refusal(action):
            self.feedback.refuse(reason)
            return False
        self._commit(action)
        if self.coach:
            self.coach.moved()
        return True

    def perform(self, events: Sequence[Event]) -> None:
        """Speak and act out a move that the run has already made."""
        self._speak(events)
        self._unplayed += 1
        self.timeline.play(self._beats(events))
        self.refresh()

    def jump(self) -> None:
        """The run has moved by undo or a seek: drop whatever was under way."""
        self.timeline.clear()
        self._unplayed, self.job = 0, None
        self.settle()
        self.refresh()

    def save(self) -> None:
        """Moves save themselves. Call this after changing `run.order`."""
        if not (self.coach or self.watching):
            self.recorded = self.court.vault.save(self.run) or self.recorded

    def new_run(self) -> None:
        """At once, on the same options. An unfinished run can be brought back from a notice."""
        self.court.new_run(self.rules.id, self.run.options)

    def show_rules(self) -> None:
        self.court.director.open(rules_page(self))

    def show_results(self) -> None:
        if result := self.run.result:
            self.court.director.open(Results(self, result))

    def tools(self, scene: Scene, box: Box) -> None:
        """Undo, Hint and Menu, in a row or a column as the box's shape suggests."""
        if self.watching:
            return
        undo, hint, menu = box.columns(3, 6) if box.w > box.h else box.rows(3, 6)
        guided = FOLLOW_THE_GUIDE if self.coach else None
        nothing = "There is nothing to undo yet." if self.run.undo_cost is Undo.IMPOSSIBLE else None
        over = "The game is over." if self.run.outcome else None
        waiting = "Wait for your opponent’s move." if self.run.opponent else None
        icon_button(
            scene, "arrow-counter-clockwise", "Undo", undo, self.undo, refusal=guided or nothing, shortcut="u"
        )
        icon_button(
            scene, "lightbulb", "Hint", hint, self.hint, refusal=guided or over or waiting, shortcut="h"
        )
        icon_button(scene, "list", "Menu", menu, self.escape, shortcut="m")

    def undo(self) -> None:
        if self.run.undo_cost is not Undo.PRACTICE or self.run.practice:
            self._undo()
            return
        warning = "That move showed you something new. You can go back, but this run will then set no record."
        keep, undo = Button("Keep Playing", lambda: None), Button("Undo Anyway", self._undo, MAIN)
        self.court.director.open(Page("Undo?", lambda flow: flow.text(warning), keep, undo, fill=self.fill))

    def hint(self) -> None:
        def give(advice: Advice[Action]) -> None:
            self.propose(advice.action)
            self.feedback.remark(advice.reason)

        self.work(self.run.think(), give)

    def compose(self, scene: Scene) -> None:
        self.set_table(scene)
        if self.coach and not self.busy:
            self.coach.compose(scene, self.guide_post(scene), self.cue)

    def update(self, seconds: float) -> None:
        if not self.busy:
            self.run.catch_up(2)

    def back(self) -> None:
        self.court.go_home()

    def escape(self) -> None:
        self.court.director.open(Menu(self))

    def _speak(self, events: Sequence[Event], first: str = "") -> None:
        self.feedback.speak(" ".join(filter(None, (first, *map(self.narrate, events)))))

    def _commit(self, action: Action) -> None:
        self.job = None
        passed = len(self.rules.stages(self.run.state))
        events = self.run.act(action)
        self.save()
        self.perform(events)
        self._compare(passed)

    def _compare(self, passed: int) -> None:
        """Against a rival, say who leads as each stage is passed."""
        ours, theirs = self.rules.stages(self.run.state), self.run.rival.stages if self.run.rival else ()
        if passed < len(ours) <= len(theirs):
            lead = ours[-1].score - theirs[len(ours) - 1].score
            standing = f"{figure(abs(lead))} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
            self.feedback.remark(f"{ours[-1].name}: you are {standing} your rival.")

    def _beats(self, events: Sequence[Event]) -> Beats:
        yield from self.choreograph(events)
        self._unplayed -= 1
        if not self._unplayed:
            self.settle()
            self._rest()

    def _rest(self) -> None:
        """The picture has caught up: what follows?"""
        if self.watching:
            return
        if self.run.opponent:
            self.work(self.run.think(), lambda advice: self._commit(advice.action))
        elif self.run.outcome and not self.coach:
            self.show_results()

    def _undo(self) -> None:
        if not self.run.undo():
            self.feedback.refuse(self.no_replay or "There is nothing to undo yet.")
            return
        self.save()
        self.jump()
        self.feedback.speak(f"Undone. {self.rules.summary(self.run.state)}.")


AnyTable: TypeAlias = Table[Any, Any, Any, Any, Any]
