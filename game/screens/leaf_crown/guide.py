"""Leaf Crown's guided deal: a combo, a defence and a royal felled."""

from game.rules.cards import read_card
from game.rules.leaf_crown.model import Discard, Options, Play
from game.screens.game import Guide, Lesson
from game.screens.leaf_crown.scenery import HEALTH, SHIELD

_RULESET = Options().ruleset


def _cards(*words: str) -> tuple[int, ...]:
    return tuple(_RULESET.cards.index(read_card(word)) for word in words)


GUIDE = Guide(
    Options(),
    "LEARN-6",
    (
        Lesson(
            f"{_RULESET.royal_count} royals stand between you and the Leaf Crown. "
            "Bring each one’s health to 0.",
            points_at=(HEALTH,),
        ),
        Lesson(
            f"Attack with cards worth up to {_RULESET.max_value}. "
            "Combos score more: tap both 4s, then Play Hand.",
            Play(_cards("4S", "4L")),
        ),
        Lesson(
            "The Jack struck back for 10. Your spade’s shield stopped 8, and your leaf fed the combo meter.",
            points_at=(SHIELD,),
        ),
        Lesson(
            "Pay the other 2 with cards; run out, and you lose. Tap the 2, then Discard Selected.",
            Discard(_cards("2L")),
        ),
        Lesson("Clubs double your damage. Finish the Jack with the 10 of clubs.", Play(_cards("10C"))),
        Lesson("One down! Diamonds draw cards and hearts win discards back. Hold any card to see its power."),
    ),
)
