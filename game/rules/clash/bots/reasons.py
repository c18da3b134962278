"""Why a move is a good one, in words fit for a hint, from what the move would do."""

from game.rules.clash import events as e
from game.rules.clash.model import Action, Attack, Discard, Pick, Play, View, owner
from game.rules.clash.themes import name_of
from game.rules.clash.turn import after


def explain(view: View, action: Action) -> str:
    def name(card: int | None) -> str:
        return "the opponent" if card is None else name_of(view.options, card)

    match action:
        case Pick(card):
            return f"Pick {name(card)}: it best fits the resources you will have."
        case Discard(card):
            return f"Discard {name(card)}: it is the least use just now."
        case Play(card, target, overpay):
            aimed = f" on {name(target)}" if view.options.cards[card].aim else ""
            move = f"{'Overpay for' if overpay else 'Play'} {name(card)}{aimed}"
        case Attack(card, target):
            move = f"Attack {name(target)} with {name(card)}"
        case _:
            move = "End your turn"
    events: list[e.Event] = []
    ending = after(view, action, events).ending
    if ending and ending.winner == view.seat:
        return f"{move}: it wins the duel."
    if not isinstance(action, Play | Attack):
        return f"{move}: nothing else is worth doing now."
    gains = [*dict.fromkeys(gain for event in events if (gain := _gain(view, event)))]
    return f"{move}: it {' and '.join(gains[:2]) or 'frees a place in your hand'}."


def _gain(view: View, event: e.Event) -> str | None:
    match event:
        case e.Died(card) if owner(card) != view.seat:
            return f"destroys {name_of(view.options, card)}"
        case e.Wounded(creature, amount) if owner(creature.card) != view.seat and creature.health:
            return "weakens the enemy" if amount else "breaks a shield"
        case e.Hurt(seat, amount) if seat != view.seat:
            return f"deals {amount} damage" if amount else "wears down their block"
        case e.Summoned(creature) if owner(creature.card) == view.seat:
            is_guard = "guard" in view.options.cards[creature.card].keywords
            return "puts a Guard in their way" if is_guard else "builds your board"
        case e.Ramped(seat):
            is_full = view.capacity(seat) == view.options.ruleset.max_capacity
            return "lets you keep more between turns" if is_full else "gives you more to spend every turn"
        case e.Healed(seat, amount) if seat == view.seat:
            return f"heals {amount}"
        case e.Braced(seat, amount) if seat == view.seat:
            return f"blocks the next {amount} damage"
        case e.Boosted(creature) if owner(creature.card) == view.seat:
            return "strengthens your side"
        case e.Drew(seat) if seat == view.seat:
            return "refills your hand"
        case e.Promised(seat, refund) if seat == view.seat:
            return f"pays back {refund} next turn"
        case e.Located():
            return "changes the ground"
        case e.Collected(_, _, count) if view.win_mode.by_matches:
            return "works towards a match" if count % view.options.ruleset.match_size else "completes a match"
    return None
