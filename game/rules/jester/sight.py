"""What can be worked out from a view: a play's score, and what a jester would give just now."""

from dataclasses import replace

from game.rules.jester.actions import Action, Play
from game.rules.jester.conditions import OF_THE_PLAY
from game.rules.jester.effects import Gain, Gives, Timing
from game.rules.jester.legal import check
from game.rules.jester.model import Phase, View
from game.rules.jester.mult import ONCE
from game.rules.jester.scoring import Scorer
from game.rules.jester.tally import Preview
from game.rules.jester.troupe import Troupe, best_luck, source_of, worst_luck


def preview(view: View, action: Action) -> Preview | None:
    """Only a legal play has one."""
    if not isinstance(action, Play) or check(view, action):
        return None
    return Preview(Scorer(view, worst_luck).tally(action), Scorer(view, best_luck).tally(action))


def play_of(view: View, cards: tuple[int, ...], held: tuple[int, ...]) -> Play:
    """The play, naming the held cards' order only if a jester reads it: links stay short."""
    is_read = any(effect.timing is Timing.HELD for jester in view.troupe for effect in jester.effects)
    return Play(cards, held if is_read else ())


def rehearsal(view: View) -> View:
    """In the shop, the next act as it would start, with any hand. Otherwise the view itself."""
    if view.phase is not Phase.SHOP:
        return view
    view = view.set_up()
    return replace(view, hand=tuple(card.id for card in view.deck[: view.hand_size]))


def present_gain(view: View, slot: int) -> Gain | None:
    """What a jester that grows or counts would give now. None for those whose text says it all."""
    for effect in view.troupe[slot].effects:
        if not isinstance(effect, Gives) or not (effect.each or effect.per):
            continue
        scene = Troupe(rehearsal(view), worst_luck).scene
        scene.slot = slot
        if effect.each:
            times = ONCE * effect.gain.times ** (count := effect.each(scene)) // ONCE**count
            return effect.gain.scaled(count)._replace(times=times)
        if effect.per and effect.per not in OF_THE_PLAY:
            least = effect.per(scene)
            scene.roll = best_luck("")
            return effect.gain.scaled(least) if least == effect.per(scene) else None
    return None


def status(view: View, slot: int) -> str:
    """A jester's live value, in words; empty if it has none."""
    troupe, silenced = view.troupe, view.boss.silences
    if silenced and slot == 0:
        return f"Silenced by the {view.boss.name}"
    if troupe[slot].copies:
        source = source_of(troupe, slot, silenced)
        if source is None:
            return "Has nobody to copy"
        can = Troupe(view, worst_luck).acts(slot)
        return f"{'Copying' if can else 'Cannot copy'} {troupe[source].name}"
    gain = present_gain(view, slot)
    return "" if gain is None else f"Now gives {gain}"
