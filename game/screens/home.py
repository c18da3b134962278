"""Home: three tables to choose from."""

from functools import partial
from typing import TYPE_CHECKING

from game.art.light import pool_of_light
from game.art.ornament import crest, gold_title
from game.art.palette import GOLD, GOLD_SHADE, LEAF, MUTED, PAPER
from game.art.plates import outline
from game.art.type import text_width
from game.rules.registry import GAMES
from game.runs.vault import Standing
from game.screens.game import tile_of
from game.screens.records import GalleryPanel, RecordsPanel
from game.screens.set_up import SetUpPanel
from game.screens.settings import SettingsPanel
from game.screens.transfer import ImportPanel
from game.ui.ambient import dust
from game.ui.flow import Button
from game.ui.geometry import TOUCH, Box, clamp
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.text import CENTRE, LEFT, counted, figure, label
from game.ui.widgets import MAIN, button, frame, icon_button

if TYPE_CHECKING:
    from game.screens.court import Court


class Home(Screen):
    title = "Velvet Court"

    def __init__(self, court: "Court") -> None:
        super().__init__()
        self._court = court
        self._posters: dict[str, Box] = {}
        self.reload()

    def reload(self) -> None:
        self._standings = {game: self._court.vault.standing(game) for game in GAMES}
        self.refresh()

    def back(self) -> None:
        """There is nowhere further back."""

    def tap_outside(self, x: float, y: float) -> None:
        """A poster is as good as its Play button."""
        for game, poster in self._posters.items():
            if poster.holds(x, y):
                self._court.play(game)

    def compose(self, scene: Scene) -> None:
        scene.draw(pool_of_light(scene.box.w, scene.box.h, "#0D0818", "#3A1D4A"), scene.box, z=-9)
        scene.notice_y = scene.safe.y + 6
        dust(scene, GOLD, z=-8)
        cramped = scene.safe.h < (640 if scene.portrait else 480)
        gap = 6 if cramped else 10 if scene.safe.w < 700 else 20
        room = scene.safe.inset(8 if cramped else gap, gap)
        room = room.at_most(720, 1120) if scene.portrait else room.at_most(1180, 780)
        header, room = room.cut_top(
            TOUCH if cramped else clamp(room.h * 0.12, 60, 104) - 32 * scene.portrait * (room.h < 900), gap
        )
        if cramped and not scene.portrait:
            doors, header = header.cut_right(min(440, header.w * 0.6), 8)
        else:
            doors, room = room.cut_bottom(TOUCH + 4 * (not cramped), gap)
        self._masthead(scene, header)
        tiles = room.rows(len(GAMES), gap) if scene.portrait else room.columns(len(GAMES), gap)
        for game, tile in zip(GAMES, tiles, strict=True):
            self._tile(scene, game, tile, cramped)
        self._doors(scene, doors.at_most(620))

    def _masthead(self, scene: Scene, box: Box) -> None:
        size = min(box.h * 0.62, (box.w - box.h - 12) / text_width(self.title, "display", 1))
        width = text_width(self.title, "display", size) + 8
        mark, words = box.centred(box.h + 6 + width, box.h).cut_left(box.h, 6)
        scene.draw(crest(mark.w, mark.h), mark)
        scene.draw(gold_title(words.w, words.h, self.title, size), words)
        scene.say(self.title, words, "heading")

    def _tile(self, scene: Scene, game: str, box: Box, cramped: bool) -> None:
        tile, standing = tile_of(game), self._standings[game]
        frame(scene, box, tile.fill, z=-1)
        inner, tall = box.inset(10 if cramped else 14 if box.w < 500 else 20), TOUCH + 4 * (not cramped)
        keys, rest = inner.cut_bottom(tall if scene.portrait else 2 * tall + 6, 6 if cramped else 10)
        if scene.portrait:
            poster, words = rest.cut_left(min(rest.w * 0.42, rest.h * 1.5), 12)
            cells = keys.columns((1.25, 0.8, 1.25), 6)
        else:
            words, poster = rest.cut_bottom(70 if cramped else 108 + 40 * (scene.text_scale - 1), 6)
            first, second = keys.rows(2, 6)
            cells = [first, *second.columns((0.8, 1.25), 6)]
        scene.draw(tile.poster(poster.w, poster.h), poster)
        self._posters[game] = poster
        scene.draw(outline(poster.w, poster.h, GOLD_SHADE, 2, 1.5), poster)
        align = LEFT if scene.portrait else CENTRE
        name, line, best = words.at_most(words.w, 124 * scene.text_scale).rows((3, 3.6, 1.9))
        label(scene, tile.title, name, 24 if cramped else 30, GOLD, "display", align, role="heading")
        progress = standing.in_progress
        label(scene, progress or tile.tagline, line, 16, LEAF if progress else PAPER, align=align)
        label(scene, _best(standing), best, 13, MUTED, "bold", align)
        for choice, cell in zip(self._choices(game), cells, strict=True):
            choice._replace(name=f"{choice.text} {tile.title}").place(scene, cell)

    def _choices(self, game: str) -> list[Button]:
        court, standing = self._court, self._standings[game]
        daily = "check" if standing.daily_result else "calendar"
        return [
            Button("Continue" if standing.in_progress else "Play", partial(court.play, game), MAIN, "play"),
            Button("New", lambda: court.director.open(SetUpPanel(court, game))),
            Button("Daily Deal", partial(court.play_daily, game), icon=daily),
        ]

    def _doors(self, scene: Scene, box: Box) -> None:
        court, open_panel = self._court, self._court.director.open
        if court.host.can_fullscreen():
            corner, box = box.cut_right(TOUCH, 6)
            icon_button(scene, "corners-out", "Full Screen", corner, court.host.toggle_fullscreen)
        doors = (
            Button("Records", lambda: open_panel(RecordsPanel(court)), icon="trophy"),
            Button("Gallery", lambda: open_panel(GalleryPanel()), icon="cards"),
            Button("Open Link", lambda: open_panel(ImportPanel(court)), icon="link"),
            Button("Settings", lambda: open_panel(SettingsPanel(court)), icon="gear"),
        )
        widths = [text_width(door.text, "bold", 1) + 1.2 for door in doors]
        size = int(min(16, (box.w - 18) / sum(widths) / scene.text_scale))  # so that none wraps
        for door, cell in zip(doors, box.columns(widths, 6), strict=True):
            text = door.text if box.w >= 280 else ""
            button(scene, text, cell, door.on_tap, door.tone, icon=door.icon, name=door.text, size=size)


def _best(standing: Standing) -> str:
    best = standing.records.best()
    if best is None:
        return "No best yet"
    streak = f" · {counted(standing.daily_streak, 'day')}" if standing.daily_streak else ""
    return f"Best {figure(best)} · {counted(standing.records.wins, 'win')}{streak}"
