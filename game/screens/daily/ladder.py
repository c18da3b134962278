"""The three medals side by side, each with what it takes."""

from game.art.medals import METALS, medal
from game.art.palette import MUTED, PAPER, SHADOW
from game.art.plates import pill
from game.runs.diary import Mark
from game.runs.medals import silver_score
from game.ui.flow import GAP, Flow
from game.ui.text import figure, label


def ladder(flow: Flow, game: str, day: int, par: int | None, won: Mark) -> None:
    """`par` is None while it is being found. The medal that was `won`, if any, stands out."""
    scene = flow.scene
    is_squat = scene.safe.h < 480
    size = 44 if is_squat or scene.safe.h < 600 else 64
    line = 19 * scene.text_scale
    row = flow.take(max(size, 2 * line) + 12 if is_squat else size + 2 * line + 12, 10)
    for (mark, name, need), cell in zip(_rungs(game, day, par), row.columns(3, GAP), strict=True):
        metal = METALS[mark]
        scene.draw(pill(cell.w, cell.h, SHADOW, metal.light if mark == won else metal.shade), cell, alpha=0.7)
        inner = cell.inset(4)
        hook, words = inner.cut_left(size + 8) if is_squat else inner.cut_top(size, 2)
        scene.draw(medal(size, mark), hook, alpha=0.45 if won.is_medal and mark != won else 1)
        above, below = words.rows(2)
        label(scene, name, above, 13, metal.light, "bold", role=None)
        label(scene, need, below, 16, PAPER if par else MUTED, "bold", role=None)
        scene.say(f"{name}: {need}", cell)


def _rungs(game: str, day: int, par: int | None) -> list[tuple[Mark, str, str]]:
    silver, gold = (figure(silver_score(game, day, par)), figure(par)) if par else ("…", "…")
    return [
        (Mark.BRONZE, "Bronze", "Any win"),
        (Mark.SILVER, "Silver", silver),
        (Mark.GOLD, "Gold · Par", gold),
    ]
