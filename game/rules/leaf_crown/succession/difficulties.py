"""The difficulties. Each adds its rule to all of those before it."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.cards import JACK, KING
from game.rules.leaf_crown.effect import Effect, Source
from game.rules.leaf_crown.operations import CancelSuit, SpendShield
from game.rules.leaf_crown.ruleset import Enemy, Ruleset
from game.rules.leaf_crown.succession.declaring import changing, hardship, on
from game.rules.leaf_crown.vocabulary import Figure, Trigger

_RUST = "Your shield never lasts: what is left of it is lost after each attack."
_JEALOUSY = Effect(
    Trigger.PLAY,
    (CancelSuit(),),
    "He cancels the power of his own suit.",
    source=Source("difficulty", "jealous_kings", "Jealous Kings"),
)


def _each_royal(change: Callable[[Enemy], Enemy]) -> Callable[[Ruleset], Ruleset]:
    return lambda ruleset: replace(ruleset, royals=tuple(map(change, ruleset.royals)))


def _seasoned(royal: Enemy) -> Enemy:
    return royal if royal.rank == KING else royal._replace(health=royal.health + 15)


def _sharpened(royal: Enemy) -> Enemy:
    return royal if royal.rank == JACK else royal._replace(attack=royal.attack + 2)


def _jealous(royal: Enemy) -> Enemy:
    return royal._replace(effects=(*royal.effects, _JEALOUSY)) if royal.rank == KING else royal


def _thinned(ruleset: Ruleset) -> Ruleset:
    return replace(ruleset, deck_size=ruleset.full_strength - ruleset.hand_size - 1)


DIFFICULTIES = (
    changing(
        "rising_temper",
        "Rising Temper",
        "A royal’s attack grows by 2 for each turn that it survives.",
        lambda ruleset: replace(ruleset, temper=2),
    ),
    hardship(
        "rust",
        "Rust",
        on(Trigger.BLOCK, _RUST, SpendShield(Figure.SHIELD)),
        on(Trigger.FELL, _RUST, SpendShield(Figure.SHIELD)),
    ),
    changing(
        "seasoned_court", "Seasoned Court", "Jacks and Queens have 15 more health.", _each_royal(_seasoned)
    ),
    changing("sharp_steel", "Sharp Steel", "Queens and Kings have 2 more attack.", _each_royal(_sharpened)),
    changing(
        "thin_purse",
        "Thin Purse",
        "Your deck holds 1 card fewer, at the start and after each rest.",
        _thinned,
    ),
    changing(
        "early_frost",
        "Early Frost",
        "Your meter loses 10 when a royal falls.",
        lambda ruleset: replace(ruleset, defeat_cooling=10),
    ),
    changing(
        "short_fuse",
        "Short Fuse",
        "A royal’s attack grows by 3 a turn, not 2.",
        lambda ruleset: replace(ruleset, temper=3),
    ),
    changing(
        "jealous_kings",
        "Jealous Kings",
        "Each King cancels the power of his own suit.",
        _each_royal(_jealous),
    ),
)
