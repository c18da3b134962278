"""Leaf Crown's guided deals. Each has a combo, a defence and a royal felled."""

from game.rules.cards import read_card
from game.rules.leaf_crown.content import Mode
from game.rules.leaf_crown.model import Discard, Options, Play
from game.screens.game import Guide, Lesson
from game.screens.leaf_crown.figures import COMBO, SHIELD
from game.screens.leaf_crown.royal import ATTACK, HEALTH, RULE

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

SUCCESSION_GUIDE = Guide(
    Options(Mode.SUCCESSION),
    "HEIR-1155",
    (
        Lesson(
            "Fell the royal! Cards deal their value, and combos multiply it. Tap both 10s, then Play Hand.",
            Play(_cards("10C", "10S")),
        ),
        Lesson(
            "He strikes back, and you pay in cards: they are your life. Discard the 9; keep the 2 and 3.",
            Discard(_cards("9L")),
        ),
        Lesson(
            "Every royal has a rule, and a seal that shows its next blow. Tap a figure to read about it.",
            points_at=(RULE, ATTACK),
        ),
        Lesson(
            "Fell a royal exactly, and it joins your deck. The three marked cards deal just 20.",
            Play(_cards("2S", "3H", "4L")),
        ),
        Lesson("The cards of one attack may add up to 10, or to 30 if they are all in one combo."),
        Lesson(
            "Combos fill this meter. When it is full, tap it to Bloom for double damage.", points_at=(COMBO,)
        ),
        Lesson("Your cards must last for two royals. Then you rest, refill your deck and take an heirloom."),
    ),
    id="succession",
)


def mode_guide(options: Options) -> Guide | None:
    return SUCCESSION_GUIDE if options.mode is Mode.SUCCESSION else None
