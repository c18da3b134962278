"""Cosmic turns spells into charge and charge into upgrades, which each Machine answers its own way."""

from game.rules.clash import effects as fx
from game.rules.clash.declarations import House, deck
from game.rules.clash.effects import on
from game.rules.clash.houses.declaring import creature, of_house, power, rule, spell

_OTHER_MACHINES = fx.ALLIES.of_tribe("Machine", "your other Machines")

(STAR_FIGHTER,) = TOKENS = of_house("cosmic", creature("star_fighter", 4, (4, 4), tribe="Machine"))

CARDS = of_house(
    "cosmic",
    creature("probe", 1, (1, 1), on("upgrade", fx.Draw(1)), tribe="Machine"),
    creature("star_mite", 1, (2, 1), on("death", fx.Charge(1)), tribe="Alien"),
    creature("satellite", 2, (2, 3), on("turn_end", fx.Charge(1)), tribe="Machine"),
    creature("laser_turret", 2, (2, 3), on("upgrade", fx.Damage(2, fx.WEAKEST_ENEMY)), tribe="Machine"),
    creature("escape_pod", 2, (2, 3), "guard", on("upgrade", fx.Transform(STAR_FIGHTER)), tribe="Machine"),
    creature("medic_bot", 3, (3, 5), "guard", on("upgrade", fx.Heal(3)), tribe="Machine"),
    creature("engineer", 3, (3, 2), on("play", fx.Refit(fx.AN_ALLY))),
    creature("void_leech", 3, (3, 4), "drain", on("spell", fx.Boost(1)), tribe="Alien"),
    creature("space_marine", 3, (3, 3), "shield", on("play", fx.Charge(2))),
    creature("rocket_ace", 4, (5, 4), "haste", on("upgrade", fx.Damage(2, fx.OPPONENT)), tribe="Machine"),
    creature("war_mech", 5, (5, 6), "guard", on("upgrade", fx.GiveShield()), tribe="Machine"),
    creature(
        "mother_ship",
        6,
        (5, 6),
        "shield",
        on("play", fx.Refit(_OTHER_MACHINES), fx.Damage(3, fx.STRONGEST_ENEMY)),
        tribe="Machine",
    ),
    spell("ray_gun", 1, fx.Damage(2, fx.ANY_ENEMY)),
    spell("force_field", 2, fx.GiveShield(fx.AN_ALLY), fx.Draw(1)),
    spell("deep_scan", 1, fx.Draw(1), fx.Charge(1)),
    spell("black_hole", 2, fx.DamageForEach("charge", fx.AN_ENEMY_CREATURE)),
    spell("ion_storm", 2, fx.Damage(2, fx.ENEMY_CREATURES), charge=2),
)

HOUSE = House(
    id="cosmic",
    name="Cosmic",
    plan="Gather charge, faster with spells, and spend it to upgrade one Machine again and again.",
    weakness="Losing the Machine that it has built up.",
    power=power("refit", 1, fx.Refit(fx.AN_ALLY), charge=3),
    trait=rule("dynamo", on("turn_start", fx.Charge(1)), on("spell", fx.Charge(1))),
    cards=tuple(card.id for card in CARDS),
    starter=deck("""
        probe, star_mite, 2 ray_gun, deep_scan, 2 satellite, 2 laser_turret, escape_pod, force_field,
        black_hole, medic_bot, engineer, void_leech, space_marine, rocket_ace, ion_storm, war_mech,
        mother_ship"""),
    patron="physician",
    gauntlet_health=18,
)
