"""How good a position is for one seat, in tenths of a point of attack. No card is known by name."""

from game.rules.clash.cards import Card, Keyword
from game.rules.clash.model import HAND_LIMIT, HEALTH, HIDDEN, MATCH, MAX_CAPACITY, Side, State

WON = 10_000

# The last points of health are worth the most.
_HEALTH = [sum(5 + 40 // (point + 3) for point in range(health)) for health in range(HEALTH + 1)]
_KEYWORDS: dict[Keyword, int] = {"guard": 5, "haste": 0, "shield": 0, "drain": 8, "deadly": 16}
_CARD = 17
_ANSWER = 14  # what removal is worth in hand beyond any other card, so that it waits for a real threat


def judge(state: State, seat: int) -> int:
    if state.ending:
        return 0 if state.ending.winner is None else WON if state.ending.winner == seat else -WON
    ours, theirs = state.sides[seat], state.sides[1 - seat]
    return _standing(state, ours, theirs) - _standing(state, theirs, ours)


def _standing(state: State, side: Side, enemy: Side) -> int:
    cards = state.options.cards
    score = _HEALTH[side.health] + _CARD * min(len(side.hand), HAND_LIMIT) + 3 * side.refund + 3 * side.energy
    for creature in side.board:
        score += 6 + 10 * creature.attack + 7 * creature.health
        if creature.shielded:
            score += 6 + 4 * creature.attack
        for keyword in cards[creature.card].keywords:
            score += _KEYWORDS[keyword]
    if side.ramp:
        score += len(side.ramp) * (_CARD + 2 + 2 * max(0, MAX_CAPACITY - state.round))
    if side.block:
        score += 4 * min(side.block, sum([creature.attack for creature in enemy.board]))
    if state.mode == "collection":
        progress = sum(side.sigils) + MATCH * side.matches
        score += progress * progress * 2 // state.options.collection_target
    elif state.mode == "sudden_death":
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
    score = min(len(side.hand), HAND_LIMIT) * (5 * min(state.round, 7) // 2 - 4) - 4 * side.health
    score += len(side.ramp) * (2 * max(0, MAX_CAPACITY - state.round) - 10)
    score += 6 * (side.pool if seat != state.active else max(0, side.pool - state.capacity(seat)))
    force = 0
    for creature in side.board:
        card = cards[creature.card]
        force += creature.attack
        score += 2 * creature.health - 2 * creature.attack - 10 + 14 * len(card.on_death)
        score += 25 * ("deadly" in card.keywords) + 10 * ("drain" in card.keywords)
    wall = sum([creature.health for creature in enemy.board if "guard" in cards[creature.card].keywords])
    health = enemy.health + enemy.block
    return score + (110 if seat == state.active else 45) * min(health, max(0, force - wall)) // health


def kept_for_later(card: Card) -> int:
    """What is lost by spending this card now, beyond the card itself."""
    if card.kind == "creature":
        return 0
    answers = [effect for effect in card.on_play if effect.verb in ("damage", "destroy")]
    return _ANSWER * card.cost // 3 if any(effect.aim != "opponent" for effect in answers) else 0


def appeal(state: State, id: int) -> int:
    """How much the active seat wants a card in hand: as dear as it can soon pay for, or early ramp."""
    if id == HIDDEN:
        return 0
    card, soon = state.options.cards[id], state.capacity(state.active) + 1
    if card.kind == "resource":
        return 2 * (MAX_CAPACITY - 2 - soon)
    cost = card.cost + card.energy
    return min(cost, soon) - 2 * max(0, cost - soon) + 2 * (card.kind == "creature") - bool(card.needs)


def reach(state: State) -> int:
    """No less than the damage that the active seat could still do to the opponent this turn."""
    side, bonus = state.sides[state.active], state.law.attack
    ready = [creature.attack + bonus for creature in side.board if creature.status == "ready"]
    total = sum(ready)
    if state.phase == "play":
        for id in side.hand:
            if id == HIDDEN:
                continue
            card = state.options.cards[id]
            total += card.stats[0] + bonus if "haste" in card.keywords else 0
            total += card.law.attack * (len(ready) + 1) if card.law else 0
            for verb, amount, aim in card.on_play:
                if verb == "damage" and aim in ("opponent", "enemy", "everyone"):
                    total += amount
                elif verb == "boost":
                    total += amount * (len(ready) + 1 if aim == "allies" else 1)
    return total
