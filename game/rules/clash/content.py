"""Every card, the ordered list that decks are cut from, and the rulesets."""

from game.rules.clash.cards import Card
from game.rules.clash.effects import (
    A_CREATURE,
    ALLIES,
    AN_ALLY,
    AN_ENEMY_CREATURE,
    ANY_ENEMY,
    ENEMY_CREATURES,
    EVERYONE,
    OPPONENT,
    TWO_CREATURES,
    AttackBonus,
    Block,
    Boost,
    Damage,
    Destroy,
    Discount,
    Draw,
    HasDiscarded,
    Heal,
    Ramp,
    Refund,
    on,
    overpay,
)
from game.rules.clash.ruleset import Ruleset, WinMode
from game.rules.rulesets import Rulesets, by_id

_CARDS = by_id(
    Card("scout", "creature", 1, "sun", (on("play", Damage(1, OPPONENT), Draw(1)),), (2, 2)),
    Card("squire", "creature", 1, "moon", (), (1, 2), ("shield",)),
    Card("guardian", "creature", 2, "moon", (on("play", Block(2)),), (1, 4), ("guard",)),
    Card("raider", "creature", 2, "sun", (), (2, 2), ("haste",)),
    Card("seer", "creature", 2, "star", (on("death", Draw(1)),), (2, 2)),
    Card("healer", "creature", 3, "tide", (on("play", Heal(4)),), (3, 4)),
    Card("archer", "creature", 3, "star", (on("play", Damage(2, ANY_ENEMY)),), (2, 3)),
    Card("assassin", "creature", 3, "moon", (), (1, 3), ("deadly",)),
    Card("knight", "creature", 4, "tide", (overpay(2, Draw(1)),), (3, 5), ("guard",)),
    Card("leech", "creature", 4, "moon", (), (3, 5), ("drain",)),
    Card("captain", "creature", 5, "sun", (on("play", Boost(1, ALLIES)),), (4, 6)),
    Card("charger", "creature", 5, "star", (), (4, 3), ("haste", "shield")),
    Card("warden", "creature", 6, "tide", (on("play", Heal(4)),), (4, 6), ("guard",)),
    Card("colossus", "creature", 7, "star", (on("play", Draw(1)),), (6, 8), ("guard",)),
    Card("tyrant", "creature", 8, "sun", (on("play", Damage(2, ENEMY_CREATURES)),), (7, 7)),
    Card("strike", "spell", 1, "sun", (on("play", Damage(3, OPPONENT)),)),
    Card("barrier", "spell", 1, "tide", (on("play", Block(5), Draw(1)), overpay(2, Refund(3)))),
    Card("bolt", "spell", 1, "star", (on("play", Damage(3, AN_ENEMY_CREATURE)), overpay(2, Draw(1)))),
    Card("mend", "spell", 1, "tide", (on("play", Heal(5), Draw(1)),)),
    Card("blessing", "spell", 2, "sun", (on("play", Boost(2, AN_ALLY)), overpay(1, Refund(2)))),
    Card("insight", "spell", 2, "moon", (on("play", Draw(2)), overpay(2, Draw(1)))),
    Card("quake", "spell", 3, "tide", (on("play", Damage(3, EVERYONE), Draw(1)),)),
    Card("banish", "spell", 3, "moon", (on("play", Destroy(AN_ENEMY_CREATURE)),)),
    Card("storm", "spell", 5, "tide", (on("play", Damage(2, ENEMY_CREATURES), Draw(1)),)),
    Card("meteor", "spell", 6, "star", (on("play", Damage(6, ANY_ENEMY), Draw(1)),)),
    Card("gem", "resource", 0, "star", (on("play", Ramp()),)),
    Card("mine", "resource", 3, "moon", (on("play", Ramp(), Heal(2)),)),
    Card("combo", "combo", 3, "sun", (on("play", Damage(5, OPPONENT)),), needs=A_CREATURE),
    Card("echo", "combo", 1, "tide", (on("play", Damage(2, ANY_ENEMY), Draw(1)),), needs=HasDiscarded()),
    Card("rally", "combo", 3, "moon", (on("play", Boost(1, ALLIES), Draw(1)),), needs=TWO_CREATURES),
    Card(
        "wrath",
        "ultimate",
        0,
        "sun",
        (on("play", Damage(4, ENEMY_CREATURES), Damage(2, OPPONENT)),),
        energy=5,
    ),
    Card("rebirth", "ultimate", 0, "tide", (on("play", Heal(8), Draw(2)),), energy=4),
    Card("triumph", "ultimate", 0, "star", (on("play", Boost(2, ALLIES), Block(4)),), energy=5),
    Card("arena", "location", 1, "sun", (on("play", Draw(1)),), auras=(AttackBonus(1),)),
    Card("library", "location", 2, "moon", (on("play", Draw(1)), on("turn_start", Draw(1)))),
    Card("market", "location", 1, "star", (on("play", Draw(1)),), auras=(Discount(1),)),
    Card("shrine", "location", 1, "tide", (on("play", Draw(1)), on("turn_start", Heal(2)))),
)

# Every row has about the same mix of kinds, so a deck of any size does too.
_LIST = """
    scout    bolt     guardian gem  knight   insight  healer   combo seer     strike
    squire   mend     archer   gem  warden   barrier  leech    echo  colossus storm
    raider   banish   guardian mine captain  quake    assassin rally tyrant   meteor
    scout    blessing charger  gem  knight   insight  healer   combo seer     strike
    scout    bolt     archer   mine warden   mend     squire   echo  colossus banish
    raider   barrier  guardian gem  charger  blessing leech    rally tyrant   storm
"""

CLASSIC = Ruleset(
    cards=_CARDS,
    order=tuple(_LIST.split()),
    ultimates={6: "rebirth", 19: "wrath", 22: "triumph", 38: "rebirth", 49: "wrath", 54: "triumph"},
    locations={8: "library", 15: "arena", 27: "market", 31: "shrine", 46: "arena", 55: "market"},
    win_modes=by_id(
        WinMode("health", "Health", deck_size=30),
        WinMode("collection", "Collection", deck_size=30, by_matches=True),
        WinMode("sudden_death", "Sudden Death", deck_size=20, by_empty_deck=True),
    ),
    health=20,
    opening_hand=5,
    hand_limit=7,
    board_limit=5,
    head_start=2,
    max_capacity=10,
    max_energy=6,
    carry=1,
    match_size=3,
    draft_offer=3,
    last_rounds=5,
    attack_ends_play=True,
    victory_points=50,
    points_per_health=5,
    deck_sizes=range(20, 61),
    starting_resources=range(11),
    collection_targets=range(3, 7),
    max_chain=40,
    max_made=99,
    max_figure=99,
)
RULESETS = Rulesets({"classic": {1: CLASSIC}})
