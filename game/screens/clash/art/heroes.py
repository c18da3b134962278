"""The duellists: Jester's courtiers, and a champion for each house. Their faces follow the duel."""

import pygame

from game.art.palette import GOLD_LIGHT, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.shapes import GILDING, GILT, at, box, gradient, light, line, path, rays, symmetric
from game.screens.clash.art.figures import KIT
from game.screens.clash.art.looks import LOOKS
from game.screens.clash.art.printing import stock

# What each mood wears in place of a duellist's own expression.
MOODS = {
    "calm": "",
    "pleased": "eyes brows_high lips_up",
    "gloating": "eyes_half brows_wry teeth",
    "hurt": "wince",
    "worried": "worried sweat",
    "beaten": "eyes_shut brows_sad lips_down tears",
}
# fmt: off
_EXPRESSIONS = {
    "whites", "pupils", "teeth", "gape", "smile", "grin", "laugh", "beam", "serene", "smug", "sly", "wicked",
    "deadpan", "glum", "haughty", "sneer", "scowl", "shout", "worried", "pious", "wink", "peering", "shy",
}
# fmt: on
_FEATURES = ("eyes", "brows", "lips")
_GROUNDS = ("#B0502A", "#2E7048", "#3A62B0", "#8E2458", "#20807A", "#6A3A8E", "#A87A1E")
_VIEW = (100, 124)
_SHIELD = symmetric("M0 -54C13 -46 30 -43 46 -43L46 0C46 28 24 46 0 57")


def _steps_of(who: str) -> str:
    library = KIT.library()
    return library.get(f"champion.{who}") or library.get(f"boss.{who}") or library["anybody"]


def _with_expression(step: str, expression: str) -> str:
    """The new expression goes where the old began, so that a mask stays under it and a beard over it."""
    words: list[str] = []
    for word in step.split():
        if word in _EXPRESSIONS or word.startswith(_FEATURES):
            words.append(expression)
            expression = ""
        else:
            words.append(word)
    return " ".join(words)


def duellist(who: str, mood: str) -> str:
    """SVG of a figure that stands on the origin."""
    steps = _steps_of(who).split(";")
    if expression := MOODS[mood]:
        steps = [_with_expression(step, expression) if "head" in step.split() else step for step in steps]
    return KIT.draw(";".join(steps))


@picture
def bust(sheet: Sheet, who: str, mood: str = "calm") -> None:
    """From the waist up, with no frame, in a square. `who` is a courtier, a house or an opponent option."""
    sheet.svg(GILDING + at(duellist(who, mood), 50, 122, 1.16), view=(100, 100))


@picture
def _mask(sheet: Sheet) -> None:
    sheet.svg(at(path(_SHIELD, "#FFFFFF"), 50, 60), view=_VIEW)


@picture
def portrait(sheet: Sheet, who: str, mood: str = "calm") -> None:
    """The same, in a gilt shield of 100 by 124."""
    ground = LOOKS[who].grounds[0] if who in LOOKS else _GROUNDS[sum(who.encode()) % len(_GROUNDS)]
    behind = (
        gradient("sky", mix(ground, GOLD_LIGHT, 0.2), mix(ground, SHADOW, 0.4))
        + path(box(0, 0, *_VIEW), "url(#sky)")
        + path(rays(50, 54, 90, 16), GOLD_LIGHT, 0.14)
        + light(50, 52, 50, 50, GOLD_LIGHT, 0.6)
    )
    sheet.svg(GILDING + behind + at(duellist(who, mood), 50, 150, 1.46), view=_VIEW)
    mask = stock(_mask(sheet.width, sheet.height), sheet.ratio)
    sheet.surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.svg(GILDING + at(line(_SHIELD, SHADOW, 8, 0.65) + line(_SHIELD, GILT, 4.5), 50, 60), view=_VIEW)
