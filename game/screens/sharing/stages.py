"""A player's stages, as a row of jewels that can also be read out."""

from game.runs.boasts import Pip
from game.screens.sharing.art import pip_rows
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import counted

_ENDINGS = {Pip.WON: "won", Pip.LOST: "lost", Pip.DRAWN: "drawn", Pip.UNFINISHED: "unfinished"}


def stage_row(scene: Scene, box: Box, pips: tuple[Pip, ...], across: int = 12) -> None:
    scene.draw(pip_rows(box.w, box.h, pips, across), box)
    if pips:
        scene.say(_in_words(pips), box, "img")


def _in_words(pips: tuple[Pip, ...]) -> str:
    hinted = pips.count(Pip.HINTED)
    passed = counted(pips.count(Pip.PASSED) + hinted, "stage")
    words = [f"More than {passed} passed" if Pip.MORE in pips else f"{passed} passed"]
    if hinted:
        words.append(f"{hinted} with hints")
    if pips[-1] in _ENDINGS:
        words.append(_ENDINGS[pips[-1]])
    return ", ".join(words if len(pips) > 1 else words[-1:]).capitalize()
