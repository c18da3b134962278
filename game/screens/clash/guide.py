"""Card Clash's guided deal: a resource, two creatures and an attack."""

from game.rules.clash.model import Attack, EndTurn, Options, Play
from game.screens.clash.shown import OPPONENT_ID
from game.screens.game import Guide, Lesson

_OPTIONS = Options(edition=1, opponent="easy")

# Their ids in this deal.
_GEM = 13
_SCOUT = 0
_GUARDIAN = 22

GUIDE = Guide(
    _OPTIONS,
    "LEARN-3965",
    (
        Lesson(
            f"This is a duel. Bring your opponent from {_OPTIONS.ruleset.health} health to 0.",
            points_at=(OPPONENT_ID,),
        ),
        Lesson(
            "Cards cost resources, the blue number. A Gem adds 1 for good. Tap it, then Play Card.",
            Play(_GEM),
        ),
        Lesson(
            "Creatures stay and fight. Play the Scout: you can drag it onto the field, too.", Play(_SCOUT)
        ),
        Lesson(
            "It has 2 attack and 2 health, and must rest this turn. End yours, and watch the reply.",
            EndTurn(),
        ),
        Lesson(
            "You have more to spend each turn. Play the Guardian: enemies must attack it first.",
            Play(_GUARDIAN),
        ),
        Lesson("Cards first, then attacks. Tap your Scout, then your opponent.", Attack(_SCOUT)),
        Lesson("A hit! You can attack creatures too, but they hit back. Hold any card to read about it."),
    ),
)
