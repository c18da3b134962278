"""The working copy that one move is made on, and the small changes that moves and effects are built from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ParamSpec

from game.rules.cards import Suit
from game.rules.leaf_crown import events
from game.rules.leaf_crown.combos import NO_COMBO, Combo, combo_of
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.effect import Effect
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.model import Ally, Edit, View, faces_of
from game.rules.leaf_crown.operations import Pile
from game.rules.leaf_crown.ruleset import Effects, Enemy, Ruleset
from game.rules.rng import Rng

P = ParamSpec("P")

UNSEEN = -1  # stands for each card of the deck in a preview


@dataclass(slots=True, eq=False)
class Turn:
    """Made from a view alone, it is a preview. The engine adds the real deck, a generator and a log."""

    ruleset: Ruleset
    royal: int
    enemy: Enemy
    effects: Effects
    deck: tuple[int, ...]
    held: tuple[int, ...]
    discards: tuple[int, ...]
    destroyed: tuple[int, ...]
    edits: tuple[Edit, ...]
    faces: tuple[Card, ...]
    royals_left: int
    health: int
    shield: int
    meter: int
    score: int
    owed: int
    rounds: int
    recruits: tuple[Ally, ...]
    heirlooms: tuple[str, ...]
    offer: tuple[str, ...]
    rng: Rng | None = None
    log: list[Event] | None = None

    # What the move has done so far.
    chosen: tuple[int, ...] = ()
    table: tuple[int, ...] = ()  # the cards of a play, until it hits
    fresh: tuple[int, ...] = ()  # the rest of the hand: cards that came during this move
    combo: Combo = NO_COMBO
    gifts: tuple[Effect, ...] = ()  # of the recruits in the play
    cancelled: tuple[Suit, ...] = ()
    barred: tuple[Suit, ...] = ()  # suits that would be cancelled, were they in the play
    granted: tuple[Suit, ...] = ()
    power: Suit | None = None  # the suit whose power is acting
    damage: int = 0
    chips: int = 0
    points: int = 0
    overkill: int = 0
    fell: bool = False
    bounty: int = 0
    attack: int = 0
    pierced: bool = False
    absorbed: int = 0
    unpaid: int = 0
    shielded: int = 0
    drawn: int = 0
    recovered: tuple[int, ...] = ()

    @staticmethod
    def of(view: View) -> "Turn":
        ruleset = view.ruleset
        return Turn(
            ruleset,
            view.royal,
            ruleset.royals[view.royal],
            ruleset.effects_against(view.royal, view.rounds),
            (UNSEEN,) * view.deck,
            view.hand,
            view.discards,
            view.destroyed,
            view.edits,
            view.faces,
            view.royals_left,
            view.health,
            view.shield,
            view.meter,
            view.score,
            view.owed,
            view.rounds,
            view.recruits,
            view.heirlooms,
            view.offer,
        )

    @property
    def hand(self) -> tuple[int, ...]:
        return self.held + self.fresh

    @property
    def won(self) -> bool:
        return not self.royals_left

    @property
    def earns_rest(self) -> bool:
        return self.fell and self.ruleset.rests_after(self.royals_left)

    def has_suit(self, suit: Suit) -> bool:
        """Whether the suit was played, or lends its power."""
        return suit in self.combo.suits or suit in self.granted

    def report(self, event: Callable[P, Event], *fields: P.args, **named: P.kwargs) -> None:
        """Bots make many previews, so an event is built only if there is a log to keep it."""
        if self.log is not None:
            self.log.append(event(*fields, **named))

    def face(self, royal: int) -> None:
        self.royal = royal
        self.enemy = self.ruleset.royals[royal]
        self.rounds = 0
        self.gifts = ()
        self.effects = self.ruleset.effects_against(royal, 0)

    def choose(self, cards: tuple[int, ...]) -> None:
        # Sorted, or the order in which cards were tapped would decide which of them a heart recovers.
        self.chosen = tuple(sorted(cards))
        self.held = without(self.held, cards)
        self.combo = combo_of(self.ruleset.combos, tuple([self.faces[card] for card in self.chosen]))

    def shift_meter(self, gain: int) -> None:
        if gain:
            self.meter = max(0, min(self.ruleset.full_meter, self.meter + gain))

    def add_meter(self, gain: int) -> None:
        before = self.meter
        self.shift_meter(gain)
        if self.meter != before:
            self.report(events.MeterChanged, self.meter - before, self.meter)

    def reward(self, points: int) -> None:
        if points > 0:
            self.score += points
            self.report(events.Rewarded, points, self.score)

    def multiply_damage(self, hundredths: int) -> None:
        self.add_damage(scaled(self.damage, hundredths) - self.damage)

    def add_damage(self, gain: int) -> None:
        if gain := max(gain, -self.damage):
            self.report(events.Boosted, self.damage, self.damage + gain, self.power)
            self.damage += gain

    def add_attack(self, gain: int) -> None:
        # A royal that strikes no blow has none to make harder.
        if self.attack:
            self.attack = max(0, self.attack + gain)

    def pierce(self) -> None:
        self.pierced = self.shield > 0

    def wound(self, damage: int) -> None:
        damage = min(damage, self.health - 1)
        if damage > 0:
            self.health -= damage
            self.report(events.Wounded, damage, self.health)

    def heal(self, gain: int) -> None:
        gain = min(gain, self.enemy.health - self.health)
        if gain > 0:
            self.health += gain
            self.report(events.Healed, gain, self.health)

    def cancel(self, suit: Suit) -> None:
        self.barred += (suit,)
        if self.has_suit(suit) and suit not in self.cancelled:
            self.cancelled += (suit,)
            self.report(events.Cancelled, suit)

    def grant(self, suit: Suit) -> None:
        if not self.has_suit(suit) and suit not in self.barred:
            self.granted += (suit,)
            self.report(events.Granted, suit)

    def shift_shield(self, gain: int) -> None:
        if gain := max(gain, -self.shield):
            self.shield += gain
            self.shielded += max(0, gain)
            self.report(events.Shielded, gain, self.shield)

    def spend_shield(self, loss: int) -> None:
        if loss:
            self.shift_shield(-loss)

    def draw(self, count: int, *, by_effect: bool = True) -> None:
        count = min(count, self.ruleset.hand_size - len(self.hand), len(self.deck))
        if count <= 0:
            return
        cards = self.deck[:count]
        self.deck = self.deck[count:]
        self.fresh += cards
        if by_effect:
            self.drawn += count
        self.report(events.Drew, cards, len(self.deck), by_effect)

    def latest_discards(self, count: int) -> tuple[int, ...]:
        return self.discards[-count:] if count > 0 else ()

    def recover(self, count: int) -> None:
        if cards := self.latest_discards(count):
            self.discards = self.discards[: -len(cards)]
            self.deck += self.rng.shuffled(cards) if self.rng else (UNSEEN,) * len(cards)
            self.recovered += cards
            self.report(events.Recovered, cards, len(self.deck), self.power)

    def make_card(self, rank: int, suit: Suit, pile: Pile) -> None:
        edit = Edit(len(self.faces), rank, suit)
        self._edit((edit,))
        if pile is Pile.DISCARDS:
            self.discards += (edit.card,)
        elif pile is Pile.HAND and len(self.hand) < self.ruleset.hand_size:
            self.fresh += (edit.card,)
        else:
            pile = Pile.DECK
            self.deck += (edit.card,)
        self.report(events.CardMade, edit, pile, len(self.deck))

    def change_cards(self, cards: tuple[int, ...], rank: int | None, suit: Suit | None) -> None:
        edits = []
        for card in cards:
            face = self.faces[card]
            edit = Edit(card, face.rank if rank is None else rank, suit or face.suit)
            if (edit.rank, edit.suit) != face:
                edits.append(edit)
        if edits:
            self._edit(tuple(edits))
            self.report(events.CardsChanged, tuple(edits))

    def destroy_cards(self, cards: tuple[int, ...]) -> None:
        if cards:
            self.held = without(self.held, cards)
            self.table = without(self.table, cards)
            self.discards = without(self.discards, cards)
            self.destroyed += cards
            self.report(events.CardsDestroyed, cards)

    def forfeit(self, cards: tuple[int, ...]) -> None:
        if held := tuple([card for card in cards if card in self.held]):
            self.held = without(self.held, held)
            self.discards += held
            self.report(events.Forfeited, held)

    def recruit(self) -> None:
        card = len(self.faces)
        self.recruits += (Ally(card, self.royal),)
        self.report(events.Recruited, self.royal, card)
        self.make_card(self.enemy.rank, self.enemy.suit, Pile.HAND)

    def _edit(self, edits: tuple[Edit, ...]) -> None:
        self.edits += edits
        self.faces = faces_of(self.faces, edits)


def scaled(amount: int, hundredths: int) -> int:
    """Halves round up."""
    return (amount * hundredths + 50) // 100


def without(cards: tuple[int, ...], gone: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([card for card in cards if card not in gone])
