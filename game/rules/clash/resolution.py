"""A duel while one move resolves: the small steps that every move and every effect is made of."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from game.rules.clash import events as e
from game.rules.clash.changes import Change, side_change
from game.rules.clash.effects import Ability, Trigger
from game.rules.clash.model import Creature, State, View, altered, owner

P = ParamSpec("P")
Position_co = TypeVar("Position_co", bound=State, covariant=True)


class Pending(NamedTuple):
    """An ability that has been triggered, and waits its turn."""

    ability: Ability
    seat: int
    source: int


class Resolution(Generic[Position_co]):
    """`state` is a private copy that is changed in place, which is much faster than a copy for each step.

    Change it only through `change` and `change_side`. They note each change, and the next event carries
    it. With no `events`, as when a bot tries a move, nothing is noted. Nor is it for a move that is tried
    on a view, whose draws are hidden.
    """

    __slots__ = (
        "_changes",
        "before",
        "cards",
        "chain",
        "events",
        "pending",
        "ruleset",
        "sides",
        "someone_died",
        "state",
    )

    def __init__(self, state: Position_co, events: list[e.Event] | None) -> None:
        self.before = state
        self.sides = altered(state.sides[0]), altered(state.sides[1])
        self.state = altered(state, sides=self.sides)
        self.cards = state.options.cards
        self.ruleset = state.options.ruleset
        self.events = events
        self.pending: list[Pending] = []
        self.someone_died = False  # and is still on the board
        self.chain = 0  # abilities triggered so far
        is_noted = events is not None and not isinstance(state, View)
        self._changes: list[Change] | None = [] if is_noted else None

    def change(self, **fields: Any) -> None:
        if self._changes is not None:
            self._changes.append((None, fields))
        self.state.__dict__.update(fields)

    def change_side(self, seat: int, **fields: Any) -> None:
        if self._changes is not None:
            self._changes.append(side_change(seat, self.sides[seat], fields))
        self.sides[seat].__dict__.update(fields)

    def tell(self, kind: Callable[P, e.Event], *facts: P.args, **named: P.kwargs) -> None:
        """Make an event, which carries all that has changed since the last one."""
        if self.events is not None:
            self.events.append(kind(*facts, **named))
            self.finish()

    def finish(self) -> Position_co:
        """Give the latest event any changes that none carries yet."""
        if self._changes and self.events:
            event = self.events[-1]
            event.__dict__["changes"] = (*event.changes, *self._changes)
            self._changes.clear()
        return self.state

    def trigger(self, trigger: Trigger, card: int, seat: int) -> None:
        """Queue one card's abilities. Those beyond the ruleset's longest chain never happen."""
        for ability in self.cards[card].by_trigger.get(trigger, ()):
            if self.chain < self.ruleset.max_chain:
                self.chain += 1
                self.pending.append(Pending(ability, seat, card))

    def trigger_board(self, trigger: Trigger, seat: int, but: int | None = None) -> None:
        if trigger in self.ruleset.creature_triggers:
            side, cards = self.sides[seat], self.cards
            for creature in side.board:
                if creature.card != but and trigger in cards[creature.card].by_trigger:
                    self.trigger(trigger, creature.card, seat)
            for rule in side.rules:
                if trigger in cards[rule].by_trigger:
                    self.trigger(trigger, rule, seat)

    def capped(self, figure: int) -> int:
        return min(figure, self.ruleset.max_figure)

    def draw(self, seat: int) -> None:
        side = self.sides[seat]
        if side.deck:
            card = side.deck[0]
            self.change_side(seat, deck=side.deck[1:], hand=(*side.hand, card))
            self.tell(e.Drew, seat, card)
        elif self.ruleset.exhaustion:
            self.tell(e.Exhausted, seat)
            self.hurt(seat, self.ruleset.exhaustion, by=seat)

    def heal(self, seat: int, amount: int) -> None:
        side = self.sides[seat]
        amount = min(amount, side.max_health - side.health)
        if amount > 0:
            self.change_side(seat, health=side.health + amount)
            self.tell(e.Healed, seat, amount, side.health)

    def hurt(self, seat: int, amount: int, by: int) -> int:
        """Damage a player, and say how much got through."""
        side, other = self.sides[seat], self.sides[1 - seat]
        blocked = min(side.block, amount)
        amount = min(amount - blocked, side.health + self.ruleset.max_figure)
        self.change_side(seat, block=side.block - blocked, health=side.health - amount)
        if by != seat:
            self.change_side(by, dealt=other.dealt + amount)
        self.tell(e.Hurt, seat, amount, blocked, side.health, other.dealt)
        return amount

    def wound(self, creature: Creature, amount: int, deadly: bool = False) -> int:
        """Damage a creature, and say how much got through."""
        if creature.shielded:
            amount = 0
            creature = altered(creature, shielded=False)
        else:
            creature = altered(creature, health=0 if deadly else max(0, creature.health - amount))
        self.put(creature)
        self.tell(e.Wounded, creature, amount)
        if amount and creature.health:
            self.trigger("wound", creature.card, owner(creature.card))
        return amount

    def put(self, creature: Creature, in_place_of: int | None = None) -> None:
        """Swap a creature on the board for its changed self, or for another."""
        card = creature.card if in_place_of is None else in_place_of
        seat = owner(card)
        board = [creature if other.card == card else other for other in self.sides[seat].board]
        self.change_side(seat, board=tuple(board))
        if not creature.health:
            self.someone_died = True

    def new_creature(self, id: int) -> Creature:
        card = self.cards[id]
        attack, defence = card.stats
        shielded = "shield" in card.keywords
        hasty = "haste" in card.keywords
        return Creature(id, attack, defence, defence, shielded, "ready" if hasty else "resting")

    def summon(self, card: int, made: bool = False) -> None:
        seat, creature = owner(card), self.new_creature(card)
        self.change_side(seat, board=(*self.sides[seat].board, creature))
        self.tell(e.Summoned, creature, made)
        self.trigger_board("ally_arrival", seat, but=card)

    def make(self, card_id: str, seat: int) -> int | None:
        """The id of a new card, which the caller must put somewhere. None once a side has had too many."""
        made = self.sides[seat].made
        if len(made) >= self.ruleset.max_made:
            return None
        card = self.cards.made_id(card_id, seat, len(made))
        self.change_side(seat, made=(*made, card))
        return card

    def take_from_hand(self, seat: int, card: int) -> None:
        self.change_side(seat, hand=without(self.sides[seat].hand, card))

    def add_to_discards(self, seat: int, card: int) -> None:
        self.change_side(seat, discards=(*self.sides[seat].discards, card))

    def remove_dead(self) -> None:
        """The dead leave together, and only then are their abilities triggered."""
        self.someone_died = False
        dead = [one.card for side in self.sides for one in side.board if one.health <= 0]
        for card in dead:
            seat = owner(card)
            side = self.sides[seat]
            board = [one for one in side.board if one.card != card]
            self.change_side(seat, board=tuple(board), discards=(*side.discards, card))
            self.tell(e.Died, card)
        for card in dead:
            self.trigger("death", card, owner(card))
            self.trigger_board("ally_death", owner(card))


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
