"""Refusing options and states that no play could reach, so that an imported save cannot upset the engine."""

from collections.abc import Iterable

from game.rules.cards import ACE, KING
from game.rules.jester import court
from game.rules.jester.cards import DECK, SUIT_BITS
from game.rules.jester.editions import LATEST, edition
from game.rules.jester.hands import MAX_PLAYED, Hand
from game.rules.jester.model import BASE, Options, Phase, Shop, State, View
from game.rules.jester.shop import REROLLED
from game.rules.jester.wares import PACK_SIZE, Shelf, Ware
from game.rules.protocol import ImpossibleError

# Far beyond any run, and small enough that no score built from such counts nears the last act's target.
_MAX_COUNTED = 10**6
_MAX_SCORED = 10**200


def verify_options(options: Options) -> None:
    _need(1 <= options.edition <= LATEST, f"Jester has no rules edition {options.edition}")
    ranks = edition(options.edition).ranks
    _need(options.rank in ranks, f"there is no rank {options.rank[:40]!r}: choose from {', '.join(ranks)}")


def verify(state: State) -> None:
    view = state.view
    verify_options(view.options)
    _need(0 <= state.key < 2**64, "the generator's key is out of range")
    _belongings(view)
    _progress(view)
    _cards(state)
    _act(view)
    _shop(view)


def _need(holds: object, problem: str) -> None:
    if not holds:
        raise ImpossibleError(problem)


def _counts(numbers: Iterable[int], least: int = 0) -> bool:
    return all(least <= number <= _MAX_COUNTED for number in numbers)


def _distinct(items: Iterable[object]) -> bool:
    listed = list(items)
    return len(set(listed)) == len(listed)


def _are(view: View, wares: Iterable[Ware | None], *shelves: Shelf) -> bool:
    return all(ware is None or (ware in view.content.goods and ware.shelf in shelves) for ware in wares)


def _belongings(view: View) -> None:
    content, ids = view.content, [owned.id for owned in view.jesters]
    _need(set(ids) <= content.jesters.keys() and _distinct(ids), "a jester is unknown or owned twice")
    _need(
        set(view.props) <= content.props.keys() and _distinct(view.props), "a prop is unknown or owned twice"
    )
    _need(_are(view, view.items, Shelf.MASK, Shelf.DECREE), "a mask slot holds no known mask or decree")
    _need(len(ids) <= view.perks.jester_slots, "there are more jesters than slots")
    _need(len(view.items) <= view.perks.mask_slots, "there are more masks and decrees than slots")
    _need(all(_counts((j.counter, j.sell_bonus)) for j in view.jesters), "a jester's counter is out of range")
    _need(len(view.levels) == len(Hand) and _counts(view.levels, 1), "the hands' levels are out of range")
    _need(len(view.plays) == len(Hand) and _counts(view.plays), "the hands' play counts are out of range")
    _need(_counts([view.money], -content.every_perk.credit), "the money is out of range")


def _progress(view: View) -> None:
    bosses, won = view.content.bosses, len(view.scores)
    _need(0 <= view.act <= court.LAST_ACT, "there is no such act")
    _need(
        len(view.bosses) == view.venue and set(view.bosses) <= bosses.keys(), "each venue needs a known boss"
    )
    for venue, boss in enumerate(map(bosses.__getitem__, view.bosses), 1):
        fits = boss.first_venue <= venue and boss.final == (venue == len(court.VENUES))
        _need(fits, f"the {boss.name} cannot preside over venue {venue}")
    courtiers = [boss for boss in view.bosses if not bosses[boss].final]
    each_round = sum(not boss.final for boss in bosses.values())
    rounds = (courtiers[first : first + each_round] for first in range(0, len(courtiers), each_round))
    _need(all(map(_distinct, rounds)), "a courtier is met twice")
    scores = (*view.scores, view.score, view.best_hand)
    _need(all(0 <= score < _MAX_SCORED for score in scores), "a score is out of range")
    if view.score >= view.target:
        crowned = won == view.act + 1 == court.ACTS and view.phase in (Phase.TRIUMPH, Phase.OVER)
        _need(crowned and view.scores[-1] == view.score, "the target is met but the act goes on")
    else:
        _need(won == view.act and view.phase is not Phase.TRIUMPH, "the acts won do not lead to this act")


def _cards(state: State) -> None:
    view, ids = state.view, list(range(len(DECK)))
    _need([card.id for card in view.cards] == ids, f"the deck does not have its {len(DECK)} cards in order")
    _need(all(ACE <= c.rank <= KING and c.suit in SUIT_BITS for c in view.cards), "a card has no such face")
    dealt = state.draw + view.hand + view.played + view.discarded
    if view.phase is Phase.SHOP:
        _need(not dealt, "cards are dealt in the shop")
        _need(_distinct(view.gone) and set(view.gone) <= set(ids), "a card is destroyed twice, or unknown")
    else:
        _need(sorted(dealt + view.gone) == ids, "a card is missing, or in two places")


def _act(view: View) -> None:
    most, boss = BASE.plus([view.content.every_perk]), view.boss
    _need(MAX_PLAYED <= view.hand_size <= most.hand_size, "the hand size is out of range")
    _need(len(view.hand) <= view.hand_size, "the hand is larger than its size")
    most_hands = most.hands if boss.only_hands is None else boss.only_hands
    most_discards = most.discards if boss.only_discards is None else boss.only_discards
    _need(0 <= view.hands <= most_hands - len(view.made), "the hands left are out of range")
    _need(0 <= view.discards <= most_discards, "the discards left are out of range")
    if view.phase is Phase.ACT:
        _need(view.hands and view.hand, "the act goes on with no hands or no cards")
        _need(len(view.hand) == view.hand_size or not view.pile_size, "the hand was not refilled")
    elif view.phase is Phase.OVER:
        _need(view.score >= view.target or not (view.hands and view.hand), "the run is over too soon")


def _shop(view: View) -> None:
    shop = view.shop
    _need(_are(view, [view.prop], Shelf.PROP), "the prop on sale is unknown")
    _need(view.prop is None or view.prop.id not in view.props, "the prop on sale is already owned")
    if view.phase is not Phase.SHOP:
        _need(shop == Shop(), "the shop is open during an act")
        return
    _need(view.act and not (view.score or view.made), "the shop is open before an act is won")
    places = REROLLED + (Shelf.PACK,) * len(view.content.packs)
    _need(len(shop.shelf) == len(places), "the shelf has the wrong number of places")
    for offer, shelf in zip(shop.shelf, places, strict=True):
        _need(_are(view, [offer], shelf), "an offer is unknown or misplaced")
    owned = [Ware(Shelf.JESTER, jester.id) for jester in view.jesters]
    _need(_distinct([*filter(None, shop.shelf), *owned]), "an offer is repeated, or already owned")
    _need(_counts((shop.paid_rerolls, shop.free_rerolls)), "the rerolls are out of range")
    if shop.pack:
        masks, decrees = (_are(view, shop.pack, shelf) for shelf in (Shelf.MASK, Shelf.DECREE))
        _need(len(set(shop.pack)) == len(shop.pack) == PACK_SIZE, "the open pack is the wrong size")
        _need(masks or (decrees and len(view.items) < view.perks.mask_slots), "the open pack cannot be taken")
