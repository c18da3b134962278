"""Words and numbers in boxes. They grow with the player's text size, and shrink to fit, never under 12."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

from game.art.palette import PAPER
from game.art.picture import Picture
from game.art.plates import words
from game.art.type import LEADING, Face, text_width, wrap
from game.host.protocol import Role
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Scene

BODY = 16
SMALLEST = 12
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LONGEST_PLAIN = 10**10


@lru_cache(maxsize=2048)
def line(
    text: str, face: Face, size: float, colour: str, *, outlined: bool = False, align: float = CENTRE
) -> Picture:
    """One line as a picture, for a piece or a layer."""
    margin = size / 4 if outlined else 2
    return words(
        ceil(text_width(text, face, size) + margin),
        ceil(size * 1.4),
        text,
        face,
        size,
        colour,
        outlined,
        align,
    )


def figure(number: int, plain: int = _LONGEST_PLAIN) -> str:
    """With separators while it is under `plain`, and then in scientific notation."""
    if abs(number) < plain:
        return f"{number:,}"
    digits = str(abs(number))
    sign = "-" if number < 0 else ""
    return f"{sign}{digits[0]}.{digits[1:3]}e{len(digits) - 1}"


def block_height(lines: int, size: float) -> float:
    return size * (1 + LEADING * (lines - 1))


@lru_cache(maxsize=2048)
def fit(text: str, face: Face, size: int, width: float, height: float) -> tuple[int, tuple[str, ...], bool]:
    """The largest size up to `size` at which the text fits, its lines, and whether it had to be cut."""
    for trial in range(max(size, SMALLEST), SMALLEST - 1, -1):
        lines = wrap(text, face, trial, width)
        narrow = all(text_width(each, face, trial) <= width + 1 for each in lines)
        if narrow and block_height(len(lines), trial) <= height + 1:
            return trial, lines, False
    room = max(1, int((height / SMALLEST - 1) / LEADING) + 1)
    if len(lines) > room:  # the last line takes all that is left, and so ends in an ellipsis
        lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
    return SMALLEST, tuple(_shortened(each, face, width) for each in lines), True


def fits(box: Box, text: str) -> bool:
    _, _, is_cut = fit(text, "body", SMALLEST, round(box.w), round(box.h))
    return not is_cut


def first_to_fit(box: Box, *texts: str) -> str:
    """The last stands in if none does."""
    return next((text for text in texts if fits(box, text)), texts[-1])


def _shortened(text: str, face: Face, width: float) -> str:
    if text_width(text, face, SMALLEST) <= width + 1:
        return text
    text = text[: int(width / 3)]
    while text and text_width(text + "…", face, SMALLEST) > width:
        text = text[:-1]
    return text + "…"


def label(
    scene: Scene,
    text: str,
    box: Box,
    size: float = BODY,
    colour: str = PAPER,
    face: Face = "body",
    align: float = CENTRE,
    *,
    role: Role | None = "text",
    z: float = 0,
    alpha: float = 1,
    outlined: bool = False,
) -> None:
    """Text, wrapped and centred up and down in its box. With no `role` it stays out of the page."""
    if not text:
        return
    fitted, lines, cut = fit(text, face, round(size * scene.text_scale), round(box.w), round(box.h))
    if cut:
        scene.overflows.append(text)
    y = box.cy - fitted * LEADING * (len(lines) - 1) / 2
    for each in lines:
        if each:
            picture = line(each, face, fitted, colour, outlined=outlined, align=align)
            x = box.x + (box.w - picture.width) * align
            scene.draw(picture, Box(x, y, picture.width, 0), z=z, alpha=alpha)
        y += fitted * LEADING
    if role:
        scene.say(text, box, role)
        scene.controls[-1].is_prose = True


def height_of(scene: Scene, text: str, width: float, size: float = BODY, face: Face = "body") -> float:
    """How tall a box must be for `label` to show this text at full size."""
    scaled = round(size * scene.text_scale)
    return ceil(block_height(len(wrap(text, face, scaled, round(width))), scaled))


def counter(
    scene: Scene,
    key: Hashable,
    number: int,
    box: Box,
    size: float,
    colour: str = PAPER,
    face: Face = "display",
    align: float = CENTRE,
    *,
    written: Callable[[int], str] = figure,
    seconds: float = 0.5,
    z: float = 0,
) -> None:
    """A number that rolls to its value. Digits stand in fixed cells, so that it does not jitter.

    It stays out of the page: say it with its name.
    """
    final = written(number)
    ems = sum(_cell(sign, face) for sign in final)
    fitted = int(min(size * scene.text_scale, box.h, (box.w + 1) / ems))
    if fitted < SMALLEST:
        fitted = SMALLEST
        scene.overflows.append(final)
    tween = scene.tween(key, float(min(number, 10**300)), seconds)

    def paint(canvas: Canvas) -> None:
        text = final
        if tween.progress < 1:
            text = written(round(tween.value))
            canvas.expect(picture for picture, _ in _cells(f"0123456789{final}", face, fitted, colour)[0])
        signs, width = _cells(text, face, fitted, colour)
        x = box.x + (box.w - width) * align
        for picture, middle in signs:
            canvas.draw(picture, x + middle, box.cy)

    scene.live(paint, z=z, follows=[tween])


def _cell(sign: str, face: Face) -> float:
    return text_width("0" if sign.isdigit() else sign, face, 1)


@lru_cache(maxsize=128)
def _cells(text: str, face: Face, size: int, colour: str) -> tuple[list[tuple[Picture, float]], float]:
    signs, x = [], 0.0
    for sign in text:
        width = _cell(sign, face) * size
        signs.append((line(sign, face, size, colour), x + width / 2))
        x += width
    return signs, x


def counted(number: int, noun: str) -> str:
    """As in "1 card", "2 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
