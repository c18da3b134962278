"""Dragon keeps what it does not spend. Each turn it chooses: act now, or sit on the hoard."""

from game.rules.clash import effects as fx
from game.rules.clash.declarations import House, deck
from game.rules.clash.effects import on, overpay
from game.rules.clash.houses.declaring import creature, of_house, power, rule, spell

_HOARDING = fx.Unspent(2)
_OTHER_DRAGONS = fx.ALLIES.of_tribe("Dragon", "your other Dragons")

(WHELP,) = TOKENS = of_house("dragon", creature("whelp", 2, (2, 2), tribe="Dragon"))

CARDS = of_house(
    "dragon",
    creature("hatchling", 1, (1, 1), on("turn_end", fx.Boost(1), when=_HOARDING), tribe="Dragon"),
    creature("kobold_miner", 2, (2, 2), on("death", fx.Refund(2)), tribe="Kobold"),
    creature("dragon_egg", 2, (1, 3), "guard", on("death", fx.Summon(WHELP))),
    creature("flame_tender", 2, (2, 3), fx.Discount(1, for_both=False, tribe="Dragon"), tribe="Kobold"),
    creature("cinder_asp", 3, (2, 4), "deadly"),
    creature("hoard_keeper", 3, (3, 5), on("turn_end", fx.Draw(1), when=_HOARDING), tribe="Kobold"),
    creature("scale_knight", 3, (4, 3), on("play", fx.GiveShield(), when=_HOARDING)),
    creature("wyvern", 4, (4, 3), "haste", overpay(2, fx.Boost(2)), tribe="Dragon"),
    creature("old_gargoyle", 4, (3, 6), "guard", on("turn_end", fx.Heal(3), when=_HOARDING)),
    creature(
        "gilded_drake",
        5,
        (5, 6),
        on("play", fx.DamageForEach("resources", fx.AN_ENEMY_CREATURE)),
        tribe="Dragon",
    ),
    creature(
        "brood_mother",
        5,
        (4, 4),
        on("play", fx.Summon(WHELP), fx.Summon(WHELP)),
        fx.AttackBonus(1, _OTHER_DRAGONS),
        tribe="Dragon",
    ),
    creature("magma_golem", 6, (6, 8), "guard", on("wound", fx.Damage(1, fx.OPPONENT))),
    creature("elder_wyrm", 9, (8, 8), on("play", fx.Damage(3, fx.ENEMY_CREATURES)), tribe="Dragon"),
    spell("count_the_gold", 1, fx.Draw(1), fx.Refund(1), name="Count the Gold"),
    spell("fire_bolt", 2, fx.Damage(3, fx.AN_ENEMY_CREATURE), overpay(2, fx.Damage(3, fx.OPPONENT))),
    spell("eruption", 3, fx.DamageForEach("resources", fx.ANY_ENEMY)),
    spell("fire_breath", 4, fx.Damage(2, fx.ENEMY_CREATURES), overpay(2, fx.Summon(WHELP), fx.Summon(WHELP))),
)

HOUSE = House(
    id="dragon",
    name="Dragon",
    plan="Save your resources, and land great beasts turns before anyone else could.",
    weakness="A fast start, while it is still saving.",
    power=power("flame", 2, fx.Damage(1, fx.ANY_ENEMY)),
    trait=rule("hoard", fx.Hoard(3)),
    cards=tuple(card.id for card in CARDS),
    starter=deck("""
        2 hatchling, count_the_gold, 2 kobold_miner, dragon_egg, flame_tender, 2 fire_bolt,
        hoard_keeper, scale_knight, cinder_asp, eruption, wyvern, old_gargoyle, fire_breath, gilded_drake,
        brood_mother, magma_golem, elder_wyrm"""),
    patron="treasurer",
    gauntlet_health=24,
)
