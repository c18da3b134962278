"""The King's whim on its scroll: the offer, and then how it stands."""

from game.art.palette import DAMAGE, GOLD, LEAF, PINK
from game.art.picture import Picture
from game.rules.jester import whims
from game.rules.jester.model import Stage, View, Wager
from game.screens.jester import glossary, ids, wording
from game.screens.jester.art.stagecraft import whim_scroll
from game.screens.jester.marks import tag
from game.screens.jester.prose import ON_PAPER, prose
from game.screens.jester.scenery import PARCHMENT, bill
from game.ui.controls import Control, Tip
from game.ui.geometry import Box, clamp
from game.ui.pieces import Pose
from game.ui.placement import CARD, WORDS
from game.ui.scene import Scene
from game.ui.text import CENTRE, SMALLEST, height_of, label


def offer(scene: Scene, stage: Box, view: View, wager: Wager) -> None:
    """The rule, the prize and the price of failing, at the largest size that they all fit."""
    whim = view.ruleset.whims[wager.whim]
    text, prize = wording.whim_rule(view, wager), wording.prize(view, wager)
    width = min(stage.w, 620)
    inner = width - 40
    heading = f"The King’s whim: {whim.name}"

    def heights(size: float) -> list[float]:
        small = max(SMALLEST, size - 3)
        rows = (text, size), (prize, small), (wording.stakes(view), small)
        tall = [height_of(scene, heading, inner, size / scene.text_scale, "display")]
        tall += [height_of(scene, words, inner, each / scene.text_scale) for words, each in rows]
        return [each + (size - 10) * 1.3 for each in tall]

    sizes = range(round(clamp(width / 22, 15, 21) * scene.text_scale), SMALLEST - 1, -1)
    size = next((each for each in sizes if sum(heights(each)) + 24 <= stage.h), SMALLEST)
    box = stage.centred(width, min(stage.h + 8, sum(heights(size)) + 34))
    _scroll(scene, box, whim_scroll(box.w, box.h))
    head, rule, reward, risk = box.centred(inner, sum(heights(size))).rows(heights(size))
    large, small = size / scene.text_scale, max(SMALLEST, size - 3) / scene.text_scale
    label(scene, heading, head, large, ON_PAPER.favour, "display", role=None, z=1)
    prose(scene, text, rule, large, ON_PAPER, CENTRE, z=1)
    prose(scene, prize, reward, small, ON_PAPER._replace(plain="#14532D"), CENTRE, z=1)
    prose(scene, wording.stakes(view), risk, small, ON_PAPER._replace(plain="#6B2020"), CENTRE, z=1)
    said = f"{heading}. {text} {prize} {whims.stakes_text(view)}"
    tip = Tip(whim.name, wording.joined(*glossary.explanations(view.ruleset, f"{text} {prize} grudge")))
    scene.add(Control(ids.WHIM, said, box.overlap(stage), role="text", tip=tip, hiding_cost=CARD))


def ribbon(scene: Scene, box: Box, view: View, wager: Wager, would_break: bool) -> None:
    """`would_break` is of the selection, if it were played."""
    whim = view.ruleset.whims[wager.whim]
    text, progress = wording.whim_rule(view, wager), whims.progress_text(view)
    colour = LEAF if wager.progress >= whim.goal else GOLD
    if wager.stage is Stage.BROKEN:
        colour = DAMAGE
    elif would_break:
        progress, colour = "At risk", DAMAGE
    sign = tag(progress, colour, 12 if box.h < 44 else 15)
    _scroll(scene, box, bill(box.w, box.h, PARCHMENT, PINK))
    end, words = box.inset(7, 3).cut_right(sign.width, 4)
    prose(scene, f"Whim: {text}", words, 14 if box.h < 44 else 18, ON_PAPER, CENTRE, z=1)
    scene.draw(sign, end, z=1)
    tip = Tip(whim.name, f"{wording.prize(view, wager)} {whims.stakes_text(view)}")
    said = f"Whim: {text} {progress}"
    scene.add(Control(ids.WHIM, said, box, role="text", tip=tip, hiding_cost=WORDS))


def _scroll(scene: Scene, box: Box, paper: Picture) -> None:
    away = Pose(box.cx, box.cy - 16, box.w, 0, 0)
    scene.piece(ids.WHIM, paper, Pose.of(box), enter=away, leave=away, z=0.5)
