"""The difficulties. Each adds its rule to all of those before it."""

from dataclasses import replace

from game.rules.cards import KING
from game.rules.leaf_crown.ruleset import Ruleset
from game.rules.leaf_crown.succession.declaring import changing, hardship, on
from game.rules.leaf_crown.vocabulary import CancelSuit, Figure, SpendShield, Trigger


def _harder_blows(ruleset: Ruleset) -> Ruleset:
    return replace(ruleset, royals=tuple(royal._replace(attack=royal.attack + 1) for royal in ruleset.royals))


def _stouter_kings(ruleset: Ruleset) -> Ruleset:
    royals = (
        each._replace(health=each.health + 30) if each.rank == KING else each for each in ruleset.royals
    )
    return replace(ruleset, royals=tuple(royals))


DIFFICULTIES = (
    changing(
        "rising_temper",
        "Rising Temper",
        "A royal’s attack grows by 2 for each turn that it survives.",
        lambda ruleset: replace(ruleset, temper=2),
    ),
    changing(
        "thin_purse",
        "Thin Purse",
        "You begin with 4 fewer cards in your deck.",
        lambda ruleset: replace(ruleset, set_aside=ruleset.set_aside + 4),
    ),
    hardship(
        "rust",
        "Rust",
        on(Trigger.FELL, "Your shield is lost when a royal falls.", SpendShield(Figure.SHIELD)),
    ),
    changing(
        "early_frost",
        "Early Frost",
        "Your meter loses 15 when a royal falls.",
        lambda ruleset: replace(ruleset, defeat_cooling=15),
    ),
    changing("sharp_steel", "Sharp Steel", "Every royal has 1 more attack.", _harder_blows),
    changing(
        "light_sleep",
        "Light Sleep",
        "A rest returns 2 fewer discards.",
        lambda ruleset: replace(ruleset, rest_size=ruleset.rest_size - 2),
    ),
    changing("long_live_the_king", "Long Live the King", "Kings have 30 more health.", _stouter_kings),
    hardship(
        "jealousy", "Jealousy", on(Trigger.PLAY, "A royal cancels the power of its own suit.", CancelSuit())
    ),
)
