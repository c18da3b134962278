"""What can be worked out from a view: a play's score, a decree's changes, and a jester's live value."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.jester.actions import Action, Discard, Play, Use
from game.rules.jester.cards import Card, Enhancement
from game.rules.jester.changes import fire
from game.rules.jester.context import Fact
from game.rules.jester.effects import FACTS, Effect, Trigger
from game.rules.jester.gains import NOTHING, Gain, Kind
from game.rules.jester.interpreter import Interpreter
from game.rules.jester.legal import check
from game.rules.jester.luck import best_luck, worst_luck
from game.rules.jester.model import Phase, State, View
from game.rules.jester.operations import ChangeCards, DestroyCards, Grant
from game.rules.jester.parts import copied_slot
from game.rules.jester.scoring import Scorer
from game.rules.jester.shop import interpret_item
from game.rules.jester.tally import Preview
from game.rules.jester.turn import Turn


class LiveValue(NamedTuple):
    """A gain, given so many times in a row."""

    gain: Gain
    repeats: int = 1

    def parts(self) -> list[tuple[Kind, str]]:
        return self.gain.parts(self.repeats)

    def __str__(self) -> str:
        return ", ".join(words for _, words in self.parts()) or "nothing"


class CardChange(NamedTuple):
    """What a decree would make of one card. `after` is None if it would destroy it."""

    before: Card
    after: Card | None
    wraps: bool = False  # a card that is raised past the Ace starts again from the 2

    @property
    def lost_enhancement(self) -> Enhancement | None:
        """The enhancement that another would replace."""
        if self.after and self.after.enhancement is not self.before.enhancement:
            return self.before.enhancement
        return None

    @property
    def is_idle(self) -> bool:
        return self.after == self.before


def preview(view: View, action: Action) -> Preview | None:
    """Only a legal play has one."""
    if not isinstance(action, Play) or check(view, action):
        return None
    return Preview(Scorer(view, worst_luck).tally(action), Scorer(view, best_luck).tally(action))


def card_changes(view: View, use: Use) -> tuple[CardChange, ...]:
    """What a legal use would do to cards. It is empty if chance has a say."""
    if check(view, use):
        return ()
    interpreter = interpret_item(view, view.items[use.slot], use.cards, worst_luck)
    if any(part.effect.rolls for part in interpreter.parts[Trigger.USE]):
        return ()
    changes: dict[int, CardChange] = {}
    for pending in interpreter.pending:
        for id in pending.cards:
            before, card, wraps = changes.get(id, CardChange(view.cards[id], view.cards[id]))
            match pending.operation:
                case ChangeCards(_, edit) if card:
                    changes[id] = CardChange(before, edit(card), wraps or edit.wraps(card))
                case DestroyCards():
                    changes[id] = CardChange(before, None)
    return tuple(changes.values())


def loses_at_once(view: View, action: Action) -> bool:
    """Whether a legal move ends the run whatever the dice say, for want of hands or of cards."""
    if not isinstance(action, Play | Discard | Use) or view.phase is not Phase.ACT or check(view, action):
        return False
    spent = len(action.cards)
    if isinstance(action, Use):
        spent = sum(change.after is None for change in card_changes(view, action))
    elif isinstance(action, Play):
        scorer = Scorer(view, best_luck)
        tally = scorer.tally(action)
        if view.score + tally.score >= view.target:
            return False
        if view.hands == 1:
            return tally.void or not _grants_a_hand(scorer)
    return spent == len(view.hand) and not view.pile_size and not view.ruleset.makes_cards


def _grants_a_hand(scorer: Scorer) -> bool:
    scorer.fire(Trigger.AFTER_SCORING)
    return any(isinstance(each.operation, Grant) and each.operation.hands > 0 for each in scorer.pending)


def play_of(view: View, cards: tuple[int, ...], held: tuple[int, ...]) -> Play:
    """The play, naming the held cards' order only if an effect reads it: links stay short."""
    return Play(cards, held if Scorer(view, worst_luck).reads_held else ())


def next_act_view(view: View) -> View:
    """In the shop, the next act as it would start, with any hand. Otherwise the view itself."""
    if view.phase is not Phase.SHOP:
        return view
    view = view.set_up()
    return replace(view, hand=tuple(card.id for card in view.deck[: view.hand_size]))


def next_hands_and_discards(view: View) -> tuple[int, int]:
    """In the shop, what the next act starts with once its opening effects have had their say."""
    turn = Turn(State(next_act_view(view), (), key=0))  # no effect rolls dice for these
    fire(turn, Trigger.ACT_BEGAN)
    return turn.view.hands, turn.view.discards


def live_value(view: View, slot: int) -> LiveValue | None:
    """What a jester that grows or counts would give at its next chance.

    None if its text says it all, if the cards or the dice decide, or if it is silenced.
    """
    effect = next(filter(_has_live_value, view.troupe[slot].effects), None)
    if effect is None:
        return None
    view = next_act_view(view)
    is_scoring = Fact.SCORE in FACTS[effect.trigger]
    interpreter = Scorer(view, worst_luck) if is_scoring else Interpreter(view, worst_luck)
    if not any(part.effect is effect and part.slot == slot for part in interpreter.parts[effect.trigger]):
        return None
    if is_scoring:
        # A jester that grows with each hand has grown by the time that it scores.
        for part in interpreter.parts[Trigger.BEFORE_SCORING]:
            if part.effect is effect and part.slot == slot:
                break
            if _is_certain(part.effect):
                interpreter.perform(part)
    context = interpreter.context
    context.slot = slot
    amount = effect.per.read(context) if effect.per else 1
    repeats = min(effect.each.read(context), view.ruleset.max_repeats) if effect.each else 1
    return LiveValue(effect.operation.gain.scaled(amount), repeats)


def status(view: View, slot: int) -> str:
    """How a jester stands, in words; empty if there is nothing to add to its text."""
    return status_and_value(view, slot)[0]


def status_and_value(view: View, slot: int) -> tuple[str, LiveValue | None]:
    """With its `live_value`, which is too slow to work out twice."""
    ahead = next_act_view(view)
    value = live_value(ahead, slot)
    return _circumstance(view, ahead, slot) or ("" if value is None else f"Now gives {value}"), value


def _circumstance(view: View, ahead: View, slot: int) -> str:
    troupe = view.troupe
    if view.is_silenced(slot):
        is_whim = slot == 0 and view.whim is not None and view.whim.silences
        return "Silenced by the King's whim" if is_whim else f"Silenced by the {view.boss.name}"
    if ahead.is_silenced(slot):
        return f"Will be silenced by the {ahead.boss.name}"
    if troupe[slot].copies:
        copied = copied_slot(troupe, ahead.silenced, slot)
        if copied is None:
            return "Has nobody to copy"
        if any(effect.is_copied for effect in troupe[copied].effects):
            return f"Copying {troupe[copied].name}"
        return f"Cannot copy {troupe[copied].name}"
    return ""


def _has_live_value(effect: Effect) -> bool:
    counts = [count for count in (effect.per, effect.each) if count]
    are_known = all(count.needs in Fact.JESTER and not count.rolls for count in counts)
    return bool(counts) and are_known and effect.operation.gain != NOTHING


def _is_certain(effect: Effect) -> bool:
    """Whether it happens alike whichever cards are played, and whatever the dice say."""
    return (effect.needs | effect.operation.needs) in Fact.JESTER and not effect.rolls
