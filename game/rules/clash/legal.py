"""Which moves are legal, and the reason in words when one is not."""

from collections.abc import Iterator
from itertools import combinations

from game.rules.clash import gauntlet
from game.rules.clash.effects import Selector, Summon
from game.rules.clash.interpreter import holds
from game.rules.clash.model import (
    HIDDEN,
    Action,
    Attack,
    Discard,
    EndTurn,
    Mulligan,
    Pick,
    Play,
    Reward,
    SetMode,
    SetResources,
    State,
    UsePower,
    View,
)

END_TURN = EndTurn()
_CHOOSE_AN_ENEMY = "Choose the opponent or an enemy creature."


def check(view: View, action: Action) -> str | None:
    if view.seat != view.active and not view.is_over:
        return "Wait for your turn."
    return refusal(view, action)


def actions(view: View) -> Iterator[Action]:
    """Every move of play. `SetMode` and `SetResources` change the game itself, and are not listed."""
    if view.seat == view.active:
        yield from moves(view)


def refusal(state: State, action: Action) -> str | None:
    """Why the active seat may not do this."""
    side, ruleset = state.sides[state.active], state.options.ruleset
    if state.is_over:
        return "The duel is over."
    if state.phase == "reward" or isinstance(action, Reward):
        return gauntlet.refusal(state, action)
    match action:
        case SetMode() | SetResources() if not ruleset.is_adjustable:
            return "Only a Classic duel can change its rules in play."
        case Mulligan(cards):
            return _mulligan_refusal(state, cards)
        case _ if state.phase == "mulligan":
            return "Choose your opening hand first."
        case SetMode(mode):
            if mode not in ruleset.win_modes:
                return "There is no such win mode."
            return f"The win mode is already {state.win_mode.name}." if mode == state.mode else None
        case SetResources(amount):
            allowed = ruleset.starting_resources
            if amount not in allowed:
                return f"Starting resources run from {allowed[0]} to {allowed[-1]}."
            return f"Starting resources are already {amount}." if amount == state.starting_resources else None
        case Pick(card):
            return None if card in side.offer else "That card is not on offer."
        case _ if state.phase == "draw":
            return "Pick a card first."
        case Discard(card):
            if state.phase != "end":
                return f"You discard only when a turn ends with more than {ruleset.hand_limit} cards."
            return None if card in side.hand else "That card is not in your hand."
        case _ if state.phase == "end":
            return f"Discard down to {ruleset.hand_limit} cards first."
        case Play():
            return _play_refusal(state, action)
        case Attack():
            return _attack_refusal(state, action)
        case UsePower(target):
            return power_refusal(state) or _power_target_refusal(state, target)
        case EndTurn():
            return None
    return "That is not a move in Card Clash."


def moves(state: State) -> Iterator[Action]:
    side = state.sides[state.active]
    if state.is_over:
        return
    if state.phase == "reward":
        yield from gauntlet.rewards(state)
    elif state.phase == "mulligan":
        for count in range(len(side.hand) + 1):
            yield from map(Mulligan, combinations(side.hand, count))
    elif state.phase == "draw":
        yield from map(Pick, side.offer)
    elif state.phase == "end":
        yield from map(Discard, side.hand)
    else:
        yield from plays(state)
        yield from power_uses(state)
        yield from attacks(state)
        yield END_TURN


def plays(state: State) -> Iterator[Play]:
    side, cards = state.sides[state.active], state.options.cards
    if state.phase != "play":
        return
    for id in side.hand:
        if id != HIDDEN and state.price(id) <= side.pool and not unplayable(state, id):
            can_overpay = cards[id].overpay and state.price(id, overpay=True) <= side.pool
            for target in play_targets(state, id):
                yield Play(id, target)
                if can_overpay:
                    yield Play(id, target, overpay=True)


def power_uses(state: State) -> Iterator[UsePower]:
    if not power_refusal(state):
        yield from map(UsePower, power_targets(state))


def power_targets(state: State) -> list[int | None]:
    power = state.sides[state.active].power
    return [] if power is None else play_targets(state, power)


def power_refusal(state: State) -> str | None:
    """Why the active seat cannot use its power, whatever the target."""
    side = state.sides[state.active]
    if side.power is None:
        return "You have no power in this duel."
    power = state.options.cards[side.power]
    if side.power_used:
        return "You have already used your power this turn."
    if power.cost > side.pool:
        return f"That costs {power.cost}, and you have {side.pool}."
    if power.energy > side.energy:
        return f"That takes {power.energy} charge, and you have {side.energy}."
    board_limit = state.options.ruleset.board_limit
    if len(side.board) >= board_limit and all(isinstance(each, Summon) for each in power.operations["play"]):
        return f"Your side is full: it holds {board_limit} creatures."
    return _nothing_to_aim_at(state, side.power)


