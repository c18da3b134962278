"""Starts a run and makes its moves, with the cards and the royals that a preview cannot see."""

from dataclasses import replace

from game.rules.leaf_crown import moves, preview
from game.rules.leaf_crown.events import Ended, Event, Offered, Rested
from game.rules.leaf_crown.model import Action, Attack, Bloom, Graft, Options, State, Tally, View
from game.rules.leaf_crown.turn import Turn, without
from game.rules.protocol import Outcome, RefusedError
from game.rules.rng import Rng, stream


def start(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    ruleset = options.ruleset
    deck = Rng(stream(seed, "deck")).shuffled(range(len(ruleset.cards)))
    casting = Rng(stream(seed, "royals"))
    royals: tuple[int, ...] = ()
    for wave in ruleset.waves:
        royals += casting.shuffled(wave.royals)[: wave.size]
    aside = deck[ruleset.full_strength :]
    state = State(options, stream(seed, "hearts"), without(deck, aside), (), aside, royals, health=0)
    if ruleset.heirlooms:
        state = replace(state, offer_rng=stream(seed, "heirlooms"), tally=Tally())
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
    royal = state.options.ruleset.royals[state.royal]
    if state.owed:
        subject = royal.name if royal.id else f"The {royal.name}"
        return Outcome("lost", f"{subject} broke through your last defence.", state.score)
    return Outcome("lost", f"You have no cards left to face {royal.mention}.", state.score)


def _advance(state: State, view: View, action: Action | None) -> tuple[State, tuple[Event, ...]]:
    """Make a move, or with no action the opening deal."""
    rng = Rng(state.rng)
    offer_rng = Rng(state.offer_rng)
    log: list[Event] = []
    turn = Turn.of(view)
    turn.deck = state.deck
    turn.rng = rng
    turn.log = log
    if action:
        moves.make(turn, action)
    falls = (*state.falls, turn.score) if turn.fell else state.falls
    if turn.earns_rest:
        _rest(turn, rng)
    if not turn.health and not turn.won:
        moves.summon(turn, state.royals[len(falls)])
    moves.refill(turn)
    if turn.earns_rest:
        _offer(turn, offer_rng)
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
        rounds=turn.rounds,
        recruits=turn.recruits,
        heirlooms=turn.heirlooms,
        offer=turn.offer,
        offer_rng=offer_rng.state,
        tally=_counted(state.tally, action, turn) if state.tally and action else state.tally,
    )
    if result := outcome(after):
        log.append(Ended(result))
    return after, tuple(log)


def _rest(turn: Turn, rng: Rng) -> None:
    missing = max(0, turn.ruleset.full_strength - len(turn.hand) - len(turn.deck))
    returning = rng.shuffled(turn.discards)[:missing]
    in_pile_order = tuple(card for card in turn.discards if card in returning)
    turn.discards = without(turn.discards, returning)
    turn.deck += returning
    turn.report(Rested, in_pile_order, len(turn.deck))


def _offer(turn: Turn, rng: Rng) -> None:
    # The whole pool is shuffled, so that what a seed offers hardly depends on what was taken before.
    unowned = [id for id in rng.shuffled(turn.ruleset.heirlooms) if id not in turn.heirlooms]
    turn.offer = tuple(unowned[: turn.ruleset.offer_size])
    turn.report(Offered, turn.offer)


def _counted(tally: Tally, action: Action, turn: Turn) -> Tally:
    attacked = isinstance(action, Attack)
    is_high_card = attacked and turn.combo.shape == turn.ruleset.combos.shapes[-1].id
    return Tally(
        moves=tally.moves + 1,
        attacks=tally.attacks + int(attacked),
        high_cards=tally.high_cards + int(is_high_card),
        blooms=tally.blooms + int(isinstance(action, Bloom)),
        grafts=tally.grafts + int(isinstance(action, Graft)),
        offered=tally.offered + turn.offer,
    )
