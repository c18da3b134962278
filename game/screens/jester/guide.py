"""Jester's guided deals: a Pair, a Flush and a first jester; and for the Revels, a whim that is kept."""

from game.rules.jester.actions import Accept, Buy, Discard, NextAct, Play
from game.rules.jester.classic import CLASSIC
from game.rules.jester.model import Options
from game.screens.game import Guide, Lesson
from game.screens.jester import ids


def _cards(words: str) -> tuple[int, ...]:
    return tuple(card.id for card in CLASSIC.deck if str(card) in words.split())


GUIDE = Guide(
    Options(edition=1),
    "LEARN-1500",
    (
        Lesson(
            "You are the King’s fool. "
            f"Reach his target in {CLASSIC.base.hands} poker hands, or lose your head.",
            points_at=(ids.SCORE,),
        ),
        Lesson("A hand scores chips × mult. Select both Kings, then Play Hand.", Play(_cards("KH KS"))),
        Lesson(
            "Better hands score far more. Keep the four hearts: select the rest, then Discard.",
            Discard(_cards("JS AC 7S 5C")),
        ),
        Lesson("Five hearts make a Flush. Play them!", Play(_cards("9H 10H 4H QH 7H"))),
        Lesson(
            "Each act pays, and the shop opens. Buy the Matchmaker: jesters boost every hand you play.",
            Buy(0),
        ),
        Lesson("Save the rest, since money earns interest. On to the next act.", NextAct()),
        Lesson(
            "The Matchmaker loves a Pair. Play the 9s and the 4s, and watch.", Play(_cards("9D 9H 4D 4S"))
        ),
        Lesson(
            "One hand was enough! Jesters act from left to right, "
            "so drag them into order. Tap anything to read it."
        ),
    ),
)

REVELS_GUIDE = Guide(
    Options(mode="revels", costume="royal_livery"),
    "REVELS-5069",
    (
        Lesson(
            "Reach the King’s target, or lose your head. He wagers on a Flush, and you hold one: Accept!",
            Accept(),
        ),
        Lesson(
            "A hand scores chips × mult. Select the five spades, then Play Hand.",
            Play(_cards("10S 5S JS 8S QS")),
        ),
        Lesson(
            "Kept! You won his prize, and favour, which pays every act. Break a whim, and boss targets rise.",
            points_at=(ids.FAVOUR,),
        ),
        Lesson(
            "Buy jesters here: they raise your scores. Some have a partner, and side by side they do more."
        ),
    ),
    id="revels",
)
