"""A position in one line, and moves by card name. Seat 0 is to move."""

from dataclasses import replace

from game.rules.clash import RULES, Attack, EndTurn, Options, Play, State
from game.rules.clash.model import HIDDEN, Creature, Side, owner


def _side(options, seat, hand, board, deck, counters):
    free = [id for id in options.cards if owner(id) == seat]

    def take(name):
        id = next(id for id in free if options.cards[id].id == name)
        free.remove(id)
        return id

    def creature(name):
        id = take(name)
        attack, defence = options.cards[id].stats
        return Creature(id, attack, defence, defence, "shield" in options.cards[id].keywords, "ready")

    held, fielded = tuple(take(n) for n in hand.split()), tuple(creature(n) for n in board.split())
    kept = len(free) - 5 if deck is None else deck
    counters = {"max_health": options.ruleset.health} | counters
    return Side(tuple(free[:kept]), held, board=fielded, discards=tuple(free[kept:]), **counters)


def duel(hand="", board="", enemy="", *, enemy_hand="", us=None, them=None, decks=(None, None), **options):
    """Round 3 of a duel with the whole card list and 10 to spend. `us` and `them` set a side's counters."""
    options = Options(**{"deck_size": 60} | options)
    sides = (
        _side(options, 0, hand, board, decks[0], {"pool": 10} | (us or {})),
        _side(options, 1, enemy_hand, enemy, decks[1], them or {}),
    )
    state = State(options, sides, 0, options.mode, options.starting_resources, turn=5)
    state = replace(state, last_turn=15) if decks == (0, 0) else state
    RULES.verify(state)
    return state


def find(state, name, seat=None):
    """A card in hand or on the board: the active seat's, unless another is named."""
    side = state.sides[state.active if seat is None else seat]
    cards = (*side.hand, *(creature.card for creature in side.board))
    return next(id for id in cards if state.options.cards[id].id == name)


def _target(state, name):
    if name is None:
        return None
    return find(state, name[3:]) if name.startswith("my ") else find(state, name, 1 - state.active)


def playing(state, name, at=None, overpay=False):
    return Play(find(state, name), _target(state, at), overpay)


def attacking(state, name, at=None):
    return Attack(find(state, name), _target(state, at))


def do(state, action):
    after, _ = RULES.apply(state, action)
    RULES.verify(after)
    return after


def play(state, name, at=None, overpay=False):
    return do(state, playing(state, name, at, overpay))


def attack(state, name, at=None):
    return do(state, attacking(state, name, at))


def end(state, times=1):
    for _ in range(times):
        state = do(state, EndTurn())
    return state


def refusal(state, action):
    return RULES.check(RULES.view(state, state.active), action)


def board(state, seat):
    """A board as text: "scout 2/2, knight 3/5"."""
    cards = state.options.cards
    return ", ".join(f"{cards[one.card].id} {one.attack}/{one.health}" for one in state.sides[seat].board)


def redeal(state, seat, rng):
    """The same duel to that seat, with every card that it cannot see moved."""
    ours, theirs = state.sides[seat], state.sides[1 - seat]
    unseen, hand, offer = (
        rng.shuffled(theirs.hand + theirs.offer + theirs.deck),
        len(theirs.hand),
        len(theirs.offer),
    )
    assert HIDDEN not in unseen
    sides = (
        replace(ours, deck=rng.shuffled(ours.deck)),
        replace(theirs, hand=unseen[:hand], offer=unseen[hand : hand + offer], deck=unseen[hand + offer :]),
    )
    return replace(state, sides=sides[::-1] if seat else sides)
