"""Which ruleset each mode and edition plays by."""

from game.rules.jester.classic import CLASSIC
from game.rules.jester.ruleset import Ruleset
from game.rules.rulesets import Rulesets

RULESETS = Rulesets({"classic": {1: CLASSIC}})


def ruleset_for(edition: int, mode: str = "classic") -> Ruleset:
    return RULESETS.choose(mode, edition)
