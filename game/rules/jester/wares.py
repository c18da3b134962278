"""What the shop sells besides jesters: masks, decrees, props and packs."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.cards import FRENCH_SUITS, KING, Suit
from game.rules.jester.cards import Card, Enhancement
from game.rules.jester.effects import Content, Perks, slug
from game.rules.jester.hands import Hand

PACK_SIZE = 3
ITEM_SELL_VALUE = 1


class Shelf(StrEnum):
    JESTER = "jester"
    MASK = "mask"
    DECREE = "decree"
    PACK = "pack"
    PROP = "prop"


@dataclass(frozen=True, slots=True)
class Ware:
    """Names anything that can be bought."""

    shelf: Shelf
    id: str


@dataclass(frozen=True)
class Mask(Content):
    hand: Hand
    price: int = 3


@dataclass(frozen=True)
class Decree(Content):
    most: int
    edit: Callable[[Card], Card] | None  # a decree with no edit destroys its cards
    price: int = 3


@dataclass(frozen=True)
class Prop(Content):
    perks: Perks
    price: int = 8


@dataclass(frozen=True)
class Pack(Content):
    holds: Shelf
    price: int = 4


def _mask(name: str, hand: Hand) -> Mask:
    chips, mult = hand.growth
    return Mask(slug(name), name, f"Raises {hand.title} a level: +{chips} chips and +{mult} mult.", hand)


def _enhancing(decree_id: str, name: str, most: int, enhancement: Enhancement) -> Decree:
    cards = "1 card becomes" if most == 1 else f"Up to {most} cards become"
    text = f"{cards} {enhancement.title()}: {enhancement.text}."
    return Decree(decree_id, name, text, most, lambda card: replace(card, enhancement=enhancement))


def _livery(suit: Suit) -> Decree:
    name, text = f"Livery of {suit.title()}", f"Turns up to 3 cards into {suit}."
    return Decree(f"livery_{suit}", name, text, 3, lambda card: replace(card, suit=suit))


def _promoted(card: Card) -> Card:
    return replace(card, rank=card.rank % KING + 1)


MASKS = (
    _mask("Pedrolino", Hand.HIGH_CARD),
    _mask("Innamorati", Hand.PAIR),
    _mask("Colombina", Hand.TWO_PAIR),
    _mask("Tartaglia", Hand.THREE_OF_A_KIND),
    _mask("Arlecchino", Hand.STRAIGHT),
    _mask("La Signora", Hand.FLUSH),
    _mask("Il Dottore", Hand.FULL_HOUSE),
    _mask("Coviello", Hand.FOUR_OF_A_KIND),
    _mask("Scapino", Hand.STRAIGHT_FLUSH),
    _mask("Mezzetino", Hand.FIVE_OF_A_KIND),
    _mask("La Ruffiana", Hand.FLUSH_HOUSE),
    _mask("Il Magnifico", Hand.FLUSH_FIVE),
)

DECREES = (
    _enhancing("largesse", "Writ of Largesse", 2, Enhancement.BONUS),
    _enhancing("favour", "Writ of Favour", 2, Enhancement.MULT),
    _enhancing("disguise", "Licence to Disguise", 1, Enhancement.WILD),
    _enhancing("glass", "Glassblower's Charter", 1, Enhancement.GLASS),
    *map(_livery, FRENCH_SUITS),
    Decree("preferment", "Letters of Preferment", "Raises up to 2 cards by one rank.", 2, _promoted),
    Decree("banishment", "Order of Banishment", "Removes up to 2 cards from your deck for good.", 2, None),
)

PROPS = (
    Prop("encore_bell", "Encore Bell", "+1 hand in every act.", Perks(hands=1)),
    Prop("trapdoor", "Trapdoor", "+1 discard in every act.", Perks(discards=1)),
    Prop("deep_sleeves", "Deep Sleeves", "+1 hand size in every act.", Perks(hand_size=1)),
    Prop("clipped_coin", "Clipped Coin", "Rerolls cost $1 less.", Perks(reroll_discount=1)),
    Prop("stilts", "Stilts", "+1 jester slot.", Perks(jester_slots=1)),
    Prop("costume_trunk", "Costume Trunk", "+1 slot for masks and decrees.", Perks(mask_slots=1)),
)

PACKS = (
    Pack("mask_pack", "Mask Pack", f"Choose 1 of {PACK_SIZE} masks, and use it at once.", Shelf.MASK),
    Pack("decree_pack", "Decree Pack", f"Choose 1 of {PACK_SIZE} decrees to keep in a slot.", Shelf.DECREE),
)
