"""Every card, the ordered list that decks are cut from, and the rules editions."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.rules.clash.cards import (
    RAMP,
    Card,
    Law,
    Overpay,
    block,
    boost,
    damage,
    destroy,
    draw,
    heal,
    refund,
)

_CARDS = (
    Card("scout", "creature", 1, "sun", (damage(1, "opponent"), draw(1)), (2, 2)),
    Card("squire", "creature", 1, "moon", (), (1, 2), ("shield",)),
    Card("guardian", "creature", 2, "moon", (block(2),), (1, 4), ("guard",)),
    Card("raider", "creature", 2, "sun", (), (2, 2), ("haste",)),
    Card("seer", "creature", 2, "star", (), (2, 2), on_death=(draw(1),)),
    Card("healer", "creature", 3, "tide", (heal(4),), (3, 4)),
    Card("archer", "creature", 3, "star", (damage(2, "enemy"),), (2, 3)),
    Card("assassin", "creature", 3, "moon", (), (1, 3), ("deadly",)),
    Card("knight", "creature", 4, "tide", (), (3, 5), ("guard",), overpay=Overpay(2, draw(1))),
    Card("leech", "creature", 4, "moon", (), (3, 5), ("drain",)),
    Card("captain", "creature", 5, "sun", (boost(1, "allies"),), (4, 6)),
    Card("charger", "creature", 5, "star", (), (4, 3), ("haste", "shield")),
    Card("warden", "creature", 6, "tide", (heal(4),), (4, 6), ("guard",)),
    Card("colossus", "creature", 7, "star", (draw(1),), (6, 8), ("guard",)),
    Card("tyrant", "creature", 8, "sun", (damage(2, "enemy_creatures"),), (7, 7)),
    Card("strike", "spell", 1, "sun", (damage(3, "opponent"),)),
    Card("barrier", "spell", 1, "tide", (block(5), draw(1)), overpay=Overpay(2, refund(3))),
    Card("bolt", "spell", 1, "star", (damage(3, "enemy_creature"),), overpay=Overpay(2, draw(1))),
    Card("mend", "spell", 1, "tide", (heal(5), draw(1))),
    Card("blessing", "spell", 2, "sun", (boost(2, "ally"),), overpay=Overpay(1, refund(2))),
    Card("insight", "spell", 2, "moon", (draw(2),), overpay=Overpay(2, draw(1))),
    Card("quake", "spell", 3, "tide", (damage(3, "everyone"), draw(1))),
    Card("banish", "spell", 3, "moon", (destroy("enemy_creature"),)),
    Card("storm", "spell", 5, "tide", (damage(2, "enemy_creatures"), draw(1))),
    Card("meteor", "spell", 6, "star", (damage(6, "enemy"), draw(1))),
    Card("gem", "resource", 0, "star", (RAMP,)),
    Card("mine", "resource", 3, "moon", (RAMP, heal(2))),
    Card("combo", "combo", 3, "sun", (damage(5, "opponent"),), needs="creature"),
    Card("echo", "combo", 1, "tide", (damage(2, "enemy"), draw(1)), needs="discard"),
    Card("rally", "combo", 3, "moon", (boost(1, "allies"), draw(1)), needs="two_creatures"),
    Card("wrath", "ultimate", 0, "sun", (damage(4, "enemy_creatures"), damage(2, "opponent")), energy=5),
    Card("rebirth", "ultimate", 0, "tide", (heal(8), draw(2)), energy=4),
    Card("triumph", "ultimate", 0, "star", (boost(2, "allies"), block(4)), energy=5),
    Card("arena", "location", 1, "sun", (draw(1),), law=Law(attack=1)),
    Card("library", "location", 2, "moon", (draw(1),), law=Law(each_turn=(draw(1),))),
    Card("market", "location", 1, "star", (draw(1),), law=Law(discount=1)),
    Card("shrine", "location", 1, "tide", (draw(1),), law=Law(each_turn=(heal(2),))),
)

# Every row has about the same mix of kinds, so a deck of any size does too.
_LIST = """
    scout    bolt     guardian gem  knight   insight  healer   combo seer     strike
    squire   mend     archer   gem  warden   barrier  leech    echo  colossus storm
    raider   banish   guardian mine captain  quake    assassin rally tyrant   meteor
    scout    blessing charger  gem  knight   insight  healer   combo seer     strike
    scout    bolt     archer   mine warden   mend     squire   echo  colossus banish
    raider   barrier  guardian gem  charger  blessing leech    rally tyrant   storm
"""


@dataclass(frozen=True)
class Edition:
    """All that decides what a seed and its moves come to. A released edition never changes."""

    cards: Mapping[str, Card]
    order: tuple[str, ...]
    ultimates: Mapping[int, str]  # the places in `order` that each variant takes over
    locations: Mapping[int, str]
    head_start: int  # resources that the second player carries into their first turn

    def deck(self, size: int, *, energy: bool, locations: bool) -> tuple[Card, ...]:
        swaps = {**(self.ultimates if energy else {}), **(self.locations if locations else {})}
        return tuple(self.cards[swaps.get(place, id)] for place, id in enumerate(self.order[:size]))

    def revised(self, card: Card, at: tuple[int, ...] = ()) -> "Edition":
        """A later edition, with a card retuned, or a new one put at these places of the list."""
        order = tuple(card.id if place in at else id for place, id in enumerate(self.order))
        return replace(self, cards={**self.cards, card.id: card}, order=order)


_FIRST = Edition(
    cards={card.id: card for card in _CARDS},
    order=tuple(_LIST.split()),
    ultimates={6: "rebirth", 19: "wrath", 22: "triumph", 38: "rebirth", 49: "wrath", 54: "triumph"},
    locations={8: "library", 15: "arena", 27: "market", 31: "shrine", 46: "arena", 55: "market"},
    head_start=2,
)
EDITIONS = {1: _FIRST}
LATEST = max(EDITIONS)
