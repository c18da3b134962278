"""A position in a line, through the real engine."""

from dataclasses import replace

from game.rules.cards import split_cards
from game.rules.jester import RULES, Discard, Options, Play
from game.rules.jester.cards import DECK, read
from game.rules.jester.classic import CLASSIC
from game.rules.jester.events import Played
from game.rules.jester.model import Phase
from game.rules.jester.tuples import replaced
from game.rules.jester.wares import Owned

WARES = {ware.id: ware for ware in CLASSIC.goods}
FAR = 21  # an act whose target no test hand reaches by accident


def table(hand="AS 2H 4C 6D 8S 10H JC KD", jesters="", *, boss=None, items="", seed="tests", **changes):
    """An act whose hand is the cards with ids 0, 1, 2... A jester is "id" or "id=counter"."""
    state, _ = RULES.start(Options("favourite"), seed)
    cards = tuple(read(word, place) for place, word in enumerate(split_cards(hand)))
    act = changes.pop("act", 20 if boss else FAR)
    view = replace(
        state.view,
        act=act,
        scores=(1,) * act,
        bosses=(*bosses_before(act // 3, boss), boss or ("king" if act // 3 == 7 else "bishop")),
        cards=cards + DECK[len(cards) :],
        hand=tuple(range(len(cards))),
        jesters=tuple(map(_owned, jesters.split())),
        items=tuple(WARES[item] for item in items.split()),
        money=0,
    )
    view = replace(view.set_up(), **changes)
    return replace(state, view=view, draw=tuple(range(len(cards), len(DECK))))


def bosses_before(count, boss):
    order = ["censor", "gaoler", "marshal", "tax_collector", "spymaster", "seneschal", "executioner"]
    return [each for each in [*order, "poet_laureate"] if each != boss][:count]


def _owned(word):
    name, _, counter = word.partition("=")
    return Owned(name, int(counter) if counter else CLASSIC.jesters[name].counter)


def changed(state, **changes):
    return replace(state, view=replace(state.view, **changes))


def do(state, *actions):
    for action in actions:
        state, _ = RULES.apply(state, action)
    return state


def play(state, count=1):
    """Play the first cards of the hand."""
    return do(state, Play(state.view.hand[:count]))


def discard(state, count=1):
    return do(state, Discard(state.view.hand[:count]))


def tally(state, count=1):
    _, events = RULES.apply(state, Play(state.view.hand[:count]))
    return next(event.tally for event in events if isinstance(event, Played))


def win(state):
    """Win the act with one card, so with one hand spent."""
    return play(changed(state, score=state.view.target - 1))


def shop(jesters="", offer=None, **changes):
    """The shop after the first act, with `offer` in the first place of its shelf."""
    state = changed(win(table(act=0, seed=changes.pop("seed", "tests"))), money=20)
    items = tuple(WARES[item] for item in changes.pop("items", "").split())
    state = changed(state, jesters=tuple(map(_owned, jesters.split())), items=items, **changes)
    assert state.view.phase is Phase.SHOP
    if offer:
        shelf = replaced(state.view.shop.shelf, 0, WARES[offer])
        state = changed(state, shop=replace(state.view.shop, shelf=shelf))
    return state


def refusal(state, action):
    return RULES.check(state.view, action)


def seeds(count):
    return [f"seed {number}" for number in range(count)]
