"""What each move does, and how one turn passes to the next. `legal` says which moves may be made."""

from typing import Any, TypeVar

from game.rules.clash import events as e
from game.rules.clash import gauntlet
from game.rules.clash.cards import SIGILS, SPELL_KINDS, Sigil
from game.rules.clash.effects import Trigger
from game.rules.clash.interpreter import Duel, Source, run, run_triggered
from game.rules.clash.model import (
    HIDDEN,
    Action,
    AddCard,
    Attack,
    Creature,
    Discard,
    EndTurn,
    ImproveCard,
    KeepDeck,
    Mulligan,
    Pick,
    Play,
    RemoveCard,
    SetMode,
    SetResources,
    State,
    UsePower,
    altered,
    owner,
)
from game.rules.clash.resolution import Resolution, without
from game.rules.clash.victory import closing_victory, decks_are_empty, victory

Position = TypeVar("Position", bound=State)


def after(state: Position, action: Action, events: list[e.Event] | None = None) -> Position:
    """The position that a legal action leads to. On a view, whatever is drawn stays hidden."""
    duel = Resolution(state, events)
    match action:
        case Play():
            _play(duel, action)
        case Attack():
            _attack(duel, action)
        case EndTurn():
            _end_turn(duel)
        case UsePower():
            _use_power(duel, action.target)
        case Discard():
            _discard(duel, action.card)
        case Pick():
            _pick(duel, action.card)
        case SetMode():
            _adjust(duel, mode=action.mode)
        case SetResources():
            _adjust(duel, starting_resources=action.amount)
        case Mulligan():
            _mulligan(duel, action.cards)
        case AddCard() | RemoveCard() | ImproveCard() | KeepDeck():
            gauntlet.go_on(duel, action)
    state = duel.state
    if ending := state.ending or victory(state):
        duel.change(ending=ending)
        duel.tell(e.Ended, ending)
        if state.gauntlet and ending.winner == 0:
            gauntlet.win_duel(duel, state.gauntlet)
    elif state.last_turn is None and decks_are_empty(state):
        duel.change(last_turn=state.turn + 2 * duel.ruleset.last_rounds)
    return duel.finish()


def _play(duel: Duel, play: Play) -> None:
    state, id = duel.state, play.card
    seat, card = state.active, duel.cards[id]
    side = duel.sides[seat]
    discards_before = len(side.discards)
    pool = side.pool - state.price(id, play.overpay)
    duel.change_side(seat, hand=without(side.hand, id), pool=pool, energy=side.energy - card.energy)
    duel.tell(e.Played, seat, id, play.target, play.overpay, side.pool, side.energy)
    if card.kind == "creature":
        duel.summon(id)
    elif card.kind == "location":
        _set_location(duel, id)
    elif card.kind in SPELL_KINDS:
        duel.trigger_board("spell", seat)
    source = Source(id, seat, play.target)
    for ability in card.by_trigger.get("play", ()):
        run(duel, ability, source)
    if play.overpay and card.overpay:
        run(duel, card.overpay, source)
    run_triggered(duel)
    if card.kind in SPELL_KINDS:
        duel.add_to_discards(seat, id)
        duel.tell(e.Discarded, id, False)
    if duel.ruleset.has_sigils:
        _collect(duel, seat, card.sigil)
    duel.change(played=state.played + 1, discarded=state.discarded or len(side.discards) > discards_before)


def _use_power(duel: Duel, target: int | None) -> None:
    seat = duel.state.active
    side = duel.sides[seat]
    assert side.power is not None
    power = duel.cards[side.power]
    duel.change_side(seat, power_used=True, pool=side.pool - power.cost, energy=side.energy - power.energy)
    duel.tell(e.PowerUsed, seat, side.power, target)
    for ability in power.abilities:
        run(duel, ability, Source(side.power, seat, target))
    run_triggered(duel)


def _mulligan(duel: Duel, cards: tuple[int, ...]) -> None:
    state = duel.state
    seat = state.active
    side = duel.sides[seat]
    kept = tuple(card for card in side.hand if card not in cards)
    returned = tuple(card for card in side.hand if card in cards)
    duel.change_side(seat, hand=kept, deck=(*side.deck, *returned))
    duel.tell(e.Mulliganed, seat, len(returned))
    for _ in returned:
        duel.draw(seat)
    duel.change(active=1 - seat, turn=state.turn + 1)
    if state.turn == 1:
        begin_turn(duel)


def _set_location(duel: Duel, card: int) -> None:
    old = duel.state.location
    if old is not None:
        duel.add_to_discards(owner(old), old)
        duel.tell(e.Discarded, old, False)
    duel.change(location=card)
    duel.tell(e.Located, card)


