"""Turns pictures into textures. Jobs paint them, each frame uploads a few, and a bounded cache keeps them."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from math import inf
from typing import Any

import pygame
from pygame._sdl2.video import Texture

from game.art.picture import Area, Picture, inlaid
from game.host.display import Display
from game.host.jobs import Job, Priority, Steps
from game.host.pixels import Pixels, SurfacePixels
from game.host.scheduler import Scheduler

MAX_BYTES = 40_000_000
MAX_TEXTURES = 900
# A frame's uploads are counted in bytes, since a browser's clock is too coarse to time them.
UPLOAD_BYTES = 1_000_000
_TEXTURE_COST = 90_000  # making any texture takes about as long as uploading this many bytes
_MAX_BORDERED = 1024
_MAX_ALIASES = 4000
_BACKDROP_AREA = 150_000  # square CSS pixels
_ROUGH_RATIO = 0.4


def _border(picture: Picture, ratio: float) -> int:
    """A clear border lets filtering smooth the edges of a tilted card."""
    return int(picture.most_ratio >= 2 and max(picture.width, picture.height) * ratio < _MAX_BORDERED)


def _paint(picture: Picture, ratio: float) -> SurfacePixels:
    surface, border = picture.paint(ratio), _border(picture, ratio)
    size = surface.width + 2 * border, surface.height + 2 * border
    return SurfacePixels(inlaid(surface, size, (border, border)))


def painting(picture: Picture, ratio: float) -> Steps[Pixels]:
    """The job. A painter cannot pause, so it is one slice."""
    yield from ()
    return _paint(picture, ratio)


class Sprite:
    """A picture's texture. `width` and `height` are what it covers, in CSS pixels."""

    __slots__ = ("alpha", "border", "bytes", "density", "draw", "frame", "height", "texture", "width")

    def __init__(self, texture: Texture, picture: Picture, ratio: float) -> None:
        texture.blend_mode = pygame.BLENDMODE_BLEND
        self.texture = texture
        self.draw = texture.draw
        self.border = _border(picture, ratio)
        self.width = texture.width / ratio if self.border else picture.width
        self.height = texture.height / ratio if self.border else picture.height
        self.density = (texture.width - 2 * self.border) / picture.width
        self.bytes = 4 * texture.width * texture.height
        self.alpha = 1.0
        self.frame = 0  # when it was last used

    def fade(self, alpha: float) -> None:
        self.alpha = alpha
        self.texture.alpha = min(255, int(255 * alpha))


# What drawing came to: each sprite's alpha, the part of it used, its place in pixels and its angle.
DrawList = list[tuple[Sprite, float, Area | None, pygame.FRect, float]]


@dataclass(slots=True)
class _Request:
    priority: Priority
    frame: int  # when it was last asked for
    job: int = 0
    pixels: Pixels | None = None
    texture: Texture | None = None
    rows_uploaded: int = 0

    def painted(self, pixels: Pixels) -> None:
        self.pixels = pixels


