"""What each move does, how one turn passes to the next, and who has won. Legality is `legal`'s."""

from game.rules.clash import events as e
from game.rules.clash.cards import SIGILS
from game.rules.clash.model import (
    DRAFT_OFFER,
    HAND_LIMIT,
    LAST_ROUNDS,
    MAX_ENERGY,
    Action,
    Attack,
    Cause,
    Creature,
    Discard,
    Ending,
    EndTurn,
    Pick,
    Play,
    SetMode,
    SetResources,
    Side,
    State,
    altered,
    owner,
)
from game.rules.clash.table import Position, Table


def after(state: Position, action: Action, events: list[e.Event] | None = None) -> Position:
    """The position that a legal action leads to. On a view, whatever is drawn stays hidden."""
    table = Table(state, events)
    match action:
        case Play():
            _play(table, action)
        case Attack():
            _attack(table, action)
        case EndTurn():
            _end_turn(table)
        case Discard():
            _discard(table, action.card)
        case Pick():
            _pick(table, action.card)
        case SetMode():
            _adjust(table, altered(state, mode=action.mode, adjusted=True))
        case SetResources():
            _adjust(table, altered(state, starting_resources=action.amount, adjusted=True))
    state = table.settled()
    if ending := state.ending or victory(state):
        table.tell(e.Ended, ending)
        return altered(state, ending=ending)
    if state.last_turn is None and decks_are_empty(state):
        return altered(state, last_turn=state.turn + 2 * LAST_ROUNDS)
    return state


def decks_are_empty(state: State) -> bool:
    first, second = state.sides
    return not (first.deck or second.deck or first.offer or second.offer)


def victory(state: State) -> Ending | None:
    """The wins that can come at any moment."""
    first, second = state.sides
    if first.health > 0 and second.health > 0 and state.mode != "collection":
        return None
    ours, theirs = _claim(state, state.active), _claim(state, 1 - state.active)
    if theirs:
        return Ending(1 - state.active, theirs, tied=ours is not None)
    return Ending(state.active, ours) if ours else None


def _claim(state: State, seat: int) -> Cause | None:
    if state.sides[1 - seat].health <= 0:
        return "health"
    collected = state.mode == "collection" and state.sides[seat].matches >= state.options.collection_target
    return "collection" if collected else None


def closing_victory(state: State) -> Ending | None:
    """The wins that come as a turn ends."""
    if state.mode == "sudden_death" and not state.sides[state.active].deck and leader(state) == state.active:
        return Ending(state.active, "sudden_death")
    return Ending(leader(state), "time") if state.turn == state.last_turn else None


def leader(state: State) -> int | None:
    first, second = ((side.health, side.dealt) for side in state.sides)
    return None if first == second else int(second > first)


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _play(table: Table[Position], play: Play) -> None:
    state, id = table.state, play.card
    seat, card = state.active, table.cards[id]
    side = table.sides[seat]
    pile, kept = len(side.discards), SIGILS.index(card.sigil)
    sun, moon, star, tide = side.sigils
    table.sides[seat] = side = altered(
        side,
        hand=_without(side.hand, id),
        pool=side.pool - state.price(id, play.overpay),
        energy=side.energy - card.energy,
        sigils=(sun + (kept == 0), moon + (kept == 1), star + (kept == 2), tide + (kept == 3)),
    )
    table.tell(e.Played, seat, id, play.target, play.overpay, side.pool, side.energy)
    if card.kind == "creature":
        _summon(table, side, id)
    elif card.kind == "location":
        if state.location is not None:
            table.discard(state.location)
            table.tell(e.Discarded, state.location, False)
        state = altered(state, location=id)
        table.tell(e.Located, id)
    for effect in card.on_play:
        table.resolve(effect, seat, id, play.target)
    if play.overpay and card.overpay:
        table.resolve(card.overpay.bonus, seat, id, play.target)
    table.bury()
    if card.kind in ("spell", "combo", "ultimate"):
        table.discard(id)
        table.tell(e.Discarded, id, False)
    table.tell(e.Collected, seat, card.sigil, side.sigils[kept], side.matches)
    discarded = state.discarded or len(table.sides[seat].discards) > pile
    table.state = altered(state, played=state.played + 1, discarded=discarded)


