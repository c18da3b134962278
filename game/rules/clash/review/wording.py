"""Moves, and why one beats another."""

from game.rules.clash import events as e
from game.rules.clash import model as m
from game.rules.clash.bots import reasons
from game.rules.clash.themes import name_of
from game.rules.clash.turn import after
from game.rules.phrases import listed


def describe(view: m.View, action: m.Action) -> str:
    def name(card: int | None) -> str:
        return "the opponent" if card is None else name_of(view.options, card)

    def aimed(move: str, target: int | None) -> str:
        return move if target is None else f"{move} on {name(target)}"

    cards = view.options.ruleset.cards
    match action:
        case m.Play(card, target, overpay):
            return aimed(f"Overpay for {name(card)}" if overpay else f"Play {name(card)}", target)
        case m.UsePower(target):
            return aimed(f"Use {name(view.sides[view.seat].power)}", target)
        case m.Attack(card, target):
            return f"Attack {name(target)} with {name(card)}"
        case m.Pick(card):
            return f"Pick {name(card)}"
        case m.Discard(card):
            return f"Discard {name(card)}"
        case m.Mulligan(swapped):
            return f"Swap {listed([name(card) for card in swapped])}" if swapped else "Keep the hand"
        case m.AddCard(id):
            return f"Add {cards[id].title}"
        case m.RemoveCard(id):
            return f"Remove {cards[id].title}"
        case m.ImproveCard(id):
            return f"Improve {cards[id].title}"
        case m.KeepDeck():
            return "Keep the deck as it is"
    return "End the turn"


def explain(view: m.View, better: m.Action, worse: m.Action, *, starts_a_win: bool) -> str:
    _, why = reasons.move_and_reason(view, better)
    merit = "It starts a turn that wins the duel." if starts_a_win else why[0].upper() + why[1:]
    return " ".join(filter(None, (merit, _drawback(view, worse))))


def _drawback(view: m.View, move: m.Action) -> str:
    side = view.sides[view.seat]
    if isinstance(move, m.EndTurn):
        waste = []
        if (lost := side.pool - view.most_carried(view.seat)) > 0:
            waste.append(f"loses {lost} of your resources")
        if idle := sum(each.status == "ready" and each.attack > 0 for each in side.board):
            waste.append(f"leaves {idle} of your creatures idle")
        return f"Ending the turn {listed(waste)}." if waste else ""
    if not isinstance(move, m.Play | m.Attack | m.UsePower):
        return ""
    events: list[e.Event] = []
    result = after(view, move, events)
    dead = [event.card for event in events if isinstance(event, e.Died)]
    if dead and all(m.owner(card) == view.seat for card in dead):
        names = listed([name_of(view.options, card) for card in dead])
        return f"The weaker move loses {names}, and destroys nothing."
    if view.phase == "play" and result.phase == "attack" and side.pool > view.most_carried(view.seat):
        return f"Attacking first shuts your hand, with {side.pool} unspent."
    return ""
