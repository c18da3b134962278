"""The table while one move resolves: what each effect does to it."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

from game.rules.clash import events as e
from game.rules.clash.cards import Aim, Effect
from game.rules.clash.model import HEALTH, SPAN, Creature, State, altered

P = ParamSpec("P")
Position = TypeVar("Position", bound=State)


class Table(Generic[Position]):
    """`sides` runs ahead of `state.sides` until `settled` is called. With no `events`, none are made."""

    __slots__ = ("cards", "events", "sides", "state")

    def __init__(self, state: Position, events: list[e.Event] | None) -> None:
        self.state, self.sides, self.cards, self.events = state, [*state.sides], state.options.cards, events

    def settled(self) -> Position:
        self.state = altered(self.state, sides=(self.sides[0], self.sides[1]))
        return self.state

    def tell(self, event: Callable[P, e.Event], *facts: P.args, **named: P.kwargs) -> None:
        if self.events is not None:
            self.events.append(event(*facts, **named))

    def resolve(self, effect: Effect, seat: int, source: int, target: int | None = None) -> None:
        verb, amount, aim = effect
        side = self.sides[seat]
        match verb:
            case "damage":
                for creature in self._aimed_at(aim, seat, source, target):
                    self.wound(creature, amount)
                if aim in ("opponent", "everyone") or (aim == "enemy" and target is None):
                    self.hurt(1 - seat, amount, seat)
                if aim in ("you", "everyone"):
                    self.hurt(seat, amount, seat)
            case "draw":
                for _ in range(amount):
                    self.draw(seat)
            case "heal":
                self.heal(seat, amount)
            case "block":
                self.sides[seat] = altered(side, block=side.block + amount)
                self.tell(e.Braced, seat, amount, side.block + amount)
            case "ramp":
                self.sides[seat] = altered(side, ramp=(*side.ramp, source), pool=side.pool + amount)
                self.tell(e.Ramped, seat, source, side.pool + amount)
            case "refund":
                self.sides[seat] = altered(side, refund=side.refund + amount)
                self.tell(e.Promised, seat, side.refund + amount)
            case "boost":
                for old in self._aimed_at(aim, seat, source, target):
                    attack, health, defence = old.attack + amount, old.health + amount, old.defence + amount
                    new = self.put(altered(old, attack=attack, health=health, defence=defence))
                    self.tell(e.Boosted, new, amount)
            case "destroy":
                for creature in self._aimed_at(aim, seat, source, target):
                    self.put(altered(creature, health=0))

    def _aimed_at(self, aim: Aim, seat: int, source: int, target: int | None) -> list[Creature]:
        """A creature's own effects pass it by."""
        ours, theirs = self.sides[seat].board, self.sides[1 - seat].board
        match aim:
            case "you" | "opponent":
                return []
            case "enemy_creatures":
                return [*theirs]
            case "allies":
                return [creature for creature in ours if creature.card != source]
            case "everyone":
                return [creature for creature in theirs + ours if creature.card != source]
        return [creature for creature in theirs + ours if creature.card == target]

    def draw(self, seat: int) -> None:
        side = self.sides[seat]
        if side.deck:
            self.sides[seat] = altered(side, deck=side.deck[1:], hand=(*side.hand, side.deck[0]))
            self.tell(e.Drew, seat, side.deck[0])

    def heal(self, seat: int, amount: int) -> None:
        side = self.sides[seat]
        if (amount := min(amount, HEALTH - side.health)) > 0:
            self.sides[seat] = altered(side, health=side.health + amount)
            self.tell(e.Healed, seat, amount, side.health + amount)

    def hurt(self, seat: int, amount: int, by: int) -> int:
        """Damage a player, and say how much got through."""
        side, other = self.sides[seat], self.sides[1 - seat]
        blocked = min(side.block, amount)
        amount -= blocked
        self.sides[seat] = altered(side, block=side.block - blocked, health=side.health - amount)
        if by != seat:
            self.sides[by] = other = altered(other, dealt=other.dealt + amount)
        self.tell(e.Hurt, seat, amount, blocked, side.health - amount, other.dealt)
        return amount

    def wound(self, creature: Creature, amount: int, deadly: bool = False) -> int:
        """Damage a creature, and say how much got through."""
        if creature.shielded:
            amount, creature = 0, altered(creature, shielded=False)
        else:
            creature = altered(creature, health=0 if deadly else max(0, creature.health - amount))
        self.tell(e.Wounded, self.put(creature), amount)
        return amount

    def put(self, creature: Creature) -> Creature:
        """Swap a creature on the board for its changed self."""
        card = creature.card
        side = self.sides[card // SPAN]
        board = tuple([creature if other.card == card else other for other in side.board])
        self.sides[card // SPAN] = altered(side, board=board)
        return creature

    def discard(self, card: int) -> None:
        side = self.sides[card // SPAN]
        self.sides[card // SPAN] = altered(side, discards=(*side.discards, card))

    def bury(self) -> None:
        """The fallen leave together, and only then do their last effects resolve."""
        while fallen := [one.card for side in self.sides for one in side.board if one.health <= 0]:
            for card in fallen:
                side = self.sides[card // SPAN]
                board = tuple([one for one in side.board if one.card != card])
                self.sides[card // SPAN] = altered(side, board=board, discards=(*side.discards, card))
                self.tell(e.Died, card)
            for card in fallen:
                for effect in self.cards[card].on_death:
                    self.resolve(effect, card // SPAN, card)
