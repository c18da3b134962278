"""The order in which things happen in a move, and where each trigger fires."""

from game.rules.leaf_crown import events
from game.rules.leaf_crown.interpreter import fire, use_powers
from game.rules.leaf_crown.model import Action, Play
from game.rules.leaf_crown.turn import Turn
from game.rules.leaf_crown.vocabulary import Trigger


def make(turn: Turn, action: Action) -> None:
    """All of a move that can be foreseen: everything but the next royal and the refill."""
    turn.choose(action.cards)
    if isinstance(action, Play):
        _attack(turn, action.cards)
    else:
        _discard(turn)


def summon(turn: Turn, royal: int) -> None:
    turn.face(royal)
    turn.health = turn.enemy.health
    turn.report(events.RoyalArrived, royal, turn.health, turn.royals_left)
    fire(turn, Trigger.ARRIVE)


def refill(turn: Turn) -> None:
    is_defending = turn.owed and turn.hand
    if not turn.won and not is_defending:
        turn.draw(turn.ruleset.hand_size, by_effect=False)


def _attack(turn: Turn, cards: tuple[int, ...]) -> None:
    meter_multiplier = turn.ruleset.meter_multiplier(turn.meter)
    turn.table = turn.chosen
    turn.damage = turn.combo.value
    turn.report(events.Played, cards, turn.combo.name)
    fire(turn, Trigger.PLAY)
    use_powers(turn)
    _hit(turn)
    _score(turn, meter_multiplier)
    if turn.health:
        _strike_back(turn)
    else:
        _fell(turn)


def _hit(turn: Turn) -> None:
    turn.overkill = max(0, turn.damage - turn.health)
    turn.health = max(0, turn.health - turn.damage)
    turn.discards += turn.table
    turn.report(events.Struck, turn.table, turn.damage, turn.health)
    turn.table = ()


def _score(turn: Turn, meter_multiplier: int) -> None:
    combo = turn.combo
    exact = max(1, combo.value) * turn.ruleset.chips_per_value * combo.multiplier * meter_multiplier
    turn.chips = (exact + 5_000) // 10_000  # two factors in hundredths; halves round up
    turn.points = turn.chips + turn.damage * turn.ruleset.points_per_damage
    turn.score += turn.points
    turn.shift_meter(combo.meter)
    turn.report(events.Scored, combo.name, combo.multiplier, turn.points, turn.score, turn.meter)


def _fell(turn: Turn) -> None:
    turn.fell = True
    turn.royals_left -= 1
    turn.bounty = turn.enemy.health * turn.ruleset.bounty_per_health
    turn.score += turn.bounty
    turn.shift_meter(-turn.ruleset.defeat_cooling)
    turn.report(events.RoyalFell, turn.royal, turn.bounty, turn.score, turn.meter, turn.royals_left)
    fire(turn, Trigger.FELL)


def _strike_back(turn: Turn) -> None:
    turn.attack = turn.enemy.attack
    fire(turn, Trigger.BLOW)
    turn.absorbed = min(turn.attack, turn.shield)
    turn.owed = turn.attack - turn.absorbed
    turn.report(events.StruckBack, turn.attack, turn.absorbed, turn.owed)
    fire(turn, Trigger.BLOCK)


def _discard(turn: Turn) -> None:
    turn.discards += turn.chosen
    if turn.owed:
        turn.owed = max(0, turn.owed - turn.combo.value)
        turn.report(events.Defended, turn.chosen, turn.combo.value, turn.owed)
        fire(turn, Trigger.DEFEND)
    else:
        cooled = min(turn.meter, turn.ruleset.discard_cooling)
        turn.meter -= cooled
        turn.report(events.Discarded, turn.chosen, turn.meter, cooled)
        fire(turn, Trigger.DISCARD)
