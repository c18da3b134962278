"""Places pictures with the GPU. One whose texture is not ready is sent for, and left out of the frame."""

from collections.abc import Callable, Hashable, Iterable

import pygame

from game.art.picture import Area, Picture
from game.art.plates import solid
from game.host.display import Display
from game.ui.textures import DrawList, Sprite, Textures

_TINY = 2500  # square CSS pixels: a digit or a spark, which takes a fraction of a millisecond to paint

Spot = tuple[float, float, float, float]  # a centre, a scale and an angle


class Canvas:
    """Callers speak CSS pixels; `dx`, `dy`, `zoom` and `opacity` apply to all that they draw."""

    def __init__(self, display: Display, textures: Textures) -> None:
        self.dx = self.dy = 0.0
        self.zoom = self.opacity = 1.0
        self.time = 0.0  # for ambient motion: it stands still while the player is away
        self._display = display  # its renderer is replaced when textures are lost
        self._textures = textures
        self._by_id = textures.by_id
        self._left = self._top = 0  # of the clipped area, in the renderer's pixels
        self._pan = 0
        self._recording: DrawList | None = None
        self._is_recording_whole = True
        self._outlooks: list[Hashable] = []  # those of this frame

    def begin(self, colour: str) -> None:
        self._display.renderer.draw_color = pygame.Color(colour)
        self._display.renderer.clear()

    def end(self) -> None:
        self._display.renderer.present()
        kept = self._textures.draw_lists
        if len(kept) > len(self._outlooks):
            self._textures.draw_lists = {each: kept[each] for each in self._outlooks if each in kept}
        self._outlooks.clear()

    def draw_lists(self, outlook: Hashable) -> dict[int, DrawList] | None:
        """A place to keep recordings for as long as the outlook and the canvas's own state stay the same.

        It is None in the first such frame, so that nothing is recorded during a scroll or a fade.
        """
        key = outlook, self.dx, self.dy, self.zoom, self.opacity, self._pan
        self._outlooks.append(key)
        lists = self._textures.draw_lists.get(key)
        if lists is None:
            self._textures.draw_lists[key] = {}
        return lists

    def record(self, paint: Callable[["Canvas"], object]) -> DrawList | None:
        """Draw with a function, and keep what that came to. None if a picture was not ready."""
        recording = self._recording = []
        self._is_recording_whole = True
        paint(self)
        self._recording = None
        return recording if self._is_recording_whole else None

    def replay(self, draw_list: DrawList) -> None:
        frame = self._textures.frame
        for sprite, alpha, source, place, angle in draw_list:
            sprite.frame = frame
            if alpha != sprite.alpha:
                sprite.fade(alpha)
            sprite.draw(source, place, angle)

    def pan_to(self, y: float) -> None:
        """Put this height of the layout at the top of the window."""
        self._pan = round(y * self._textures.ratio)
        self.clip(None)

    def clip(self, area: Area | None) -> None:
        """Draw only inside this area, until it is set to None."""
        if area is None:
            self._left, self._top = 0, self._pan
            self._display.renderer.set_viewport(None)
            return
        scale = self._textures.ratio * self.zoom
        x, y, width, height = area
        top = round((y + self.dy) * scale)
        self._left, self._top = round((x + self.dx) * scale), max(top, self._pan)
        shown = max(1, top + round(height * scale) - self._top)
        self._display.renderer.set_viewport((self._left, self._top - self._pan, round(width * scale), shown))

    def has(self, picture: Picture) -> bool:
        """Whether it can be drawn in this frame."""
        return id(picture) in self._by_id or self._send_for(picture) is not None

    def prepare(self, picture: Picture) -> None:
        """Have a picture painted that may be drawn soon. Nothing waits for it."""
        if id(picture) not in self._by_id:
            self._textures.foresee(picture)

    def expect(self, pictures: Iterable[Picture]) -> None:
        """Name pictures that a drawing function will soon need, so that its scene waits for them too."""

    def draw(
        self, picture: Picture, x: float, y: float, scale: float = 1, angle: float = 0, alpha: float = 1
    ) -> None:
        """Draw a picture by its centre."""
        if id(picture) not in self._by_id:
            self._fetch(picture)
        self.stretch(picture, x, y, scale, scale, angle, alpha)

    def stretch(
        self, picture: Picture, x: float, y: float, across: float, down: float, angle: float, alpha: float
    ) -> None:
        # Nearly all that a frame draws passes through here, so the usual case makes no further Python call.
        textures = self._textures
        sprite = self._by_id.get(id(picture)) or self._send_for(picture)
        alpha *= self.opacity
        if sprite is None or alpha <= 0:
            return
        sprite.frame = textures.frame
        if alpha != sprite.alpha:
            sprite.fade(alpha)
        scale = textures.ratio * self.zoom
        width = sprite.width * across * scale
        height = sprite.height * down * scale
        left = (x + self.dx) * scale - width / 2 - self._left
        top = (y + self.dy) * scale - height / 2 - self._top
        if across == 1 and not angle:  # on whole pixels, so that text stays crisp
            left = (left + 0.5) // 1
            top = (top + 0.5) // 1
        place = left, top, width, height
        sprite.draw(None, place, angle)
        if self._recording is not None:
            self._recording.append((sprite, alpha, None, place, angle))

    def part(self, picture: Picture, source: Area, target: Area, alpha: float = 1) -> None:
        """Stretch an area of a picture over an area of the screen."""
        sprite = self._faded(picture, alpha)
        if sprite is None:
            return
        density, scale = sprite.density, self._textures.ratio * self.zoom
        x, y, width, height = target
        x, y = x + self.dx, y + self.dy
        # `round` is a call, and several times slower than this in WebAssembly.
        left, right = (x * scale + 0.5) // 1, ((x + width) * scale + 0.5) // 1
        top, bottom = (y * scale + 0.5) // 1, ((y + height) * scale + 0.5) // 1
        u, v, across, down = [(side * density + 0.5) // 1 for side in source]
        if across and down and right > left and bottom > top:
            source = u + sprite.border, v + sprite.border, across, down
            place = left - self._left, top - self._top, right - left, bottom - top
            sprite.draw(source, place)
            if self._recording is not None:
                self._recording.append((sprite, sprite.alpha, source, place, 0))

    def scatter(self, picture: Picture, spots: Iterable[Spot], alpha: float = 1) -> None:
        """Draw many copies of one picture. The GPU takes them as one batch, since they share an alpha."""
        sprite = self._faded(picture, alpha)
        if sprite is None:
            return
        self._is_recording_whole = False  # particles never rest
        scale = self._textures.ratio * self.zoom
        left = self.dx * scale - self._left
        top = self.dy * scale - self._top
        width = picture.width * scale
        height = picture.height * scale
        draw = sprite.draw
        for x, y, size, angle in spots:
            across = width * size
            down = height * size
            draw(None, (left + x * scale - across / 2, top + y * scale - down / 2, across, down), angle)

    def fill(self, colour: str, target: Area, alpha: float = 1) -> None:
        self.part(solid(4, 4, colour), (1, 1, 2, 2), target, alpha)

    def _send_for(self, picture: Picture) -> Sprite | None:
        self._is_recording_whole = False
        return self._textures.fetch(picture)

    def _fetch(self, picture: Picture) -> Sprite | None:
        """A drawing function may want a new picture in any frame, and a missing digit would flicker."""
        self._is_recording_whole = False
        if picture.width * picture.height <= _TINY:
            return self._textures.paint_now(picture)
        return self._textures.fetch(picture)

    def _faded(self, picture: Picture, alpha: float) -> Sprite | None:
        alpha *= self.opacity
        if alpha <= 0:
            return None
        sprite = self._by_id.get(id(picture)) or self._fetch(picture)
        if sprite:
            sprite.frame = self._textures.frame
            if alpha != sprite.alpha:
                sprite.fade(alpha)
        return sprite


class _Survey(Canvas):
    """Draws nothing, and notes which pictures it was given."""

    def __init__(self) -> None:
        self.time = 0.0
        self.pictures: list[Picture] = []

    def has(self, picture: Picture) -> bool:
        return True

    def prepare(self, picture: Picture) -> None:
        """It is not needed yet."""

    def expect(self, pictures: Iterable[Picture]) -> None:
        self.pictures += pictures

    def _note(self, picture: Picture, *_: object, **__: object) -> None:
        if not self.pictures or picture is not self.pictures[-1]:
            self.pictures.append(picture)

    draw = stretch = part = scatter = _note


def pictures_drawn_by(paint: Callable[[Canvas], object]) -> list[Picture]:
    survey = _Survey()
    paint(survey)
    return survey.pictures
