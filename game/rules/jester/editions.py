"""The content of each rules edition. A released edition never changes, so old links stay true."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias, TypeVar

from game.rules.jester.court import BOSSES, RANKS
from game.rules.jester.effects import Content, Jester, Perks
from game.rules.jester.jesters import JESTERS
from game.rules.jester.wares import DECREES, MASKS, PACKS, PROPS, Decree, Mask, Pack, Prop, Shelf, Ware

Declared = TypeVar("Declared", bound=Content)
Goods: TypeAlias = Jester | Mask | Decree | Prop | Pack

LATEST = max(each.since for each in (*JESTERS, *MASKS, *DECREES, *PROPS, *PACKS, *BOSSES, *RANKS))


def in_edition(declarations: Iterable[Declared], number: int) -> dict[str, Declared]:
    """By id, in the order first declared, each in its latest form as of that edition."""
    return {each.id: each for each in declarations if each.since <= number}


class Edition:
    def __init__(self, number: int) -> None:
        self.jesters = in_edition(JESTERS, number)
        self.masks = in_edition(MASKS, number)
        self.decrees = in_edition(DECREES, number)
        self.props = in_edition(PROPS, number)
        self.packs = in_edition(PACKS, number)
        self.bosses = in_edition(BOSSES, number)
        self.ranks = in_edition(RANKS, number)
        shelves: dict[Shelf, Iterable[Goods]] = {
            Shelf.JESTER: self.jesters.values(),
            Shelf.MASK: self.masks.values(),
            Shelf.DECREE: self.decrees.values(),
            Shelf.PROP: self.props.values(),
            Shelf.PACK: self.packs.values(),
        }
        self.goods = {Ware(shelf, each.id): each for shelf, goods in shelves.items() for each in goods}
        self.catalogue = tuple(ware for ware in self.goods if ware.shelf is not Shelf.PACK)
        granting: list[Jester | Prop] = [*self.jesters.values(), *self.props.values()]
        self.every_perk = Perks().plus(each.perks for each in granting if each.perks)


@cache
def edition(number: int = LATEST) -> Edition:
    return Edition(number)
