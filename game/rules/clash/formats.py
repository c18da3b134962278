"""Which options each format has a use for."""

from collections.abc import Mapping
from dataclasses import fields, replace

from game.rules.clash.model import Options
from game.rules.protocol import ShortDeal

_ALWAYS = ("edition", "format", "theme")
_VARIANTS = (
    "deck_size",
    "starting_resources",
    "mode",
    "collection_target",
    "cards_per_turn",
    "energy",
    "locations",
    "draft",
)
_USED = {
    "classic": ("opponent", *_VARIANTS),
    "houses": ("opponent", "house", "rival_house", "deck", "rival_deck"),
    "gauntlet": ("house", "difficulty", "deck"),
}
_USUAL = Options()


def _has_twist(options: Options) -> bool:
    return options.format == "houses" and bool(options.twist)


def _strays(options: Options) -> list[str]:
    """The options that are set, though nothing would read them."""
    used = (*_ALWAYS, *(("twist",) if _has_twist(options) else _USED[options.format]))
    unused = [field.name for field in fields(Options) if field.name not in used]
    return [name for name in unused if getattr(options, name) != getattr(_USUAL, name)]


def stray_option(options: Options) -> str | None:
    """Why these options cannot go together. Ignoring one would deal a duel that was not asked for."""
    for name in _strays(options):
        if _has_twist(options):
            return f"{name} cannot be set with a twist, which gives the whole duel"
        homes = [format for format, used in _USED.items() if name in used] or ["houses"]
        return f"{name} needs format={' or '.join(homes)}, not {options.format}"
    return None


def tidied(options: Options) -> Options:
    """The same options, with those that their format has no use for put back to their defaults."""
    return replace(options, **{name: getattr(_USUAL, name) for name in _strays(options)})


def short_deals() -> Mapping[str, ShortDeal[Options]]:
    twists = Options(format="houses").ruleset.twists
    return {
        id: ShortDeal(twist.name, twist.text, Options(format="houses", twist=id))
        for id, twist in twists.items()
    }
