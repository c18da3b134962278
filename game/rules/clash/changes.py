"""What an event does to a view, as data. `Resolution` notes these as it works, so no effect can forget to."""

from typing import Any, NamedTuple

from game.rules.clash.model import HIDDEN, View, altered


class SetField(NamedTuple):
    """A field that both players can see, of one seat's side or else of the duel."""

    seat: int | None
    field: str
    value: object


class MoveCards(NamedTuple):
    """A change to a hand or an offer. The other seat learns only its new size."""

    seat: int
    field: str
    left: tuple[int, ...]
    joined: tuple[int, ...]
    size: int


Change = SetField | MoveCards


def hidden(count: int) -> tuple[int, ...]:
    return (HIDDEN,) * count


def side_change(seat: int, field: str, old: Any, new: Any) -> Change:
    """It names no card that stays where it was, and none in a deck."""
    if field == "deck":
        return SetField(seat, field, hidden(len(new)))
    if field in ("hand", "offer"):
        left = tuple([card for card in old if card not in new])
        joined = tuple([card for card in new if card not in old])
        return MoveCards(seat, field, left, joined, len(new))
    return SetField(seat, field, new)


def with_changes(view: View, changes: tuple[Change, ...]) -> View:
    """A side that no change touches stays the same object, so a screen can tell at a glance."""
    sides = [*view.sides]
    fields: dict[str, Any] = {}
    for change in changes:
        if change.seat is None:
            assert isinstance(change, SetField)
            fields[change.field] = change.value
            continue
        side = sides[change.seat]
        value: Any
        if isinstance(change, SetField):
            value = change.value
        elif change.seat == view.seat:
            kept = [card for card in getattr(side, change.field) if card not in change.left]
            value = (*kept, *change.joined)
        else:
            value = hidden(change.size)
        sides[change.seat] = altered(side, **{change.field: value})
    return altered(view, sides=(sides[0], sides[1]), **fields)
