"""Who has won, by the ways that the win mode allows."""

from game.rules.clash.model import Cause, Ending, State


def victory(state: State) -> Ending | None:
    """The wins that can come at any moment."""
    first, second = state.sides
    if first.health > 0 and second.health > 0 and not state.win_mode.by_matches:
        return None
    ours, theirs = _claim(state, state.active), _claim(state, 1 - state.active)
    if theirs:
        return Ending(1 - state.active, theirs, tied=ours is not None)
    return Ending(state.active, ours) if ours else None


def _claim(state: State, seat: int) -> Cause | None:
    if state.sides[1 - seat].health <= 0:
        return "health"
    if state.win_mode.by_matches and state.matches(seat) >= state.options.collection_target:
        return "collection"
    return None


def closing_victory(state: State) -> Ending | None:
    """The wins that come as a turn ends."""
    seat = state.active
    if not state.sides[seat].deck and state.win_mode.by_empty_deck and leader(state) == seat:
        return Ending(seat, "sudden_death")
    return Ending(leader(state), "time") if state.turn == state.last_turn else None


def leader(state: State) -> int | None:
    """By health, and then by damage dealt."""
    first, second = ((side.health, side.dealt) for side in state.sides)
    if first == second:
        return None
    return 0 if first > second else 1


def decks_are_empty(state: State) -> bool:
    first, second = state.sides
    return not (first.deck or second.deck or first.offer or second.offer)
