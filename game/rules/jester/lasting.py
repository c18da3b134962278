"""What a run's twists, props and scandals add up to. It is cached, since every trial of a hand asks."""

from functools import lru_cache

from game.rules.jester.declarations import Perks
from game.rules.jester.ruleset import Ruleset


@lru_cache(maxsize=64)
def total_perks(
    ruleset: Ruleset, props: tuple[str, ...], scandals: tuple[str, ...], others: tuple[Perks, ...]
) -> Perks:
    granted = [ruleset.props[prop].perks for prop in props]
    granted += [ruleset.scandals[scandal].perks for scandal in scandals]
    return ruleset.base.plus([*granted, *others])


@lru_cache(maxsize=16)
def target_rises(ruleset: Ruleset, props: tuple[str, ...], scandals: tuple[str, ...]) -> tuple[int, ...]:
    granted = [twist.perks for twist in ruleset.twists if twist.perks]
    granted += [ruleset.props[prop].perks for prop in props]
    granted += [ruleset.scandals[scandal].perks for scandal in scandals]
    return tuple(perks.target_percent for perks in granted if perks.target_percent)
