"""The beats of each scene in front of the curtain, and the applause that is sized to a feat."""

from game.art.palette import GOLD, GOLD_LIGHT, PINK
from game.rules.jester.declarations import Boss, DoubleAct
from game.screens.jester import glossary, ids
from game.screens.jester.art.common import SOOT
from game.screens.jester.art.stagecraft import coin, confetti, rose
from game.screens.jester.heckles import pick
from game.screens.jester.marks import callout
from game.screens.jester.scenery import sunburst
from game.screens.jester.script import ENTRANCES, KING, LAST_WORDS
from game.screens.jester.show.flourishes import Flourishes
from game.screens.jester.shown import Cue, Plot, Shown, Spectacle
from game.screens.jester.wording import Feat, feat_of, joined, timing
from game.ui.canvas import Canvas
from game.ui.effects import burst, float_text, pop
from game.ui.particles import Particles, emit
from game.ui.text import figure
from game.ui.timeline import Beats

_CRIES = {Feat.BRAVO: "Bravo!", Feat.OVATION: "An Ovation!", Feat.PANDEMONIUM: "Pandemonium!"}
_DRAWING = 0.34  # seconds, for the curtain


def beheading(costume: str, seed: str) -> Spectacle:
    """As it ends."""
    return Spectacle(
        Plot.BEHEADING, Cue.BOW, (costume,), "Off With Your Head", line=pick(LAST_WORDS, seed)[0]
    )


def ovation(costume: str, seed: str) -> Spectacle:
    _, *lines = KING["triumph"]
    return Spectacle(Plot.OVATION, Cue.BOW, (costume,), "You Keep Your Head", line=pick(lines, seed)[0])


class Scenes:
    def __init__(self, shown: Shown, flourishes: Flourishes, seed: str) -> None:
        self._shown = shown
        self._fx = flourishes
        self._stage = flourishes.stage
        self._seed = seed
        self._volleys = 0

    def entrance(self, boss: Boss) -> Beats:
        line = ENTRANCES.get(boss.id, "")
        rule = " ".join([boss.text, *glossary.explanations(self._shown.view.ruleset, boss.text)[-1:]])
        yield from self._open(Spectacle(Plot.ENTRANCE, Cue.ENTER, (boss.id,), f"The {boss.name}", rule, line))
        self._fx.sound("entrance")
        self._stage.shake(5)
        yield 1.6 + len(rule) / 45
        yield from self._close()
        pop(self._stage, ids.BOSS, 0.08, 0.5)

    def double_act(self, act: DoubleAct) -> Beats:
        if act.id in self._shown.introduced:
            self._fx.proclaim(act.name, PINK, "double-act")
            yield 0.3
            return
        self._shown.introduced.add(act.id)
        text = joined(f"A double act! {act.text}", timing(act))
        scene = Spectacle(Plot.DOUBLE_ACT, Cue.ENTER, act.partners, act.name, text)
        yield from self._open(scene)
        self._fx.sound("double-act")
        self._throw(Feat.BRAVO)
        yield 1.6 + len(text) / 45
        yield from self._close()

    def beheading(self) -> Beats:
        last = beheading(self._shown.view.options.costume, self._seed)
        yield from self._open(last._replace(cue=Cue.ENTER, line=" "))
        self._fx.sound("drum-roll")
        yield 1.1
        self._shown.spectacle = last._replace(cue=Cue.CLIMAX, line=" ")
        self._fx.sound("axe")
        self._fx.vibrate(40)
        self._stage.shake(6)
        yield 1
        self._shown.spectacle = last
        self._fx.sound("coin", 1.5)
        yield 1.4
        yield from self._close()

    def ovation(self) -> Beats:
        last = ovation(self._shown.view.options.costume, self._seed)
        yield from self._open(last._replace(cue=Cue.ENTER))
        self._fx.sound("applause")
        yield 0.8
        self._shown.spectacle = last
        for _ in range(3):
            self._throw(Feat.PANDEMONIUM)
            yield 0.8
        yield from self._close()

    def applause(self, score: int, target: int) -> Beats:
        """A bare pass gets the King's nod, and no more."""
        fx, stage, feat = self._fx, self._stage, feat_of(score, target)
        stage.flourish(ids.KING, lambda t: (0, 24 * t * (1 - t), 0, 16 * t * (1 - t)), 0.4)
        if feat is Feat.PASS:
            fx.sound("heal")
            yield 0.5
            return
        rank = list(Feat).index(feat)
        seconds = 0.5 + 0.55 * rank
        x, y = fx.places.stage.cx, fx.places.stage.cy
        if feat >= Feat.OVATION:
            self._dazzle(x, y, feat, seconds)
        size = fx.text_size * (2 + 0.7 * rank)
        float_text(stage, _CRIES[feat], x, y, GOLD_LIGHT, size, seconds)
        words = f"{figure(score // target)} times the target"
        callout(stage, ids.TOTAL, words, GOLD, x, y + size * 0.8, fx.text_size * 1.1, seconds)
        fx.sound("win" if feat is Feat.PANDEMONIUM else "fanfare", 0.9 + 0.1 * rank)
        if feat >= Feat.OVATION:
            fx.sound("applause")
        for _ in range(rank):
            self._throw(feat)
            stage.shake(2 * rank)
            fx.vibrate(15 * rank)
            yield seconds / rank

    def _throw(self, feat: Feat) -> None:
        """From the pit: roses, then gold as well, and at last confetti."""
        window, size = self._stage.scene.box, round(self._fx.text_size * 2.2)
        things = [rose(size, size)]
        if feat >= Feat.OVATION:
            things.append(coin(size * 0.7, size * 0.7))
        if feat is Feat.PANDEMONIUM:
            things += [confetti(size * 0.6, size * 0.6, number) for number in range(3)]
        self._volleys += 1
        for number, thing in enumerate(things):
            shower = Particles(thing, 9, window.h * 0.95, 1.3, spread=70, fall=0.45, spin=900, shrink=0.1)
            across = 0.5 if len(things) == 1 else 0.2 + 0.6 * ((number + self._volleys) * 0.618 % 1)
            emit(self._stage, shower, window.w * across, window.bottom)

    def _dazzle(self, x: float, y: float, feat: Feat, seconds: float) -> None:
        window, is_still = self._stage.scene.box, self._stage.pace.still
        rays = sunburst(GOLD)
        reach = max(window.w, window.h) * (2 if feat is Feat.PANDEMONIUM else 0.9) / rays.width

        def paint(canvas: Canvas, t: float) -> None:
            strength = min(1, 6 * t, 4 - 4 * t)
            canvas.fill(SOOT, window.inset(-8), 0.6 * strength)
            canvas.draw(rays, x, y, reach, 0 if is_still else 50 * t, 0.8 * strength)

        self._stage.effect("dazzle", paint, seconds)
        burst(self._stage, x, y, GOLD_LIGHT, window.h * 0.4, 24)

    def _open(self, scene: Spectacle) -> Beats:
        self._shown.spectacle = scene._replace(cue=Cue.CURTAIN)
        self._fx.sound("curtain")
        yield _DRAWING
        self._shown.spectacle = scene

    def _close(self) -> Beats:
        self._shown.spectacle = None
        yield _DRAWING
