"""What Results shows of sharing and of a rival."""

from game.art.palette import DAMAGE, LEAF, MUTED, PAPER
from game.rules.protocol import StageScore
from game.runs import Rival
from game.runs.boasts import pips_of
from game.runs.rivals import EXACT
from game.screens import routes
from game.screens.context import Context
from game.screens.sharing import versus
from game.screens.table import AnyTable
from game.screens.table.rivalry import name_of
from game.ui.flow import Button, Flow
from game.ui.text import CENTRE, figure
from game.ui.widgets import MAIN


def looking_back(flow: Flow, context: Context, table: AnyTable) -> None:
    run = table.run
    refusal = table.no_replay
    watch = Button("Watch Replay", context.going(routes.Watch(run)), icon="eye", refusal=refusal, id="watch")
    review = context.going(routes.Review(run))
    flow.buttons(Button("Review", review, icon="chart-line", refusal=refusal, id="review"), watch)


def share_button(context: Context, table: AnyTable) -> Button:
    share = context.going(routes.Share(table.run))
    return Button("Share", share, icon="share-network", refusal=table.no_replay, id="share")


def send_it_back(context: Context, table: AnyTable) -> Button | None:
    """The main action, after a run against a rival."""
    if not table.run.rival or table.no_replay:
        return None
    return Button("Send It Back", context.going(routes.Share(table.run)), MAIN, "share-network", id="share")


def rivalry_section(flow: Flow, context: Context, table: AnyTable) -> None:
    run = table.run
    if rival := run.rival:
        ours = run.as_rival()
        flow.text(*versus.verdict(ours.score, rival), size=18, align=CENTRE)
        flow.keep(_both, ours, run.hints or (), rival)


def stages_section(flow: Flow, table: AnyTable) -> None:
    """The race, stage by stage."""
    if not (rival := table.run.rival):
        return
    ours = table.rules.stages(table.run.state)
    # Nothing is known of an unfinished rival past their last stage, nor of one whose link had no room.
    is_all_known = rival.finished and not rival.unlisted
    count = max(len(ours), len(rival.stages)) if is_all_known else len(rival.stages)
    if count:
        flow.heading(f"You and {name_of(rival)}")
        flow.text("Your score and theirs, as each stage was passed.", MUTED, 14)
        flow.each(_stage, range(count), ours, rival)
        if rival.digits < EXACT:
            flow.text("Their scores along the way were rounded, to keep the link short.", MUTED, 14)


def _both(flow: Flow, ours: Rival, hints: tuple[int, ...], theirs: Rival) -> None:
    versus.side_by_side(flow.scene, flow.take(versus.HEIGHT), ours, pips_of(ours, hints), theirs)


def _stage(flow: Flow, place: int, stages: tuple[StageScore, ...], rival: Rival) -> None:
    ours, theirs = (each[place] if place < len(each) else None for each in (stages, rival.stages))
    lead = (rival.lead_at(place, ours.score) if theirs else 1) if ours else -1
    colour = (LEAF if lead > 0 else DAMAGE) if lead else PAPER
    name = next((stage.name for stage in (ours, theirs) if stage and stage.name), f"Stage {place + 1}")
    scores = " to ".join(figure(stage.score) for stage in (ours, theirs) if stage)
    who = "" if ours and theirs else "Only you: " if ours else "Only them: "
    flow.pair(name, who + scores, colour)
