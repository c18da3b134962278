"""What each card, power and trait of Houses does, worked out from its text."""

from dataclasses import replace

import pytest

from tests.rules.clash.houses.tables import CARDS, RULESET, changes, run, set_out, table
from tests.rules.clash.houses.test_gauntlet import duel

HURT = {"health": 10}

# card: the hand, our board, theirs, the moves, what they change, and anything else about the table.
# fmt: off
SCENARIOS = {
    "page": ("", "page", "nurse", "attack page at nurse", "ours page; theirs nurse -1"),
    "herald": ("herald", "", "", "play herald", "ours herald; drew 1"),
    "crossbowman": ("crossbowman", "", "nurse", "play crossbowman at nurse",
        "ours crossbowman; theirs nurse -2"),
    "nurse": ("nurse", "", "", "play nurse", "us 3; ours nurse", {"us": HURT}),
    "standard_bearer": ("standard_bearer", "nurse", "", "play standard_bearer, attack nurse",
        "them -4; ours nurse +1 attack, standard_bearer"),
    "thrown_glove": ("thrown_glove", "", "nurse", "play thrown_glove at nurse",
        "theirs nurse -2; gone thrown_glove"),
    "privy_council": ("privy_council", "", "", "play privy_council", "gone privy_council; drew 2"),
    "exile": ("exile", "", "champion", "play exile at champion", "theirs none; gone exile"),
    # Dragon
    "hatchling": ("", "hatchling", "", "end", "ours hatchling +1"),
    "kobold_miner": ("", "kobold_miner", "nurse", "attack kobold_miner at nurse",
        "ours none; theirs nurse -2; refund 2"),
    "dragon_egg": ("", "dragon_egg", "nurse", "attack dragon_egg at nurse", "ours whelp; theirs nurse -1"),
    "flame_tender": ("wyvern", "flame_tender", "", "play wyvern", "ours flame_tender, wyvern",
        {"us": {"pool": 3}}),
    "cinder_asp": ("", "cinder_asp", "halberdier", "attack cinder_asp at halberdier",
        "ours cinder_asp -3; theirs none"),
    "hoard_keeper": ("", "hoard_keeper", "", "end", "drew 1"),
    "scale_knight": ("scale_knight", "", "", "play scale_knight", "ours scale_knight shielded"),
    "wyvern": ("wyvern", "", "", "overpay wyvern, attack wyvern", "them -6; ours wyvern +2"),
    "old_gargoyle": ("", "old_gargoyle", "", "end", "us 3", {"us": HURT}),
    "gilded_drake": ("gilded_drake", "", "crown_lion", "play gilded_drake at crown_lion",
        "ours gilded_drake; theirs crown_lion -5"),
    "brood_mother": ("brood_mother", "", "", "play brood_mother",
        "ours brood_mother, whelp +1 attack, whelp +1 attack"),
    "magma_golem": ("", "magma_golem", "nurse", "attack magma_golem at nurse",
        "them -1; ours magma_golem -3; theirs none"),
    "elder_wyrm": ("elder_wyrm", "", "nurse duellist", "play elder_wyrm", "ours elder_wyrm; theirs nurse -3"),
    "count_the_gold": ("count_the_gold", "", "", "play count_the_gold",
        "gone count_the_gold; drew 1; refund 1"),
    "fire_bolt": ("fire_bolt", "", "nurse", "overpay fire_bolt at nurse",
        "them -3; theirs nurse -3; gone fire_bolt"),
    "eruption": ("eruption", "", "", "play eruption", "them -7; gone eruption"),
    "fire_breath": ("fire_breath", "", "nurse duellist", "overpay fire_breath",
        "ours whelp, whelp; theirs nurse -2; gone fire_breath"),
    # Pirate
    "cabin_boy": ("", "cabin_boy", "nurse", "attack cabin_boy at nurse",
        "ours none; theirs nurse -1; gained doubloon"),
    "stowaway": ("cutlass_jack stowaway", "", "", "play cutlass_jack",
        "ours cutlass_jack, deckhand; gone stowaway"),
    "parrot": ("parrot", "", "", "play parrot", "ours parrot; plundered 1"),
    "cutlass_jack": ("cutlass_jack nurse page", "", "", "play cutlass_jack", "ours cutlass_jack; gone page"),
    "powder_monkey": ("cutlass_jack page", "powder_monkey", "", "play cutlass_jack",
        "ours powder_monkey +1, cutlass_jack; gone page"),
    "gunner": ("gunner page", "", "", "play gunner", "them -2; ours gunner; gone page"),
    "smuggler": ("", "smuggler", "", "attack smuggler", "them -4; gained doubloon"),
    "ships_cook": ("cutlass_jack page", "ships_cook", "", "play cutlass_jack",
        "us 2; ours ships_cook, cutlass_jack; gone page", {"us": HURT}),
    "bosun": ("bosun", "deckhand nurse", "", "play bosun", "ours deckhand +1 attack, nurse, bosun"),
    "reef_shark": ("reef_shark page", "", "", "play reef_shark, attack reef_shark",
        "them -5; ours reef_shark; gone page"),
    "siren": ("siren", "", "nurse duellist", "play siren", "ours siren; theirs nurse"),
    "pirate_captain": ("pirate_captain", "", "", "play pirate_captain", "ours pirate_captain, deckhand"),
    "kraken": ("kraken page", "", "nurse elder_wyrm", "play kraken", "ours kraken; theirs nurse; gone page"),
    "powder_keg": ("cutlass_jack powder_keg", "", "nurse", "play cutlass_jack",
        "ours cutlass_jack; theirs nurse -1; gone powder_keg"),
    "secret_map": ("cutlass_jack secret_map", "", "", "play cutlass_jack",
        "ours cutlass_jack; gone secret_map; drew 2"),
    "broadside": ("broadside", "", "", "play broadside", "them -4; gone broadside"),
    "boarding_party": ("boarding_party", "", "", "play boarding_party",
        "ours deckhand, deckhand; gone boarding_party; plundered 1"),
    "doubloon": ("doubloon duellist", "", "", "play doubloon, play duellist", "ours duellist; gone doubloon",
        {"us": {"pool": 1}}),
    # Forest
    "beetle": ("", "beetle", "nurse", "attack beetle at nurse", "ours bee; theirs nurse -2"),
    "squirrel": ("squirrel", "bee nurse", "", "play squirrel", "ours bee, nurse, squirrel; drew 1"),
    "grey_wolf": ("grey_wolf", "bee nurse", "", "play grey_wolf", "ours bee +1 attack, nurse, grey_wolf"),
    "fairy": ("fairy", "nurse", "", "play fairy at my nurse", "us 2; ours nurse +1, fairy", {"us": HURT}),
    "bramble": ("", "bramble", "watchman", "attack bramble at watchman",
        "ours bramble +1 -1; theirs watchman -1"),
    "beekeeper": ("beekeeper", "", "", "play beekeeper", "ours beekeeper, bee, bee"),
    "fly_trap": ("", "fly_trap bee", "nurse", "attack bee at nurse", "ours fly_trap +1; theirs nurse -1"),
    "toadstool": ("", "toadstool", "", "end", "ours toadstool, seedling"),
    "wise_owl": ("", "wise_owl bee", "nurse", "attack bee at nurse",
        "ours wise_owl; theirs nurse -1; drew 1"),
    "wild_boar": ("beekeeper", "wild_boar", "", "play beekeeper", "ours wild_boar +3, beekeeper, bee, bee"),
    "stag_lord": ("stag_lord", "bee nurse", "", "play stag_lord", "ours bee +1, nurse +1, stag_lord"),
    "great_bear": ("great_bear", "", "nurse", "play great_bear at nurse", "ours great_bear; theirs nurse -2"),
    "elder_oak": ("", "elder_oak sapling nurse", "", "end", "us 2; ours elder_oak, sapling +1, nurse",
        {"us": HURT}),
    "scatter_seeds": ("scatter_seeds", "", "", "play scatter_seeds",
        "ours seedling, seedling, seedling; gone scatter_seeds"),
    "swarm": ("swarm", "duellist", "nurse", "play swarm at nurse",
        "ours duellist, bee; theirs nurse -2; gone swarm"),
    "wild_growth": ("wild_growth", "bee nurse", "", "play wild_growth",
        "ours bee +1, nurse +1; gone wild_growth; drew 1"),
    "moon_howl": ("moon_howl", "", "", "play moon_howl, attack wolf_cub",
        "them -2; ours wolf_cub, wolf_cub; gone moon_howl"),
    "seedling": ("", "", "seedling", "end", "theirs sapling"),
    # Cosmic
    "engineer": ("engineer", "nurse", "", "play engineer at my nurse", "ours nurse +1, engineer"),
    "probe": ("engineer", "probe", "", "play engineer at my probe", "ours probe +1, engineer; drew 1"),
    "star_mite": ("", "star_mite", "nurse", "attack star_mite at nurse",
        "ours none; theirs nurse -2; charge 1"),
    "satellite": ("", "satellite", "", "end", "charge 1"),
    "laser_turret": ("engineer", "laser_turret", "nurse duellist", "play engineer at my laser_turret",
        "ours laser_turret +1, engineer; theirs nurse"),
    "escape_pod": ("engineer", "escape_pod", "", "play engineer at my escape_pod",
        "ours star_fighter, engineer"),
    "medic_bot": ("engineer", "medic_bot", "", "play engineer at my medic_bot",
        "us 3; ours medic_bot +1, engineer", {"us": HURT}),
    "void_leech": ("ray_gun", "void_leech", "", "play ray_gun, attack void_leech",
        "us 4; them -6; ours void_leech +1; gone ray_gun", {"us": HURT}),
    "space_marine": ("space_marine", "", "", "play space_marine", "ours space_marine shielded; charge 2"),
    "rocket_ace": ("engineer", "rocket_ace", "", "play engineer at my rocket_ace",
        "them -2; ours rocket_ace +1, engineer"),
    "war_mech": ("engineer", "war_mech", "", "play engineer at my war_mech",
        "ours war_mech +1 shielded, engineer"),
    "mother_ship": ("mother_ship", "satellite nurse", "bee crown_lion", "play mother_ship",
        "ours satellite +1, nurse, mother_ship shielded; theirs bee +1 attack, crown_lion -3"),
    "ray_gun": ("ray_gun", "", "nurse", "play ray_gun at nurse", "theirs nurse -2; gone ray_gun"),
    "force_field": ("force_field", "nurse", "", "play force_field at my nurse",
        "ours nurse shielded; gone force_field; drew 1"),
    "deep_scan": ("deep_scan", "", "", "play deep_scan", "gone deep_scan; drew 1; charge 1"),
    "black_hole": ("black_hole", "", "nurse", "play black_hole at nurse", "theirs nurse -3; gone black_hole",
        {"us": {"energy": 3}}),
    "ion_storm": ("ion_storm", "", "nurse duellist", "play ion_storm",
        "theirs nurse -2; gone ion_storm; charge 1", {"us": {"energy": 3}}),
    # The courtiers' own
    "prize_hound": ("prize_hound", "", "", "play prize_hound, attack prize_hound, attack hound",
        "them -4; ours prize_hound, hound"),
    "bailiff": ("bailiff", "", "", "play bailiff", "ours bailiff; gained doubloon; plundered 1"),
    "iron_vault": ("", "iron_vault", "elder_wyrm", "attack iron_vault at elder_wyrm",
        "ours none; theirs elder_wyrm -3; drew 2"),
    "rose_knight": ("", "rose_knight bee", "", "end", "ours rose_knight shielded, bee +1"),
    "crown_lion": ("crown_lion", "nurse", "", "play crown_lion", "ours nurse +1 attack, crown_lion"),
    # The houses' powers and traits
    "flame": ("", "", "nurse", "power at nurse", "theirs nurse -1"),
    "ransack": ("page", "", "", "power", "them -1; gone page; plundered 1", {"house": "pirate"}),
    "sow": ("", "", "", "power", "ours seedling", {"house": "forest"}),
    "refit": ("", "nurse", "", "power at my nurse", "ours nurse +1; charge 1",
        {"house": "cosmic", "us": {"energy": 4}}),
    "loose_cannon": ("cutlass_jack page", "", "", "play cutlass_jack",
        "them -1; ours cutlass_jack; gone page", {"house": "pirate"}),
    "overgrowth": ("", "nurse bee nurse nurse", "", "end", "ours nurse, bee +1, nurse, nurse",
        {"house": "forest"}),
    "dynamo": ("ray_gun", "", "", "play ray_gun", "them -2; gone ray_gun; charge 1",
        {"house": "cosmic", "us": {"energy": 0}}),
}
# fmt: on

