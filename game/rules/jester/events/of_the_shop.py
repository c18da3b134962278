"""What happens in the shop."""

from dataclasses import dataclass
from typing import TypeAlias

from game.rules.jester.wares import Ware


@dataclass(frozen=True)
class ShopOpened:
    """The act that was won is cleared away. `act` is the one to come."""

    act: int


@dataclass(frozen=True)
class Stocked:
    offers: tuple[Ware | None, ...]


@dataclass(frozen=True)
class Rerolled:
    price: int
    money: int
    paid_rerolls: int
    free_rerolls: int


@dataclass(frozen=True)
class Bought:
    """The ware is paid for and leaves the shop. The next event says what became of it."""

    ware: Ware
    price: int
    money: int


@dataclass(frozen=True)
class Sold:
    ware: Ware
    price: int
    money: int
    slot: int


@dataclass(frozen=True)
class PackOpened:
    choices: tuple[Ware, ...]


@dataclass(frozen=True)
class PackClosed:
    pick: Ware | None


@dataclass(frozen=True)
class PropGained:
    prop: str


@dataclass(frozen=True)
class ScandalBroke:
    scandal: str


ShopEvent: TypeAlias = (
    ShopOpened | Stocked | Rerolled | Bought | Sold | PackOpened | PackClosed | PropGained | ScandalBroke
)
