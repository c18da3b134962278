"""The parts of the table that only inform: the battlefield, the round, speech, discards and the prompt."""

from game.art.palette import GOLD, GOLD_LIGHT, INK, PAPER, SHADOW
from game.art.picture import Picture
from game.art.type import text_width
from game.screens.clash.art import props
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.fields import battlefield
from game.screens.clash.art.looks import AMBER, Look
from game.screens.clash.art.table import front_line
from game.screens.clash.layout import Layout
from game.screens.clash.wording import CardInfo
from game.ui.ambient import dust
from game.ui.canvas import Canvas
from game.ui.cards import empty_slot
from game.ui.geometry import Box
from game.ui.placement import WORDS
from game.ui.scene import Scene
from game.ui.text import SMALLEST, block_height, fit, label

_HORIZON = 0.2  # of the screen's height. It is the same everywhere, so that a field is painted only once.


def backdrop(screen: Box, look: Look) -> Picture:
    return battlefield(screen.w, screen.h, look, _HORIZON)


def draw_dusk(scene: Scene, look: Look, darkness: float, z: float) -> None:
    """The battlefield in shade, behind something else that is to be read."""
    screen = scene.box.inset(-8)  # the stage may shake

    def darken(canvas: Canvas) -> None:
        canvas.fill(SHADOW, screen, darkness)

    scene.draw(backdrop(scene.box, look), scene.box, z=z)
    scene.live(darken, z=z)


def draw_ground(scene: Scene, places: Layout, look: Look, own_look: Look) -> None:
    scene.draw(backdrop(scene.box, look), scene.box, z=-9)
    top = places.hand.y + (places.hand.h * 0.45 if places.beside else 0)
    front = Box(0, top, scene.box.w, scene.box.h - top)
    scene.draw(props.apron(front.w, front.h, own_look.frame).coarse(1 if front.w < 900 else 0.5), front, z=-7)
    dust(scene, look.accent, 12, z=-8)
    scene.say("Card Clash", places.round, "heading")


def draw_discards(scene: Scene, box: Box, top_discards: tuple[CardInfo, ...]) -> None:
    empty_slot(scene, box, 0.35)
    label(
        scene, "Discards", Box.around(box.cx, box.bottom + 16, box.w + 20, 18), 13, PAPER, "bold", role=None
    )
    for info in top_discards:
        scene.draw(card_face(box.w, box.h, info.look, info.face), box, angle=info.id % 5 * 2 - 4)


def _first_within(width: float, texts: tuple[str, ...]) -> str:
    return next((text for text in texts if text_width(text, "bold", SMALLEST) <= width), texts[-1])


def draw_round(scene: Scene, box: Box, round: int, stages: tuple[str, ...], spoken: str) -> None:
    """`stages` are ways to say the phase, or else whose turn it is, longest first."""
    upper, lower = box.inset(2, 3).rows((1.25, 1))
    size = min(28, upper.h * 0.86) / scene.text_scale
    label(scene, f"Round {round}", upper, size, GOLD, "display", role=None, outlined=True)
    stage = _first_within(lower.w, stages)
    label(scene, stage, lower, 13 if lower.h < 22 else 15, PAPER, "bold", role=None, outlined=True)
    scene.say(spoken, box)


def draw_goal(scene: Scene, box: Box, goals: tuple[str, ...], is_urgent: bool) -> None:
    """`goals` are ways to say one thing, longest first."""
    text = _first_within(box.w, goals)
    label(scene, text, box, 13, AMBER if is_urgent else GOLD_LIGHT, "bold", role=None, outlined=True)


def draw_speech(
    scene: Scene, room: Box, speaker: str, words: str, z: float = 1, *, is_below: bool = False
) -> None:
    """A bubble that fits its words, at the left of the room, or in its middle if it is below the speaker."""
    wanted = 14 if room.w < 300 else 18
    size, lines, _ = fit(
        words, "bold", round(wanted * scene.text_scale), round(room.w - 26), round(room.h - 10)
    )
    width = max(text_width(each, "bold", size) for each in lines) + 28
    box = room.cut_left(min(room.w, width))[0].at_most(room.w, block_height(len(lines), size) + 18)
    if is_below:
        box = room.centred(box.w, box.h + props.TAIL)
    scene.draw(props.speech_bubble(box.w, box.h, points_up=is_below), box, z=z)
    inner = (box.cut_top(props.TAIL) if is_below else box.cut_left(props.TAIL))[1].inset(6, 3)
    label(scene, words, inner, size / scene.text_scale, INK, "bold", role=None, z=z)
    scene.say(f"{speaker}: “{words}”", box)
    scene.controls[-1].hiding_cost = WORDS


def draw_prompt(scene: Scene, places: Layout, text: str, colour: str) -> None:
    box = places.prompt
    if not places.beside:
        label(scene, text, box.inset(2, 0), 16 if box.w > 220 else 14, colour, "bold", outlined=True)
    elif text:
        scene.draw(props.band(box.w, box.h - 2).coarse(1), box)
        label(scene, text, box.inset(2, 1), 16, colour, "bold")
    else:
        scene.draw(front_line(box.w, 12), box, alpha=0.8)