def _collect(duel: Duel, seat: int, sigil: Sigil) -> None:
    counts = [*duel.sides[seat].sigils]
    place = SIGILS.index(sigil)
    counts[place] += 1
    duel.change_side(seat, sigils=tuple(counts))
    if duel.events is not None:  # bots have no use for the count of matches
        duel.tell(e.Collected, seat, sigil, counts[place], duel.state.matches(seat))


def _attack(duel: Duel, attack: Attack) -> None:
    state = duel.state
    attacker = state.creature(attack.card)
    assert attacker
    attacker = altered(attacker, status="spent")
    defender = None if attack.target is None else state.creature(attack.target)
    duel.put(attacker)
    if duel.ruleset.attack_ends_play:
        duel.change(phase="attack")
    duel.tell(e.Attacked, state.active, attack.card, attack.target)
    _strike(duel, attacker, defender)
    if defender:
        _strike(duel, defender, attacker)
    duel.trigger("attack", attack.card, state.active)
    run_triggered(duel)


def _strike(duel: Duel, creature: Creature, victim: Creature | None) -> None:
    seat, keywords = owner(creature.card), duel.cards[creature.card].keywords
    power = duel.state.attack_of(creature)
    if not power:
        return
    dealt = duel.wound(victim, power, "deadly" in keywords) if victim else duel.hurt(1 - seat, power, seat)
    if "drain" in keywords:
        duel.heal(seat, dealt)


def _discard(duel: Duel, card: int) -> None:
    seat = duel.state.active
    duel.take_from_hand(seat, card)
    duel.add_to_discards(seat, card)
    duel.tell(e.Discarded, card, True)
    if card != HIDDEN:  # a bot's plan may discard a card that it has yet to draw
        duel.trigger("discard", card, seat)
    duel.trigger_board("any_discard", seat)
    run_triggered(duel)
    _end_turn(duel)


def _end_turn(duel: Duel) -> None:
    state = duel.state
    seat = state.active
    side = duel.sides[seat]
    duel.change(phase="end")
    excess = len(side.hand) - duel.ruleset.hand_limit
    if excess > 0:
        duel.tell(e.Overflowed, seat, excess)
        return
    _trigger_turn(duel, "turn_end")
    duel.change_side(seat, pool=min(side.pool, state.most_carried(seat)))
    duel.tell(e.TurnEnded, seat, side.pool)
    if ending := victory(state) or closing_victory(state):
        duel.change(ending=ending)
        return
    duel.change(active=1 - seat, turn=state.turn + 1, played=0, discarded=False)
    begin_turn(duel)


def at_turns_end(state: Position) -> Position:
    """The position once the abilities that end a turn have run, and before the turn passes."""
    duel = Resolution(state, None)
    _trigger_turn(duel, "turn_end")
    return duel.finish()


def begin_turn(duel: Duel) -> None:
    state = duel.state
    seat = state.active
    side = duel.sides[seat]
    board = [one if one.status == "ready" else altered(one, status="ready") for one in side.board]
    pool = duel.capped(side.pool + state.capacity(seat) + side.refund)
    energy = min(duel.ruleset.max_energy, side.energy + 1) if state.options.energy else side.energy
    duel.change(phase="draw")
    duel.change_side(seat, board=tuple(board), block=0, pool=pool, refund=0, energy=energy, power_used=False)
    duel.tell(e.TurnBegan, seat, state.turn, pool, energy)
    _trigger_turn(duel, "turn_start")
    is_opening = state.turn == 1  # the first player skips a draw, since starting is advantage enough
    if not is_opening and state.options.draft and len(side.deck) > 1:
        count = duel.ruleset.draft_offer
        duel.change_side(seat, offer=side.deck[:count], deck=side.deck[count:])
        duel.tell(e.Offered, seat, side.offer)
        return
    if not is_opening:
        duel.draw(seat)
    duel.change(phase="play")


def _trigger_turn(duel: Duel, trigger: Trigger) -> None:
    """A location acts for whoever's turn it is."""
    state = duel.state
    if state.location is not None:
        duel.trigger(trigger, state.location, state.active)
    duel.trigger_board(trigger, state.active)
    run_triggered(duel)


def _pick(duel: Duel, card: int) -> None:
    seat = duel.state.active
    side = duel.sides[seat]
    duel.change_side(seat, deck=(card, *side.deck, *without(side.offer, card)), offer=())
    duel.draw(seat)
    duel.change(phase="play")


def _adjust(duel: Duel, **rules: Any) -> None:
    state = duel.state
    seat = state.active
    duel.change(adjusted=True, **rules)
    gained = state.capacity(seat) - duel.before.capacity(seat)
    pool = max(0, duel.sides[seat].pool + gained)
    duel.change_side(seat, pool=pool)
    duel.tell(e.Adjusted, state.mode, state.starting_resources, pool)
