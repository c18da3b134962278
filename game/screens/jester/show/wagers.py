"""Acts out what only the Revels have: whims, prizes, favour, scandals, and their gifts."""

from game.art.palette import CHIPS, DAMAGE, GOLD, LEAF, PINK
from game.rules.jester import events
from game.rules.jester.events import Event
from game.rules.jester.model import View
from game.screens.jester import ids
from game.screens.jester.art.stagecraft import tomato
from game.screens.jester.show.flourishes import Flourishes
from game.ui.effects import pop, wiggle
from game.ui.particles import Particles, emit
from game.ui.text import figure


def mark(fx: Flourishes, before: View, event: Event) -> float:
    """Returns the seconds to pause, or 0 for an event that is not its own."""
    ruleset = before.ruleset
    match event:
        case events.WhimAccepted():
            pop(fx.stage, ids.KING, 0.12)
            fx.sound("whim")
            return 0.3
        case events.WhimDeclined():
            fx.sound("discard")
            return 0.15
        case events.WhimAdvanced(wager):
            goal = ruleset.whims[wager.whim].goal
            fx.proclaim(f"Whim: {wager.progress} of {goal}", LEAF)
            return 0.5
        case events.WhimKept(_, favour):
            fx.proclaim("Whim kept!", PINK)
            _favour(fx, favour - before.favour)
            return 0.9
        case events.WhimBroken(_, favour):
            fx.proclaim("Whim broken: he bears a grudge", DAMAGE, "hit")
            _favour(fx, favour - before.favour)
            wiggle(fx.stage, ids.KING)
            window = fx.stage.scene.box
            volley = Particles(tomato(36, 36), 5, window.h * 0.7, 1, spread=60, fall=0.5, spin=600, shrink=0)
            emit(fx.stage, volley, window.cx, window.bottom)
            return 1
        case events.FavourChanged(favour):
            _favour(fx, favour - before.favour)
            return 0.3
        case events.PrizeGiven(prize):
            fx.proclaim(f"Your prize: {ruleset.prizes[prize].name}")
            return 0.9
        case events.ScandalBroke(scandal):
            fx.proclaim(f"Scandal! {ruleset.scandals[scandal].name}", DAMAGE, "scandal")
            fx.stage.shake(4)
            return 0.9
        case events.Granted(hands, discards):
            for id, more in ((ids.HANDS, hands - before.hands), (ids.DISCARDS, discards - before.discards)):
                if more:
                    fx.call(id, f"{more:+}", CHIPS)
            fx.sound("heal")
            return 0.3
        case events.HeadStart(score, source):
            fx.call(ids.of_source(source) or ids.SCORE, f"+{figure(score - before.score)}", GOLD)
            fx.sound("chips")
            return 0.4
        case events.Thrown(_, source):
            fx.proclaim(f"{ruleset.name_of(source)}: thrown out", DAMAGE, "discard")
            return 0.5
    return 0


def _favour(fx: Flourishes, change: int) -> None:
    if change:
        fx.call(ids.FAVOUR, f"{change:+} favour".replace("-", "−"), PINK if change > 0 else DAMAGE)
