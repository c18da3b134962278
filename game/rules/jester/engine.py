"""Starting a run, and carrying out an action."""

from game.rules.jester import acts, shop
from game.rules.jester.actions import (
    Action,
    Buy,
    Discard,
    Encore,
    Move,
    NextAct,
    Pick,
    Play,
    Reroll,
    Retire,
    SellItem,
    SellJester,
    Skip,
    Take,
    Use,
    Win,
)
from game.rules.jester.events import Event
from game.rules.jester.jesters import DEBUG_TROUPE
from game.rules.jester.legal import check
from game.rules.jester.model import Options, State, View
from game.rules.jester.turn import Turn
from game.rules.jester.verify import verify_options
from game.rules.jester.wares import Shelf
from game.rules.protocol import RefusedError
from game.rules.rng import stream


def start(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    verify_options(options)
    turn = Turn(State(View(options), (), stream(seed, "jester")))
    if options.debug:
        turn.set(jesters=tuple(shop.hired(turn.view, jester) for jester in DEBUG_TROUPE))
    acts.announce_boss(turn)
    acts.begin(turn)
    return turn.state, tuple(turn.events)


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    view, turn = state.view, Turn(state)
    if reason := check(view, action):
        raise RefusedError(reason)
    match action:
        case Play():
            acts.play(turn, action)
        case Discard(cards):
            acts.discard(turn, cards)
        case Use(slot, cards):
            _use(turn, slot, cards)
        case Move(slot, to):
            shop.move(turn, slot, to)
        case SellJester(slot):
            shop.sell_jester(turn, slot)
        case SellItem(slot):
            shop.sell_item(turn, slot)
        case Buy(offer):
            shop.buy(turn, offer)
        case Reroll():
            shop.reroll(turn)
        case Pick(choice):
            shop.close_pack(turn, view.shop.pack[choice])
        case Skip():
            shop.close_pack(turn, None)
        case NextAct():
            acts.begin(turn)
        case Encore():
            acts.move_on(turn)
        case Retire():
            acts.end(turn)
        case Win():
            turn.set(score=view.target)
            acts.win(turn)
        case Take(place):
            shop.acquire(turn, view.content.catalogue[place], 0)
    return turn.state, tuple(turn.events)


def _use(turn: Turn, slot: int, cards: tuple[int, ...]) -> None:
    view = turn.view
    item = view.items[slot]
    turn.set(items=shop.removed(view.items, slot))
    if item.shelf is Shelf.MASK:
        shop.wear(turn, item)
    else:
        acts.enact(turn, view.content.decrees[item.id], cards)
