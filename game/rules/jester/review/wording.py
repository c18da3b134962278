"""Moves, and why one beats another."""

from game.rules.cards import rank_index
from game.rules.jester import actions as a
from game.rules.jester.luck import middling_luck
from game.rules.jester.model import Phase, View
from game.rules.jester.review.prospects import appraise
from game.rules.jester.scoring import Scorer
from game.rules.jester.tuples import removed
from game.rules.jester.words import dollars
from game.rules.phrases import listed

_MAX_NAMED = 3  # cards; more go by their ranks alone
_PLAIN: dict[type, str] = {
    a.Reroll: "Reroll the shop",
    a.Skip: "Skip the pack",
    a.NextAct: "Leave the shop",
    a.Accept: "Accept the King’s wager",
    a.Decline: "Decline the King’s wager",
    a.Retire: "Retire",
    a.Encore: "Play an encore",
}


def describe(view: View, action: a.Action) -> str:
    goods = view.ruleset.goods
    match action:
        case a.Play(cards):
            hand = Scorer(view, middling_luck).tally(action).hand
            return f"Play {hand.title}: {_cards(view, cards)}"
        case a.Discard(cards):
            return f"Discard {_cards(view, cards)}"
        case a.Use(slot, cards):
            name = goods[view.items[slot]].name
            return f"Use {name} on {_cards(view, cards)}" if cards else f"Use {name}"
        case a.Move(slot, to):
            return f"Move {view.troupe[slot].name} to slot {to + 1}"
        case a.SellJester(slot):
            return f"Sell {view.troupe[slot].name}"
        case a.SellItem(slot):
            return f"Sell {goods[view.items[slot]].name}"
        case a.Buy(offer) | a.BuyAndUse(offer) if ware := view.offers[offer]:
            return f"Buy {goods[ware].name} for {dollars(view.price(ware))}"
        case a.Pick(choice):
            return f"Take {goods[view.shop.pack[choice]].name}"
    return _PLAIN[type(action)]


def explain(view: View, better: a.Action, worse: a.Action, hint: str) -> str:
    # A shop's hint names the purchase again, where the ware's own text says what it would have done.
    merit = hint if hint and not isinstance(better, a.Buy | a.BuyAndUse | a.Pick) else _merit(view, better)
    return " ".join(filter(None, (merit, _drawback(view, better, worse))))


def _merit(view: View, action: a.Action) -> str:
    match action:
        case a.Play():
            tally = Scorer(view, middling_luck).tally(action)
            return f"{tally.hand.title} scores about {tally.score:,}."
        case a.Buy(offer) | a.BuyAndUse(offer) if ware := view.offers[offer]:
            return view.ruleset.goods[ware].text
        case a.Pick(choice):
            return view.ruleset.goods[view.shop.pack[choice]].text
    if view.phase is Phase.ACT:
        return "It fared better on the deals that might have followed."
    return "It leaves you better placed for the acts ahead."


def _drawback(view: View, better: a.Action, worse: a.Action) -> str:
    need = view.target - view.score
    match worse:
        case a.Play():
            tally = Scorer(view, middling_luck).tally(worse)
            if tally.score >= need:
                return ""
            which = "your last hand" if view.hands == 1 else "a hand"
            return f"The weaker move spends {which} on about {tally.score:,} of the {need:,} needed."
        case a.Discard(cards) if isinstance(better, a.Play) and set(cards) & set(better.cards):
            return "The discard breaks it up."
        case a.SellJester(slot):
            without = appraise(view.but(jesters=removed(view.jesters, slot)), 0).score
            if (lost := round(100 * (1 - without / max(1.0, appraise(view, 0).score)))) > 0:
                return f"Without {view.troupe[slot].name}, a usual hand scores about {lost}% less."
        case a.NextAct() if view.money > 0:
            return f"Leaving keeps {dollars(view.money)} idle."
    return ""


def _cards(view: View, ids: tuple[int, ...]) -> str:
    cards = [view.cards[id] for id in ids]
    if len(cards) <= _MAX_NAMED:
        return f"the {listed([card.name for card in cards])}"
    cards.sort(key=lambda card: -card.height)
    return ", ".join(rank_index(card.rank) for card in cards)
