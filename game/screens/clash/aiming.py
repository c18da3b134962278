"""What the selected card or creature could do: its targets, its move, and the words that lead there."""

from functools import cached_property
from typing import NamedTuple

from game.rules.clash.effects import OPPONENT
from game.rules.clash.engine import preview
from game.rules.clash.legal import (
    attack_targets,
    attacks,
    check,
    play_targets,
    plays,
    power_refusal,
    power_targets,
    unplayable,
)
from game.rules.clash.model import Action, Attack, Discard, Pick, Play, UsePower, View, owner
from game.screens.question import Question
from game.ui.text import counted

Target = int | None  # a creature, or None for the opponent


class Aim(NamedTuple):
    prompt: str
    move: Action | None = None  # what the confirm button, Enter or a drop on the field does
    targets: tuple[Target, ...] = ()
    refused: bool = False  # the prompt says why nothing can be done
    warning: bool = False
    forgone: int = 0  # how many cards could be played now, and not after this attack


class Forecast(NamedTuple):
    is_fatal: bool  # to the target
    words: str
    change: int  # in the target's health
    is_costly: bool = False  # the attacker dies


class Choices:
    """What the seat to move can do in one view. Each answer is worked out once, however often it is drawn."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._side = view.sides[view.seat]
        self._aims: dict[int | None, Aim] = {}
        self._forecasts: dict[tuple[int, Target], Forecast] = {}

    @cached_property
    def usable(self) -> frozenset[int]:
        """The cards and creatures that have a legal move."""
        if self.view.phase == "draw":
            return frozenset(self._side.offer)
        if self.view.phase == "end":
            return frozenset(self._side.hand)
        cards = {move.card for move in self._plays} | {move.card for move in attacks(self.view)}
        if self._side.power is not None and not power_refusal(self.view):
            cards.add(self._side.power)
        return frozenset(cards)

    @cached_property
    def _plays(self) -> list[Play]:
        return [*plays(self.view)]

    def next_attacker(self, selected: int | None) -> int | None:
        """The ready creature after the selected one, going round."""
        ready = [creature.card for creature in self._side.board if creature.status == "ready"]
        if not ready:
            return None
        if selected is None or selected not in ready:
            return ready[0]
        return ready[(ready.index(selected) + 1) % len(ready)]

    def move_at(self, card: int, target: Target) -> Play | Attack | UsePower:
        if card == self._side.power:
            return UsePower(target)
        return Attack(card, target) if self.view.creature(card) else Play(card, target)

    def card_of(self, action: Action) -> int | None:
        """What is selected on the way to a move."""
        if isinstance(action, UsePower):
            return self._side.power
        return action.card if isinstance(action, Play | Attack | Pick | Discard) else None

    def aim(self, card: int | None) -> Aim:
        if card not in self._aims:
            self._aims[card] = self._aim(card)
        return self._aims[card]

    def forecast(self, card: int, target: Target) -> Forecast:
        if (card, target) not in self._forecasts:
            self._forecasts[card, target] = _forecast(self.view, self.move_at(card, target))
        return self._forecasts[card, target]

    def _aim(self, card: int | None) -> Aim:
        view, side = self.view, self._side
        if view.phase == "draw":
            if card is not None and card in side.offer:
                return Aim("", Pick(card))
            return Aim("Pick one card. The others go under your deck.")
        if view.phase == "end":
            excess = len(side.hand) - view.options.ruleset.hand_limit
            move = Discard(card) if card is not None and card in side.hand else None
            return Aim(f"Discard {counted(excess, 'card')} to end your turn.", move, warning=True)
        if card is not None and (card in side.hand or card == side.power):
            return self._aim_card(card)
        if card is not None and owner(card) == view.seat and view.creature(card):
            return self._aim_creature(card)
        can_attack = any(attacks(view))
        if self._plays:
            return Aim("Play a card, or attack." if can_attack else "Tap or drag a card.")
        if can_attack:
            return Aim("Tap a ready creature to attack.")
        return Aim(
            "Use your power, or end your turn." if self.usable else "Nothing more to do: end your turn."
        )

    def _aim_card(self, id: int) -> Aim:
        card = self.view.options.cards[id]
        is_power = id == self._side.power
        if reason := power_refusal(self.view) if is_power else unplayable(self.view, id):
            return Aim(reason, refused=True)
        if takes_a_target(self.view, id):
            choices = power_targets(self.view) if is_power else play_targets(self.view, id)
            return Aim("Choose a target.", targets=(*choices,))
        at_opponent = any(each.to == OPPONENT for each in card.operations.get("play", ()))
        targets = (None,) if at_opponent and card.kind != "creature" else ()
        prompt = "Use it, once a turn." if is_power else "Play it, or tap your side."
        return Aim(prompt, self.move_at(id, None), targets)

    def _aim_creature(self, card: int) -> Aim:
        targets = (*attack_targets(self.view),)
        if reason := check(self.view, Attack(card, targets[0])):
            return Aim(reason, refused=True)
        if self._plays and self.view.options.ruleset.attack_ends_play:
            forgone = len({play.card for play in self._plays})
            prompt = "Tap a target. This ends your Play phase."
            return Aim(prompt, targets=targets, warning=True, forgone=forgone)
        return Aim("Choose a target." if None in targets else "Attack a Guard first.", targets=targets)


def takes_a_target(view: View, card: int) -> bool:
    """A creature that finds nothing to aim at is played all the same."""
    aim = view.options.cards[card].aim
    return aim is not None and (aim.opponent or bool(view.selected(aim, view.seat, card)))


def _forecast(view: View, move: Play | Attack | UsePower) -> Forecast:
    result = preview(view, move)
    if move.target is None:
        left = result.health[1 - view.seat]
        return Forecast(
            left <= 0, f"This leaves {max(0, left)} health.", left - view.sides[1 - view.seat].health
        )
    figures = {
        creature.card: (attack, creature.health)
        for board, attacks_dealt in zip(result.boards, result.attacks, strict=True)
        for creature, attack in zip(board, attacks_dealt, strict=True)
    }
    target = view.creature(move.target)
    assert target
    attack, health = figures.get(move.target, (0, 0))
    words = f"This leaves it {attack} attack, {health} health." if health else "This destroys it."
    if not isinstance(move, Attack):
        return Forecast(not health, words, health - target.health)
    is_costly = move.card not in figures
    words += " Yours dies." if is_costly else " Yours survives."
    return Forecast(not health, words, health - target.health, is_costly)


def forgoing_question(cards: int) -> Question:
    """What to ask before an attack that leaves playable cards in the hand."""
    text = (
        f"Attacking ends your Play phase, and you have {counted(cards, 'card')} that you could play first. "
        "If you attack anyway, you will not be asked again."
    )
    return Question("Attack Already?", text, "Attack Anyway", "Cards First")


def losing_question(view: View, action: Action) -> Question | None:
    """What to ask before a legal move that loses at once."""
    ending = preview(view, action).ending
    if not ending or ending.winner != 1 - view.seat:
        return None
    if ending.tied:
        return Question.losing("Both sides would win at once, and then whoever made the move loses.")
    reasons = {
        "health": f"This would take your last {view.sides[view.seat].health} health.",
        "collection": "Your opponent has enough matches to win.",
        "sudden_death": "Your opponent leads, and has no deck left.",
        "time": "This is the last turn, and your opponent leads.",
    }
    return Question.losing(reasons[ending.cause])
