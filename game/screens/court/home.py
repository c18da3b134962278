"""Home: three tables to choose from."""

from game.art.light import pool_of_light
from game.art.ornament import crest, gold_title
from game.art.palette import GOLD, GOLD_SHADE, LAVENDER, LEAF, MUTED, PAPER, SHADOW
from game.art.plates import outline, pill
from game.art.type import text_width
from game.rules.registry import GAMES
from game.runs import GameSummary
from game.screens import routes
from game.screens.context import Context
from game.screens.game import tile_of
from game.ui.ambient import dust
from game.ui.controls import Control
from game.ui.geometry import TOUCH, Box, clamp
from game.ui.scene import Scene
from game.ui.screen import Screen
from game.ui.text import CENTRE, LEFT, counted, figure, label
from game.ui.widgets import MAIN, QUIET, SECOND, button, frame, icon_button

_TITLE = "Velvet Court"
_FIRST_GAME = next(iter(GAMES))
_DOORS = (  # each one's id, label, icon and route
    ("records", "Records", "trophy", routes.Records(_FIRST_GAME)),
    ("gallery", "Gallery", "cards", routes.Gallery(_FIRST_GAME)),
    ("open-link", "Open Link", "link", routes.Import()),
    ("settings", "Settings", "gear", routes.Settings()),
)


class Home(Screen):
    title = _TITLE

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._posters: dict[str, Box] = {}
        self.reload()

    def reload(self) -> None:
        self._day = self._context.session.today()
        self._summaries = {game: self._context.session.summary(game) for game in GAMES}
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._day != self._context.session.today():
            self.reload()

    def back(self) -> None:
        """There is nowhere further back."""

    def tap_outside(self, x: float, y: float) -> None:
        """A poster is as good as its Play button."""
        for game, poster in self._posters.items():
            if poster.holds(x, y):
                self._context.go(routes.Play(game))

    def compose(self, scene: Scene) -> None:
        scene.notice_y = scene.safe.y + 6
        header, tiles, doors = _layout(scene)
        scene.keep(_backdrop)
        scene.keep(_masthead, header)
        for game, box in zip(GAMES, tiles, strict=True):
            self._posters[game] = scene.keep(_tile, self._context, game, self._summaries[game], box)
        scene.keep(_doors, self._context, doors, self._context.host.can_fullscreen())


def _is_cramped(scene: Scene) -> bool:
    return scene.safe.h < (700 if scene.portrait else 480)


def _key_height(scene: Scene) -> float:
    return TOUCH if _is_cramped(scene) else TOUCH + 4


def _layout(scene: Scene) -> tuple[Box, list[Box], Box]:
    """The places of the masthead, the games' tiles and the row of doors."""
    cramped = _is_cramped(scene)
    if cramped:
        gap = 6
        room = scene.safe.inset(8, gap)
    else:
        gap = 10 if scene.safe.w < 700 else 20
        room = scene.safe.inset(gap)
    room = room.at_most(720, 1120) if scene.portrait else room.at_most(1180, 780)

    header_height = clamp(room.h * 0.12, 60, 104)
    if cramped:
        header_height = TOUCH
    elif scene.portrait and room.h < 900:
        header_height -= 32
    header, room = room.cut_top(header_height, gap)

    if cramped and not scene.portrait:
        doors, header = header.cut_right(min(440, header.w * 0.6), 8)
    else:
        doors, room = room.cut_bottom(_key_height(scene), gap)
    tiles = room.rows(len(GAMES), gap) if scene.portrait else room.columns(len(GAMES), gap)
    return header, tiles, doors.at_most(620)


def _backdrop(scene: Scene) -> None:
    scene.draw(pool_of_light(scene.box.w, scene.box.h, "#0D0818", "#3A1D4A"), scene.box, z=-9)
    dust(scene, GOLD, z=-8)


def _masthead(scene: Scene, box: Box) -> None:
    size = min(box.h * 0.62, (box.w - box.h - 12) / text_width(_TITLE, "display", 1))
    width = text_width(_TITLE, "display", size) + 8
    mark, words = box.centred(box.h + 6 + width, box.h).cut_left(box.h, 6)
    scene.draw(crest(mark.w, mark.h), mark)
    scene.draw(gold_title(words.w, words.h, _TITLE, size), words)
    scene.say(_TITLE, words, "heading")


