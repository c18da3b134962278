"""A daily's Results: its medal, its score against par, and the rest of the day."""

from game.art.icons import icon
from game.art.medals import METALS, glory, medal
from game.art.palette import GOLD, LAVENDER, LEAF, MUTED, PAPER, SHADOW, mix
from game.art.plates import pill, slab
from game.art.type import text_width
from game.runs import AnyRun
from game.runs.diary import Mark
from game.runs.medals import Standing, silver_score, standing_of
from game.runs.today import DayEntry
from game.screens.context import Context
from game.screens.daily.board import bill, deal_cell
from game.screens.daily.dates import next_deals
from game.screens.game import GAME_ORDER
from game.ui.canvas import Canvas
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.motion import Motion, ease_in
from game.ui.pieces import Pose
from game.ui.text import CENTRE, LEFT, RIGHT, counted, figure, label

_STRUCK = Motion(0.4, ease_in, arc=0, squash=0.14)
_DEGREES_A_SECOND = 8


def medal_of(run: AnyRun) -> Mark | None:
    standing = standing_of(run)
    return standing.mark if standing and standing.mark.is_medal and not run.practice else None


def medal_moment(flow: Flow, run: AnyRun) -> bool:
    """Returns whether there is a medal to show."""
    if mark := medal_of(run):
        flow.keep(_award, mark)
    return mark is not None


def par_section(flow: Flow, run: AnyRun) -> None:
    if standing := standing_of(run):
        flow.text(*_against_par(run.rules.id, standing), align=CENTRE)
        flow.keep(_gauge, standing, silver_score(run.rules.id, standing.day, standing.par))
        if run.practice and standing.mark.is_medal:
            flow.text(f"This would have won {standing.mark.label.lower()}.", MUTED, 15, CENTRE)


def day_section(flow: Flow, context: Context, run: AnyRun) -> None:
    """The streak, the countdown and today's other deals. Nothing, unless the run is a day's deal."""
    if not run.daily:
        return
    today = context.session.dailies()
    standing = standing_of(run)
    if standing and standing.day < today.day and not _counted(context, run, standing):
        flow.text("A past day leaves your streak as it was.", MUTED, 14, CENTRE)
    elif today.streak and not run.practice:
        flow.keep(_streak, today.streak)
    countdown = next_deals(today.turns_at - context.host.now())
    flow.text(f"Daily {standing.name} · {countdown}" if standing else countdown, MUTED, 14, CENTRE)
    others = [(game, today.deals[game]) for game in GAME_ORDER if game != run.rules.id]
    if not all(entry.mark for _, entry in others):
        flow.keep(_also_today, context, others)


def _also_today(flow: Flow, context: Context, deals: list[tuple[str, DayEntry]]) -> None:
    scene = flow.scene
    box = flow.take(64 + 22 * scene.text_scale)
    scene.draw(bill(box.w, box.h), box, z=-1)
    heading, row = box.inset(6, 5).cut_top(20 * scene.text_scale)
    label(scene, "Also today", heading, 14, GOLD, "bold")
    for (game, entry), cell in zip(deals, row.columns(len(deals)), strict=True):
        deal_cell(scene, context, game, entry, cell)


def _counted(context: Context, run: AnyRun, standing: Standing) -> bool:
    return standing.day in context.session.records(run.rules.id).days


def _streak(flow: Flow, streak: int) -> None:
    scene = flow.scene
    text = f"Daily streak: {counted(streak, 'day')}"
    width = text_width(text, "bold", 16 * scene.text_scale) + 36
    flame, words = flow.take(26 * scene.text_scale, 4).at_most(width).cut_left(24, 6)
    scene.draw(icon(22, 22, "fire", GOLD), flame)
    label(scene, text, words, 16, GOLD, "bold", LEFT)


def _award(flow: Flow, mark: Mark) -> None:
    scene = flow.scene
    size = 72 if scene.safe.h < 480 else 104 if scene.safe.h < 760 else 140
    box = flow.take(size + 8, 0)
    colour = METALS[mark].light
    rays = glory(size * 1.5, size * 1.5, colour).coarse(1)

    def shine(canvas: Canvas) -> None:
        canvas.draw(rays, box.cx, box.cy + size * 0.12, angle=canvas.time * _DEGREES_A_SECOND)

    scene.live(shine, ambient=True)
    above = Pose(box.cx, box.cy, size * 2.6, -14, 0)
    pose = Pose(box.cx, box.cy, size)
    scene.piece("medal", medal(size, mark), pose, enter=above, motion=_STRUCK, delay=0.25, z=1)
    label(scene, f"{mark.label} Medal", flow.take(32 * scene.text_scale, 2), 24, colour, "display")


def _gauge(flow: Flow, standing: Standing, silver: int) -> None:
    """The score as a bar, with silver and gold pinned where they lie."""
    scene = flow.scene
    box = flow.take(28 + 18 * scene.text_scale).at_most(380)
    top, words = box.cut_top(28)
    track = top.centred(top.w - 8, 12)
    most = max(standing.par * 9 // 8, standing.score, 1)
    colour = METALS[standing.mark].body if standing.mark.is_medal else LAVENDER
    scene.draw(pill(track.w, track.h, SHADOW, radius=6), track)
    filled = track._replace(w=max(8, track.w * (standing.score / most)))
    scene.draw(slab(filled.w, 8, (mix(colour, SHADOW, 0.5), colour), 4), filled)
    for mark, score in ((Mark.SILVER, silver), (Mark.GOLD, standing.par)):
        scene.draw(medal(26, mark), Box(track.x + track.w * (score / most), track.cy, 0, 0))
    left, right = words.columns(2)
    label(scene, f"You {figure(standing.score)}", left, 14, PAPER, "bold", LEFT, role=None)
    label(scene, f"Par {figure(standing.par)}", right, 14, GOLD, "bold", RIGHT, role=None)
    scene.say(f"Score {figure(standing.score)}, silver {figure(silver)}, par {figure(standing.par)}", box)


def _against_par(game: str, standing: Standing) -> tuple[str, str]:
    """A sentence, and its colour."""
    lead = standing.score - standing.par
    if standing.mark is Mark.GOLD:
        return f"You beat par by {figure(lead)}." if lead else "Exactly par.", LEAF
    if standing.mark is Mark.SILVER:
        return f"{figure(-lead)} short of par, and gold.", PAPER
    if standing.mark is Mark.BRONZE:
        return (
            f"{figure(silver_score(game, standing.day, standing.par) - standing.score)} short of silver.",
            PAPER,
        )
    return "A medal needs a win.", PAPER
