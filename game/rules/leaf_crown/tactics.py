"""How the best bot fights in the Succession.

It rehearses every attack by the real rules, so it needs no word on any royal or heirloom. It then pays
the blow in the way that keeps the best cards for the next combo, and weighs all that is left.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown import preview
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.model import Attack, Bloom, Discard, Play, View
from game.rules.leaf_crown.turn import UNSEEN, Turn
from game.rules.leaf_crown.vocabulary import Trigger

_WINNING = 10**9
_DOOMED = -(10**6)
_DEFENCES_REHEARSED = 12
_USES_OF_A_CARD = 3  # a change to one lasts, and it will come round again
_SHORT_DECK = 6  # with fewer cards than this, a meter may never be spent


class Weights(NamedTuple):
    """What one unit of each thing is worth, where a card in the deck is 100."""

    card: int = 42
    pip: int = 6
    heart: int = 36
    club: int = 15
    spade: int = 20
    leaf: int = 5
    joker: int = 85
    same_rank: int = 9  # for each pip of two held cards that could combine in this way
    next_rank: int = 3
    same_suit: int = 3
    damage: int = 62  # for ten
    kill: int = 170
    recruit: int = 150
    shield: int = 15
    meter: int = 7
    unseen_pip: int = 24  # of a blow that must be paid with cards yet to be drawn


WEIGHTS = Weights()
DECK_CARD = 100


def options_for(view: View, plays: Iterable[tuple[int, ...]]) -> list[Attack]:
    kinds = (Play, Bloom) if view.can_bloom else (Play,)
    return [kind(cards) for cards in plays for kind in kinds]


class Tactician:
    """Judges moves from one hand. A set of its cards is a number, with one bit for each card."""

    def __init__(self, view: View) -> None:
        self.hand = view.hand
        self.faces = view.faces
        self.bits = {card: 1 << place for place, card in enumerate(view.hand)}
        self.values = [0]  # of each set, in defence
        self.worths = [0]  # of each set, if it is kept
        self.kept: dict[tuple[int, int, bool], int] = {}
        faces = [view.faces[card] for card in view.hand]
        for place, face in enumerate(faces):
            gains = [card_worth(face)]  # what this card adds to each set of the cards before it
            for other in faces[:place]:
                bond = affinity(face, other)
                gains += [gain + bond for gain in gains]
            self.values += [value + face.rank for value in self.values]
            self.worths += [worth + gain for worth, gain in zip(self.worths, gains, strict=True)]

    def attack(self, plan: Turn) -> int:
        """The worth of a rehearsed attack, once its blow is paid."""
        if plan.won:
            return _WINNING + plan.score
        held = self._set_of(plan.held)
        worth = self._standing(plan) + (self._after_paying(plan, held) if plan.owed else self.worths[held])
        is_safe = plan.deck and self.values[held] >= plan.owed and plan.faces is self.faces
        return worth if is_safe or not preview.is_doomed(plan) else worth + _DOOMED

    def defence(self, view: View) -> Discard:
        """The cards to pay with. If the hand cannot cover the blow, that is all of it."""
        everything = len(self.values) - 1
        covers = [paid for paid, value in enumerate(self.values) if value >= view.owed]
        covers.sort(key=lambda paid: self.worths[everything ^ paid], reverse=True)
        if not covers:
            return Discard(self.hand)
        if not view.ruleset.effects_against(view.royal, view.rounds)[Trigger.DEFEND]:
            return Discard(self._cards_of(covers[0]))
        discards = [Discard(self._cards_of(paid)) for paid in covers[:_DEFENCES_REHEARSED]]
        return max(discards, key=lambda discard: self.attack(preview.rehearse(view, discard)))

    def _standing(self, plan: Turn) -> int:
        """All but the cards that were in the hand and still are."""
        weights = WEIGHTS
        faces = plan.faces
        unseen = len(plan.deck) + plan.fresh.count(UNSEEN)
        if plan.earns_rest:
            known = len(plan.hand) - plan.fresh.count(UNSEEN)
            unseen = max(unseen, plan.ruleset.full_strength - known)
        worth = unseen * DECK_CARD + plan.shield * weights.shield - plan.health * weights.damage // 10
        worth += plan.meter * weights.meter * min(unseen, _SHORT_DECK) // _SHORT_DECK
        if plan.fell:
            worth += weights.kill
        worth += len(plan.recruits) * weights.recruit
        for card in plan.recovered:
            worth += card_worth(faces[card]) - DECK_CARD
        if faces is not self.faces:
            worth += sum(card_worth(faces[card]) for card in plan.fresh if card != UNSEEN)
            change = sum(card_worth(faces[card]) - card_worth(self.faces[card]) for card in plan.held)
            worth += change * _USES_OF_A_CARD
        return worth

    def _after_paying(self, plan: Turn, held: int) -> int:
        """The worth of the best cards that can be kept."""
        spare = self.values[held] - plan.owed  # the value that can be kept
        if spare < 0 and not plan.fresh:
            return spare * WEIGHTS.unseen_pip
        # Many plans leave the same choice: a play and its Bloom, or one play with different heirlooms.
        choice = (held, spare, bool(plan.fresh))
        if choice not in self.kept:
            self.kept[choice] = self._best_kept(*choice)
        return self.kept[choice]

    def _best_kept(self, held: int, spare: int, has_drawn: bool) -> int:
        values = self.values
        worths = self.worths
        if not has_drawn:
            return max([worths[each] for each in _subsets(held) if values[each] <= spare])
        # Cards that were just drawn can pay for whatever is kept beyond that.
        price = WEIGHTS.unseen_pip
        return max(
            [
                worths[each] if values[each] <= spare else worths[each] - (values[each] - spare) * price
                for each in _subsets(held)
            ]
        )

    def _set_of(self, cards: Iterable[int]) -> int:
        return sum(map(self.bits.__getitem__, cards))

    def _cards_of(self, bits: int) -> tuple[int, ...]:
        return tuple(card for card in self.hand if self.bits[card] & bits)


@cache
def _subsets(bits: int) -> tuple[int, ...]:
    if not bits:
        return (0,)
    highest = 1 << bits.bit_length() - 1
    without = _subsets(bits ^ highest)
    return (*without, *[each | highest for each in without])


@cache
def card_worth(face: Card) -> int:
    weights = WEIGHTS
    if face.rank == JOKER:
        return weights.card + weights.joker
    by_suit = {
        Suit.HEARTS: weights.heart,
        Suit.CLUBS: weights.club,
        Suit.SPADES: weights.spade,
        Suit.LEAVES: weights.leaf,
    }
    return weights.card + weights.pip * face.rank + by_suit.get(face.suit, 0)


@cache
def affinity(one: Card, other: Card) -> int:
    """What two cards gain by being held together."""
    weight = 0
    if one.rank == other.rank:
        weight += WEIGHTS.same_rank
    elif abs(one.rank - other.rank) == 1:
        weight += WEIGHTS.next_rank
    if one.suit == other.suit or Suit.LEAVES in (one.suit, other.suit):
        weight += WEIGHTS.same_suit
    return weight * (one.rank + other.rank) // 4
