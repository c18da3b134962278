"""The words in rules text that a newcomer would have to ask about."""

from collections.abc import Iterator

from game.rules.jester.ruleset import Ruleset
from game.screens.jester.wording import defined

_MOST = 3  # under one card


def explanations(ruleset: Ruleset, text: str) -> list[str]:
    """A sentence for each keyword in the text."""
    return [sentence for keyword, sentence in _keywords(ruleset, text) if keyword in text][:_MOST]


def favour(ruleset: Ruleset) -> str:
    return (
        f"Favour, up to {ruleset.max_favour}, is won by keeping the King’s whims. "
        f"He tips $1 an act for every {ruleset.favour_per_dollar}."
    )


def grudge(ruleset: Ruleset) -> str:
    return (
        f"A grudge comes of a broken whim, and makes the targets of Royal Commands "
        f"{ruleset.grudge_percent}% higher. Keeping a whim ends one."
    )


def spare_hands(ruleset: Ruleset) -> str:
    return f"Each hand left as you win an act adds {ruleset.spare_hand_percent}% of its target."


def _keywords(ruleset: Ruleset, text: str) -> Iterator[tuple[str, str]]:
    """Each with its explanation. A keyword is matched as written, so stems serve for plurals."""
    for pool in (ruleset.enhancements, ruleset.seals, ruleset.finishes):
        for rule in pool.values():
            if f"{rule.name}: " not in text:  # some texts explain it themselves
                yield rule.name, defined(rule)
    if ruleset.whims:
        yield "favour", favour(ruleset)
        yield "grudge", grudge(ruleset)
        yield "whim", "A whim is a wager that the King offers as an act begins."
        yield "ouble act", "A double act is two jesters who do something more when they stand side by side."
        yield "Seal", "A seal is a lasting mark on a card, beside any enhancement."
        yield "finish", "A finish is a lasting bonus on one jester."
        yield "plain jester", "A plain jester has no finish: a lasting bonus, of which it can have one."
        yield "plain card", "A plain card has no enhancement."
        yield "prop", "A prop is an upgrade that lasts the run, and takes no slot."
        yield "scandal", "A scandal is a strong boon at a price that lasts the run."
    yield "ebuff", "A debuffed card helps to make a hand, but gives nothing."
    yield "ilence", "A silenced jester does nothing while cards are played or discarded."
    yield "enhance", "An enhancement is a lasting bonus on one playing card."
    yield "ace card", "Face cards are Jacks, Queens and Kings."
    yield "held", "Held cards are those left in your hand when you play."
    yield "contains", "A hand contains any lesser one inside it: a Full House contains a Pair."
    yield "Royal Command", "A Royal Command is a venue’s last act, played under a boss’s rule."
    yield "interest", f"Interest pays $1 after each act for every ${ruleset.interest_step} that you hold."
    yield "mask", "A mask raises one poker hand by a level."
    yield "decree", "A decree changes your deck for the rest of the run."
    yield "level", "Each level adds to a poker hand’s starting chips and mult."
