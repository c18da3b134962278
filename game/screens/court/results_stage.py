"""The stage that a run's results are played on."""

from game.art.light import pool_of_light
from game.art.medals import glory
from game.art.ornament import gold_title
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, MUTED, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.portrait import Mood, bust
from game.art.shapes import GILDING, at, line, path, polar
from game.art.tableau import Tableau
from game.art.type import text_width
from game.screens.pelmet import hang_pelmet
from game.ui.ambient import dust
from game.ui.canvas import Canvas
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import counter, figure, label

_ELATED, _CRESTFALLEN = Mood(-2, 0, 9, 9), Mood(-4, 0.45, -6)
_DEGREES_A_SECOND = 4


@picture
def _laurel(sheet: Sheet, is_right: bool) -> None:
    """Half of a wreath."""
    leaf = "M0 0Q-5-7 0-15Q5-7 0 0z"
    shapes = line("M34 62A34 34 0 0 1 14 10", GOLD_SHADE, 1.4)
    for bearing in range(205, 306, 20):
        x, y = polar(44, 29, 34, bearing)
        shapes += at(path(leaf, GOLD), x, y, 0.9, bearing + 55) + at(
            path(leaf, GOLD_SHADE), x, y, 0.8, bearing + 125
        )
    flip = ' transform="matrix(-1 0 0 1 36 0)"' if is_right else ""
    sheet.svg(f"<g{flip}>{shapes}</g>", view=(36, 66))


@picture
def _star(sheet: Sheet, tableau: Tableau, has_won: bool) -> None:
    sitter = tableau.star._replace(mood=_ELATED if has_won else _CRESTFALLEN)
    width, height = sheet.width, sheet.height
    sheet.svg(
        GILDING
        + bust(sitter, width / 2, height - 2, height * 0.92)
        + line(f"M2 {height - 2}H{width - 2}", GOLD, 3)
    )


def backdrop(scene: Scene, tableau: Tableau, has_won: bool, spotlight: Box, pelmet: float) -> None:
    lit = mix(tableau.lit, tableau.dark, 0.62 if has_won else 0.84)
    scene.draw(pool_of_light(scene.box.w, scene.box.h, mix(tableau.dark, SHADOW, 0.4), lit), scene.box, z=-9)
    if has_won:
        rays = glory(256, 256, GOLD).coarse(1.5)
        scale = max(spotlight.w, spotlight.h) * 1.5 / 256

        def shine(canvas: Canvas) -> None:
            canvas.draw(rays, spotlight.cx, spotlight.cy, scale, canvas.time * _DEGREES_A_SECOND, 0.3)

        scene.live(shine, z=-8, ambient=True)
        dust(scene, GOLD, 12, z=-8)
    hang_pelmet(scene, pelmet)


def verdict(scene: Scene, title: str, box: Box) -> None:
    scene.draw(gold_title(box.w, box.h, title, box.h * 0.72), box)
    scene.say(title, box, "heading")


def star(flow: Flow, tableau: Tableau, has_won: bool) -> None:
    """The face on the game's door, for a game with no picture of its own ending."""
    side = min(180, flow.scene.safe.h * 0.22)
    flow.scene.draw(_star(side, side, tableau, has_won), flow.take(side))


def final_score(flow: Flow, score: int, shown: int, has_won: bool) -> None:
    """`shown` is what the digits roll to: nothing at first, and then the score."""
    scene = flow.scene
    box = flow.take(64, 4)
    caption, digits = box.inset(38, 0).cut_top(18)
    label(scene, "Final score", caption, 13, MUTED, "bold", role=None)
    counter(scene, "final score", shown, digits, 44 / scene.text_scale, GOLD_LIGHT, seconds=0.8)
    if has_won:
        reach = min(box.w / 2 - 18, max(60, len(figure(score)) * text_width("0", "display", 44) / 2) + 20)
        for side in (-1, 1):
            scene.draw(_laurel(34, 62, side > 0), box.moved(side * reach, 2))
    scene.say(f"Final score {figure(score)}", box)
