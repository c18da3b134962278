"""A card's face. In an overlapped hand, it is printed within the strip that shows.

A squat card, for a hand in two rows, wears its figures on its ribbon and gives the page what it needs.
Its text is printed whole or not at all: a stub of its page, with three dots, says that there is more.
The page is amber if the card has a condition.
"""

from functools import lru_cache
from typing import NamedTuple

from game.art.palette import GOLD, GOLD_LIGHT, INK, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, box, cut_out, gradient, line, oval, path
from game.art.type import text_width, wrap
from game.screens.clash.art.looks import Look
from game.screens.clash.art.marks import ATTACK, COST, ENERGY, HEALTH, badge, sigil_mark
from game.screens.clash.art.printing import SMALLEST, Face, illustrate, print_line, stock

_TEXT_WIDTH = 78  # a narrower card has only its cost, picture, name and stats
_PAGE_SHARES = (0.35, 0.44)  # of the height: the usual page, and the one for a long text
_CONDENSED = 0.8  # the most that a name is squeezed before a shorter one is tried
_LEADING = 1.12
_CONDENSED_TEXT = 0.9  # the most that the lines of a very long text are squeezed
_LEAST_ART = 30  # of a card with a very long text: room for its cost and a small picture
_LEAST_ART_WITH_STATS = 46
_LEAST_SQUAT_ART = 22
_SQUAT_FIGURE = 66  # in a lower window the figure is partly shrunk, and partly cropped
_SQUAT_BADGE = 22
_STUB = 11
_TRIBE_CLEARANCE = 0.58  # of the width
_TILE_HEIGHT = 100
_IMPROVED = "#9A7420"  # the frame of a card that has been improved
_PAGE = ("#FBF3DF", "#E8D7B0")
_CONDITION_PAGE = ("#FFE2A0", "#F7BE55")


def name_lines(face: Face, size: float, room: float) -> tuple[str, ...]:
    for name in (face.name, face.short_name):
        if text_width(name, "display", size) * _CONDENSED <= room:
            return (name,)
    words = face.short_name.split()
    if len(words) == 1:
        return (face.short_name,)
    breaks = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    return min(breaks, key=lambda lines: max(text_width(each, "display", size) for each in lines))


class TextPage(NamedTuple):
    height: float = 0
    lines: tuple[str, ...] = ()
    size: int = SMALLEST


def _edge(width: float, height: float) -> float:
    return 3 if width > height else max(3, width * 0.04)


def _room(width: float, height: float, strip: float) -> float:
    """For the name and the text. The next card's glow covers a little more than the card does."""
    edge = _edge(width, height)
    return strip - edge - 4 if strip else width - 2 * edge


def text_page(face: Face, width: float, height: float, room: float) -> TextPage:
    """The whole text, a sentence to a line if it can be. It is empty if the text does not fit."""
    if room < _TEXT_WIDTH or not face.sentences:
        return TextPage()
    if width > height:
        return _squat_page(face, width, height, room)
    largest = max(SMALLEST, min(16, round(width * 0.092) + 1))
    for share in _PAGE_SHARES:
        for size in range(largest, SMALLEST - 1, -1):
            for joint in ("\n", " "):
                lines = wrap(joint.join(face.sentences), "body", size, room - 6)
                if len(lines) * size * _LEADING <= height * share - 1:
                    return TextPage(height * share, lines, size)
    return _deep_page(face, width, height, room)


def _deep_page(face: Face, width: float, height: float, room: float) -> TextPage:
    """A page that takes all that the picture can spare."""
    size = _name_size(width, room)
    ribbon = _ribbon_height(len(name_lines(face, size, room - 3)), size)
    spare = height - _edge(width, height) - ribbon - (_LEAST_ART_WITH_STATS if face.stats else _LEAST_ART)
    for measure in (room - 6, (room - 4) / _CONDENSED_TEXT):
        lines = wrap(" ".join(face.sentences), "body", SMALLEST, measure)
        depth = len(lines) * SMALLEST * _LEADING + 3
        if depth <= spare:
            return TextPage(depth, lines)
    return TextPage()


def _squat_page(face: Face, width: float, height: float, room: float) -> TextPage:
    spare = height - _edge(width, height) - _ribbon_height(1, SMALLEST) - _LEAST_SQUAT_ART
    ways = [(13, room - 6, spare - 24), (SMALLEST, room - 4, spare)]
    ways += [(SMALLEST, (room - 3) / squeeze, spare) for squeeze in (_CONDENSED_TEXT, _CONDENSED)]
    for size, measure, most in ways:
        lines = wrap(" ".join(face.sentences), "body", size, measure)
        if (depth := len(lines) * size * _LEADING + 2) <= most:
            return TextPage(max(depth, min(most, height * 0.25)), lines, size)
    return TextPage()


def _name_size(width: float, room: float) -> int:
    return max(SMALLEST, round(min(width * 0.095, room * 0.138)))


def _ribbon_height(lines: int, size: float) -> float:
    return size * (lines * 1.05 + 0.45)


@lru_cache(maxsize=256)
def shows_text(face: Face, width: float, height: float, strip: float = 0) -> bool:
    """Whether a card of this size has its text on it."""
    room = _room(width, height, strip)
    if not face.sentences or room < _TEXT_WIDTH:
        return not face.sentences
    is_sure = width <= height and bool(_deep_page(face, width, height, room).lines)  # the quickest to try
    return is_sure or bool(text_page(face, width, height, room).lines)


