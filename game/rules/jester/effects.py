"""An effect: at a trigger, on a condition, one operation."""

from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from game.rules.jester.context import FACT_WORDS, Condition, Count, Fact
from game.rules.jester.gains import NOTHING, Gain
from game.rules.jester.operations import AddSellValue, Again, Charge, Earn, LevelUp, Operation, Score


class Trigger(StrEnum):
    ACT_BEGAN = "act_began"  # once the hand is dealt
    BEFORE_SCORING = "before_scoring"
    CARD_SCORED = "card_scored"
    REPEAT = "repeat"  # a card has scored once, and may be told to score again
    CARD_HELD = "card_held"
    HAND_SCORED = "hand_scored"  # every card has had its turn
    AFTER_SCORING = "after_scoring"
    DISCARD = "discard"
    ACT_WON = "act_won"
    MASK_USED = "mask_used"
    JESTER_SOLD = "jester_sold"
    REROLL = "reroll"
    CARD_MADE = "card_made"
    CARD_DESTROYED = "card_destroyed"
    DECREE_USED = "decree_used"
    WHIM_KEPT = "whim_kept"
    WHIM_BROKEN = "whim_broken"
    USE = "use"  # of the mask, decree, scandal or prize that has the effect


_PLAY = Fact.CARDS | Fact.POKER_HAND | Fact.HAND

# What each trigger gives an effect to work with.
FACTS = {
    Trigger.ACT_BEGAN: Fact.HAND | Fact.DEAL,
    Trigger.BEFORE_SCORING: _PLAY | Fact.SCORE,
    Trigger.CARD_SCORED: _PLAY | Fact.SCORE | Fact.CARD,
    Trigger.REPEAT: _PLAY | Fact.SCORE | Fact.CARD | Fact.REPEAT,
    Trigger.CARD_HELD: _PLAY | Fact.SCORE | Fact.CARD | Fact.HELD_CARD,
    Trigger.HAND_SCORED: _PLAY | Fact.SCORE,
    Trigger.AFTER_SCORING: _PLAY | Fact.RESULT,
    Trigger.DISCARD: _PLAY,
    Trigger.ACT_WON: Fact.NONE,
    Trigger.MASK_USED: Fact.NONE,
    Trigger.JESTER_SOLD: Fact.NONE,
    Trigger.REROLL: Fact.SHOP,
    Trigger.CARD_MADE: Fact.CARD,
    Trigger.CARD_DESTROYED: Fact.CARD,
    Trigger.DECREE_USED: Fact.NONE,
    Trigger.WHIM_KEPT: Fact.NONE,
    Trigger.WHIM_BROKEN: Fact.NONE,
    Trigger.USE: Fact.NONE,
}

# The triggers of playing and discarding. Only at these is a jester copied or silenced.
CARD_PLAY = frozenset(trigger for trigger, facts in FACTS.items() if Fact.CARDS in facts)


@dataclass(frozen=True, eq=False)
class Effect:
    trigger: Trigger
    operation: Operation
    when: Condition | None = None
    _: KW_ONLY
    per: Count | None = None  # scales the operation's amount, or the number of things that it makes
    each: Count | None = None  # does it so many separate times, so that factors compound
    odds: int = 1  # it happens 1 time in this many

    # Worked out once, since scoring is the bots' inner loop.
    step: Gain | None = field(init=False)  # what it adds to a score, if it is a step of one
    is_copied: bool = field(init=False)

    def __post_init__(self) -> None:
        gain = self.operation.gain
        is_step = Fact.SCORE in FACTS[self.trigger] and gain != NOTHING
        object.__setattr__(self, "step", gain if is_step else None)
        # A copier borrows what a jester does for the run, and not what it does to itself.
        is_copied = self.trigger in CARD_PLAY and Fact.JESTER not in self.operation.needs
        object.__setattr__(self, "is_copied", is_copied)

    @property
    def needs(self) -> Fact:
        """What its condition and its counts must be given."""
        needs = Fact.NONE
        for asked in (self.when, self.per, self.each):
            if asked:
                needs |= asked.needs
        return needs

    @property
    def rolls(self) -> bool:
        """Whether chance decides if it happens, how much, or to what."""
        queries = (self.when, self.per, self.each, self.operation.selector)
        return self.odds > 1 or any(asked.rolls for asked in queries if asked)

    def problem(self, owner_facts: Fact) -> str | None:
        """Why it could not work, given what its owner adds to the trigger's facts."""
        operation = type(self.operation).__name__
        needs = [(operation, self.operation.needs)]
        needs += [(asked.name, asked.needs) for asked in (self.when, self.per, self.each) if asked]
        for name, needed in needs:
            for fact in needed & ~(FACTS[self.trigger] | owner_facts):
                return f"{name} needs {FACT_WORDS[fact]}, which it does not have at {self.trigger.name}"
        if self.odds < 1:
            return "the odds must be 1 or more"
        if not _is_positive(self.operation):
            return f"{operation} needs an amount above 0"
        return None


def _is_positive(operation: Operation) -> bool:
    match operation:
        case Score(chips, mult, times):
            return min(chips, mult, times) >= 0 and operation.gain != NOTHING
        case Again(amount) | Earn(amount) | Charge(amount) | AddSellValue(amount) | LevelUp(levels=amount):
            return amount > 0
    return True
