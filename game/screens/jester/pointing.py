"""What a hint and the guide point at."""

from game.rules.jester.actions import (
    Accept,
    Action,
    Buy,
    BuyAndUse,
    Decline,
    Discard,
    Move,
    NextAct,
    Pick,
    Play,
    SellItem,
    SellJester,
    Use,
)
from game.rules.jester.model import View
from game.screens.jester import ids
from game.ui.cards import card_key


def subject_of(view: View, action: Action) -> tuple[str, ...]:
    """The id of the ware, jester or button that a move is about. A play or a discard has none."""
    match action:
        case Buy(offer) | BuyAndUse(offer):
            return (ids.of_offers(view, view.offers)[offer],)
        case Pick(choice):
            return (ids.of_offers(view, view.shop.pack)[choice],)
        case Use(slot) | SellItem(slot):
            return (ids.of_items(view.items)[slot],)
        case Move(slot) | SellJester(slot):
            return (ids.of_jester(view.jesters[slot]),)
        case NextAct():
            return (ids.NEXT_ACT,)
        case Accept():
            return (ids.ACCEPT,)
        case Decline():
            return (ids.DECLINE,)
    return ()


def next_taps(view: View, action: Action, chosen: tuple[int, ...]) -> tuple[str, ...]:
    """The ids of the controls that lead on to a move, from this selection."""
    if not isinstance(action, Play | Discard):
        return subject_of(view, action)
    if wrong := set(action.cards).symmetric_difference(chosen):
        return tuple(card_key(card) for card in sorted(wrong))
    return (ids.PLAY if isinstance(action, Play) else ids.DISCARD,)
