"""What is allowed, and in a few words why not."""

from collections.abc import Iterator
from itertools import chain, combinations, permutations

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
from game.rules.jester.hands import MAX_PLAYED
from game.rules.jester.model import Phase, Stage, View
from game.rules.jester.wares import ITEM_SHELVES, Shelf, Ware

_BETWEEN_ACTS = "That can only be done during an act."


def check(view: View, action: Action) -> str | None:
    """Why an action is refused, or None."""
    if view.phase is Phase.OVER:
        return "The run is over."
    if isinstance(action, Encore | Retire) != (view.phase is Phase.TRIUMPH):
        return "Take the encore or decline it." if view.phase is Phase.TRIUMPH else "Beat the King first."
    makes_room = isinstance(action, SellJester) and any(w.shelf is Shelf.JESTER for w in view.shop.pack)
    if isinstance(action, Pick | Skip) != bool(view.shop.pack) and not makes_room:
        return "Choose from the open pack, or skip it." if view.shop.pack else "No pack is open."
    if isinstance(action, Play | Discard | Win) and view.phase is not Phase.ACT:
        return _BETWEEN_ACTS
    if isinstance(action, Buy | BuyAndUse | Reroll | NextAct) and view.phase is not Phase.SHOP:
        return "The shop opens once the act is won."
    if isinstance(action, Win | Take) and not view.options.debug:
        return "Only a debug run can do that."
    return _check_details(view, action)


def _check_details(view: View, action: Action) -> str | None:
    jesters = range(len(view.jesters))
    match action:
        case Play(cards, held):
            if held and sorted(cards + held) != sorted(view.hand):
                return "The played and held cards must make up your hand."
            return _check_cards(view, cards, MAX_PLAYED, "to play")
        case Discard() if view.boss.only_discards == 0:
            return f"The {view.boss.name} allows no discards."
        case Discard() if not view.discards:
            return "No discards left."
        case Discard(cards):
            return _check_cards(view, cards, MAX_PLAYED, "to discard")
        case Use(slot) | SellItem(slot) if slot not in range(len(view.items)):
            return "That slot is empty."
        case Use(slot, cards):
            return _check_use(view, view.items[slot], cards)
        case Move(slot) | SellJester(slot) if slot not in jesters:
            return "That slot is empty."
        case SellJester(slot) if view.is_fixed(slot):
            return "In this challenge, that jester stays to the end."
        case Move(slot, to) if to == slot or to not in jesters:
            return "That jester can go no further."
        case Buy() | BuyAndUse():
            return _check_buy(view, action)
        case Reroll():
            return check_price(view, view.reroll_price)
        case Pick(choice) if choice not in range(len(view.shop.pack)):
            return "The pack has no such card."
        case Pick(choice) if view.shop.pack[choice].shelf is not Shelf.MASK:
            return check_room(view, view.shop.pack[choice])
        case Accept() | Decline() if view.wager is None or view.wager.stage is not Stage.OFFERED:
            return "The King has no wager waiting."
        case Accept() | Decline() if view.phase is not Phase.ACT:
            return "Answer the King once you have seen your cards."
        case Take(place):
            return _check_take(view, place)
        case Win() if view.act == view.ruleset.last_act:
            return "Even a debug run must earn this act."
    return None


def _check_buy(view: View, action: Buy | BuyAndUse) -> str | None:
    ware = view.offers[action.offer] if action.offer in range(len(view.offers)) else None
    if ware is None:
        return "That is sold out."
    if isinstance(action, Buy):
        return check_room(view, ware) or check_price(view, view.price(ware))
    if ware.shelf is not Shelf.MASK:
        return "Only a mask can be used as it is bought."
    return check_price(view, view.price(ware))


def _check_cards(view: View, cards: tuple[int, ...], most: int, purpose: str) -> str | None:
    if not 1 <= len(cards) <= most:
        return f"Select 1 card {purpose}." if most == 1 else f"Select 1 to {most} cards {purpose}."
    if len(set(cards).intersection(view.hand)) < len(cards):
        return "Those cards are not all in your hand."
    return None


def _check_use(view: View, item: Ware, cards: tuple[int, ...]) -> str | None:
    if item.shelf is Shelf.MASK:
        return "A mask is not used on cards." if cards else None
    decree = view.ruleset.decrees[item.id]
    if not decree.most:
        return "This decree is not used on cards." if cards else None
    if view.phase is not Phase.ACT:
        return "Decrees are used during an act, on cards in your hand."
    if reason := _check_cards(view, cards, decree.most, "for this decree"):
        return reason
    smallest = view.ruleset.smallest_deck
    if decree.destroys and len(view.deck) - len(cards) < smallest:
        return f"Your deck must keep {smallest} cards."
    return None


def check_room(view: View, ware: Ware) -> str | None:
    """Why there is nowhere to put a ware, or None."""
    if ware.shelf is Shelf.JESTER and len(view.jesters) >= view.perks.jester_slots:
        return "Your jester slots are full: sell a jester first."
    is_kept = ware.shelf in ITEM_SHELVES or (
        ware.shelf is Shelf.PACK and view.ruleset.packs[ware.id].holds is Shelf.DECREE
    )
    if is_kept and len(view.items) >= view.perks.mask_slots:
        return "Your mask slots are full: use or sell a card first."
    return None


def check_price(view: View, price: int) -> str | None:
    short = price - view.money - view.perks.credit
    return f"You need ${short:,} more." if price and short > 0 else None


def _check_take(view: View, place: int) -> str | None:
    catalogue = view.ruleset.catalogue
    if place not in range(len(catalogue)):
        return "The catalogue has no such thing."
    ware = catalogue[place]
    owned = {Shelf.JESTER: [each.id for each in view.jesters], Shelf.PROP: view.props}.get(ware.shelf, ())
    return "You already own that." if ware.id in owned else check_room(view, ware)


def actions(view: View) -> Iterator[Action]:
    """The legal actions. Each set of cards is listed once, and those come last, since they are so many."""
    jesters = range(len(view.jesters))
    items = range(len(view.items))
    offers = range(len(view.offers))
    candidates: Iterator[Action] = chain(
        (NextAct(), Reroll(), Skip(), Encore(), Retire(), Win(), Accept(), Decline()),
        map(Pick, range(len(view.shop.pack))),
        map(Buy, offers),
        # With a slot free, this is the same as buying and then using, so it is left out.
        (BuyAndUse(offer) for offer in offers if len(view.items) >= view.perks.mask_slots),
        map(SellJester, jesters),
        map(SellItem, items),
        map(Use, items),
        (Move(slot, to) for slot, to in permutations(jesters, 2)),
        map(Take, range(len(view.ruleset.catalogue) if view.options.debug else 0)),
        _with_cards(view),
    )
    return (action for action in candidates if check(view, action) is None)


def _with_cards(view: View) -> Iterator[Action]:
    for size in range(1, MAX_PLAYED + 1):
        for cards in combinations(view.hand, size):
            yield Play(cards)
            yield Discard(cards)
            yield from (Use(slot, cards) for slot in range(len(view.items)))
