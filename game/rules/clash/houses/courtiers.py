"""The Gauntlet: its seven courtiers, their own cards, and its difficulties."""

from game.rules.clash import effects as fx
from game.rules.clash.declarations import Courtier, Difficulty, Manner, deck
from game.rules.clash.effects import on
from game.rules.clash.houses.declaring import OTHER_ALLIES, creature, power, rule
from game.rules.clash.houses.pirate import DOUBLOON

HOUND = creature("hound", 1, (1, 1), "haste", tribe="Beast")
FOOTMAN = creature("footman", 1, (1, 2), "guard")
TOKENS = (HOUND, FOOTMAN)

# Each is better than a card of its cost should be.
PRIZES = (
    creature("prize_hound", 3, (3, 2), "haste", on("attack", fx.Summon(HOUND)), tribe="Beast"),
    creature("bailiff", 3, (3, 4), on("play", fx.Plunder(), fx.AddToHand(DOUBLOON))),
    creature("leech_jar", 3, (3, 5), "drain", tribe="Machine"),
    creature("iron_vault", 4, (3, 7), "guard", on("death", fx.Draw(2))),
    creature("cloaked_agent", 4, (2, 3), "haste", "deadly", "shield"),
    creature("rose_knight", 5, (4, 5), "shield", on("turn_end", fx.Boost(1, fx.WEAKEST_ALLY))),
    creature("crown_lion", 7, (7, 7), "guard", fx.AttackBonus(1, OTHER_ALLIES), tribe="Beast"),
)

COURTIERS = (
    Courtier(
        id="master_of_hounds",
        name="Master of Hounds",
        house="forest",
        health=12,
        power=power("loose_the_hounds", 2, fx.Summon(HOUND), name="Loose the Hounds"),
        prize="prize_hound",
        manner=Manner(
            "Reckless",
            "Goes for you, and ignores your creatures.",
            own_health=40,
            enemy_health=250,
            enemy_creatures=50,
        ),
        deck=deck("""
            2 page, 2 beetle, 2 squirrel, 2 grey_wolf, 2 duellist, 2 watchman, 2 beekeeper, prize_hound,
            herald, nurse, moon_howl, 2 privy_council"""),
    ),
    Courtier(
        id="tax_collector",
        name="Tax Collector",
        house="pirate",
        health=14,
        power=power("levy", 3, fx.Plunder()),
        prize="bailiff",
        manner=Manner("Grasping", "Would rather hold a card than play it.", savings=160),
        deck=deck("""
            2 cabin_boy, 2 stowaway, 2 secret_map, 2 parrot, 2 watchman, 2 smuggler, bailiff,
            ships_cook, 2 herald, cutlass_jack, boarding_party, siren, pirate_captain"""),
    ),
    Courtier(
        id="physician",
        name="Physician",
        house="cosmic",
        health=15,
        power=power("tonic", 2, fx.Heal(2), fx.Charge(1)),
        prize="leech_jar",
        manner=Manner("Careful", "Looks after his health before all else.", own_health=220, enemy_health=60),
        deck=deck("""
            2 probe, 2 star_mite, deep_scan, 2 laser_turret, force_field, satellite, 2 medic_bot, nurse,
            leech_jar, void_leech, 2 black_hole, 2 ion_storm, war_mech, space_marine"""),
    ),
    Courtier(
        id="treasurer",
        name="Treasurer",
        house="dragon",
        health=16,
        power=power("interest", 1, fx.Refund(2)),
        prize="iron_vault",
        manner=Manner(
            "Patient", "Saves up behind Guards, for one great Dragon.", savings=140, enemy_health=70
        ),
        deck=deck("""
            hatchling, 2 count_the_gold, 2 kobold_miner, dragon_egg, 2 watchman, 2 hoard_keeper,
            iron_vault, old_gargoyle, 2 fire_bolt, herald, 2 privy_council, 2 fire_breath,
            elder_wyrm"""),
    ),
    Courtier(
        id="spymaster",
        name="Spymaster",
        house="pirate",
        health=17,
        power=power("whisper", 2, fx.Damage(1, fx.AN_ENEMY_CREATURE)),
        prize="cloaked_agent",
        manner=Manner(
            "Ruthless", "Kills your creatures, whatever it costs.", enemy_creatures=160, enemy_health=60
        ),
        deck=deck("""
            2 stowaway, 2 powder_keg, thrown_glove, secret_map, 2 cutlass_jack, 2 parrot, 2 gunner,
            crossbowman, 2 broadside, cloaked_agent, exile, reef_shark, siren, kraken"""),
    ),
    Courtier(
        id="queen_of_hearts",
        name="Queen of Hearts",
        house="forest",
        health=20,
        power=power("favourite", 3, fx.Boost(1, fx.AN_ALLY)),
        prize="rose_knight",
        manner=Manner("Proud", "Will not risk a creature of her own.", own_creatures=160),
        deck=deck("""
            2 page, beetle, 2 bramble, 2 fairy, scatter_seeds, 2 swarm, toadstool, 2 fly_trap,
            wild_growth, great_bear, standard_bearer, rose_knight, stag_lord, thrown_glove, elder_oak"""),
    ),
    Courtier(
        id="king",
        name="King",
        house="dragon",
        health=26,
        power=power("royal_command", 2, fx.Summon(FOOTMAN)),
        prize="crown_lion",
        manner=Manner("Sovereign", "Takes cards from every house, and plays by the book."),
        deck=deck("""
            page, star_mite, ray_gun, duellist, kobold_miner, fire_breath, cinder_asp, fire_bolt,
            gilded_drake, scale_knight, smuggler, brood_mother, wyvern, kraken, broadside, magma_golem,
            pirate_captain, champion, crown_lion, elder_wyrm"""),
    ),
)

DIFFICULTIES = (
    Difficulty("Open Court", "Seven duels, and one loss ends the run."),
    Difficulty("Well Fed", "Courtiers have 3 more health.", rival_health=3),
    Difficulty("Slim Pickings", "A win offers two cards, not three.", offers=-1),
    Difficulty("Family Silver", "Each courtier’s own card is improved.", improves_prizes=True),
    Difficulty("Old Wounds", "You have 2 less health.", own_health=-2),
    Difficulty(
        "Well Informed",
        "Courtiers begin with one more card.",
        rival_rules=(rule("well_informed", on("play", fx.Draw(1))),),
    ),
    Difficulty(
        "Deep Pockets",
        "The Queen and the King begin with a Doubloon.",
        from_duel=6,
        rival_rules=(rule("deep_pockets", on("play", fx.AddToHand(DOUBLOON))),),
    ),
    Difficulty(
        "Retinue",
        "The King begins with a Footman in play.",
        from_duel=7,
        rival_rules=(rule("retinue", on("play", fx.Summon(FOOTMAN))),),
    ),
)
