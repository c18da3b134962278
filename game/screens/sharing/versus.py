"""Two results of one deal, side by side."""

from game.art.icons import icon
from game.art.palette import DAMAGE, GOLD, GOLD_LIGHT, GOLD_SHADE, LEAF, MUTED, PAPER, SHADOW
from game.art.plates import pill
from game.runs import Rival
from game.runs.boasts import Pip, hints_text, pips_of
from game.screens.sharing.stages import stage_row
from game.screens.table.rivalry import name_label, name_of
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import figure, label

HEIGHT = 150


def verdict(score: int, rival: Rival) -> tuple[str, str]:
    """A sentence, and its colour."""
    subject = rival.name or "Your rival"
    if not rival.finished:
        return f"{subject} had not finished, and had {figure(rival.score)} so far.", PAPER
    lead = rival.lead_over(score)
    if lead > 0:
        return f"You beat {name_of(rival)} by {figure(lead)}.", LEAF
    if lead < 0:
        return f"{subject} beat you by {figure(-lead)}.", DAMAGE
    return f"You tied with {name_of(rival)}.", PAPER


def side_by_side(scene: Scene, box: Box, ours: Rival, our_pips: tuple[Pip, ...], theirs: Rival) -> None:
    lead = theirs.lead_over(ours.score) if theirs.finished else 0
    left, right = box.columns(2, 8)
    scene.keep(_side, left, "You", ours, our_pips, lead > 0)
    scene.keep(_side, right, theirs.name or "Your rival", theirs, pips_of(theirs), lead < 0)


def _side(scene: Scene, box: Box, name: str, player: Rival, pips: tuple[Pip, ...], leads: bool) -> None:
    plate = box.cut_top(10)[1]
    scene.draw(pill(plate.w, plate.h, SHADOW, GOLD if leads else GOLD_SHADE), plate)
    if leads:
        scene.draw(icon(24, 24, "trophy", GOLD), Box.around(box.cx, box.y + 10, 24, 24))
    title, score, stages, notes = plate.inset(6, 6).cut_top(4)[1].rows((32, 34, 36, 22))
    name_label(scene, name, title, 16, PAPER)
    label(scene, figure(player.score), score, 30, GOLD_LIGHT if leads else PAPER, "display")
    stage_row(
        scene, stages.at_most(stages.w, 20 if len(pips) < 10 else stages.h), pips, 8 if len(pips) < 18 else 12
    )
    label(
        scene,
        "Practice" if player.practice and not player.hints else hints_text(player.hints),
        notes,
        13,
        MUTED,
    )
