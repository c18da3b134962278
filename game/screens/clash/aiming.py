"""What the selected card or creature could do: its targets, its move, and the words that lead there."""

from typing import NamedTuple

from game.rules.clash.engine import preview
from game.rules.clash.legal import attack_targets, attacks, check, play_targets, plays, unplayable
from game.rules.clash.model import HAND_LIMIT, Action, Attack, Discard, Pick, Play, View
from game.ui.text import counted


class Aim(NamedTuple):
    prompt: str
    move: Action | None = None  # what the confirm button, Enter or a drop on the field does
    targets: tuple[int | None, ...] = ()  # creatures, and None for the opponent
    refused: bool = False  # the prompt says why nothing can be done
    warning: bool = False


def usable(view: View) -> set[int]:
    """The cards and creatures that have a legal move."""
    side = view.sides[view.seat]
    if view.active != view.seat or view.ending:
        return set()
    if view.phase in ("draw", "end"):
        return {*(side.offer if view.phase == "draw" else side.hand)}
    return {play.card for play in plays(view)} | {attack.card for attack in attacks(view)}


def next_attacker(view: View, selected: int | None) -> int | None:
    """The ready creature after the selected one, going round."""
    ready = [creature.card for creature in view.sides[view.seat].board if creature.status == "ready"]
    after = ready.index(selected) + 1 if selected in ready and selected is not None else 0
    return ready[after % len(ready)] if ready else None


def move_at(view: View, card: int, target: int | None) -> Play | Attack:
    return Attack(card, target) if view.creature(card) else Play(card, target)


def aim_of(view: View, card: int | None) -> Aim:
    """For the seat to move."""
    side = view.sides[view.seat]
    if card in side.offer and card is not None:
        return Aim("", Pick(card))
    if view.phase == "draw":
        return Aim("Pick one card. The others go under your deck.")
    if view.phase == "end":
        move = Discard(card) if card in side.hand and card is not None else None
        return Aim(
            f"Discard {counted(len(side.hand) - HAND_LIMIT, 'card')} to end your turn.", move, warning=True
        )
    if card in side.hand and card is not None:
        return _aim_card(view, card)
    if card is not None and any(creature.card == card for creature in side.board):
        targets = attack_targets(view)
        if reason := check(view, Attack(card, targets[0])):
            return Aim(reason, refused=True)
        if any(plays(view)):
            return Aim("Tap a target. This ends your Play phase.", targets=(*targets,), warning=True)
        return Aim("Choose a target." if None in targets else "Attack a Guard first.", targets=(*targets,))
    if any(plays(view)):
        return Aim("Play a card, or attack." if any(attacks(view)) else "Tap or drag a card.")
    return Aim(
        "Tap a ready creature to attack." if any(attacks(view)) else "Nothing more to do: end your turn."
    )


def _aim_card(view: View, card: int) -> Aim:
    face = view.options.cards[card]
    if reason := unplayable(view, card):
        return Aim(reason, refused=True)
    if face.aim:
        return Aim("Choose a target.", targets=(*play_targets(view, card),))
    at_opponent = face.kind != "creature" and any(effect.aim == "opponent" for effect in face.on_play)
    return Aim("Play it, or tap your side.", Play(card), (None,) * at_opponent)


def forecast(view: View, move: Play | Attack) -> tuple[bool, str]:
    """Whether the move finishes its target, and what it comes to in words."""
    result = preview(view, move)
    if move.target is None:
        left = result.health[1 - view.seat]
        return left <= 0, f"This leaves {max(0, left)} health."
    standing = {creature.card: creature for board in result.boards for creature in board}
    target = standing.get(move.target)
    words = f"This leaves it {target.attack}/{target.health}." if target else "This destroys it."
    if isinstance(move, Attack):
        words += " Yours survives." if move.card in standing else " Yours dies."
    return target is None, words
