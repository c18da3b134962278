"""A card's face. In an overlapped hand, all that matters is printed in the strip that shows."""

from game.art.palette import GOLD, GOLD_LIGHT, INK, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, box, cut_out, gradient, line, path
from game.art.type import Face as Typeface
from game.art.type import text_width, wrap
from game.screens.clash.art.looks import Look
from game.screens.clash.art.marks import ATTACK, COST, ENERGY, HEALTH, badge, sigil_mark
from game.screens.clash.art.printing import SMALLEST, Face, illustrate, print_line, stock

_WORDED = 44  # a narrower strip has no room for words
_CONDENSED = 0.8  # the most that a name is squeezed before a shorter one is tried
_LEADING = 1.12


def name_lines(face: Face, size: float, room: float) -> tuple[str, ...]:
    for name in (face.name, face.short_name):
        if text_width(name, "display", size) * _CONDENSED <= room:
            return (name,)
    words = face.short_name.split()
    if len(words) == 1:
        return (face.short_name,)
    breaks = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    return min(breaks, key=lambda lines: max(text_width(each, "display", size) for each in lines))


def text_lines(
    face: Face, width: float, height: float, largest: int
) -> tuple[tuple[str, ...], int, Typeface]:
    """The whole text, a sentence to a line if it can be; or else its gist."""
    for size in range(largest, SMALLEST - 1, -1):
        for text in (face.text.replace(". ", ".\n"), face.text):
            lines = wrap(text, "body", size, width)
            if width >= 80 and len(lines) * size * _LEADING <= height:
                return lines, size, "body"
    room = int(height / (SMALLEST * 1.1))
    # A condition outranks a second effect, since it is why an affordable card is dimmed.
    condition = (face.condition,) if face.condition and room > 1 else ()
    return face.gist[: room - len(condition)] + condition, SMALLEST, "bold"


@picture
def _frame(sheet: Sheet, colour: str, edge: float, ribbon: float, page: float) -> None:
    width, height = sheet.width, sheet.height
    inside, foot = width - 2 * edge, height - edge - page
    window = box(edge, edge, inside, height - 2 * edge, width * 0.04)
    shapes = GILDING + gradient("page", "#FBF3DF", "#E8D7B0")
    if page:
        band = box(edge - 1, foot - ribbon, inside + 2, ribbon)
        shapes += path(box(edge, foot, inside, page), "url(#page)")
        shapes += path(band, mix(colour, SHADOW, 0.35), 1, mix(GOLD, colour, 0.2), 1)
    shapes += cut_out(box(0.5, 0.5, width - 1, height - 1, width * 0.07), window, colour)
    rim = line(box(0.7, 0.7, width - 1.4, height - 1.4, width * 0.07), GILT, 1.4)
    sheet.svg(shapes + line(window, GOLD, 0.8, 0.6) + rim)


@picture
def card_face(sheet: Sheet, look: Look, face: Face, strip: float = 0) -> None:
    width, height = sheet.width, sheet.height
    edge, shows = max(3, width * 0.04), strip or width
    room = shows - edge - (2 if strip else edge)  # the next card's glow covers a little more
    x, size = edge + room / 2, max(SMALLEST, round(min(width * 0.095, shows * 0.125)))
    names = name_lines(face, size, room - 3) if face.name and shows >= _WORDED else ()
    ribbon = size * (len(names) * 1.05 + 0.45) if names else 0
    page = max(28, height * (0.35 if room >= 90 else 0.315)) if names else 0
    art = height - edge - page - ribbon
    emblem = min(room * (0.78 if room > 70 else 0.96), art * 0.76)
    illustrate(
        sheet, (edge, edge, width - 2 * edge, art - edge), look, face, x, art * 0.53 + edge / 2, emblem
    )
    sheet.surface.blit(stock(_frame(width, height, look.frame, edge, ribbon, page), sheet.ratio), (0, 0))
    for row, name in enumerate(names):
        print_line(sheet, name, x, art + size * (0.75 + 1.05 * row), room - 1, size, GOLD_LIGHT, "display")
    if names:
        lines, size, typeface = text_lines(face, room - 6, page - 1, min(16, round(width * 0.092) + 1))
        for row, each in enumerate(lines):
            y = art + ribbon + page / 2 + (row - (len(lines) - 1) / 2) * size * _LEADING
            print_line(sheet, each, x, y, room - 2, size, INK, typeface)
    if face.cost is not None:
        _mark(sheet, face, shows, edge, art)


def _mark(sheet: Sheet, face: Face, shows: float, edge: float, foot: float) -> None:
    """The cost and the sigil above the picture, and a creature's figures below."""
    size = max(21, round(min(sheet.width * 0.21, shows * 0.27)))
    kind, price = (ENERGY, face.energy) if face.energy else (COST, face.cost or 0)
    sheet.place(badge(size + 5, size + 5, kind, price), 0, 0)
    sigil = sigil_mark(size * 0.7, size * 0.7, face.sigil)
    beside = shows - edge - sigil.width
    sheet.place(sigil, *((beside, edge + 1) if beside >= size + 3 else ((shows - sigil.width) / 2, size + 6)))
    if face.stats:
        small = min(size, (shows - 1) / 2)
        sheet.place(badge(small, small, ATTACK, face.stats[0]), 1, foot - small)
        sheet.place(badge(small, small, HEALTH, face.stats[1]), shows - small - 1, foot - small)
