"""Why a move is a good one, in words fit for a hint, from what the move would do."""

from game.rules.clash import events as e
from game.rules.clash.model import (
    Action,
    AddCard,
    Attack,
    Discard,
    ImproveCard,
    KeepDeck,
    Mulligan,
    Pick,
    Play,
    RemoveCard,
    Reward,
    UsePower,
    View,
    owner,
)
from game.rules.clash.themes import name_of
from game.rules.clash.turn import after
from game.rules.phrases import listed


def explain(view: View, action: Action) -> str:
    return ": ".join(move_and_reason(view, action))


def move_and_reason(view: View, action: Action) -> tuple[str, str]:
    def name(card: int | None) -> str:
        return "the opponent" if card is None else name_of(view.options, card)

    match action:
        case Pick(card):
            return f"Pick {name(card)}", "it best fits the resources you will have."
        case Discard(card):
            return f"Discard {name(card)}", "it is the least use just now."
        case Mulligan(cards):
            return _mulligan(view, cards)
        case AddCard() | RemoveCard() | ImproveCard() | KeepDeck():
            return _reward(view, action)
        case UsePower(target):
            power = view.sides[view.seat].power
            assert power is not None
            move = f"Use {name(power)}{_aimed(view, power, target)}"
        case Play(card, target, overpay):
            aimed = _aimed(view, card, target)
            move = f"{'Overpay for' if overpay else 'Play'} {name(card)}{aimed}"
        case Attack(card, target):
            move = f"Attack {name(target)} with {name(card)}"
        case _:
            move = "End your turn"
    events: list[e.Event] = []
    ending = after(view, action, events).ending
    if ending and ending.winner == view.seat:
        return move, "it wins the duel."
    if not isinstance(action, Play | Attack | UsePower):
        saved = min(view.sides[view.seat].pool, view.most_carried(view.seat))
        if saved and view.options.ruleset.houses:
            return move, f"the {saved} that you keep will buy more next turn."
        return move, "nothing else is worth doing now."
    otherwise = (
        "frees a place in your hand" if isinstance(action, Play) else "is the best use of what you have"
    )
    gains = [*dict.fromkeys(gain for event in events if (gain := _gain(view, event)))]
    return move, f"it {' and '.join(gains[:2]) or otherwise}."


def _aimed(view: View, card: int, target: int | None) -> str:
    aim = view.options.cards[card].aim
    if target is not None:
        return f" on {name_of(view.options, target)}"
    return " on the opponent" if aim and aim.opponent else ""


def _mulligan(view: View, cards: tuple[int, ...]) -> tuple[str, str]:
    if not cards:
        return "Keep this hand", "all of it is of use early."
    names = listed([*dict.fromkeys(name_of(view.options, card) for card in cards)])
    return f"Swap {names}", "look for cheap creatures to start with."


def _reward(view: View, reward: Reward) -> tuple[str, str]:
    if isinstance(reward, KeepDeck) or not view.gauntlet:
        return "Keep your deck", "no change would make it stronger."
    card, copies = view.options.ruleset.cards[reward.card], view.gauntlet.deck.count(reward.card)
    if isinstance(reward, AddCard):
        return f"Add {card.title}", "it gives much for its cost."
    if isinstance(reward, RemoveCard):
        return f"Remove {card.title}", "you will draw your better cards sooner."
    why = "every copy gets better" if copies > 1 else "you will get the most use from it"
    return f"Improve {card.title}", f"{why}."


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
        case e.Plundered(seat) if seat == view.seat:
            return "takes a card from their deck"
        case e.Triggered(card, seat) if (
            seat == view.seat and "discard" in view.options.cards[card].by_trigger
        ):
            return f"sets off {name_of(view.options, card)}"
        case e.Lost(seat) if seat != view.seat:
            return "costs them a card"
        case e.Funded(seat, amount) if seat == view.seat:
            return f"gives you {amount} more to spend"
        case e.Charged(seat) if seat == view.seat:
            return "builds your charge"
        case e.Shielded(creature) if owner(creature.card) == view.seat:
            return f"shields {name_of(view.options, creature.card)}"
        case e.Located():
            return "changes the ground"
        case e.Collected(_, _, count) if view.win_mode.by_matches:
            return "works towards a match" if count % view.options.ruleset.match_size else "completes a match"
    return None
