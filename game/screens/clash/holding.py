"""How a hand is laid out: in the first way that shows every card's text, or else beside Read Hand."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.screens.clash.art.cards import shows_text
from game.screens.clash.art.printing import Face
from game.screens.clash.layout import Layout
from game.ui.cards import Row
from game.ui.geometry import CARD, TOUCH, Box, clamp

_LEGIBLE = 58  # of a card in the hand: cards shrink a little to keep this much showing
_READABLE = 87  # a strip that can hold a card's text
_LONG_TEXT = 64  # letters: in a narrow card, so many come a word or two to a line
_ROOMY = 110  # a strip in which they do not
_STRIP_STEP = 3  # a card is painted again only when its strip changes by this much
_GAP = 4
_WIDEST_TILE = 83  # a wider one would give up its picture for its text
_SQUAT_WIDTHS = (100, 176)
_LEAST_SQUAT_HEIGHT = 84

Rows = tuple[Row, ...]


class Holding(NamedTuple):
    rows: Rows
    box: Box  # within which the rows scroll, if they must
    reader: Box | None = None  # for the button, where some text is out of sight


def seats_in(rows: Rows) -> list[tuple[Row, int]]:
    """Each card's row, and its place in that."""
    return [(row, place) for row in rows for place in range(row.cards)]


def strip_of(row: Row, place: int) -> float:
    """The width that shows of a card that the next one overlaps, or else 0."""
    is_whole = place == row.cards - 1 or row.step >= row.first.w - 4
    return 0 if is_whole else row.step // _STRIP_STEP * _STRIP_STEP


@lru_cache(maxsize=16)
def holding(places: Layout, faces: tuple[Face, ...]) -> Holding:
    for rows in _ways_with_text(places, faces):
        seated = zip(faces, seats_in(rows), strict=True)
        if all(shows_text(face, *row.first[2:], strip_of(row, place)) for face, (row, place) in seated):
            return Holding(rows, places.hand)
    edge, box = places.hand.cut_right(TOUCH + 6)
    reader = Box(edge.x, edge.bottom - min(edge.h - 12, 120) - 2, TOUCH, min(edge.h - 12, 120))
    row = _one_row(places, box, len(faces))
    if places.beside or len(faces) < 5 or row.step >= _LEGIBLE + 6:
        return Holding((row,), box, reader)
    width = clamp(_share(box, len(faces)), TOUCH, _WIDEST_TILE)
    return Holding(_two_rows(box, len(faces), width), box, reader._replace(y=edge.cy - reader.h / 2))


def _ways_with_text(places: Layout, faces: tuple[Face, ...]) -> Iterator[Rows]:
    count = len(faces)
    row = _one_row(places, places.hand, count)
    is_wordy = any(len(" ".join(face.sentences)) > _LONG_TEXT for face in faces)
    is_cramped = is_wordy and count > 3 and row.step < _ROOMY and not places.beside
    if is_cramped:
        yield from _squat_ways(places, count)
    yield (row,)
    if tall := _tall_row(places.hand, count):
        yield (tall,)
    if not is_cramped:
        yield from _squat_ways(places, count)


def _squat_ways(places: Layout, count: int) -> Iterator[Rows]:
    least, most = _SQUAT_WIDTHS
    width = int(min(most, _share(places.hand, count * 2)))
    if places.beside and width >= least:
        line = places.hand.inset(6, 0).cut_bottom(min(places.hand.h - 12, width - 1))[0]
        yield (_line(line, count, width),)
    width = int(min(most, _share(places.hand, count)))
    rows = _two_rows(places.hand, count, width)
    if width >= least and rows[0].first.h >= _LEAST_SQUAT_HEIGHT:
        yield rows


def _one_row(places: Layout, hand: Box, count: int) -> Row:
    box = hand.inset(6, 0)
    width = clamp(box.w - _LEGIBLE * (count - 1), max(76, places.card_width * 0.78), places.card_width)
    raised = max(places.card_width - width, 0 if places.beside else box.h * CARD - width - 12) / CARD / 2
    return Row.of(box.moved(0, -raised), count, round(width), 8)


def _tall_row(hand: Box, count: int) -> Row | None:
    """Cards that are narrower than usual for their height, so that each shows a strip wide enough to read."""
    box = hand.inset(6, 0)
    width = int(min(box.w - _READABLE * (count - 1), box.h * CARD * 0.9))
    if width < _READABLE:
        return None
    row, height = Row.of(box, count, width), int(min(box.h - 14, width * 1.62))
    return row._replace(first=row.first._replace(y=box.bottom - height - 4, h=height))


def _share(hand: Box, count: int) -> float:
    """Of the width, for each card in two rows."""
    return (hand.w - 12 + _GAP) / ceil(count / 2) - _GAP


def _two_rows(hand: Box, count: int, width: float) -> Rows:
    lines, across = hand.inset(6, 0).cut_top(6)[1].rows(2, _GAP + 1), ceil(count / 2)
    return _line(lines[0], across, int(width)), _line(lines[1], count - across, int(width))


def _line(line: Box, count: int, width: int) -> Row:
    step, height = width + _GAP, int(min(line.h, width / CARD))
    x = max(line.x, line.cx - (step * count - _GAP) / 2)
    return Row(Box(x, line.cy - height / 2, width, height), step, count)
