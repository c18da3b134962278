"""What happened, in order. An event carries its changes, and `follow` copies them into a view.

A field named after one of the view's, such as `money` or `hands`, is that figure afterwards.
`source` is what caused a change, and is None where the player bought or picked the thing.
"""

from typing import TypeAlias

from game.rules.jester.events.of_acts import (
    ActBegan,
    ActEvent,
    ActWon,
    BossAnnounced,
    Discarded,
    Drew,
    Ended,
    Paid,
    PaidOut,
    PayLine,
    PayReason,
    PlayBegan,
    Played,
    StepScored,
)
from game.rules.jester.events.of_effects import (
    Banished,
    CardMade,
    Changed,
    Destroyed,
    DoubleActFormed,
    Earned,
    Edited,
    EffectEvent,
    Granted,
    HeadStart,
    Hired,
    ItemChanged,
    ItemDestroyed,
    ItemGained,
    ItemUsed,
    LevelledUp,
    Moved,
    Returned,
    Rolled,
    Shattered,
    Taxed,
    Thrown,
)
from game.rules.jester.events.of_the_king import (
    FavourChanged,
    KingEvent,
    PrizeGiven,
    WhimAccepted,
    WhimAdvanced,
    WhimBroken,
    WhimDeclined,
    WhimKept,
    WhimOffered,
)
from game.rules.jester.events.of_the_shop import (
    Bought,
    PackClosed,
    PackOpened,
    PropGained,
    Rerolled,
    ScandalBroke,
    ShopEvent,
    ShopOpened,
    Sold,
    Stocked,
)

__all__ = [
    "ActBegan",
    "ActWon",
    "Banished",
    "BossAnnounced",
    "Bought",
    "CardMade",
    "Changed",
    "Destroyed",
    "Discarded",
    "DoubleActFormed",
    "Drew",
    "Earned",
    "Edited",
    "Ended",
    "Event",
    "FavourChanged",
    "Granted",
    "HeadStart",
    "Hired",
    "ItemChanged",
    "ItemDestroyed",
    "ItemGained",
    "ItemUsed",
    "LevelledUp",
    "Moved",
    "PackClosed",
    "PackOpened",
    "Paid",
    "PaidOut",
    "PayLine",
    "PayReason",
    "PlayBegan",
    "Played",
    "PrizeGiven",
    "PropGained",
    "Rerolled",
    "Returned",
    "Rolled",
    "ScandalBroke",
    "Shattered",
    "ShopOpened",
    "Sold",
    "StepScored",
    "Stocked",
    "Taxed",
    "Thrown",
    "WhimAccepted",
    "WhimAdvanced",
    "WhimBroken",
    "WhimDeclined",
    "WhimKept",
    "WhimOffered",
    "reveals",
]

Event: TypeAlias = ActEvent | EffectEvent | ShopEvent | KingEvent


def reveals(event: Event) -> bool:
    """Plays and payouts may roll dice, so they count even when nothing is drawn."""
    return isinstance(event, Drew | Played | PaidOut | Stocked | PackOpened | Rolled | Ended)
