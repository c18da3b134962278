"""Forest wants a crowd: whatever is left alive grows, so a trade always costs it something."""

from game.rules.clash import effects as fx
from game.rules.clash.declarations import House, deck
from game.rules.clash.effects import on
from game.rules.clash.houses.declaring import OTHER_ALLIES, creature, of_house, power, rule, spell

_OTHER_BEASTS = fx.ALLIES.of_tribe("Beast", "your other Beasts")
_OTHER_PLANTS = fx.ALLIES.of_tribe("Plant", "your other Plants")

SAPLING, BEE, WOLF_CUB = of_house(
    "forest",
    creature("sapling", 2, (2, 3), tribe="Plant"),
    creature("bee", 1, (1, 1), tribe="Beast"),
    creature("wolf_cub", 2, (2, 2), "haste", tribe="Beast"),
)
(SEEDLING,) = of_house(
    "forest", creature("seedling", 1, (0, 1), on("turn_start", fx.Transform(SAPLING)), tribe="Plant")
)
TOKENS = (SEEDLING, SAPLING, BEE, WOLF_CUB)

CARDS = of_house(
    "forest",
    creature("beetle", 2, (2, 2), on("death", fx.Summon(BEE)), tribe="Beast"),
    creature(
        "squirrel",
        1,
        (1, 1),
        on("play", fx.Draw(1), when=fx.Controls(2, "two other creatures")),
        tribe="Beast",
    ),
    creature("grey_wolf", 2, (2, 3), fx.AttackBonus(1, _OTHER_BEASTS), tribe="Beast"),
    creature("fairy", 2, (2, 2), on("play", fx.Boost(1, fx.AN_ALLY), fx.Heal(2))),
    creature("bramble", 2, (1, 3), "guard", on("wound", fx.Boost(1)), tribe="Plant"),
    creature("beekeeper", 3, (2, 3), on("play", fx.Summon(BEE), fx.Summon(BEE))),
    creature("fly_trap", 3, (3, 4), on("ally_death", fx.Boost(1)), tribe="Plant"),
    creature("toadstool", 3, (2, 4), on("turn_end", fx.Summon(SEEDLING)), tribe="Plant"),
    creature("wise_owl", 3, (4, 4), on("ally_death", fx.Draw(1)), tribe="Beast"),
    creature("wild_boar", 4, (4, 5), on("ally_arrival", fx.Boost(1)), tribe="Beast"),
    creature("stag_lord", 4, (4, 4), "guard", on("play", fx.Boost(1, OTHER_ALLIES)), tribe="Beast"),
    creature("great_bear", 5, (5, 6), "guard", on("play", fx.Damage(2, fx.AN_ENEMY_CREATURE)), tribe="Beast"),
    creature(
        "elder_oak", 5, (4, 7), "guard", on("turn_end", fx.Boost(1, _OTHER_PLANTS), fx.Heal(2)), tribe="Plant"
    ),
    spell("scatter_seeds", 3, fx.Summon(SEEDLING), fx.Summon(SEEDLING), fx.Summon(SEEDLING)),
    spell("swarm", 2, fx.Summon(BEE), fx.DamageForEach("creatures", fx.AN_ENEMY_CREATURE)),
    spell("wild_growth", 2, fx.Boost(1, fx.ALLIES), fx.Draw(1)),
    spell("moon_howl", 3, fx.Summon(WOLF_CUB), fx.Summon(WOLF_CUB)),
)

HOUSE = House(
    id="forest",
    name="Forest",
    plan="Fill your side with small creatures, keep them alive, and grow them all at once.",
    weakness="Damage to every creature, before they have grown.",
    power=power("sow", 2, fx.Summon(SEEDLING)),
    trait=rule(
        "overgrowth",
        on("turn_end", fx.Boost(1, fx.WEAKEST_ALLY), when=fx.Controls(4, "four or more creatures")),
    ),
    cards=tuple(card.id for card in CARDS),
    starter=deck("""
        2 beetle, 2 squirrel, grey_wolf, fairy, bramble, scatter_seeds, 2 swarm, beekeeper, fly_trap,
        toadstool, wild_growth, wise_owl, wild_boar, moon_howl, stag_lord, great_bear, elder_oak"""),
    patron="master_of_hounds",
    gauntlet_health=19,
)
