"""Starting a run, and carrying out an action."""

from game.rules.jester import acts, shop, whims
from game.rules.jester.actions import (
    Accept,
    Action,
    Buy,
    BuyAndUse,
    Decline,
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
from game.rules.jester.events import DoubleActFormed, Event, Hired, Moved
from game.rules.jester.legal import check
from game.rules.jester.model import Options, Phase, State, View
from game.rules.jester.pairings import pairings
from game.rules.jester.turn import Turn
from game.rules.jester.verify import verify_options
from game.rules.protocol import RefusedError
from game.rules.rng import stream


def start(options: Options, seed: str) -> tuple[State, tuple[Event, ...]]:
    verify_options(options)
    turn = Turn(State(View.opening(options), (), stream(seed, "jester")))
    ruleset = options.ruleset
    troupe = [jester for twist in ruleset.twists for jester in twist.troupe]
    if options.debug and not troupe:
        troupe = list(ruleset.debug_troupe)
    for jester in troupe:
        turn.emit(Hired(turn.view.hired(jester), None))
    acts.announce_boss(turn)
    whims.offer(turn)
    acts.begin(turn)
    return turn.finish()


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    view = state.view
    if reason := check(view, action):
        raise RefusedError(reason)
    turn = Turn(state)
    if isinstance(action, Play | Discard | Win) or (isinstance(action, Use) and action.cards):
        whims.answer(turn, accepts=False)
    match action:
        case Accept() | Decline():
            whims.answer(turn, accepts=isinstance(action, Accept))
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
    if after.phase is Phase.ACT and after.grudges != view.grudges and after.score >= after.target:
        acts.win(turn, after.score)  # a grudge was forgiven, and the target fell
    elif after.phase is Phase.ACT and (after.gone != view.gone or len(after.cards) != len(view.cards)):
        # Whatever the move was, its effects may have left room in the hand, or made a card to draw.
        acts.refill(turn)
    _announce_double_acts(turn, view)
    return turn.finish()


def _announce_double_acts(turn: Turn, before: View) -> None:
    """Only a change in the troupe's order makes one, and not the end of a silence."""
    ruleset = before.ruleset
    old_order = tuple(owned.id for owned in before.jesters)
    new_order = tuple(owned.id for owned in turn.view.jesters)
    if new_order != old_order:
        known = [pairing.act.id for pairing in pairings(ruleset, old_order)]
        for pairing in turn.view.double_acts:
            if pairing.act.id not in known:
                turn.emit(DoubleActFormed(pairing.act.id))
