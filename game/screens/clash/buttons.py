"""The table's buttons, each a part that can be kept."""

from collections.abc import Callable
from functools import partial

from game.rules.clash.legal import END_TURN
from game.rules.clash.model import Action, Attack, Discard, Pick, Play, UsePower
from game.screens.clash.art.looks import AMBER, READY, STEEL
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.widgets import MAIN, QUIET, Tone, button, icon_button

CONFIRM_ID = "confirm"
END_TURN_ID = "end-turn"
RULES_ID = "rules"
READ_HAND_ID = "read-hand"

_CONFIRM_LABELS = {
    Play: "Play Card",
    Pick: "Pick Card",
    Discard: "Discard Card",
    UsePower: "Use Power",
    Attack: "Attack",
}


def confirm_button(scene: Scene, box: Box, move: Action, make: Callable[[Action], object]) -> None:
    text = "Overpay" if isinstance(move, Play) and move.overpay else _CONFIRM_LABELS[type(move)]
    button(scene, text, box, partial(make, move), Tone(READY), id=CONFIRM_ID, shortcut="Enter")


def end_turn_button(
    scene: Scene, box: Box, is_urged: bool, refusal: str | None, make: Callable[[Action], object]
) -> None:
    tone = Tone(AMBER if is_urged else STEEL)
    button(
        scene, "End Turn", box, partial(make, END_TURN), tone, refusal=refusal, shortcut="e", id=END_TURN_ID
    )


def read_hand_button(scene: Scene, box: Box, on_tap: Callable[[], object]) -> None:
    button(
        scene, "Read\nHand", box, on_tap, QUIET, name="Read Hand", shortcut="r", id=READ_HAND_ID, size=12, z=6
    )


def results_button(scene: Scene, box: Box, on_tap: Callable[[], object]) -> None:
    button(scene, "Results", box, on_tap, MAIN, shortcut="Enter", id="results")


def restart_button(scene: Scene, box: Box, on_tap: Callable[[], object]) -> None:
    icon_button(scene, "arrows-clockwise", "Restart", box, on_tap, id="restart")


def rules_button(scene: Scene, box: Box, on_tap: Callable[[], object]) -> None:
    icon_button(scene, "question", "Rules", box, on_tap, shortcut="?", id=RULES_ID)
