"""Carries out an action. Every figure comes from the preview, so the two cannot disagree."""

from dataclasses import replace

from game.rules.leaf_crown import events, sight
from game.rules.leaf_crown.content import CARDS, DEFEAT_COOLING, EDITIONS, FULL_METER, HAND_SIZE, ROYALS
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.model import Action, DiscardPreview, Options, Play, PlayPreview, State
from game.rules.protocol import ImpossibleError, Outcome, RefusedError
from game.rules.rng import Rng, stream


def start(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    _verify_options(options)
    deck = Rng(stream(seed, "deck")).shuffled(range(len(CARDS)))
    royals = Rng(stream(seed, "royals")).shuffled(range(len(ROYALS)))
    log: list[Event] = []
    state = State(options, stream(seed, "hearts"), deck, hand=(), discards=(), royals=royals, health=0)
    return _refill(_summon(state, log), log), tuple(log)


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    view = sight.view(state)
    if reason := sight.check(view, action):
        raise RefusedError(reason)
    log: list[Event] = []
    state = replace(state, hand=tuple([card for card in state.hand if card not in action.cards]))
    if isinstance(action, Play):
        plan = sight.preview_play(view, action)
        log.append(events.Played(action.cards, plan))
        state = _strike(_use_powers(state, plan, log), action.cards, plan, log)
        state = _fell(state, plan, log) if plan.bounty else _strike_back(state, plan, log)
    else:
        state = _discard(state, action.cards, sight.preview_discard(view, action), log)
    if not state.won and not (state.owed and state.hand):
        state = _refill(state, log)
    if result := outcome(state):
        log.append(events.Ended(result))
    return state, tuple(log)


def outcome(state: State) -> Outcome | None:
    if state.won:
        return Outcome("won", "You took the Leaf Crown!", state.score)
    if state.hand:
        return None
    royal = ROYALS[state.royal].name
    if state.owed:
        return Outcome("lost", f"The {royal} broke through your last defence.", state.score)
    return Outcome("lost", f"You have no cards left to face the {royal}.", state.score)


def _draw(state: State, count: int, log: list[Event], *, by_diamond: bool = False) -> State:
    cards, deck = state.deck[:count], state.deck[count:]
    if not cards:
        return state
    log.append(events.Drew(cards, len(deck), by_diamond))
    return replace(state, hand=state.hand + cards, deck=deck)


def _refill(state: State, log: list[Event]) -> State:
    return _draw(state, HAND_SIZE - len(state.hand), log)


def _summon(state: State, log: list[Event]) -> State:
    health = ROYALS[state.royal].health
    log.append(events.RoyalArrived(state.royal, health, len(ROYALS) - len(state.falls)))
    return replace(state, health=health)


def _piled(state: State, cards: tuple[int, ...]) -> tuple[int, ...]:
    # Sorted, or the order in which cards were tapped would decide which of them a heart recovers.
    return (*state.discards, *sorted(cards))


def _use_powers(state: State, plan: PlayPreview, log: list[Event]) -> State:
    if plan.cancelled:
        log.append(events.Cancelled(plan.cancelled))
    if plan.damage > plan.value:
        log.append(events.Doubled(plan.damage))
    if plan.shielded:
        state = replace(state, shield=state.shield + plan.shielded)
        log.append(events.Shielded(plan.shielded, state.shield))
    state = _draw(state, plan.drawn, log, by_diamond=True)
    if plan.recovered:
        rng = Rng(state.rng)
        kept, taken = state.discards[: -plan.recovered], state.discards[-plan.recovered :]
        deck = state.deck + rng.shuffled(taken)
        state = replace(state, deck=deck, discards=kept, rng=rng.state)
        log.append(events.Recovered(taken, len(deck), len(kept)))
    return state


def _strike(state: State, cards: tuple[int, ...], plan: PlayPreview, log: list[Event]) -> State:
    state = replace(
        state,
        discards=_piled(state, cards),
        health=max(0, state.health - plan.damage),
        score=state.score + plan.points,
        meter=min(FULL_METER, state.meter + plan.meter),
    )
    log.append(events.Struck(cards, plan.damage, state.health, len(state.discards)))
    log.append(events.Scored(plan, state.score, state.meter))
    return state


def _fell(state: State, plan: PlayPreview, log: list[Event]) -> State:
    score, meter = state.score + plan.bounty, max(0, state.meter - DEFEAT_COOLING)
    log.append(events.RoyalFell(state.royal, plan.bounty, score, meter, len(ROYALS) - len(state.falls) - 1))
    state = replace(state, score=score, meter=meter, falls=(*state.falls, score))
    return state if state.won else _summon(state, log)


def _strike_back(state: State, plan: PlayPreview, log: list[Event]) -> State:
    shield = state.shield - plan.absorbed if state.options.terms.spends_shield else state.shield
    log.append(events.StruckBack(plan.absorbed + plan.owed, plan.absorbed, shield, plan.owed))
    return replace(state, shield=shield, owed=plan.owed)


def _discard(state: State, cards: tuple[int, ...], plan: DiscardPreview, log: list[Event]) -> State:
    discards, meter = _piled(state, cards), state.meter - plan.cooled
    if state.owed:
        log.append(events.Defended(cards, plan.value, plan.owed, len(discards)))
    else:
        log.append(events.Discarded(cards, meter, len(discards)))
    return replace(state, discards=discards, meter=meter, owed=plan.owed)


def _verify_options(options: Options) -> None:
    if options.edition not in EDITIONS:
        raise ImpossibleError(f"this version does not know edition {options.edition} of Leaf Crown's rules")
    if options.mode not in EDITIONS[options.edition]:
        raise ImpossibleError(f"Leaf Crown has no mode called {options.mode!r}")


def verify(state: State) -> None:
    _verify_options(state.options)
    cards = state.deck + state.hand + state.discards
    if strangers := [card for card in cards if not 0 <= card < len(CARDS)]:
        raise ImpossibleError(f"there is no card with the id {strangers[0]}")
    if len(set(cards)) < len(cards):
        raise ImpossibleError(f"the {CARDS[max(range(len(CARDS)), key=cards.count)].name} appears twice")
    if missing := set(range(len(CARDS))).difference(cards):
        raise ImpossibleError(f"the {CARDS[min(missing)].name} is missing")
    if sorted(state.royals) != list(range(len(ROYALS))) or len(state.falls) > len(ROYALS):
        raise ImpossibleError("the royals are not the twelve of the game")
    royal, scores = ROYALS[state.royal], [0, *state.falls, state.score]
    full = len(state.hand) == HAND_SIZE or not state.deck or state.won or (state.owed and state.hand)
    for sound, fault in (
        (len(state.hand) <= HAND_SIZE and full, f"the hand holds {len(state.hand)} cards"),
        (state.health == 0 if state.won else 0 < state.health <= royal.health, "the royal's health is wrong"),
        (0 <= state.owed <= (0 if state.won else royal.attack), "the defence owed is out of range"),
        (0 <= state.meter <= FULL_METER, "the meter is out of range"),
        (state.shield >= 0, "the shield is below zero"),
        (scores == sorted(scores), "the score has fallen"),
    ):
        if not sound:
            raise ImpossibleError(fault)
