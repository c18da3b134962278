"""The bots that look no further than the next move: random, rush, Easy and Normal."""

from game.rules.clash.bots.judge import appeal
from game.rules.clash.bots.search import Thinking
from game.rules.clash.effects import Gain
from game.rules.clash.legal import END_TURN, attacks, moves, plays, power_uses
from game.rules.clash.model import Action, Discard, Pick, Play, State, View
from game.rules.clash.turn import after
from game.rules.rng import Rng

_RAMP_ROUNDS = 2
_HOLD_ODDS = 6


def at_random(view: View, rng: Rng) -> Thinking[Action]:
    yield from ()
    return rng.choice([*moves(view)])


def rush(view: View, rng: Rng) -> Thinking[Action]:
    """Plays anything, and attacks the opponent whenever no Guard is in the way: a test that thought pays."""
    yield from ()
    if chosen := sift(view):
        return chosen
    choices: list[Action] = [*plays(view)]
    strikes = [*attacks(view)]
    at_hero = [attack for attack in strikes if attack.target is None]
    return rng.choice(choices or [*power_uses(view)] or at_hero or strikes or [END_TURN])


def sift(state: State) -> Action | None:
    """The card to draft or to discard, when the phase calls for one."""
    side = state.sides[state.active]
    if state.phase == "draw":
        return Pick(max(side.offer, key=lambda card: appeal(state, card)))
    if state.phase == "end":
        return Discard(min(side.hand, key=lambda card: appeal(state, card)))
    return None


def _loan(state: State) -> Action | None:
    """A card that only gives resources, if with them another could be played."""
    side, cards = state.sides[state.active], state.options.cards
    playable = {play.card for play in plays(state)}
    for id in side.hand:
        operations = cards[id].operations.get("play", ())
        is_loan = id in playable and operations and all(isinstance(each, Gain) for each in operations)
        if is_loan and any(play.card not in playable for play in plays(after(state, Play(id)))):
            return Play(id)
    return None


def _presence(state: State, seat: int) -> int:
    """Board presence and hand size, with a little for health."""
    if state.ending:
        return 1000 if state.ending.winner == seat else -1000
    ours, theirs = (
        2 * sum(one.attack + one.health for one in side.board)
        + len(side.hand)
        + side.health
        + 2 * len(side.ramp)
        for side in (state.sides[seat], state.sides[1 - seat])
    )
    return ours - theirs


def _gains(view: View, options: list[Action]) -> Thinking[dict[Action, int]]:
    now, gains = _presence(view, view.seat), {}
    for count, move in enumerate(options, 1):
        gains[move] = _presence(after(view, move), view.seat) - now
        if count % 16 == 0:
            yield
    return gains


def easy(view: View, rng: Rng) -> Thinking[Action]:
    """The cheapest card that does no harm, at any target; then every creature attacks whatever it meets."""
    if chosen := sift(view) or _loan(view):
        return chosen
    gains = yield from _gains(view, [play for play in plays(view) if not play.overpay])
    if useful := [play for play, gain in gains.items() if gain >= 0 and isinstance(play, Play)]:
        return min(rng.shuffled(useful), key=lambda play: view.price(play.card))
    strikes: list[Action] = [*power_uses(view), *attacks(view)]
    return rng.choice(strikes) if strikes else END_TURN


def normal(view: View, rng: Rng) -> Thinking[Action]:
    """Ramp first, then the threat that adds most presence; now and then a card is held back."""
    if chosen := sift(view) or _loan(view):
        return chosen
    playable = [*plays(view)]
    ramp = [play for play in playable if view.options.cards[play.card].kind == "resource"]
    if ramp and view.round <= _RAMP_ROUNDS:
        return ramp[0]
    gains = yield from _gains(view, [*playable, *power_uses(view)])
    if gains and gains[best := max(gains, key=gains.__getitem__)] >= 0:
        holds = view.played and gains[best] < 100 and rng.one_in(_HOLD_ODDS)
        if not holds:
            return best
    gains = yield from _gains(view, [*attacks(view)])
    if gains and gains[best := max(gains, key=gains.__getitem__)] >= 0:
        return best
    return END_TURN
