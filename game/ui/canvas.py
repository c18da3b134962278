"""Places pictures with the GPU. Each is painted once, into a texture that a bounded cache keeps."""

from collections.abc import Callable, Iterable

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.art.picture import Area, Picture, inlaid
from game.art.plates import solid
from game.host.display import Display

MAX_BYTES = 40_000_000
MAX_TEXTURES = 900
_MAX_BORDERED = 1024

Spot = tuple[float, float, float, float]  # a centre, a scale and an angle


class _Kept:
    __slots__ = ("alpha", "border", "frame", "height", "texture", "width")

    def __init__(self, renderer: Renderer, picture: Picture, ratio: float) -> None:
        surface = picture.paint(ratio)
        self.width, self.height = surface.size
        # A clear border lets filtering smooth the edges of a tilted card.
        self.border = int(picture.most_ratio >= 2 and max(surface.size) < _MAX_BORDERED)
        if self.border:
            surface = inlaid(surface, (self.width + 2, self.height + 2), (1, 1))
        self.texture = Texture.from_surface(renderer, surface)
        self.texture.blend_mode = pygame.BLENDMODE_BLEND
        self.alpha = 255
        self.frame = 0


class Canvas:
    """Callers speak CSS pixels; `dx`, `dy`, `zoom` and `opacity` apply to all that they draw."""

    def __init__(self, display: Display) -> None:
        self._display = display  # its renderer is replaced when textures are lost
        self.ratio = 1.0
        self.dx = self.dy = 0.0
        self.zoom = self.opacity = 1.0
        self.time = 0.0  # for ambient motion: it stands still while the player is away
        self.bytes = 0
        self._kept: dict[Picture, _Kept] = {}
        self._frame = 0
        self._left = self._top = 0
        self._pan = 0
        self._has_time: Callable[[], bool] | None = None  # set during a rehearsal
        self._late = False

    @property
    def textures(self) -> int:
        return len(self._kept)

    def forget(self) -> None:
        self._kept.clear()
        self.bytes = 0

    def set_ratio(self, ratio: float) -> None:
        if ratio != self.ratio:
            self.ratio = ratio
            self.forget()

    def rehearse(self, draw: Callable[[], object], has_time: Callable[[], bool]) -> bool:
        """Paint what `draw` would need, and draw none of it. False if time ran out first."""
        self._has_time, self._late = has_time, False
        try:
            draw()
        finally:
            self._has_time = None
        return not self._late

    def begin(self, colour: str) -> None:
        self._frame += 1
        self._display.renderer.draw_color = pygame.Color(colour)
        self._display.renderer.clear()

    def end(self) -> None:
        self._display.renderer.present()
        if self.bytes > MAX_BYTES or len(self._kept) > MAX_TEXTURES:
            self._evict()

    def pan_to(self, y: float) -> None:
        """Put this height of the layout at the top of the window."""
        self._pan = round(y * self.ratio)
        self.clip(None)

    def clip(self, area: Area | None) -> None:
        """Draw only inside this area, until it is set to None."""
        if area is None:
            self._left, self._top = 0, self._pan
            self._display.renderer.set_viewport(None)
            return
        scale = self.ratio * self.zoom
        x, y, width, height = area
        top = round((y + self.dy) * scale)
        self._left, self._top = round((x + self.dx) * scale), max(top, self._pan)
        shown = max(1, top + round(height * scale) - self._top)
        self._display.renderer.set_viewport((self._left, self._top - self._pan, round(width * scale), shown))

    def draw(
        self, picture: Picture, x: float, y: float, scale: float = 1, angle: float = 0, alpha: float = 1
    ) -> None:
        """Draw a picture by its centre."""
        self.stretch(picture, x, y, scale, scale, angle, alpha)

    def stretch(
        self, picture: Picture, x: float, y: float, across: float, down: float, angle: float, alpha: float
    ) -> None:
        kept = self._ready(picture, alpha)
        if kept is None:
            return
        scale = self.ratio * self.zoom
        if kept.border:
            width, height = (kept.width + 2) * across * self.zoom, (kept.height + 2) * down * self.zoom
        else:
            width, height = picture.width * across * scale, picture.height * down * scale
        left = (x + self.dx) * scale - width / 2 - self._left
        top = (y + self.dy) * scale - height / 2 - self._top
        if across == 1 and not angle:  # on whole pixels, so that text stays crisp
            left, top = round(left), round(top)
        kept.texture.draw(None, (left, top, width, height), angle)

    def part(self, picture: Picture, source: Area, target: Area, alpha: float = 1) -> None:
        """Stretch an area of a picture over an area of the screen."""
        kept = self._ready(picture, alpha)
        if kept is None:
            return
        density, scale = kept.width / picture.width, self.ratio * self.zoom
        x, y, width, height = target
        left, top = round((x + self.dx) * scale), round((y + self.dy) * scale)
        right, bottom = round((x + width + self.dx) * scale), round((y + height + self.dy) * scale)
        u, v, across, down = (round(side * density) for side in source)
        if across and down and right > left and bottom > top:
            kept.texture.draw(
                (u + kept.border, v + kept.border, across, down),
                (left - self._left, top - self._top, right - left, bottom - top),
            )

    def scatter(self, picture: Picture, spots: Iterable[Spot], alpha: float = 1) -> None:
        """Draw many copies of one picture. The GPU takes them as one batch, since they share an alpha."""
        kept = self._ready(picture, alpha)
        if kept is None:
            return
        scale = self.ratio * self.zoom
        left = self.dx * scale - self._left
        top = self.dy * scale - self._top
        width = picture.width * scale
        height = picture.height * scale
        draw = kept.texture.draw
        for x, y, size, angle in spots:
            across = width * size
            down = height * size
            draw(None, (left + x * scale - across / 2, top + y * scale - down / 2, across, down), angle)

    def prepare(self, picture: Picture) -> None:
        """Have a rehearsal paint what will be needed in a moment, so that the movement does not stutter."""
        self._ready(picture, 0)

    def fill(self, colour: str, target: Area, alpha: float = 1) -> None:
        self.part(solid(4, 4, colour), (1, 1, 2, 2), target, alpha)

    def _ready(self, picture: Picture, alpha: float) -> _Kept | None:
        level = int(255 * alpha * self.opacity)
        kept = self._kept.get(picture)
        if self._has_time:
            if kept is None and self._has_time():
                self._paint(picture)
            elif kept is None:
                self._late = True
            return None
        if level <= 0:
            return None
        kept = kept or self._paint(picture)
        kept.frame = self._frame
        if level != kept.alpha:
            kept.alpha = level
            kept.texture.alpha = min(255, level)
        return kept

    def _paint(self, picture: Picture) -> _Kept:
        kept = self._kept[picture] = _Kept(self._display.renderer, picture, self.ratio)
        kept.frame = self._frame
        self.bytes += 4 * kept.width * kept.height
        return kept

    def _evict(self) -> None:
        """Drop the longest unused, down to well under the limits so that this is rare."""
        for picture, kept in sorted(self._kept.items(), key=lambda item: item[1].frame):
            roomy = self.bytes <= MAX_BYTES * 0.75 and len(self._kept) <= MAX_TEXTURES * 0.75
            if roomy or kept.frame == self._frame:
                return
            del self._kept[picture]
            self.bytes -= 4 * kept.width * kept.height
