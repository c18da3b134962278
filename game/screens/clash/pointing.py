"""What lies under a dragged card."""

from game.rules.clash.model import View
from game.screens.clash.aiming import Target
from game.screens.clash.layout import Layout


def targets_at(places: Layout, view: View, x: float, y: float) -> tuple[Target, ...]:
    """The creature or the opponent at a point, if either is."""
    # What is right under the finger comes before what is merely near it.
    for across, down in ((0, 0), (4, 10)):
        for seat, side in enumerate(view.sides):
            slots = places.slots(seat != view.seat, len(side.board))
            for creature, slot in zip(side.board, slots, strict=True):
                if slot.inset(-across, -down).holds(x, y):
                    return (creature.card,)
        if places.plates[1].box.inset(-4 * across).holds(x, y):
            return (None,)
    return ()


def is_put_forward(places: Layout, view: View, card: int, y: float) -> bool:
    """Whether a card from the hand, or the power, has been dragged out onto the field."""
    home = places.plates[0].box if card == view.sides[view.seat].power else places.hand
    return not view.creature(card) and y < home.y