COURTIERS_POWERS = {
    "loose_the_hounds": ("power", "theirs nurse, hound"),
    "levy": ("power", "drew 1"),  # our deck is a card short
    "tonic": ("power", "them 2"),
    "whisper": ("power at watchman", "ours watchman -1"),
    "favourite": ("power at my nurse", "theirs nurse +1"),
    "royal_command": ("power", "theirs nurse, footman"),
}


@pytest.mark.parametrize("card", SCENARIOS)
def test_it_does_what_it_says(card):
    hand, ours, theirs, moves, expected, *more = SCENARIOS[card]
    assert changes(table(hand, ours, theirs, **dict(*more)), moves) == expected


def turn_of_the_courtier_with(power):
    number = [courtier.power.id for courtier in RULESET.courtiers].index(power) + 1
    state = set_out(duel(number), "", "watchman", "nurse", them=HURT | {"pool": 10})
    return replace(state, active=1, turn=6)


@pytest.mark.parametrize("power", COURTIERS_POWERS)
def test_a_courtiers_power_does_what_it_says(power):
    moves, expected = COURTIERS_POWERS[power]
    assert changes(turn_of_the_courtier_with(power), moves) == expected


def test_the_treasurers_power_pays_next_turn():
    assert run(turn_of_the_courtier_with("interest"), "power").sides[1].refund == 2


def test_every_card_with_an_ability_has_a_scenario():
    cards = [card for card in CARDS.values() if card.kind in ("creature", "spell") and not card.is_improved]
    assert {card.id for card in cards if card.abilities or card.auras} <= set(SCENARIOS)


@pytest.mark.parametrize("card", ["hatchling", "hoard_keeper", "old_gargoyle"])
def test_a_hoarder_does_nothing_once_the_hoard_is_spent(card):
    assert changes(table("", card, us={"pool": 1} | HURT), "end") == ""
