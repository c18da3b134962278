"""Answering the King: play the act through on a few imagined deals, and see whether his whim is kept."""

from game.rules.jester import engine, events
from game.rules.jester.actions import Accept, Action, Decline
from game.rules.jester.bots.revels import playing
from game.rules.jester.model import Phase, State, View
from game.rules.protocol import Advice, Thought
from game.rules.rng import Rng

_REHEARSALS = 2


def advise(view: View, rng: Rng) -> Thought[Action]:
    is_defiant = playing.profits_by_breaking(view)
    for _ in range(_REHEARSALS):
        is_won, is_kept, moves = _rehearse(view, rng)
        yield
        if is_kept and moves == 1:
            return Advice(Accept(), "Accept: the cards that you hold should keep this whim and win the act.")
        if not is_won:
            return Advice(Decline(), "Decline: on an imagined deal, this wager ended in a lost act.")
        if not (is_kept or is_defiant):
            return Advice(Decline(), "Decline: on an imagined deal, this whim was broken.")
    if is_defiant:
        return Advice(Accept(), "Accept: kept, it brings the prize, and broken, it makes your troupe grow.")
    return Advice(Accept(), f"Accept: this whim was kept on each of {_REHEARSALS} imagined deals.")


def _rehearse(view: View, rng: Rng) -> tuple[bool, bool, int]:
    """Whether the act is won, whether the whim is kept, and how many moves it took."""
    state = State(view, rng.shuffled(card.id for card in view.pile), rng.next())
    state, told = engine.apply(state, Accept())
    moves = 0
    while state.view.phase is Phase.ACT:
        state, told = engine.apply(state, playing.advise(state.view).action)
        moves += 1
    is_kept = any(isinstance(event, events.WhimKept) for event in told)
    return state.view.phase is Phase.SHOP, is_kept, moves
