"""The order in which things happen in a move, and where each trigger fires."""

from game.rules.leaf_crown import events
from game.rules.leaf_crown.interpreter import fire, run, use_powers
from game.rules.leaf_crown.model import Action, Attack, Bloom, Discard, Graft, Play, Take
from game.rules.leaf_crown.operations import Pile
from game.rules.leaf_crown.turn import Turn
from game.rules.leaf_crown.vocabulary import Trigger


def make(turn: Turn, action: Action) -> None:
    """All of a move that can be foreseen: all but a rest, the next royal, the refill and an offer."""
    match action:
        case Play() | Bloom():
            _attack(turn, action)
        case Discard():
            _discard(turn, action.cards)
        case Take():
            _take(turn, action.heirloom)
        case Graft():
            _graft(turn, action.card)


def summon(turn: Turn, royal: int) -> None:
    turn.face(royal)
    turn.health = turn.enemy.health
    turn.report(events.RoyalArrived, royal, turn.health, turn.royals_left)
    fire(turn, Trigger.ARRIVE)


def refill(turn: Turn) -> None:
    is_defending = turn.owed and turn.hand
    if not turn.won and not is_defending:
        turn.draw(turn.ruleset.hand_size, by_effect=False)


def _attack(turn: Turn, attack: Attack) -> None:
    turn.choose(attack.cards)
    for ally in turn.recruits:
        if ally.card in turn.chosen:
            turn.gifts += turn.ruleset.royals[ally.royal].gifts
    meter_multiplier = turn.ruleset.meter_multiplier(turn.meter)
    turn.table = turn.chosen
    turn.damage = turn.combo.value
    turn.report(events.Played, attack.cards, turn.combo.name)
    if isinstance(attack, Bloom):
        _bloom(turn)
    fire(turn, Trigger.PLAY)
    use_powers(turn)
    _hit(turn)
    _score(turn, meter_multiplier)
    if turn.health:
        _strike_back(turn)
    else:
        _fell(turn)


def _bloom(turn: Turn) -> None:
    turn.meter = 0
    turn.report(events.Bloomed, turn.meter)
    if turn.ruleset.bloom:
        run(turn, turn.ruleset.bloom)
    fire(turn, Trigger.BLOOM)


def _hit(turn: Turn) -> None:
    dealt = min(turn.damage, turn.health)
    turn.overkill = turn.damage - dealt
    turn.health -= dealt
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
    turn.attack = turn.ruleset.blow(turn.royal, turn.rounds)
    fire(turn, Trigger.BLOW)
    turn.absorbed = 0 if turn.pierced else min(turn.attack, turn.shield)
    turn.owed = turn.attack - turn.absorbed
    turn.report(events.StruckBack, turn.attack, turn.absorbed, turn.owed)
    fire(turn, Trigger.BLOCK)
    if turn.enemy.intents:
        turn.rounds += 1
        turn.report(events.Intended, turn.rounds)


def _discard(turn: Turn, cards: tuple[int, ...]) -> None:
    turn.choose(cards)
    turn.discards += turn.chosen
    if turn.owed:
        turn.unpaid = turn.owed - turn.combo.value
        turn.owed = max(0, turn.unpaid)
        turn.report(events.Defended, turn.chosen, turn.combo.value, turn.owed)
        fire(turn, Trigger.DEFEND)
    else:
        cooled = min(turn.meter, turn.ruleset.discard_cooling)
        turn.meter -= cooled
        turn.report(events.Discarded, turn.chosen, turn.meter, cooled)
        fire(turn, Trigger.DISCARD)


def _take(turn: Turn, heirloom: str) -> None:
    turn.offer = ()
    turn.heirlooms += (heirloom,)
    turn.report(events.Took, heirloom)


def _graft(turn: Turn, card: int) -> None:
    turn.offer = ()
    turn.report(events.Grafted, card)
    for _ in range(turn.ruleset.graft_size):
        turn.make_card(*turn.faces[card], Pile.DECK)
