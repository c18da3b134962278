"""What an event does to a view, as data. `Resolution` notes these as it works, so no effect can forget to."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from game.rules.clash.model import HIDDEN, Side, View, altered

# New values by field: for one seat's side, or with None for the duel as a whole.
Change: TypeAlias = tuple[int | None, Mapping[str, Any]]

_PRIVATE = ("hand", "offer")


class MovedCards(NamedTuple):
    """Stands in a change for a hand or an offer. The other seat learns only its new size."""

    left: tuple[int, ...]
    joined: tuple[int, ...]
    size: int


def hidden(count: int) -> tuple[int, ...]:
    return (HIDDEN,) * count


def side_change(seat: int, side: Side, fields: Mapping[str, Any]) -> Change:
    """It names no card in a deck, and none that stays in a hand."""
    told = dict(fields)
    if "deck" in told:
        told["deck"] = hidden(len(told["deck"]))
    for name in _PRIVATE:
        if name in told:
            old, new = getattr(side, name), told[name]
            left = tuple([card for card in old if card not in new])
            joined = tuple([card for card in new if card not in old])
            told[name] = MovedCards(left, joined, len(new))
    return seat, told


def with_changes(view: View, changes: tuple[Change, ...]) -> View:
    for seat, fields in changes:
        if seat is None:
            view = altered(view, **fields)
        else:
            side = _changed_side(view.sides[seat], fields, is_ours=seat == view.seat)
            view = altered(view, sides=(view.sides[0], side) if seat else (side, view.sides[1]))
    return view


def _changed_side(side: Side, fields: Mapping[str, Any], is_ours: bool) -> Side:
    values = dict(fields)
    for name in _PRIVATE:
        if name in values:
            left, joined, size = values[name]
            kept = [card for card in getattr(side, name) if card not in left]
            values[name] = (*kept, *joined) if is_ours else hidden(size)
    return altered(side, **values)