class Textures:
    def __init__(self, display: Display, scheduler: Scheduler, ratio: float) -> None:
        self.ratio = ratio
        self.frame = 0
        self.bytes = 0
        self.orders_left: float = inf  # in this frame, for `require`: each takes a while to encode
        # The canvas fills these. They hold sprites, so they are dropped whenever any sprite is.
        self.draw_lists: dict[Hashable, Any] = {}
        # Hashing a nested recipe is slow, so one that has been seen before is found by its `id`.
        self.by_id: dict[int, Sprite] = {}
        self._aliases: list[Picture] = []  # kept alive, so that no other object can take their ids
        self._display = display  # its renderer is replaced when textures are lost
        self._scheduler = scheduler
        self._sprites: dict[Picture, Sprite] = {}
        self._stand_ins: dict[Picture, Sprite] = {}  # painted for an earlier pixel ratio
        self._requests: dict[Picture, _Request] = {}
        self._rough: set[Picture] = set()  # backdrops that have only a quick stand-in

    def __len__(self) -> int:
        return len(self._sprites)

    @property
    def pending(self) -> int:
        """How many pictures have been asked for, and are not ready."""
        return len(self._requests)

    @property
    def is_awaited(self) -> bool:
        """Whether any of those is wanted on the screen."""
        return Priority.ON_SCREEN in [request.priority for request in self._requests.values()]

    @property
    def has_rough(self) -> bool:
        return bool(self._rough)

    @property
    def is_full(self) -> bool:
        return self.bytes > MAX_BYTES or len(self._sprites) > MAX_TEXTURES

    def require(self, pictures: Iterable[Picture]) -> list[Picture]:
        """Those that are not ready. Ask again each frame: what nobody asks for is not painted."""
        by_id = self.by_id
        missing = [each for each in pictures if id(each) not in by_id and not self._find(each)]
        if self._rough:
            missing = [each for each in missing if each not in self._rough]
        for picture in missing:
            if self.orders_left > 0 or picture in self._requests:
                self._request(picture, Priority.ON_SCREEN)
        return missing

    def rough_out(self, pictures: Iterable[Picture]) -> None:
        """Paint quick stand-ins for the backdrops among these. Nothing waits for the real ones after that."""
        for picture in pictures:
            is_backdrop = picture.width * picture.height >= _BACKDROP_AREA
            if is_backdrop and picture.most_ratio > 2 * _ROUGH_RATIO and picture not in self._rough:
                self._drop_request(picture)
                rough = picture.coarse(_ROUGH_RATIO)
                texture = Texture.from_surface(self._display.renderer, _paint(rough, self.ratio).surface)
                self._stand_ins[picture] = Sprite(texture, rough, self.ratio)
                self._rough.add(picture)

    def sharpen(self) -> None:
        """Send for the real backdrops. Call it each frame while `has_rough`."""
        self._rough = {picture for picture in self._rough if not self._find(picture)}
        for picture in self._rough:
            self._request(picture, Priority.ON_SCREEN)

    def foresee(self, picture: Picture) -> None:
        """Have it painted when there is nothing better to do, or kept if it has been."""
        if sprite := self.by_id.get(id(picture)) or self._find(picture):
            sprite.frame = self.frame
        elif picture not in self._rough:
            self._request(picture, Priority.AHEAD)

    def fetch(self, picture: Picture) -> Sprite | None:
        """The best that there is to draw in this frame. If that is not the real thing, it is sent for."""
        if sprite := self._find(picture):
            return sprite
        if picture not in self._rough:
            self._request(picture, Priority.ON_SCREEN)
        return self._stand_ins.get(picture)

    def paint_now(self, picture: Picture) -> Sprite:
        """On this thread. It is for what is tiny, and would flicker if it were a frame late."""
        if sprite := self._find(picture):
            return sprite
        self._drop_request(picture)
        surface = _paint(picture, self.ratio).surface
        return self._keep(picture, Texture.from_surface(self._display.renderer, surface))

    def next_frame(self) -> None:
        """Stop painting what is no longer asked for."""
        self.frame += 1
        for picture, request in list(self._requests.items()):
            if request.priority is Priority.ON_SCREEN and request.frame < self.frame - 2:
                self._drop_request(picture)

    def upload(self, allowed: int, down_to: Priority, is_out_of_time: Callable[[], bool]) -> bool:
        """Returns whether it did any. A large picture goes up in bands, over several frames."""
        left = allowed
        for picture, request in list(self._requests.items()):
            if request.pixels and request.priority <= down_to and left >= _TEXTURE_COST:
                left -= self._upload_band(picture, request, request.pixels, left)
                if is_out_of_time():
                    break
        return left < allowed

    def set_ratio(self, ratio: float) -> None:
        if ratio != self.ratio:
            stand_ins = self._stand_ins | self._sprites
            self.forget()
            self.ratio = ratio
            self._stand_ins = stand_ins

    def forget(self) -> None:
        for picture in list(self._requests):
            self._drop_request(picture)
        self._sprites.clear()
        self._stand_ins.clear()
        self._rough.clear()
        self._forget_ids()
        self.bytes = 0

    def tidy(self, in_use: Iterable[Picture]) -> None:
        """After drawing. Drop the longest unused, down to well under the limits so that this is rare."""
        if self._stand_ins and not (self.is_awaited or self._rough):
            self._stand_ins.clear()
        if len(self._aliases) > _MAX_ALIASES:
            self._forget_ids()
        if not self.is_full:
            return
        for picture in in_use:
            if sprite := self.by_id.get(id(picture)) or self._sprites.get(picture):
                sprite.frame = self.frame
        for picture, sprite in sorted(self._sprites.items(), key=lambda item: item[1].frame):
            is_roomy = self.bytes <= MAX_BYTES * 0.85 and len(self._sprites) <= MAX_TEXTURES * 0.85
            if is_roomy or sprite.frame == self.frame:
                break
            del self._sprites[picture]
            self.bytes -= sprite.bytes
        self._forget_ids()

    def _find(self, picture: Picture) -> Sprite | None:
        if sprite := self._sprites.get(picture):
            self.by_id[id(picture)] = sprite
            self._aliases.append(picture)
        return sprite

    def _forget_ids(self) -> None:
        self.by_id.clear()
        self._aliases.clear()
        self.draw_lists.clear()

    def _request(self, picture: Picture, priority: Priority) -> None:
        request = self._requests.get(picture)
        if request is None:
            request = self._requests[picture] = _Request(priority, self.frame)
            self.orders_left -= 1
            job = Job.of(painting, picture, self.ratio)
            request.job = self._scheduler.start(job, priority, request.painted)
        elif priority < request.priority:
            request.priority = priority
            self._scheduler.move(request.job, priority)
        request.frame = self.frame

    def _drop_request(self, picture: Picture) -> None:
        if request := self._requests.pop(picture, None):
            self._scheduler.cancel(request.job)

    def _upload_band(self, picture: Picture, request: _Request, pixels: Pixels, budget: int) -> int:
        """Returns what it cost."""
        width, height = pixels.size
        top = request.rows_uploaded
        rows = min(height - top, max(1, budget // (4 * width)))
        if request.texture is None:
            request.texture = Texture(self._display.renderer, pixels.size)
        request.texture.update(pixels.rows(top, rows), (0, top, width, rows))
        request.rows_uploaded += rows
        if request.rows_uploaded == height:
            del self._requests[picture]
            self._keep(picture, request.texture)
        return _TEXTURE_COST + 4 * width * rows

    def _keep(self, picture: Picture, texture: Texture) -> Sprite:
        sprite = self._sprites[picture] = Sprite(texture, picture, self.ratio)
        sprite.frame = self.frame
        self.bytes += sprite.bytes
        return sprite
