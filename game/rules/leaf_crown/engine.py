"""Starts a run and makes its moves, with the cards and the royals that a preview cannot see."""

from game.rules.leaf_crown import moves, preview
from game.rules.leaf_crown.events import Ended, Event
from game.rules.leaf_crown.model import Action, Options, State, View
from game.rules.leaf_crown.turn import Turn
from game.rules.protocol import Outcome, RefusedError
from game.rules.rng import Rng, stream


def start(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    ruleset = options.ruleset
    deck = Rng(stream(seed, "deck")).shuffled(range(len(ruleset.cards)))
    casting = Rng(stream(seed, "royals"))
    royals: tuple[int, ...] = ()
    for wave in ruleset.waves:
        royals += casting.shuffled(wave.royals)[: wave.size]
    state = State(options, stream(seed, "hearts"), deck, hand=(), discards=(), royals=royals, health=0)
    return _advance(state, preview.view(state), None)


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    view = preview.view(state)
    if reason := preview.check(view, action):
        raise RefusedError(reason)
    return _advance(state, view, action)


def outcome(state: State) -> Outcome | None:
    if state.won:
        return Outcome("won", "You took the Leaf Crown!", state.score)
    if state.hand:
        return None
    royal = state.options.ruleset.royals[state.royal].name
    if state.owed:
        return Outcome("lost", f"The {royal} broke through your last defence.", state.score)
    return Outcome("lost", f"You have no cards left to face the {royal}.", state.score)


def _advance(state: State, view: View, action: Action | None) -> tuple[State, tuple[Event, ...]]:
    """Make a move, or with no action the opening deal."""
    rng = Rng(state.rng)
    log: list[Event] = []
    turn = Turn.of(view)
    turn.deck = state.deck
    turn.rng = rng
    turn.log = log
    if action:
        moves.make(turn, action)
    falls = (*state.falls, turn.score) if turn.fell else state.falls
    if not turn.health and not turn.won:
        moves.summon(turn, state.royals[len(falls)])
    moves.refill(turn)
    after = State(
        options=state.options,
        rng=rng.state,
        deck=turn.deck,
        hand=turn.hand,
        discards=turn.discards,
        royals=state.royals,
        health=turn.health,
        falls=falls,
        shield=turn.shield,
        meter=turn.meter,
        score=turn.score,
        owed=turn.owed,
        edits=turn.edits,
        destroyed=turn.destroyed,
    )
    if result := outcome(after):
        log.append(Ended(result))
    return after, tuple(log)
