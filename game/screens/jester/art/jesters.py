"""A jester's card: its emblem in an arch. The ground tells its kind, the frame and gems its rarity."""

from math import cos, radians, sin
from zlib import crc32

from game.art.cards import CARD, OUTLINE
from game.art.files import ASSETS
from game.art.icons import emblem_shapes
from game.art.ornament import scroll
from game.art.palette import GOLD, GOLD_LIGHT, PAPER, SHADOW, mix
from game.art.picture import Picture, Sheet, picture
from game.art.shapes import (
    arch,
    at,
    box,
    cut_out,
    gem,
    gradient,
    light,
    line,
    lozenge,
    mirrored,
    oval,
    path,
    polar,
    polygon,
)
from game.rules.jester.declarations import Jester
from game.rules.jester.gains import Kind
from game.rules.jester.wares import Rarity
from game.screens.jester.art.common import dim, is_named, print_name, raised, sill

FALLBACK = "missing_no"

# Each jester's ground lies somewhere between its kind's two colours.
_GROUNDS = {
    Kind.CHIPS: ("#1F5FC4", "#1787B8"),
    Kind.MULT: ("#B81C48", "#D4442A"),
    Kind.TIMES: ("#6A2BC0", "#A028A8"),
    Kind.MONEY: ("#C98A12", "#B86E14"),
    Kind.COPY: ("#55657E", "#6A6A8C"),
    Kind.TRICK: ("#17864E", "#0F8478"),
}
# The frame's light and shade, then its gems' colour and number.
_FRAMES = {
    Rarity.COMMON: ("#F6EEDC", "#D2BC90", "#C9803E", 1),
    Rarity.UNCOMMON: ("#E6F4FA", "#7FA6C0", "#12B886", 2),
    Rarity.RARE: ("#FFEC9E", "#D0962A", "#E0264C", 3),
}


def _sunburst(y: float) -> str:
    def edge(degrees: float) -> tuple[float, float]:
        across, down = abs(sin(radians(degrees))) + 0.01, cos(radians(degrees))
        return polar(50, y, min(47 / across, (y - 3 if down > 0 else 136 - y) / (abs(down) + 0.01)), degrees)

    return "".join(polygon([(50, y), edge(bearing - 5), edge(bearing + 5)]) for bearing in range(0, 360, 20))


def _harlequin(y: float) -> str:
    return "".join(
        lozenge(14 + 18 * i, y + 26 * j - 13, 9, 13)
        for i in range(5)
        for j in range(-1, 4)
        if y + 26 * j < 138
    )


def _stripes(_: float) -> str:
    return "".join(box(x - 4, 6, 8, 120) for x in range(18, 90, 16))


_PATTERNS = (_sunburst, _harlequin, _stripes)


def art_name(jester_id: str) -> str:
    return jester_id if (ASSETS / "jesters" / f"{jester_id}.svg").is_file() else FALLBACK


def _frame(rarity: Rarity, deep: str, bottom: float, named: bool) -> str:
    bright, shade, stone, count = _FRAMES[rarity]
    window = arch(50, 8.5, 41.5, bottom)
    shapes = gradient("metal", bright, shade, bright, shade, across=70) + cut_out(
        box(3, 3, 94, 134, 4), window, deep
    )
    shapes += mirrored(at(scroll(mix(bright, shade, 0.5)), 6, 6, 0.5), 50) + line(window, "url(#metal)", 1.8)
    if named:
        shapes += path(box(3, bottom, 94, 137 - bottom), mix(PAPER, shade, 0.22))
    shapes += cut_out(OUTLINE, box(4, 4, 92, 132, 3.5), "url(#metal)")
    radius, y = (5, bottom - 2) if named else (8, bottom + 3)
    return shapes + "".join(
        path(oval(x, y, radius * 1.08), deep) + gem(x, y, radius, stone)
        for x in (50 + (i - (count - 1) / 2) * radius * 2.1 for i in range(count))
    )


@picture
def _card(sheet: Sheet, jester_id: str, name: str, kind: Kind, rarity: Rarity, silenced: bool) -> None:
    lot, bottom = crc32(jester_id.encode()), sill(sheet)
    ground, y = mix(*_GROUNDS[kind], lot % 5 / 4), bottom / 2 + 7
    deep = mix(ground, SHADOW, 0.72)
    sheet.svg(
        gradient("ground", ground, mix(ground, SHADOW, 0.45))
        + gradient("emblem", "#FFFDF2", GOLD_LIGHT, mix(GOLD, GOLD_LIGHT, 0.2))
        + path(box(3, 3, 94, bottom, 4), "url(#ground)")
        + path(_PATTERNS[lot % len(_PATTERNS)](y), mix(ground, GOLD_LIGHT, 0.5), 0.3)
        + light(50, y, 46, 50, mix(ground, GOLD_LIGHT, 0.45), 0.6)
        + raised(art_name(jester_id), y, 67 if is_named(sheet) else 74, "url(#emblem)", deep, "jesters")
        + _frame(rarity, deep, bottom, is_named(sheet)),
        view=CARD,
    )
    print_name(sheet, name)
    if silenced:
        dim(sheet, "#A8A0B0")
        seal = path(oval(50, bottom - 12, 18), "#B81F36", 1, PAPER, 2.5)
        sheet.svg(seal + emblem_shapes("speaker-slash", 50, bottom - 12, 24, PAPER, "icons"), view=CARD)


def jester_card(width: float, height: float, jester: Jester, silenced: bool = False) -> Picture:
    return _card(width, height, jester.id, jester.name, jester.kind, jester.rarity, silenced)
