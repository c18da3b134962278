"""Carries out the vocabulary of `effects`. No step knows which trigger led to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from game.rules.clash import effects as fx
from game.rules.clash import events as e
from game.rules.clash.model import HIDDEN, Creature, State, altered, owner
from game.rules.clash.resolution import Resolution

Duel: TypeAlias = Resolution[State]


@dataclass(slots=True)
class Source:
    """The card whose ability it is, the seat that it acts for, and the target chosen as it was played."""

    card: int
    seat: int
    target: int | None = None


def holds(state: State, condition: fx.Condition, seat: int, card: int) -> bool:
    match condition:
        case fx.Controls():
            return len(state.selected(condition.among, seat, card)) >= condition.count
        case fx.HasDiscarded():
            return state.discarded and seat == state.active
        case fx.HealthAtMost():
            return state.sides[seat].health <= condition.health
        case fx.Unspent():
            return state.sides[seat].pool >= condition.resources


def run(duel: Duel, ability: fx.Ability, source: Source, is_told: bool = False) -> None:
    if ability.condition is None or holds(duel.state, ability.condition, source.seat, source.card):
        if is_told:
            duel.tell(e.Triggered, source.card, source.seat)
        for operation in ability.operations:
            STEPS[type(operation)](duel, operation, source)


def run_triggered(duel: Duel) -> None:
    """Remove the dead and run what has been triggered, oldest first, until nothing more follows."""
    while duel.someone_died or duel.pending:
        if duel.someone_died:
            duel.remove_dead()
        batch = duel.pending
        duel.pending = []
        for ability, seat, card in batch:
            run(duel, ability, Source(card, seat), duel.ruleset.tells_triggers)


def _creatures(duel: Duel, selector: fx.Selector, source: Source) -> list[Creature]:
    """Those that are dying are past help or harm."""
    state = duel.state
    if selector.chosen:
        target = None if source.target is None else state.creature(source.target)
        return [target] if target and target.health else []
    if not selector.has_creatures:
        return []
    living = [each for each in state.selected(selector, source.seat, source.card) if each.health]
    if selector.only and living:
        pick = min if selector.only == "weakest" else max
        return [pick(living, key=lambda each: (each.attack, each.health))]
    return living


def _players(selector: fx.Selector, source: Source) -> list[int]:
    if selector.chosen and source.target is not None:
        return []
    seats = [1 - source.seat] if selector.opponent else []
    return [*seats, source.seat] if selector.you else seats


def _damage(duel: Duel, damage: fx.Damage, source: Source) -> None:
    for creature in _creatures(duel, damage.to, source):
        duel.wound(creature, damage.amount)
    for seat in _players(damage.to, source):
        duel.hurt(seat, damage.amount, by=source.seat)


def _damage_for_each(duel: Duel, damage: fx.DamageForEach, source: Source) -> None:
    side = duel.sides[source.seat]
    counts = {"creatures": len(side.board), "resources": side.pool, "charge": side.energy}
    if amount := counts[damage.measure]:
        _damage(duel, fx.Damage(amount, damage.to), source)


def _heal(duel: Duel, heal: fx.Heal, source: Source) -> None:
    for creature in _creatures(duel, heal.to, source):
        if amount := min(heal.amount, creature.defence - creature.health):
            mended = altered(creature, health=creature.health + amount)
            duel.put(mended)
            duel.tell(e.Mended, mended, amount)
    for seat in _players(heal.to, source):
        duel.heal(seat, heal.amount)


def _boost(duel: Duel, boost: fx.Boost, source: Source) -> None:
    for creature in _creatures(duel, boost.to, source):
        _grow(duel, creature, boost.amount)


def _grow(duel: Duel, old: Creature, amount: int) -> Creature:
    amount = min(amount, duel.ruleset.max_figure - max(old.attack, old.defence))
    new = altered(old, attack=old.attack + amount, health=old.health + amount, defence=old.defence + amount)
    duel.put(new)
    if duel.events is not None:  # bots have no use for the attack with auras
        duel.tell(e.Boosted, new, amount, duel.state.attack_of(new))
    return new


def _refit(duel: Duel, refit: fx.Refit, source: Source) -> None:
    for creature in _creatures(duel, refit.to, source):
        duel.tell(e.Upgraded, _grow(duel, creature, 1))
        duel.trigger("upgrade", creature.card, owner(creature.card))


def _give_shield(duel: Duel, shield: fx.GiveShield, source: Source) -> None:
    for creature in _creatures(duel, shield.to, source):
        if not creature.shielded:
            shielded = altered(creature, shielded=True)
            duel.put(shielded)
            duel.tell(e.Shielded, shielded)


def _destroy(duel: Duel, destroy: fx.Destroy, source: Source) -> None:
    for creature in _creatures(duel, destroy.to, source):
        duel.put(altered(creature, health=0))


def _block(duel: Duel, block: fx.Block, source: Source) -> None:
    total = duel.capped(duel.sides[source.seat].block + block.amount)
    duel.change_side(source.seat, block=total)
    duel.tell(e.Braced, source.seat, block.amount, total)


def _draw(duel: Duel, draw: fx.Draw, source: Source) -> None:
    for _ in range(draw.amount):
        duel.draw(source.seat)


def _refund(duel: Duel, refund: fx.Refund, source: Source) -> None:
    total = duel.capped(duel.sides[source.seat].refund + refund.amount)
    duel.change_side(source.seat, refund=total)
    duel.tell(e.Promised, source.seat, total)


def _gain(duel: Duel, gain: fx.Gain, source: Source) -> None:
    pool = duel.capped(duel.sides[source.seat].pool + gain.amount)
    duel.change_side(source.seat, pool=pool)
    duel.tell(e.Funded, source.seat, gain.amount, pool)


def _charge(duel: Duel, charge: fx.Charge, source: Source) -> None:
    side = duel.sides[source.seat]
    if amount := min(charge.amount, duel.ruleset.max_energy - side.energy):
        duel.change_side(source.seat, energy=side.energy + amount)
        duel.tell(e.Charged, source.seat, amount, side.energy)


def _plunder(duel: Duel, _: fx.Plunder, source: Source) -> None:
    seat = source.seat
    side, victim = duel.sides[seat], duel.sides[1 - seat]
    if not victim.deck or len(side.made) >= duel.ruleset.max_made:
        return
    top = victim.deck[0]
    # An id names its owner, so the taker gets a copy. A view cannot tell of what.
    copy = HIDDEN if top == HIDDEN else duel.cards.made_id(duel.cards[top].id, seat, len(side.made))
    duel.change_side(1 - seat, deck=victim.deck[1:], discards=(*victim.discards, top))
    duel.change_side(seat, hand=(*side.hand, copy), made=(*side.made, copy))
    duel.tell(e.Plundered, seat, copy)


def _jettison(duel: Duel, _: fx.Jettison, source: Source) -> None:
    seat = source.seat
    seen = duel.before.sides[seat].hand
    if held := [card for card in duel.sides[seat].hand if card != HIDDEN and card in seen]:
        card = min(held, key=duel.state.price)
        _lose(duel, seat, card)
        duel.trigger("discard", card, seat)
        duel.trigger_board("any_discard", seat)


def _ramp(duel: Duel, _: fx.Ramp, source: Source) -> None:
    side = duel.sides[source.seat]
    duel.change_side(source.seat, ramp=(*side.ramp, source.card), pool=duel.capped(side.pool + 1))
    duel.tell(e.Ramped, source.seat, source.card, side.pool)


def _force_discard(duel: Duel, discard: fx.ForceDiscard, source: Source) -> None:
    # Only a card that the mover could see may trigger, or no preview could be exact.
    seen = duel.before.sides[duel.before.active].hand
    for seat in _players(discard.to, source):
        for card in duel.sides[seat].hand[:1]:
            _lose(duel, seat, card)
            if card in seen and seat == duel.state.active:
                duel.trigger("discard", card, seat)


def _lose(duel: Duel, seat: int, card: int) -> None:
    duel.take_from_hand(seat, card)
    duel.add_to_discards(seat, card)
    duel.tell(e.Lost, seat, card)


def _summon(duel: Duel, summon: fx.Summon, source: Source) -> None:
    has_room = len(duel.sides[source.seat].board) < duel.ruleset.board_limit
    if has_room and (card := duel.make(summon.card.id, source.seat)):
        duel.summon(card, made=True)


def _add_to_hand(duel: Duel, operation: fx.MakesCard, source: Source) -> None:
    if card := duel.make(operation.card.id, source.seat):
        duel.change_side(source.seat, hand=(*duel.sides[source.seat].hand, card))
        duel.tell(e.Gained, card)


def _transform(duel: Duel, transform: fx.Transform, source: Source) -> None:
    for old in _creatures(duel, transform.to, source):
        if card := duel.make(transform.card.id, owner(old.card)):
            new = altered(duel.new_creature(card), status=old.status)
            duel.put(new, in_place_of=old.card)
            duel.add_to_discards(owner(old.card), old.card)
            duel.tell(e.Transformed, old.card, new)


def _upgrade(duel: Duel, upgrade: fx.Upgrade, source: Source) -> None:
    for card in duel.sides[source.seat].hand:
        if card != HIDDEN and duel.cards[card].id == upgrade.replacing.id:
            _lose(duel, source.seat, card)
            _add_to_hand(duel, upgrade, source)


STEPS: dict[type[fx.Operation], Callable[[Duel, Any, Source], None]] = {
    fx.Damage: _damage,
    fx.DamageForEach: _damage_for_each,
    fx.Heal: _heal,
    fx.Refit: _refit,
    fx.GiveShield: _give_shield,
    fx.Gain: _gain,
    fx.Charge: _charge,
    fx.Plunder: _plunder,
    fx.Jettison: _jettison,
    fx.Boost: _boost,
    fx.Destroy: _destroy,
    fx.Block: _block,
    fx.Draw: _draw,
    fx.Refund: _refund,
    fx.Ramp: _ramp,
    fx.ForceDiscard: _force_discard,
    fx.Summon: _summon,
    fx.AddToHand: _add_to_hand,
    fx.Transform: _transform,
    fx.Upgrade: _upgrade,
}
