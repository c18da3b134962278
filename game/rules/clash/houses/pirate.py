"""Pirate throws its cheapest card overboard, so it plays for the right one to be cheapest."""

from game.rules.clash import effects as fx
from game.rules.clash.declarations import House, deck
from game.rules.clash.effects import on
from game.rules.clash.houses.declaring import creature, of_house, power, rule, spell

_OTHER_CREW = fx.ALLIES.of_tribe("Crew", "your other Crew")

DECKHAND, DOUBLOON = TOKENS = of_house(
    "pirate",
    creature("deckhand", 1, (2, 1), "haste", tribe="Crew"),
    spell("doubloon", 0, fx.Gain(1)),
)

CARDS = of_house(
    "pirate",
    creature("cabin_boy", 1, (1, 1), on("death", fx.AddToHand(DOUBLOON)), tribe="Crew"),
    creature("stowaway", 1, (0, 2), on("discard", fx.Summon(DECKHAND)), tribe="Crew"),
    creature("parrot", 2, (3, 1), on("play", fx.Plunder())),
    creature("cutlass_jack", 2, (3, 2), on("play", fx.Jettison()), tribe="Crew"),
    creature("powder_monkey", 2, (2, 2), on("any_discard", fx.Boost(1)), tribe="Crew"),
    creature("gunner", 3, (3, 3), on("play", fx.Jettison(), fx.Damage(2, fx.ANY_ENEMY)), tribe="Crew"),
    creature("smuggler", 3, (4, 4), on("attack", fx.AddToHand(DOUBLOON)), tribe="Crew"),
    creature("ships_cook", 3, (3, 4), on("any_discard", fx.Heal(2)), tribe="Crew", name="Ship’s Cook"),
    creature("bosun", 3, (3, 3), "haste", fx.AttackBonus(1, _OTHER_CREW), tribe="Crew"),
    creature("reef_shark", 4, (5, 4), "haste", on("play", fx.Jettison())),
    creature("siren", 4, (3, 4), "drain", on("play", fx.ForceDiscard(), fx.Damage(2, fx.WEAKEST_ENEMY))),
    creature(
        "pirate_captain", 5, (5, 6), on("play", fx.Summon(DECKHAND)), on("attack", fx.Plunder()), tribe="Crew"
    ),
    creature("kraken", 6, (6, 6), on("play", fx.Jettison(), fx.Destroy(fx.STRONGEST_ENEMY))),
    spell("powder_keg", 1, fx.Damage(2, fx.OPPONENT), on("discard", fx.Damage(1, fx.ENEMY_CREATURES))),
    spell("secret_map", 1, fx.Draw(1), on("discard", fx.Draw(2))),
    spell("broadside", 2, fx.Jettison(), fx.Damage(4, fx.ANY_ENEMY)),
    spell("boarding_party", 3, fx.Summon(DECKHAND), fx.Summon(DECKHAND), fx.Plunder()),
)

HOUSE = House(
    id="pirate",
    name="Pirate",
    plan="Strike early. Discard cards that go off as they fall, and refill from the opponent’s deck.",
    weakness="Guards and healing, which outlast its hand.",
    power=power("ransack", 2, fx.Jettison(), fx.Plunder()),
    trait=rule("loose_cannon", on("any_discard", fx.Damage(1, fx.OPPONENT))),
    cards=tuple(card.id for card in CARDS),
    starter=deck("""
        cabin_boy, stowaway, powder_keg, secret_map, 2 parrot, 2 cutlass_jack, powder_monkey,
        2 gunner, smuggler, 2 broadside, bosun, reef_shark, boarding_party, siren, pirate_captain, kraken"""),
    patron="tax_collector",
    gauntlet_health=23,
)
