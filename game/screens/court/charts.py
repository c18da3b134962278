"""The pictures that Records draws from a player's figures. Each is also said in words."""

from collections.abc import Sequence
from math import log10

from game.art.icons import icon
from game.art.palette import GOLD, GOLD_LIGHT, GOLD_SHADE, LAVENDER, MUTED, SHADOW, mix
from game.art.picture import Sheet, picture
from game.art.plates import pill
from game.art.shapes import box, gradient, line, lozenge, path
from game.runs import Records
from game.runs.progress import Played
from game.screens.progress.art import level_badge
from game.ui.flow import Flow
from game.ui.text import LEFT, RIGHT, counted, figure, label

_LOST = mix(LAVENDER, SHADOW, 0.42)
_FEWEST_BARS = 12  # so that a first run's bar does not fill the chart
_NARROWEST_BAR = 7
_WIDE_RANGE = 100  # a best that is this many times the worst would flatten all the rest


@picture
def _bars(sheet: Sheet, bars: tuple[tuple[int, bool], ...], places: int) -> None:
    """Each is a height in hundredths, and whether it is gold. A gold one also wears a jewel."""
    width, height = sheet.width, sheet.height
    step, room = width / places, height - 12
    shapes = gradient("won", GOLD_LIGHT, GOLD, GOLD_SHADE) + gradient("lost", LAVENDER, _LOST)
    shapes += line("".join(f"M0 {height - room * share:.1f}H{width}" for share in (0.5, 1)), MUTED, 1, 0.16)
    for place, (share, is_gold) in enumerate(bars):
        x, tall, wide = (place + 0.5) * step, max(2, room * share / 100), min(step * 0.7, 26)
        fill = "url(#won)" if is_gold else "url(#lost)"
        shapes += path(box(x - wide / 2, height - tall, wide, tall + 3, min(2, wide / 2)), fill)
        if is_gold:
            shapes += path(lozenge(x, height - tall - 6, 2.6, 4), GOLD_LIGHT)
    sheet.svg(shapes + line(f"M0 {height - 0.5}H{width}", GOLD_SHADE))


def totals(flow: Flow, records: Records, daily_streak: int) -> None:
    scene = flow.scene
    wins, streak = f"{records.wins:,}", f"{records.streak:,}"
    plaques = (
        ("trophy", wins, f"won of {records.played:,}", f"Wins: {wins} of {records.played:,}"),
        (
            "crown",
            streak,
            f"in a row, best {records.longest_streak:,}",
            f"Wins in a row: {streak} (longest {records.longest_streak:,})",
        ),
        ("fire", f"{daily_streak:,}", "daily streak", f"Daily streak: {counted(daily_streak, 'day')}"),
    )
    for (sign, number, caption, said), cell in zip(
        plaques, flow.take(66 + 20 * scene.text_scale).columns(3, 6), strict=True
    ):
        scene.draw(pill(cell.w, cell.h, SHADOW), cell)
        mark, rest = cell.inset(3, 5).cut_top(18)
        digits, words = rest.cut_top(30)
        scene.draw(icon(18, 18, sign, GOLD), mark)
        label(scene, number, digits, 26, GOLD_LIGHT, "display", role=None)
        label(scene, caption, words, 12, MUTED, "bold", role=None)
        scene.say(said, cell)


def scores_over_time(flow: Flow, history: Sequence[Played], dates: tuple[str, ...]) -> None:
    """`dates` has one for each run. As many of the latest are drawn as there is room for."""
    scene = flow.scene
    runs = history[-int(flow.width / _NARROWEST_BAR) :]
    first, last = dates[-len(runs)], dates[-1]
    scores = [run.score for run in runs]
    best, worst = max(1, *scores), max(1, min(scores))
    is_stretched = best > worst * _WIDE_RANGE
    if is_stretched:
        shares = [log10(max(score, worst) * 3 // worst) / log10(best * 3 // worst) for score in scores]
    else:
        shares = [score / best for score in scores]
    bars = tuple((round(100 * share), run.result == "won") for share, run in zip(shares, runs, strict=True))
    caption = 18 * scene.text_scale
    area = flow.take(104 + 2 * caption)
    top, rest = area.cut_top(caption)
    bottom, plot = rest.cut_bottom(caption, 2)
    scene.draw(_bars(plot.w, plot.h, bars, max(_FEWEST_BARS, len(bars))), plot)
    left, right = top.columns(2)
    label(scene, f"Top {figure(max(scores))}", left, 13, GOLD_LIGHT, "bold", LEFT, role=None)
    label(scene, "Log scale" if is_stretched else "Wins in gold", right, 13, MUTED, "body", RIGHT, role=None)
    label(scene, first if first == last else f"{first} to {last}", bottom, 12, MUTED, "body", LEFT, role=None)
    wins = sum(run.result == "won" for run in runs)
    said = f"{counted(len(runs), 'run')} from {first} to {last}, with {counted(wins, 'win')}."
    latest = ", ".join(f"{run.result} with {figure(run.score)}" for run in reversed(runs[-10:]))
    scene.say(f"{said} The top score is {figure(max(scores))}.", area, "img", f"The latest first: {latest}.")


def wins_by_difficulty(flow: Flow, wins: dict[int, int]) -> None:
    """A rosette for each, which a win there gilds."""
    scene = flow.scene
    side = min(56, flow.width / len(wins))
    area = flow.take(side + 20 * scene.text_scale)
    for (level, count), cell in zip(wins.items(), area.columns(len(wins)), strict=True):
        badge, words = cell.cut_top(side, 2)
        scene.draw(level_badge(side, side, str(level), count > 0), badge)
        label(scene, f"\u00d7{count}" if count else "", words, 14, GOLD_LIGHT, "bold", role=None)
    said = [f"Difficulty {level}: {counted(count, 'win')}." for level, count in wins.items() if count]
    scene.say(" ".join(said) or "No difficulty has been won yet.", area, "img")