def attacks(state: State) -> Iterator[Attack]:
    if ready := [one.card for one in state.sides[state.active].board if one.status == "ready"]:
        targets = attack_targets(state)
        for card in ready:
            for target in targets:
                yield Attack(card, target)


def play_targets(state: State, card: int) -> list[int | None]:
    face = state.options.cards[card]
    aim = face.aim
    if aim is None:
        return [None]
    targets: list[int | None] = [one.card for one in state.selected(aim, state.active, card)]
    if not targets and face.kind == "creature":
        return [None]  # it is still worth playing for its own sake
    return [None, *targets] if aim.opponent else targets


def attack_targets(state: State) -> list[int | None]:
    board, cards = state.sides[1 - state.active].board, state.options.cards
    guards: list[int | None] = [one.card for one in board if "guard" in cards[one.card].keywords]
    return guards or [None, *[one.card for one in board]]


def unplayable(state: State, id: int) -> str | None:
    """Why a card in the active hand cannot be played, whatever its target."""
    side, card = state.sides[state.active], state.options.cards[id]
    board_limit = state.options.ruleset.board_limit
    if state.phase == "attack":
        return "Cards come before attacks, not after."
    if state.played and state.options.cards_per_turn == "one":
        return "This duel allows one card a turn."
    if state.price(id) > side.pool:
        return f"That costs {state.price(id)}, and you have {side.pool}."
    if card.energy > side.energy:
        word = "energy" if state.options.energy else "charge"
        return f"That takes {card.energy} {word}, and you have {side.energy}."
    if card.kind == "creature" and len(side.board) >= board_limit:
        return f"Your side is full: it holds {board_limit} creatures."
    if card.needs and not holds(state, card.needs, state.active, id):
        return f"That {card.kind} needs {card.needs.words}."
    return _nothing_to_aim_at(state, id)


def _nothing_to_aim_at(state: State, id: int) -> str | None:
    aim = state.options.cards[id].aim
    if aim and not play_targets(state, id):
        return "You have no creature to target." if aim.allies else "There is no enemy creature."
    return None


def _power_target_refusal(state: State, target: int | None) -> str | None:
    power = state.sides[state.active].power
    assert power is not None
    aim = state.options.cards[power].aim
    if target in power_targets(state):
        return None
    return _wanted(aim) if aim else "Your power takes no target."


def _mulligan_refusal(state: State, cards: tuple[int, ...]) -> str | None:
    if state.phase != "mulligan":
        return "Cards are swapped only before the first turn of a Houses duel."
    if any(card not in state.sides[state.active].hand for card in cards):
        return "That card is not in your hand."
    return "A card can be swapped only once." if len(set(cards)) < len(cards) else None


def _wanted(aim: Selector | None) -> str:
    if aim is None:
        return "That card takes no target."
    if aim.tribe or (aim.allies and aim.enemies):
        return f"Choose {aim.words}."
    if aim.allies:
        return "Choose one of your creatures."
    return _CHOOSE_AN_ENEMY if aim.opponent else "Choose an enemy creature."


def _play_refusal(state: State, play: Play) -> str | None:
    side = state.sides[state.active]
    if play.card not in side.hand:
        return "That card is not in your hand."
    card = state.options.cards[play.card]
    if reason := unplayable(state, play.card):
        return reason
    if play.overpay and not card.overpay:
        return "That card has only one price."
    if (price := state.price(play.card, play.overpay)) > side.pool:
        return f"Overpaying costs {price}, and you have {side.pool}."
    return None if play.target in play_targets(state, play.card) else _wanted(card.aim)


def _attack_refusal(state: State, attack: Attack) -> str | None:
    attacker = next((one for one in state.sides[state.active].board if one.card == attack.card), None)
    if attacker is None:
        return "That is not one of your creatures."
    if attacker.status == "resting":
        return "It has just arrived, and can attack next turn."
    if attacker.status == "spent":
        return "It has already attacked this turn."
    if attack.target in attack_targets(state):
        return None
    if attack.target is None or any(one.card == attack.target for one in state.sides[1 - state.active].board):
        return "A Guard is in the way: attack it first."
    return _CHOOSE_AN_ENEMY
