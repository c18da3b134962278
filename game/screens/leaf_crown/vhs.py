"""The worn tape that the table is seen through. It lies under every word, so that text stays crisp."""

from math import sin

from game.art.palette import LAVENDER, SHADOW
from game.art.picture import Sheet, picture
from game.art.plates import halo
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.pieces import Layer
from game.ui.scene import Scene

RED, CYAN = "#FF2E63", "#2EE6FF"
_SWEEP_SECONDS = 7


@picture
def _scanlines(sheet: Sheet) -> None:
    thickness = max(1, round(sheet.ratio))
    for y in range(0, sheet.surface.height, 3 * thickness):
        sheet.surface.fill(SHADOW, (0, y, sheet.surface.width, thickness))


@picture
def _band(sheet: Sheet) -> None:
    sheet.svg(
        f'<linearGradient id="g" x2="0%" y2="100%"><stop stop-color="{CYAN}" stop-opacity="0"/>'
        f'<stop offset=".85" stop-color="{LAVENDER}"/><stop offset="1" stop-color="{RED}" stop-opacity="0"/>'
        '</linearGradient><rect width="1" height="1" fill="url(#g)"/>',
        view=(1, 1),
    )


def fringe(box: Box) -> list[Layer]:
    """The red and cyan ghosts of something bright."""
    return [Layer(halo(box.w, box.h, colour, 8), dx, 0, 0.55) for colour, dx in ((RED, -4), (CYAN, 4))]


def tape(scene: Scene, z: float) -> None:
    width, height = scene.box.w, scene.box.h
    lines, band = _scanlines(4, height), _band(4, 120)

    def paint(canvas: Canvas) -> None:
        time = canvas.time
        canvas.part(lines, (1, 0, 2, height), scene.box, 0.16)
        sweep = time / _SWEEP_SECONDS % 1 * (height + 240) - 120
        canvas.part(band, (1, 0, 2, 120), (0, sweep, width, 120), 0.07)
        if time % 4.3 > 4.16:  # the tracking slips for a moment
            y = height * (0.5 + 0.45 * sin(time // 4.3 * 2.4))
            canvas.fill(RED, (0, y, width, 3), 0.14)
            canvas.fill(CYAN, (0, y + 7, width, 2), 0.14)

    scene.live(paint, z=z, ambient=True)
