"""What a review found: the graph, accuracy and luck, the costliest decisions and the best move."""

from collections.abc import Callable
from functools import partial

from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PAPER, SHADOW
from game.art.plates import pill
from game.rules.review import wording
from game.rules.review.reviewer import Moment
from game.screens.context import Context
from game.screens.review.graph import graph, standing_at
from game.screens.review.study import Study
from game.ui.flow import Button, Flow
from game.ui.panel import Panel
from game.ui.text import CENTRE, counted, label
from game.ui.widgets import MAIN

_SEATS = {0: "Player 1", 1: "Player 2"}
_KEY = ("Costly decision", DAMAGE), ("Luck", CHIPS), ("Best move", LEAF)


class Summary(Panel):
    title = "Review"
    width = 560

    def __init__(
        self, context: Context, study: Study, has_two_players: bool, move: int, seek: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._context = context
        self._study = study
        self._has_two_players = has_two_players
        self._move = move
        self._seek = seek
        self.is_full_height = has_two_players or not study.review.is_done

    def update(self, seconds: float) -> None:
        self._study.go_on(self, lambda: self._context.feedback.speak(self._headline()))

    def content(self, flow: Flow) -> None:
        study, review = self._study, self._study.review
        if self._has_two_players:
            flow.choice("Whose play", _SEATS, review.seat, study.turn_to, id="seat")
        flow.keep(_headline, self._headline())
        flow.text(f"Your {review.measure.name}", GOLD, 14)
        graph(
            flow.scene, study, flow.take(72 if flow.scene.safe.h < 480 else 112, 4), self._move, self._scrub
        )
        flow.keep(_key, standing_at(study, self._move))
        # Half a review would name faults that the other half displaces.
        if not review.is_done:
            flow.keep(_plaques, "…", "…")
            flow.text("Your costliest decisions and your best move will be listed here.", MUTED, 13, CENTRE)
            return
        flow.keep(_plaques, f"{review.accuracy:.0%}", wording.luck_name(review.luck))
        if faults := study.faults:
            flow.heading("The costliest decisions" if len(faults) > 1 else "The one costly decision")
        for fault in faults:
            self._fault(flow, fault)
        if best := review.best_move:
            self._best(flow, best)
        judged = f"It judged {counted(review.decisions, 'decision')} by what you could see at the time."
        flow.text(f"{judged} Chances are estimates of how the hint’s bot would fare.", MUTED, 13)

    def actions(self) -> list[Button]:
        return [Button("Go Through the Run", self.close, MAIN, "eye", shortcut="Enter", id="go-through")]

    def _headline(self) -> str:
        review = self._study.review
        if review.is_done:
            return wording.answer(review, is_won=self._study.is_won)
        return f"Was it you, or the cards? Looking… {5 * int(20 * review.progress)}%"

    def _scrub(self, move: int) -> None:
        self._move = move
        self._seek(move)

    def _fault(self, flow: Flow, moment: Moment) -> None:
        contrast = moment.contrast
        flow.text(f"{moment.place} · {contrast.worse_words}", DAMAGE, 15)
        flow.text(f"Better: {contrast.better_words}. {contrast.reason}", PAPER, 15)
        measure = self._study.review.measure
        flow.text(f"Your move lowered your {measure.name} by {wording.stake(measure, moment)}.", MUTED, 13)
        flow.buttons(self._show(moment), self._again(moment))

    def _best(self, flow: Flow, moment: Moment) -> None:
        contrast = moment.contrast
        flow.heading("Your best move")
        flow.text(f"{moment.place} · {contrast.better_words}", LEAF, 15)
        flow.text(contrast.reason, PAPER, 15)
        other = "the hint’s move" if moment.beats_bot else "the obvious move"
        measure = self._study.review.measure
        gain = f"It raised your {measure.name} by {wording.stake(measure, moment)}"
        flow.text(f"{gain}, against {other} ({contrast.worse_words}).", MUTED, 13)
        flow.buttons(self._show(moment))

    def _show(self, moment: Moment) -> Button:
        show = self.closing(partial(self._seek, moment.move))
        return Button("Show Me", show, icon="eye", name=f"Show Me: {moment.place}", id=f"show:{moment.move}")

    def _again(self, moment: Moment) -> Button:
        try_again = partial(self._study.try_again, self._context, moment.move)
        name = f"Try It Again: {moment.place}"
        return Button(
            "Try It Again", try_again, icon="arrows-clockwise", name=name, id=f"again:{moment.move}"
        )


def _headline(flow: Flow, text: str) -> None:
    """Of a fixed height, so that the graph stays under a finger while the words change."""
    label(flow.scene, text, flow.take(46 * flow.scene.text_scale, 4), 18, GOLD_LIGHT, "display", CENTRE)


def _key(flow: Flow, standing: str) -> None:
    scene = flow.scene
    label(scene, standing, flow.take(20 * scene.text_scale, 0), 14, PAPER, "bold", role=None)
    cells = flow.take(18 * scene.text_scale).columns((3, 2, 2.4))
    for (meaning, colour), cell in zip(_KEY, cells, strict=True):
        label(scene, f"• {meaning}", cell, 12, colour, "bold", role=None)


def _plaques(flow: Flow, accuracy: str, luck: str) -> None:
    scene = flow.scene
    cells = flow.take(40 + 20 * scene.text_scale).columns(2, 6)
    for cell, caption, finding in zip(cells, ("Accuracy", "The deal"), (accuracy, luck), strict=True):
        scene.draw(pill(cell.w, cell.h, SHADOW), cell)
        words, figure = cell.inset(4, 4).cut_top(18 * scene.text_scale)
        label(scene, caption, words, 12, MUTED, "bold", role=None)
        label(scene, finding, figure, 22, GOLD_LIGHT, "display", role=None)
        scene.say(f"{caption}: {finding}", cell)
