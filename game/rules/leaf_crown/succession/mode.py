"""The ruleset of the Succession, before a difficulty and heirlooms amend it."""

from game.rules.cards import FRENCH_SUITS, Suit
from game.rules.leaf_crown.combos import Bonus, Combos, Shape
from game.rules.leaf_crown.content import CARDS
from game.rules.leaf_crown.operations import (
    AddMeter,
    AddPoints,
    AddShield,
    Draw,
    GrantSuit,
    MultiplyDamage,
    Recover,
    Recruit,
    SpendShield,
)
from game.rules.leaf_crown.ruleset import Goal, Ruleset, Wave
from game.rules.leaf_crown.succession.declaring import on
from game.rules.leaf_crown.succession.difficulties import DIFFICULTIES
from game.rules.leaf_crown.succession.heirlooms import HEIRLOOMS
from game.rules.leaf_crown.succession.jacks import JACKS
from game.rules.leaf_crown.succession.kings import KINGS
from game.rules.leaf_crown.succession.queens import QUEENS
from game.rules.leaf_crown.succession.twists import TWISTS
from game.rules.leaf_crown.vocabulary import Equal, Figure, Trigger

# A Flush comes easily when leaves are wild, so it is worth less here than in Classic.
_COMBOS = Combos(
    shapes=(
        Shape("four_kind", "Four Kind", 400, 25, sets=(4, 0)),
        Shape("full_house", "Full House", 300, 20, sets=(3, 2)),
        Shape("royal_run", "Royal Run", 300, 20, run=True, flush=True),
        Shape("triple", "Triple", 250, 15, sets=(3, 0)),
        Shape("run", "Run", 200, 10, run=True),
        Shape("two_pair", "Two Pair", 175, 10, sets=(2, 2)),
        Shape("flush", "Flush", 150, 5, flush=True),
        Shape("pair", "Pair", 150, 5, sets=(2, 0)),
        Shape("high_card", "High Card", 100, 0),
    ),
    shortest_run=3,
    shortest_flush=3,
    lone_leaf=Bonus("{combo} + Leaf", 25, 5),
    each_leaf=Bonus("Leaf {combo}", 25, 5),
    many_leaves_meter=0,
    each_joker=Bonus("Joker {combo}", 50, 10),
    many_jokers_title="Double Joker {combo}",
    bloom=Bonus("Five-Suit {combo}", 100, 25),
)

SUCCESSION = Ruleset(
    title="Succession",
    description="Named royals, recruits and heirlooms. Combos hurt, and cards are your life.",
    goal=Goal.SUCCESSION,
    par=None,
    cards=CARDS,
    royals=JACKS + QUEENS + KINGS,
    # One royal of each of the first two pairs, and then two of each four, in the order declared.
    waves=(
        Wave((0, 1), 1),
        Wave((2, 3), 1),
        *(Wave(tuple(range(first, first + 4)), 2) for first in range(4, 24, 4)),
    ),
    hand_size=8,
    max_value=10,
    max_combo_value=30,
    discard_refusal="In the Succession you discard only in defence.",
    combos=_COMBOS,
    chips_per_value=8,
    points_per_damage=5,
    bounty_per_health=5,
    full_meter=100,
    meter_step=25,
    step_multiplier=25,
    discard_cooling=0,
    defeat_cooling=0,
    powers={
        Suit.CLUBS: on(Trigger.POWER, "Deals 50% more damage.", MultiplyDamage(150)),
        Suit.SPADES: on(
            Trigger.POWER,
            "Adds 6 to your shield.",
            AddShield(6),
        ),
        Suit.DIAMONDS: on(
            Trigger.POWER,
            "Fills your hand before the blow, and adds 10 to your meter.",
            Draw(8),
            AddMeter(10),
        ),
        Suit.HEARTS: on(Trigger.POWER, "Wins back your 2 latest discards.", Recover(2)),
    },
    effects=(
        on(
            Trigger.PLAY,
            "A play’s damage is its value times its combo’s multiplier.",
            MultiplyDamage(Figure.MULTIPLIER),
        ),
        on(Trigger.BLOCK, "Your shield is spent as it absorbs.", SpendShield(Figure.ABSORBED)),
        on(
            Trigger.FELL,
            "Fell a royal with exactly its health, and it joins your cards.",
            Recruit(),
            AddPoints(250),
            when=Equal(Figure.OVERKILL, 0),
        ),
    ),
    deck_size=20,
    bloom=on(
        Trigger.BLOOM,
        "Spend a full meter: the play deals double damage, and has the power of all four suits.",
        MultiplyDamage(200),
        *map(GrantSuit, FRENCH_SUITS),
    ),
    rest_every=2,
    offer_size=3,
    graft_size=3,
    heirlooms=HEIRLOOMS,
    difficulties=DIFFICULTIES,
    twists=TWISTS,
)
