"""An effect: how a suit power, an heirloom, or the rule of a mode or of a royal is declared.

    Effect(Trigger.FELL, (MakeCard(10),), "Felled exactly, it joins you.", when=Equal(Figure.OVERKILL, 0))

One that uses a word at a trigger where it has no meaning is refused as it is declared.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.leaf_crown.operations import Operation
from game.rules.leaf_crown.vocabulary import Condition, Figure, Trigger, Word

SourceKind = Literal["heirloom", "royal", "recruit", "intent", "difficulty", "twist"]


class Source(NamedTuple):
    """Whose effect it is, so that a table can show what acted."""

    kind: SourceKind
    id: str
    name: str


# Compared by identity, which makes it a cheap key for a cache.
@dataclass(frozen=True, eq=False)
class Effect:
    trigger: Trigger
    operations: tuple[Operation, ...]
    text: str  # for the player; "{hand_size}" stands for the ruleset's
    when: Condition | None = None
    source: Source | None = None

    def __post_init__(self) -> None:
        if not self.operations:
            raise ValueError("an effect needs an operation")
        for word in (*self.operations, self.when):
            _check_trigger(word, self.trigger)


def _check_trigger(word: object, trigger: Trigger) -> None:
    if isinstance(word, Word | Figure) and trigger not in word.triggers:
        raise ValueError(f"{word} has no meaning at the trigger {trigger.name}")
    if isinstance(word, Word):
        for part in vars(word).values():
            _check_trigger(part, trigger)
