"""The table's buttons. Only the one that makes the awaited move is bright."""

from collections.abc import Callable

from game.art.palette import GOLD, LAVENDER, LEAF, PINK
from game.art.plates import halo, outline
from game.rules.leaf_crown.model import Bloom, Discard, Graft, Play, Take
from game.ui.controls import Tip
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.widgets import MAIN, SECOND, Tone, button

PLAY = "play-hand"
DISCARD = "discard"
TAKE = "take"
GRAFT = "graft"
BLOOM = "bloom"
RULES = "rules"
MAKES: dict[type, str] = {Play: PLAY, Bloom: PLAY, Discard: DISCARD, Take: TAKE, Graft: GRAFT}

_DEEP_LAVENDER = Tone("#322A62", "#DCD0FF", LAVENDER)
_DEEP_PINK = Tone("#451E42", "#FF9DBC", PINK)
_BLOOM_READY = Tone("#146B42", "#E4FFE9", LEAF)
_BLOOM_ARMED = Tone(LEAF)

OnTap = Callable[[], object]


def _awaited(scene: Scene, box: Box, colour: str, refusal: str | None) -> None:
    """A glow, or while the button is disabled a ring that shows where the next move is made."""
    if refusal:
        scene.draw(outline(box.w + 2, box.h + 2, colour, 13, 2), box, z=0.1)
    else:
        scene.draw(halo(box.w, box.h, colour, 14), box, z=-0.1, alpha=0.6)


def play(scene: Scene, box: Box, on_tap: OnTap, refusal: str | None, is_awaited: bool) -> None:
    if is_awaited:
        _awaited(scene, box, GOLD, refusal)
    button(scene, "Play Hand", box, on_tap, MAIN, refusal=refusal, id=PLAY, shortcut="Enter", size=18)


def take(scene: Scene, box: Box, on_tap: OnTap, refusal: str | None) -> None:
    _awaited(scene, box, GOLD, refusal)
    button(scene, "Take Heirloom", box, on_tap, MAIN, refusal=refusal, id=TAKE, shortcut="Enter")


def discard(scene: Scene, box: Box, on_tap: OnTap, refusal: str | None, is_awaited: bool) -> None:
    if is_awaited:
        _awaited(scene, box, LAVENDER, refusal)
    tone = SECOND if is_awaited else _DEEP_LAVENDER
    button(scene, "Discard Selected", box, on_tap, tone, refusal=refusal, id=DISCARD, shortcut="d", size=15)


def rules(scene: Scene, box: Box, on_tap: OnTap) -> None:
    button(scene, "Rules", box, on_tap, _DEEP_LAVENDER, id=RULES, shortcut="?", size=14)


def new_run(scene: Scene, box: Box, on_tap: OnTap) -> None:
    button(scene, "New Run", box, on_tap, _DEEP_PINK, id="new-run", shortcut="r", size=14)


def bloom(scene: Scene, box: Box, text: str, is_armed: bool, on_tap: OnTap) -> None:
    """A full meter turns into this switch, which makes the next play a Bloom."""
    scene.draw(halo(box.w, box.h, LEAF, 12), box, z=-0.1, alpha=0.9 if is_armed else 0.55)
    words, tone = ("Blooming", _BLOOM_ARMED) if is_armed else ("Tap to Bloom", _BLOOM_READY)
    button(scene, words, box, on_tap, tone, name="Bloom", id=BLOOM, shortcut="b", pressed=is_armed)
    scene.controls[-1].tip = Tip("Bloom", text)
