"""The royal on the table, and the crown that takes the last one's place."""

from game.art.cards import card_back
from game.art.ornament import crest
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, PINK, SHADOW
from game.art.picture import Picture, Sheet, picture
from game.art.plates import halo
from game.rules.leaf_crown.model import View
from game.rules.leaf_crown.ruleset import Enemy
from game.runs.settings import Settings
from game.screens.leaf_crown import narration, vhs
from game.screens.leaf_crown.art import royal_card
from game.screens.leaf_crown.home_tile import VELVET
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.motion import Motion, overshoot
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.widgets import meter

_GLINT_SECONDS = 4.5


def royal_key(royal: int) -> str:
    return f"royal:{royal}"


def royal_face(box: Box, enemy: Enemy, four_colour: bool) -> Picture:
    return royal_card(box.w, box.h, enemy.rank, enemy.suit, four_colour)


def draw_royal(scene: Scene, box: Box, view: View, settings: Settings, *, glint: bool) -> None:
    if not view.royals_left:
        scene.keep(_crown, box.fit(1))
    if view.royal in view.fallen:
        return
    rule = narration.royal_rule(view)
    scene.keep(_card, box, view.royal, view.enemy, rule, settings.four_colour, settings.vhs)
    scene.keep(_health_bar, box, view.royal, view.health, view.enemy.health)
    if glint:
        scene.keep(_glint, box.inset(box.w * 0.04))


def _crown(scene: Scene, box: Box) -> None:
    enter = Pose(box.cx, box.cy, 1)
    scene.piece("crown", crest(box.w, box.h), Pose.of(box), enter=enter, motion=Motion(0.6, overshoot))


def _card(
    scene: Scene, box: Box, royal: int, enemy: Enemy, rule: str, four_colour: bool, fringed: bool
) -> None:
    under = [
        Layer(halo(box.w, box.h, GOLD, 36).coarse(0.25), alpha=0.3),
        Layer(halo(box.w, box.h, SHADOW, 18), 5, 10),
    ]
    if fringed:
        under += vhs.fringe(box)
    scene.piece(
        royal_key(royal),
        royal_face(box, enemy, four_colour),
        Pose.of(box),
        under=under,
        enter=Pose(box.cx, box.y, box.w * 0.6, -6, 0),
        leave=Pose(box.cx + box.w * 0.7, box.bottom, box.w * 0.7, 28, 0),
        back=card_back(box.w, box.h, VELVET),
        motion=Motion(0.5),
    )
    scene.say(enemy.name, box, "img", rule)


def _health_bar(scene: Scene, card: Box, royal: int, health: int, full: int) -> None:
    bar = Box.around(card.cx, card.bottom, card.w * 0.62, 12)
    meter(scene, "Royal’s health", health, full, bar, (DAMAGE, PINK), id=f"health:{royal}")


def _glint(scene: Scene, box: Box) -> None:
    sheen = _sheen(3 * box.w, box.h).coarse(1)

    def paint(canvas: Canvas) -> None:
        share = canvas.time % _GLINT_SECONDS - (_GLINT_SECONDS - 1)
        if share > 0:
            canvas.part(sheen, ((1 - share) * 2 * box.w, 0, box.w - 1, sheen.height), box, 0.45)

    scene.live(paint, ambient=True)


@picture
def _sheen(sheet: Sheet) -> None:
    """A slanted band of light in the middle third. A window slides along it."""
    middle, width = sheet.width / 2, sheet.width / 30
    stops = (f'<stop offset="{n / 2}" stop-color="{GOLD_LIGHT}" stop-opacity="{n % 2}"/>' for n in range(3))
    sheet.svg(
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="{middle - width}" x2="{middle + width}" '
        f'y1="{sheet.height / 2 - width * 0.45}" y2="{sheet.height / 2 + width * 0.45}">{"".join(stops)}'
        "</linearGradient>"
        f'<rect x="{middle / 1.5}" width="{middle / 1.5}" height="{sheet.height}" fill="url(#g)"/>'
    )
