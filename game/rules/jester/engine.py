"""Starting a run, and carrying out an action."""

from game.rules.jester import acts, shop
from game.rules.jester.actions import (
    Action,
    Buy,
    BuyAndUse,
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
from game.rules.jester.events import Event, Hired, Moved
from game.rules.jester.legal import check
from game.rules.jester.model import Options, Phase, State, View
from game.rules.jester.turn import Turn
from game.rules.jester.verify import verify_options
from game.rules.protocol import RefusedError
from game.rules.rng import stream


def start(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    verify_options(options)
    turn = Turn(State(View.opening(options), (), stream(seed, "jester")))
    if options.debug:
        for jester in turn.view.ruleset.debug_troupe:
            turn.emit(Hired(turn.view.hired(jester), None))
    acts.announce_boss(turn)
    acts.begin(turn)
    return turn.finish()


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    view = state.view
    if reason := check(view, action):
        raise RefusedError(reason)
    turn = Turn(state)
    match action:
        case Play():
            acts.play(turn, action)
        case Discard(cards):
            acts.discard(turn, cards)
        case Use(slot, cards):
            shop.use_item(turn, slot, cards)
        case Move(slot, to):
            turn.emit(Moved(view.jesters[slot], to))
        case SellJester(slot):
            shop.sell_jester(turn, slot)
        case SellItem(slot):
            shop.sell_item(turn, slot)
        case Buy(offer):
            shop.buy(turn, offer)
        case BuyAndUse(offer):
            shop.buy_and_use(turn, offer)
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
            acts.win(turn, view.target)
        case Take(place):
            shop.acquire(turn, view.ruleset.catalogue[place], 0)
    after = turn.view
    if after.phase is Phase.ACT and (after.gone != view.gone or len(after.cards) != len(view.cards)):
        # Whatever the move was, its effects may have left room in the hand, or made a card to draw.
        acts.refill(turn)
    return turn.finish()