def _summon(table: Table[Position], side: Side, id: int) -> None:
    card = table.cards[id]
    attack, defence = card.stats
    hasty = "haste" in card.keywords
    creature = Creature(
        id, attack, defence, defence, "shield" in card.keywords, "ready" if hasty else "resting"
    )
    table.sides[owner(id)] = altered(side, board=(*side.board, creature))
    table.tell(e.Summoned, creature)


def _attack(table: Table[Position], attack: Attack) -> None:
    state = table.state
    attacker = state.creature(attack.card)
    assert attacker
    defender = None if attack.target is None else state.creature(attack.target)
    attacker = table.put(altered(attacker, status="spent"))
    table.tell(e.Attacked, state.active, attack.card, attack.target)
    _strike(table, attacker, defender)
    if defender:
        _strike(table, defender, attacker)
        table.bury()
    if state.phase != "attack":
        table.state = altered(state, phase="attack")


def _strike(table: Table[Position], creature: Creature, victim: Creature | None) -> None:
    seat, keywords = owner(creature.card), table.cards[creature.card].keywords
    power = creature.attack + table.state.law.attack
    dealt = table.wound(victim, power, "deadly" in keywords) if victim else table.hurt(1 - seat, power, seat)
    if "drain" in keywords:
        table.heal(seat, dealt)


def _discard(table: Table[Position], card: int) -> None:
    side = table.sides[table.state.active]
    table.sides[table.state.active] = altered(side, hand=_without(side.hand, card))
    table.discard(card)
    table.tell(e.Discarded, card, True)
    _end_turn(table)


def _end_turn(table: Table[Position]) -> None:
    state, seat = table.state, table.state.active
    side = table.sides[seat]
    if len(side.hand) > HAND_LIMIT:
        table.state = altered(state, phase="end")
        table.tell(e.Overflowed, seat, len(side.hand) - HAND_LIMIT)
        return
    table.sides[seat] = side = altered(side, pool=min(side.pool, side.most_carried))
    table.tell(e.TurnEnded, seat, side.pool)
    if ending := closing_victory(state):
        table.state = altered(state, phase="end", ending=ending)
        return
    table.state = altered(
        state, active=1 - seat, turn=state.turn + 1, phase="play", played=0, discarded=False
    )
    begin_turn(table)


def begin_turn(table: Table[Position]) -> None:
    state, seat = table.state, table.state.active
    side = table.sides[seat]
    table.sides[seat] = side = altered(
        side,
        board=tuple([one if one.status == "ready" else altered(one, status="ready") for one in side.board]),
        block=0,
        pool=side.pool + state.capacity(seat) + side.refund,
        refund=0,
        energy=min(MAX_ENERGY, side.energy + state.options.energy),
    )
    table.tell(e.TurnBegan, seat, state.turn, side.pool, side.energy)
    if state.location is not None:
        for effect in state.law.each_turn:
            table.resolve(effect, seat, state.location)
        table.bury()
    if state.turn == 1:  # starting is advantage enough
        return
    side = table.sides[seat]
    if state.options.draft and len(side.deck) > 1:
        table.sides[seat] = altered(side, offer=side.deck[:DRAFT_OFFER], deck=side.deck[DRAFT_OFFER:])
        table.state = altered(state, phase="draw")
        table.tell(e.Offered, seat, side.deck[:DRAFT_OFFER])
    else:
        table.draw(seat)


def _pick(table: Table[Position], card: int) -> None:
    seat = table.state.active
    side = table.sides[seat]
    table.sides[seat] = altered(side, deck=(card, *side.deck, *_without(side.offer, card)), offer=())
    table.draw(seat)
    table.state = altered(table.state, phase="play")


def _adjust(table: Table[Position], adjusted: Position) -> None:
    seat = adjusted.active
    side = table.sides[seat]
    pool = max(0, side.pool + adjusted.capacity(seat) - table.state.capacity(seat))
    table.sides[seat] = altered(side, pool=pool)
    table.state = adjusted
    table.tell(e.Adjusted, adjusted.mode, adjusted.starting_resources, pool)
