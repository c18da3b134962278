"""How good a position is for one seat, in tenths of a point of attack. No card is known by name."""

from functools import cache

from game.rules.clash.cards import Card, Keyword
from game.rules.clash.effects import AttackBonus, Boost, Damage, Destroy
from game.rules.clash.model import HIDDEN, State

WON = 10_000

_KEYWORDS: dict[Keyword, int] = {"guard": 5, "haste": 0, "shield": 0, "drain": 8, "deadly": 16}
_LATER_KEYWORDS: dict[Keyword, int] = {"drain": 10, "deadly": 25}  # what `outlook` adds
_CARD = 17
_ANSWER = 14  # what removal is worth in hand beyond any other card, so that it waits for a real threat


@cache
def _health_worth(health: int) -> int:
    """The last points of health are worth the most."""
    return sum(5 + 40 // (point + 3) for point in range(health))


def judge(state: State, seat: int) -> int:
    if not state.ending:
        return _standing(state, seat) - _standing(state, 1 - seat)
    if state.ending.winner is None:
        return 0
    return WON if state.ending.winner == seat else -WON


def _standing(state: State, seat: int) -> int:
    side, enemy = state.sides[seat], state.sides[1 - seat]
    options = state.options
    cards, ruleset = options.cards, options.ruleset
    score = _health_worth(side.health) + _CARD * min(len(side.hand), ruleset.hand_limit)
    score += 3 * side.refund + 3 * side.energy
    for creature in side.board:
        score += 6 + 10 * creature.attack + 7 * creature.health
        if creature.shielded:
            score += 6 + 4 * creature.attack
        for keyword in cards[creature.card].keywords:
            score += _KEYWORDS[keyword]
    if side.ramp:
        score += len(side.ramp) * (_CARD + 2 + 2 * max(0, ruleset.max_capacity - state.round))
    if side.block:
        score += 4 * min(side.block, sum([creature.attack for creature in enemy.board]))
    win_mode = ruleset.win_modes[state.mode]
    if win_mode.by_matches:
        progress = sum(side.sigils) + ruleset.match_size * state.matches(seat)
        score += progress * progress * 2 // state.options.collection_target
    if win_mode.by_empty_deck:
        urgency = max(0, 8 - len(side.deck))
        score += urgency * (3 + side.health - enemy.health)
    return score


def outlook(state: State, seat: int) -> int:
    """A longer view than `judge`: cards gain worth as resources grow, and so does a board that threatens.

    The corrections follow a logistic fit to the results of Hard's games against itself.
    """
    if state.ending:
        return judge(state, seat)
    return judge(state, seat) + _prospects(state, seat) - _prospects(state, 1 - seat)


def _prospects(state: State, seat: int) -> int:
    side, enemy, cards = state.sides[seat], state.sides[1 - seat], state.options.cards
    ruleset = state.options.ruleset
    score = min(len(side.hand), ruleset.hand_limit) * (5 * min(state.round, 7) // 2 - 4) - 4 * side.health
    score += len(side.ramp) * (2 * max(0, ruleset.max_capacity - state.round) - 10)
    score += 6 * (side.pool if seat != state.active else max(0, side.pool - state.capacity(seat)))
    force = 0
    for creature in side.board:
        card = cards[creature.card]
        force += creature.attack
        score += 2 * creature.health - 2 * creature.attack - 10 + 14 * len(card.operations.get("death", ()))
        for keyword in card.keywords:
            score += _LATER_KEYWORDS.get(keyword, 0)
    wall = sum([creature.health for creature in enemy.board if "guard" in cards[creature.card].keywords])
    health = enemy.health + enemy.block
    return score + (110 if seat == state.active else 45) * min(health, max(0, force - wall)) // health


def kept_for_later(card: Card) -> int:
    """What is lost by spending this card now, beyond the card itself."""
    if card.kind == "creature":
        return 0
    for operation in card.operations.get("play", ()):
        if isinstance(operation, (Damage, Destroy)) and operation.to.enemies:
            return _ANSWER * card.cost // 3
    return 0


def appeal(state: State, id: int) -> int:
    """How much the active seat wants a card in hand: as dear as it can soon pay for, or early ramp."""
    if id == HIDDEN:
        return 0
    card, soon = state.options.cards[id], state.capacity(state.active) + 1
    if card.kind == "resource":
        return 2 * (state.options.ruleset.max_capacity - 2 - soon)
    cost = card.cost + card.energy
    score = min(cost, soon) - 2 * max(0, cost - soon)
    if card.kind == "creature":
        score += 2
    return score - 1 if card.needs else score


def reach(state: State) -> int:
    """The most that the active seat's attacks and cards could still do to the opponent this turn."""
    side, cards = state.sides[state.active], state.options.cards
    ready = [state.attack_of(creature) for creature in side.board if creature.status == "ready"]
    total = sum(ready)
    if state.phase != "play":
        return total
    attackers = len(ready) + 1  # one more may arrive with haste
    for id in side.hand:
        if id == HIDDEN:
            continue
        card = cards[id]
        if "haste" in card.keywords:
            total += card.stats[0] + state.law.attack
        for aura in card.auras:
            if isinstance(aura, AttackBonus):
                total += aura.amount * attackers
        for operation in card.operations.get("play", ()):
            if isinstance(operation, Damage) and operation.to.opponent:
                total += operation.amount
            elif isinstance(operation, Boost):
                total += operation.amount if operation.to.chosen else operation.amount * attackers
    return total