@picture
def _frame(
    sheet: Sheet, colour: str, edge: float, ribbon: float, page: float, paper: tuple[str, str]
) -> None:
    width, height = sheet.width, sheet.height
    inside, foot = width - 2 * edge, height - edge - page
    window = box(edge, edge, inside, height - 2 * edge, width * 0.04)
    shapes = GILDING + gradient("page", *paper)
    if page:
        shapes += path(box(edge, foot, inside, page), "url(#page)")
    if ribbon:
        band = box(edge - 1, foot - ribbon, inside + 2, ribbon)
        shapes += path(band, mix(colour, SHADOW, 0.35), 1, mix(GOLD, colour, 0.2), 1)
    shapes += cut_out(box(0.5, 0.5, width - 1, height - 1, width * 0.07), window, colour)
    rim = line(box(0.7, 0.7, width - 1.4, height - 1.4, width * 0.07), GILT, 1.4)
    sheet.svg(shapes + line(window, GOLD, 0.8, 0.6) + rim)


@picture
def card_face(sheet: Sheet, look: Look, face: Face, strip: float = 0) -> None:
    width, height = sheet.width, sheet.height
    edge, shows, room = _edge(width, height), strip or width, _room(width, height, strip)
    is_squat = width > height and room >= _TEXT_WIDTH
    name_room = room - 2 * _SQUAT_BADGE + 6 if is_squat and face.stats else room
    x = edge + room / 2
    size = SMALLEST if is_squat else _name_size(width, room)
    names = name_lines(face, size, room - 3) if face.name else ()
    if is_squat and names:
        names = (face.short_name,)
    page = text_page(face, width, height, room)
    is_tile = height < _TILE_HEIGHT or is_squat  # every pixel goes to the picture
    has_stub = bool(face.sentences) and not page.lines and not is_tile
    if has_stub:
        page = TextPage(_STUB)
    # Without a text the ribbon is two lines deep, so that the cards of a narrow row line up.
    ribbon_lines = len(names) if page.lines or not names or is_tile else 2
    ribbon = _ribbon_height(ribbon_lines, size) if names else 0
    art = height - edge - page.height - ribbon
    side = min(room * 1.16, (art - edge) * 1.04)
    window = edge, edge, width - 2 * edge, art - edge
    y = art - side * 0.48
    if is_squat and side < _SQUAT_FIGURE:
        lost = (_SQUAT_FIGURE - side) / 2
        side, y = side + lost, (art + edge) / 2 + lost * 0.16
    illustrate(sheet, window, look, face, x, y, side)
    paper = _CONDITION_PAGE if face.has_condition else _PAGE
    frame = _frame(
        width, height, _IMPROVED if face.improved else look.frame, edge, ribbon, page.height, paper
    )
    sheet.surface.blit(stock(frame, sheet.ratio), (0, 0))
    for row, name in enumerate(names):
        y = art + ribbon / 2 + (row - (len(names) - 1) / 2) * size * 1.05
        print_line(sheet, name, x, y, name_room, size, GOLD_LIGHT, "display")
    for row, each in enumerate(page.lines):
        y = art + ribbon + page.height / 2 + (row - (len(page.lines) - 1) / 2) * page.size * _LEADING
        print_line(sheet, each, x, y, room - 2, page.size, INK, "body")
    if has_stub:
        _print_dots(sheet, x, art + ribbon)
    if face.cost is not None:
        _mark(sheet, face, shows, edge, art + ribbon + 1 if is_squat else art)


def _print_dots(sheet: Sheet, x: float, top: float) -> None:
    dots = "".join(oval(12 + offset, _STUB / 2 + 0.5, 1.8) for offset in (-7, 0, 7))
    sheet.svg(path(dots, INK), (x - 12, top, 24, _STUB))


def _print_tribe(sheet: Sheet, tribe: str, left: float, right: float, top: float) -> None:
    """Other cards ask for it by name. It goes in the corner, on a card wide enough to keep its face clear."""
    width, height = text_width(tribe, "body", SMALLEST) * _CONDENSED + 8, SMALLEST + 3
    if right - width < max(left, right * _TRIBE_CLEARANCE):
        return
    sheet.svg(path(box(0, 0, width, height, 5), SHADOW, 0.7), (right - width, top, width, height))
    print_line(sheet, tribe, right - width / 2, top + height / 2, width - 6, SMALLEST, GOLD_LIGHT, "body")


def _mark(sheet: Sheet, face: Face, shows: float, edge: float, foot: float) -> None:
    """The cost and the sigil above the picture, and a creature's figures below."""
    size = max(21, round(min(sheet.width * 0.21, shows * 0.27)))
    if sheet.width > sheet.height:
        size = _SQUAT_BADGE
    kind, price = (ENERGY, face.energy) if face.energy else (COST, face.cost or 0)
    sheet.place(badge(size + 5, size + 5, kind, price), 0, 0)
    if face.sigil:
        sigil = sigil_mark(size * 0.7, size * 0.7, face.sigil)
        beside = shows - edge - sigil.width
        if beside >= size + 3:
            sheet.place(sigil, beside, edge + 1)
        else:
            sheet.place(sigil, shows - sigil.width - 1, size - 3)
    if face.tribe:
        _print_tribe(sheet, face.tribe, size + 5, shows - edge - 1, edge + 1)
    if face.stats:
        small = min(size, (shows - 1) / 2)
        sheet.place(badge(small, small, ATTACK, face.stats[0]), 1, foot - small)
        sheet.place(badge(small, small, HEALTH, face.stats[1]), shows - small - 1, foot - small)
