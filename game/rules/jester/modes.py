"""Which ruleset each mode and edition plays by, and how a run's choices twist it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import TypeAlias

from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import Twist
from game.rules.jester.ruleset import Ruleset
from game.rules.protocol import ImpossibleError
from game.rules.rulesets import Rulesets

PLAIN_COSTUME = "motley"


@cache
def _revels() -> Ruleset:
    """Imported here, so that a Classic table never waits for it."""
    from game.rules.jester.revels import REVELS

    return REVELS


Listed: TypeAlias = Rulesets[Ruleset | Callable[[], Ruleset]]
RULESETS: Listed = Rulesets({"classic": {1: CLASSIC}, "revels": {1: _revels}})


def ruleset_for(
    edition: int,
    mode: str = "classic",
    costume: str = PLAIN_COSTUME,
    challenge: str = "",
    difficulty: int = 1,
    twist: str = "",
) -> Ruleset:
    return _chosen(RULESETS, edition, mode, costume, challenge, difficulty, twist)


@cache
def _chosen(
    rulesets: Listed, edition: int, mode: str, costume: str, challenge: str, difficulty: int, twist: str
) -> Ruleset:
    listed = rulesets.choose(mode, edition)
    ruleset = listed() if callable(listed) else listed
    is_plain = (costume, challenge, difficulty) == (PLAIN_COSTUME, "", 1)
    if not ruleset.costumes:
        if twist or not is_plain:
            raise ImpossibleError(
                "only the mode 'revels' has a costume, a challenge, a difficulty or a twist"
            )
        return ruleset
    if twist and not is_plain:
        raise ImpossibleError("a twist is a deal of its own, with no costume, challenge or difficulty")
    if not 1 <= difficulty <= len(ruleset.difficulties):
        raise ImpossibleError(f"difficulty should be from 1 to {len(ruleset.difficulties)}, not {difficulty}")
    chosen = _named("costume", ruleset.costumes, costume)
    if challenge:
        if costume != PLAIN_COSTUME:
            raise ImpossibleError("a challenge takes the place of a costume: choose one or the other")
        chosen = _named("challenge", ruleset.challenges, challenge)
        ruleset = replace(ruleset, fixed_troupe=chosen.troupe)
    if twist:
        chosen = _named("twist", ruleset.short_deals, twist)
    for each in (*ruleset.difficulties[:difficulty], chosen):
        ruleset = ruleset.twisted(each)
    return ruleset


def _named(kind: str, known: Mapping[str, Twist], id: str) -> Twist:
    if id not in known:
        raise ImpossibleError(f"there is no {kind} {id[:40]!r}: choose from {', '.join(known)}")
    return known[id]