def _tile(scene: Scene, context: Context, game: str, summary: GameSummary, box: Box) -> Box:
    """Returns the place of its poster."""
    tile = tile_of(game)
    poster, words, keys = _tile_layout(scene, box)
    frame(scene, box, tile.fill, z=-1)
    scene.draw(tile.poster(poster.w, poster.h), poster)
    scene.draw(outline(poster.w, poster.h, GOLD_SHADE, 2, 1.5), poster)

    if summary.set_aside:
        _aside_pointer(scene, context, game, summary.set_aside, poster)

    align = LEFT if scene.portrait else CENTRE
    name, line, best = words.at_most(words.w, 124 * scene.text_scale).rows((3, 3.6, 1.9))
    label(scene, tile.title, name, 24 if _is_cramped(scene) else 30, GOLD, "display", align, role="heading")
    progress = summary.in_progress
    label(scene, progress or tile.tagline, line, 16, LEAF if progress else PAPER, align=align)
    if summary.daily_in_progress:
        label(scene, "Daily deal under way", best, 13, LAVENDER, "bold", align)
    else:
        label(scene, _best(summary), best, 13, MUTED, "bold", align)

    daily_tone = SECOND if summary.daily_in_progress else QUIET
    daily_icon = "check" if summary.daily_done else "calendar"
    choices = (
        ("play", "Continue" if progress else "Play", MAIN, "play", routes.Play(game)),
        ("new", "New", QUIET, "", routes.SetUp(game)),
        ("daily", "Daily Deal", daily_tone, daily_icon, routes.Daily(game)),
    )
    for (id, text, tone, icon, route), cell in zip(choices, keys, strict=True):
        spoken = f"{text} {tile.title}"
        button(scene, text, cell, context.going(route), tone, icon=icon, name=spoken, id=f"{id}:{game}")
    return poster


def _aside_pointer(scene: Scene, context: Context, game: str, count: int, poster: Box) -> None:
    """A small tag at the poster's foot, which a whole fingertip can press."""
    text = f"{count} set aside"
    width = min(poster.w, text_width(text, "bold", 13 * scene.text_scale) + 24)
    box = Box(poster.right - width, poster.bottom - TOUCH, width, TOUCH)
    tag = box.inset(3).cut_bottom(22 * scene.text_scale)[0]
    scene.draw(pill(tag.w, tag.h, SHADOW, LAVENDER), tag)
    label(scene, text, tag, 13, LAVENDER, "bold", role=None)
    name = f"{counted(count, 'run')} of {tile_of(game).title} set aside"
    scene.add(Control(f"set-aside:{game}", name, box, context.going(routes.SetAside(game))))


def _tile_layout(scene: Scene, box: Box) -> tuple[Box, Box, list[Box]]:
    """The places of a tile's poster, its words and its three buttons."""
    cramped = _is_cramped(scene)
    if cramped:
        inner, gap = box.inset(10), 6
    else:
        inner, gap = box.inset(14 if box.w < 500 else 20), 10
    if scene.portrait:
        keys, rest = inner.cut_bottom(_key_height(scene), gap)
        poster, words = rest.cut_left(min(rest.w * 0.42, rest.h * 1.5), 12)
        return poster, words, keys.columns((1.25, 0.8, 1.25), 6)
    keys, rest = inner.cut_bottom(2 * _key_height(scene) + 6, gap)
    words, poster = rest.cut_bottom(70 if cramped else 108 + 40 * (scene.text_scale - 1), 6)
    first, second = keys.rows(2, 6)
    return poster, words, [first, *second.columns((0.8, 1.25), 6)]


def _doors(scene: Scene, context: Context, box: Box, can_fullscreen: bool) -> None:
    if can_fullscreen:
        corner, box = box.cut_right(TOUCH, 6)
        toggle = context.host.toggle_fullscreen
        icon_button(scene, "corners-out", "Full Screen", corner, toggle, id="full-screen")
    widths = [text_width(name, "bold", 1) + 1.2 for _, name, _, _ in _DOORS]
    size = int(min(16, (box.w - 18) / sum(widths) / scene.text_scale))  # so that none wraps
    for (id, name, icon, route), cell in zip(_DOORS, box.columns(widths, 6), strict=True):
        text = name if box.w >= 280 else ""
        button(scene, text, cell, context.going(route), QUIET, icon=icon, name=name, id=id, size=size)


def _best(summary: GameSummary) -> str:
    best = summary.records.best()
    if best is None:
        return "No best yet"
    figures = [f"Best {figure(best)}", counted(summary.records.wins, "win")]
    if summary.daily_streak:
        figures.append(counted(summary.daily_streak, "day"))
    return " · ".join(figures)
