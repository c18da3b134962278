"""What stands out on the table, and how each card answers a finger or a key."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.clash.model import Action, owner
from game.screens.clash.aiming import Aim, Choices, Target

WAIT = "Wait for your turn."


class CardState(NamedTuple):
    """How one card, creature or portrait looks and behaves just now."""

    selected: bool = False
    usable: bool = False
    is_target: bool = False
    doomed: bool = False  # the move would finish it
    aimed: bool = False  # it is under a drag, or is a hint's target
    draggable: bool = False
    shortcut: str = ""
    remark: str = ""  # read out before its description
    refusal: str | None = None
    change: int = 0  # that the move would make to its health
    is_costly: bool = False  # the attacker would die


class Handlers(NamedTuple):
    tap: Callable[[int], object]
    # These two are for cards that can be dragged.
    targets_at: Callable[[float, float], tuple[Target, ...]] | None = None
    drop: Callable[[int, float, float], object] | None = None


class Doors(NamedTuple):
    """What a tap opens."""

    opponent: Callable[[], object]
    player: Callable[[], object]
    deck: Callable[[], object]
    hand: Callable[[], object]
    road: Callable[[], object]
    log: Callable[[], object]
    card: Callable[[int], object]


class Lights(NamedTuple):
    aim: Aim
    choices: Choices | None = None  # None unless the viewer may move
    selected: int | None = None
    aimed: tuple[Target, ...] = ()
    refusal: str | None = None
    is_dragging: bool = False
    advised: Action | None = None  # a hint's move, with its target

    @property
    def move(self) -> Action | None:
        """What the confirm button would do."""
        return self.advised or self.aim.move

    def of(self, card: Target) -> CardState:
        """For None, the opponent's."""
        choices, selected = self.choices, self.selected
        is_selected = card is not None and card == selected
        if not choices:
            return CardState(selected=is_selected, refusal=self.refusal)
        usable = card in choices.usable
        if selected is not None and card in self.aim.targets:
            forecast = choices.forecast(selected, card)
            return CardState(
                usable=usable,
                is_target=True,
                doomed=forecast.is_fatal,
                aimed=card in self.aimed,
                remark=f"Target. {forecast.words}",
                change=forecast.change,
                is_costly=forecast.is_costly,
            )
        view = choices.view
        if card is None or owner(card) != view.seat or card in view.sides[view.seat].offer:
            return CardState(is_selected, usable)
        if card in view.sides[view.seat].hand or card == view.sides[view.seat].power:
            aim = choices.aim(card)
            return CardState(is_selected, usable, draggable=True, remark=aim.prompt if aim.refused else "")
        shortcut = "a" if card == choices.next_attacker(selected) else ""
        return CardState(is_selected, usable, draggable=True, shortcut=shortcut)

    @property
    def prompt(self) -> str:
        """Over a target, what the move would come to."""
        aimed = [target for target in self.aimed if target in self.aim.targets]
        if aimed and self.choices and self.selected is not None and not self.aim.move:
            return self.choices.forecast(self.selected, aimed[0]).words
        if self.is_dragging and self.aim.forgone:
            return "Drop it on a target."  # the warning lies over the hand meanwhile
        return self.aim.prompt
