"""The Gauntlet's road: seven courtiers, those behind you beaten and the next one lit."""

from typing import NamedTuple

from game.art.palette import GOLD, HEALING
from game.art.picture import Sheet, picture
from game.art.plates import spark
from game.art.shapes import line
from game.rules.clash.model import State
from game.screens.clash.art import marks
from game.screens.clash.art.heroes import portrait
from game.screens.clash.art.tokens import TOKEN
from game.ui.geometry import Box
from game.ui.scene import Scene


class Road(NamedTuple):
    faces: tuple[str, ...]
    won: int

    @property
    def words(self) -> str:
        return f"{self.won} of {len(self.faces)} courtiers beaten."

    def mood(self, place: int) -> str:
        return "beaten" if place < self.won else "calm"


def road_of(state: State) -> Road | None:
    if not state.gauntlet:
        return None
    return Road(tuple(courtier.id for courtier in state.options.ruleset.courtiers), state.gauntlet.won)


@picture
def _way(sheet: Sheet, travelled: float) -> None:
    """Solid as far as it has been travelled, and dotted beyond."""
    y, reached = sheet.height / 2, sheet.width * travelled
    sheet.svg(line(f"M0 {y}H{sheet.width}", GOLD, 2, 0.7, "0.1 5") + line(f"M0 {y}H{reached:.0f}", GOLD, 3))


def draw_road(scene: Scene, box: Box, road: Road, z: float = 0) -> None:
    cells = box.at_most(box.h * 1.25 * len(road.faces)).columns(len(road.faces))
    way = _way(cells[-1].cx - cells[0].cx, 4, min(1, road.won / (len(cells) - 1)))
    scene.draw(way, box, z=z)
    for place, (face, cell) in enumerate(zip(road.faces, cells, strict=True)):
        is_next = place == road.won
        slot = cell.fit(TOKEN) if is_next else cell.inset(cell.w * 0.11, cell.h * 0.11).fit(TOKEN)
        if is_next:
            scene.draw(spark(slot.h * 2, slot.h * 2, GOLD).coarse(0.5), slot, z=z)
        scene.draw(portrait(slot.w, slot.h, face, road.mood(place)), slot, z=z)
        if place < road.won:
            size = max(16, slot.w * 0.42)
            scene.draw(
                marks.stamp(size, size, "check", HEALING), Box(slot.right - 3, slot.bottom - 7, 0, 0), z=z
            )
