"""The heirlooms. Each rewards a different way to play, and lasts for the run."""

from dataclasses import replace

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown.operations import (
    AddAttack,
    AddDamage,
    AddMeter,
    AddShield,
    ChangeCards,
    GrantSuit,
    MakeCard,
    MultiplyDamage,
    Pile,
    Recover,
    Wound,
)
from game.rules.leaf_crown.succession.declaring import (
    FIRST_ATTACK,
    LEAVES_PLAYED,
    ODD_VALUE,
    THREE_OR_MORE,
    changing,
    heirloom,
    on,
)
from game.rules.leaf_crown.vocabulary import (
    AtLeast,
    AtMost,
    Chosen,
    Equal,
    Figure,
    ForEach,
    HasSuit,
    Held,
    IsCombo,
    Lowest,
    Not,
    OfRanks,
    OfSuit,
    OneOf,
    Scaled,
    Trigger,
)
from game.rules.rulesets import by_id

HEIRLOOMS = by_id(
    heirloom(
        "twin_rings",
        "Twin Rings",
        on(
            Trigger.PLAY,
            "A Pair or Two Pair deals 75% more damage.",
            MultiplyDamage(175),
            when=IsCombo(("pair", "two_pair")),
        ),
    ),
    heirloom(
        "silver_ladder",
        "Silver Ladder",
        on(
            Trigger.PLAY,
            "A Run or Royal Run deals 35% more damage.",
            MultiplyDamage(135),
            when=IsCombo(("run", "royal_run")),
        ),
    ),
    heirloom(
        "family_tartan",
        "Family Tartan",
        on(
            Trigger.POWER,
            "A Flush or Royal Run adds 10 to your shield.",
            AddShield(10),
            when=IsCombo(("flush", "royal_run")),
        ),
    ),
    heirloom(
        "toasting_fork",
        "Toasting Fork",
        on(
            Trigger.POWER,
            "A play with three of a rank wins back 3 discards.",
            Recover(3),
            when=AtLeast(Figure.LARGEST_SET, 3),
        ),
    ),
    heirloom(
        "duelling_pistol",
        "Duelling Pistol",
        on(
            Trigger.PLAY,
            "A card played alone deals seven times the damage.",
            MultiplyDamage(700),
            when=Equal(ForEach(Chosen()), 1),
        ),
    ),
    heirloom(
        "christening_spoon",
        "Christening Spoon",
        on(
            Trigger.PLAY,
            "Each ace, 2 or 3 that you play deals 10 more damage.",
            AddDamage(ForEach(OfRanks(Chosen(), 1, 3), 10)),
        ),
    ),
    heirloom(
        "long_table",
        "Long Table",
        on(
            Trigger.POWER,
            "A play of 4 or more cards wins back 1 discard.",
            Recover(1),
            when=AtLeast(ForEach(Chosen()), 4),
        ),
    ),
    heirloom(
        "spiked_buckler",
        "Spiked Buckler",
        on(
            Trigger.POWER,
            "Twice your shield is added to your damage, up to 30.",
            AddDamage(AtMost(Scaled(Figure.SHIELD, 200), 30)),
        ),
    ),
    heirloom(
        "thorned_brooch",
        "Thorned Brooch",
        on(
            Trigger.DEFEND,
            "Cards paid in defence wound the royal by 10 each, but never fell it.",
            Wound(ForEach(Chosen(), 10)),
        ),
    ),
    heirloom(
        "change_purse",
        "Change Purse",
        on(
            Trigger.DEFEND,
            "Paying a blow exactly adds 14 to your shield.",
            AddShield(14),
            when=Equal(Figure.UNPAID, 0),
        ),
    ),
    heirloom(
        "mourning_veil",
        "Mourning Veil",
        on(
            Trigger.DEFEND,
            "Each card paid in defence adds 15 to your meter.",
            AddMeter(ForEach(Chosen(), 15)),
        ),
    ),
    heirloom(
        "watering_can",
        "Watering Can",
        on(
            Trigger.PLAY,
            "Each leaf that you play adds 15 more to your meter.",
            AddMeter(ForEach(LEAVES_PLAYED, 15)),
        ),
    ),
    heirloom(
        "pressed_flower",
        "Pressed Flower",
        on(Trigger.BLOOM, "A Bloom wins back 3 more discards.", Recover(3)),
    ),
    heirloom(
        "hothouse_key",
        "Hothouse Key",
        on(
            Trigger.PLAY,
            "While your meter is at 60 or more, a play deals 40% more damage. A Bloom empties it first.",
            MultiplyDamage(140),
            when=AtLeast(Figure.METER, 60),
        ),
    ),
    heirloom(
        "garden_glove",
        "Garden Glove",
        on(
            Trigger.PLAY,
            "Leaves have the power of hearts.",
            GrantSuit(Suit.HEARTS),
            when=HasSuit(Suit.LEAVES),
        ),
    ),
    heirloom(
        "iron_locket",
        "Iron Locket",
        on(
            Trigger.POWER,
            "Each heart that you play adds 8 to your shield.",
            AddShield(ForEach(OfSuit(Chosen(), Suit.HEARTS), 8)),
        ),
    ),
    heirloom(
        "diamond_knuckles",
        "Diamond Knuckles",
        on(
            Trigger.PLAY,
            "Each diamond that you play deals 15 more damage.",
            AddDamage(ForEach(OfSuit(Chosen(), Suit.DIAMONDS), 15)),
        ),
    ),
    heirloom(
        "walking_stick",
        "Walking Stick",
        on(
            Trigger.BLOW,
            "Each club that you play makes the blow 9 softer.",
            AddAttack(ForEach(OfSuit(Chosen(), Suit.CLUBS), -9)),
        ),
    ),
    heirloom(
        "patchwork_quilt",
        "Patchwork Quilt",
        on(
            Trigger.PLAY,
            "A play of 3 or more suits deals 18 more damage.",
            AddDamage(18),
            when=AtLeast(Figure.SUITS, 3),
        ),
    ),
    heirloom(
        "headsmans_hood",
        "Headsman’s Hood",
        on(
            Trigger.FELL,
            "Damage beyond what fells a royal becomes shield, up to 25.",
            AddShield(AtMost(Figure.OVERKILL, 25)),
        ),
    ),
    heirloom(
        "signet_ring",
        "Signet Ring",
        on(
            Trigger.FELL,
            "Felling a royal exactly wins back 8 discards.",
            Recover(8),
            when=Equal(Figure.OVERKILL, 0),
        ),
    ),
    heirloom(
        "hunting_horn",
        "Hunting Horn",
        on(
            Trigger.PLAY,
            "Your first attack on each royal deals 40% more damage.",
            MultiplyDamage(140),
            when=FIRST_ATTACK,
        ),
    ),
    heirloom(
        "grandfather_clock",
        "Grandfather Clock",
        on(
            Trigger.PLAY,
            "An attack deals 10 more damage for each one that the royal has survived.",
            AddDamage(Scaled(Figure.ROUNDS, 1000)),
        ),
    ),
    changing(
        "giants_belt",
        "Giant’s Belt",
        "A combo may be worth up to 45, and any other play up to 15.",
        lambda ruleset: replace(ruleset, max_value=15, max_combo_value=45),
    ),
    heirloom(
        "footstool",
        "Footstool",
        on(
            Trigger.PLAY,
            "Two cards in sequence make a Run, and any play of two cards deals 50% more damage.",
            MultiplyDamage(150),
            when=Equal(ForEach(Chosen()), 2),
        ),
        lambda ruleset: replace(ruleset, combos=replace(ruleset.combos, shortest_run=2)),
    ),
    heirloom(
        "last_candle",
        "Last Candle",
        on(
            Trigger.PLAY,
            "With 10 cards or fewer in your deck, a play deals 50% more damage.",
            MultiplyDamage(150),
            when=Not(AtLeast(Figure.DECK, 11)),
        ),
    ),
    heirloom(
        "odd_sock",
        "Odd Sock",
        on(Trigger.POWER, "A play whose value is odd adds 8 to your shield.", AddShield(8), when=ODD_VALUE),
    ),
    heirloom(
        "lucky_thimble",
        "Lucky Thimble",
        on(
            Trigger.PLAY,
            "After a play of 3 or more cards, your lowest card becomes a 6 for good, if lower.",
            ChangeCards(OfRanks(Lowest(Held()), 1, 5), rank=6),
            when=THREE_OR_MORE,
        ),
    ),
    heirloom(
        "fools_cap",
        "Fool’s Cap",
        on(
            Trigger.FELL, "When a royal falls, you gain a new joker.", MakeCard(JOKER, Suit.LEAVES, Pile.HAND)
        ),
    ),
    heirloom(
        "abacus",
        "Abacus",
        on(
            Trigger.POWER,
            "A play worth exactly 10, 20 or 30 wins back 2 discards.",
            Recover(2),
            when=OneOf(Figure.VALUE, range(10, 31, 10)),
        ),
    ),
)
