"""Refusing options and states that no play could reach, so that an imported save cannot upset the engine."""

from collections.abc import Iterable

from game.rules.cards import ACE, KING
from game.rules.jester.cards import SUIT_BITS
from game.rules.jester.declarations import Perks
from game.rules.jester.hands import Hand
from game.rules.jester.model import Options, Phase, Shop, Stage, State, View
from game.rules.jester.wares import ITEM_SHELVES, Shelf, Ware
from game.rules.protocol import ImpossibleError

# Far beyond the last act's target, and still short enough to be stored.
_MAX_SCORED = 10**200


def verify_options(options: Options) -> None:
    ranks = options.ruleset.ranks
    _need(options.rank in ranks, f"there is no rank {options.rank[:40]!r}: choose from {', '.join(ranks)}")


def verify(state: State) -> None:
    view = state.view
    verify_options(view.options)
    _need(0 <= state.key < 2**64, "the generator's key is out of range")
    _king(view)
    _belongings(view)
    _progress(view)
    _cards(state)
    _act(view)
    _shop(view)


def _need(holds: object, problem: str) -> None:
    if not holds:
        raise ImpossibleError(problem)


def _counts(view: View, numbers: Iterable[int], least: int = 0) -> bool:
    most = view.ruleset.max_count
    return all(least <= number <= most for number in numbers)


def _perk_range(view: View) -> tuple[Perks, Perks]:
    """The least and the most that each perk can have been. A sold jester's perk may still be felt."""
    ruleset = view.ruleset
    granted = [jester.perks for jester in ruleset.jesters.values() if jester.perks]
    owned = view.perks_with(())
    if ruleset.makes_jesters:
        # Every slot may have held the same jester.
        granted *= max(len(view.jesters), owned.jester_slots + sum(max(0, p.jester_slots) for p in granted))
    granted += [ruleset.props[prop].perks for prop in view.props]
    granted += [ruleset.scandals[scandal].perks for scandal in view.scandals]
    losses = (Perks(*(min(0, amount) for amount in perks)) for perks in granted)
    gains = (Perks(*(max(0, amount) for amount in perks)) for perks in granted)
    return ruleset.base.plus(losses), ruleset.base.plus(gains)


def _distinct(items: Iterable[object]) -> bool:
    listed = list(items)
    return len(set(listed)) == len(listed)


def _are(view: View, wares: Iterable[Ware | None], *shelves: Shelf) -> bool:
    return all(ware is None or (ware in view.ruleset.goods and ware.shelf in shelves) for ware in wares)


def _king(view: View) -> None:
    ruleset = view.ruleset
    _need(0 <= view.favour <= ruleset.max_favour, "the King's favour is out of range")
    is_known = set(view.grudges) <= ruleset.whims.keys()
    _need(is_known and len(view.grudges) <= max(0, view.act + 1), "a grudge is unknown, or was never earned")
    is_known = set(view.scandals) <= ruleset.scandals.keys()
    _need(is_known and _distinct(view.scandals), "a scandal is unknown or broke twice")
    if wager := view.wager:
        _need(wager.whim in ruleset.whims and wager.prize in ruleset.prizes, "a whim or its prize is unknown")
        _need(0 <= wager.progress <= ruleset.whims[wager.whim].goal, "the whim's progress is out of range")
        if wager.stage is Stage.OFFERED:
            _need(not (wager.progress or view.made), "the whim is still on offer after the act has begun")
        else:
            _need(view.phase is not Phase.SHOP, "the whim was answered in the shop")


def _belongings(view: View) -> None:
    ruleset = view.ruleset
    jesters = view.jesters
    is_known = all(owned.id in ruleset.jesters for owned in jesters)
    _need(is_known and _distinct(owned.source for owned in jesters), "a jester is unknown or owned twice")
    _need(ruleset.makes_jesters or not any(owned.copy for owned in jesters), "nothing can copy a jester")
    is_known = all(prop in ruleset.props for prop in view.props)
    _need(is_known and _distinct(view.props), "a prop is unknown or owned twice")
    _need(_are(view, view.items, *ITEM_SHELVES), "a mask slot holds no known mask or decree")
    _, most = _perk_range(view)
    _need(len(jesters) <= most.jester_slots, "there are more jesters than slots")
    _need(len(view.items) <= most.mask_slots, "there are more masks and decrees than slots")
    for owned in jesters:
        _need(owned.finish is None or owned.finish in ruleset.finishes, "a finish is unknown")
        _need(
            _counts(view, (owned.counter, owned.sell_bonus, owned.copy)), "a jester's counter is out of range"
        )
    _need(
        len(view.levels) == len(Hand) and _counts(view, view.levels, 1), "the hands' levels are out of range"
    )
    _need(
        len(view.plays) == len(Hand) and _counts(view, view.plays), "the hands' play counts are out of range"
    )
    _need(_counts(view, [view.money], -most.credit), "the money is out of range")


def _progress(view: View) -> None:
    ruleset = view.ruleset
    bosses = ruleset.bosses
    won = len(view.scores)
    _need(0 <= view.act <= ruleset.last_act, "there is no such act")
    _need(
        len(view.bosses) == view.venue and set(view.bosses) <= bosses.keys(), "each venue needs a known boss"
    )
    for venue, boss in enumerate(map(bosses.__getitem__, view.bosses), 1):
        fits = boss.first_venue <= venue and boss.final == (venue == len(ruleset.venues))
        _need(fits, f"the {boss.name} cannot preside over venue {venue}")
    courtiers = [boss for boss in view.bosses if not bosses[boss].final]
    each_round = sum(not boss.final for boss in bosses.values())
    rounds = (courtiers[first : first + each_round] for first in range(0, len(courtiers), each_round))
    _need(all(map(_distinct, rounds)), "a courtier is met twice")
    is_over = view.phase is Phase.OVER and view.act < ruleset.acts
    _need(ruleset.has_encore or won < ruleset.acts or is_over, "a short deal has no encore")
    scores = (*view.scores, view.score, view.best_hand)
    _need(all(0 <= score < _MAX_SCORED for score in scores), "a score is out of range")
    if view.score >= view.target:
        crowned = won == view.act + 1 == ruleset.acts and view.phase in (Phase.TRIUMPH, Phase.OVER)
        _need(crowned and view.scores[-1] == view.score, "the target is met but the act goes on")
    else:
        _need(won == view.act and view.phase is not Phase.TRIUMPH, "the acts won do not lead to this act")


def _cards(state: State) -> None:
    view = state.view
    ruleset = view.ruleset
    ids = list(range(len(view.cards)))
    least = len(ruleset.deck)
    most = ruleset.max_cards if ruleset.makes_cards else least
    is_whole = least <= len(ids) <= most and [card.id for card in view.cards] == ids
    _need(is_whole, f"the deck does not have its {least} cards in order")
    for card in view.cards:
        _need(ACE <= card.rank <= KING and card.suit in SUIT_BITS, "a card has no such face")
        _need(
            card.enhancement is None or card.enhancement in ruleset.enhancements, "an enhancement is unknown"
        )
        _need(card.seal is None or card.seal in ruleset.seals, "a seal is unknown")
    dealt = state.draw + view.hand + view.played + view.discarded
    if view.phase is Phase.SHOP:
        _need(not dealt, "cards are dealt in the shop")
        _need(_distinct(view.gone) and set(view.gone) <= set(ids), "a card is destroyed twice, or unknown")
    else:
        _need(sorted(dealt + view.gone) == ids, "a card is missing, or in two places")


def _act(view: View) -> None:
    least, most = _perk_range(view)
    boss = view.boss if view.phase is Phase.SHOP else view.act_boss
    # In the shop the hand size is still that of the act before, whoever presided over it.
    changes = [0, *(each.hand_size for each in view.ruleset.bosses.values())]
    smallest = max(1, least.hand_size + min(changes))
    _need(smallest <= view.hand_size <= most.hand_size + max(changes), "the hand size is out of range")
    made_cards = len(view.cards) - len(view.ruleset.deck)
    _need(len(view.hand) <= view.hand_size + made_cards, "the hand is larger than its size")
    most_hands = most.hands + max(0, view.act_boss.hands) if boss.only_hands is None else boss.only_hands
    most_discards = most.discards if boss.only_discards is None else boss.only_discards
    if view.ruleset.grants_moves:
        # No effect grants more than one for each card.
        most_hands += len(view.cards)
        most_discards += len(view.cards)
    _need(0 <= view.hands <= most_hands - len(view.made), "the hands left are out of range")
    _need(0 <= view.discards <= most_discards, "the discards left are out of range")
    if view.phase is Phase.ACT:
        _need(view.hands and view.hand, "the act goes on with no hands or no cards")
        _need(len(view.hand) >= view.hand_size or not view.pile_size, "the hand was not refilled")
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
    places = view.ruleset.shelf_at(view.act)
    _need(len(shop.shelf) == len(places), "the shelf has the wrong number of places")
    for offer, shelf in zip(shop.shelf, places, strict=True):
        _need(_are(view, [offer], shelf), "an offer is unknown or misplaced")
    owned = [Ware(Shelf.JESTER, jester.id) for jester in view.jesters]
    if view.ruleset.makes_jesters:
        owned = []  # an effect may have made a jester that is also on sale
    _need(_distinct([*filter(None, shop.shelf), *owned]), "an offer is repeated, or already owned")
    _need(_counts(view, (shop.paid_rerolls, shop.free_rerolls)), "the rerolls are out of range")
    if shop.pack:
        _open_pack(view)


def _open_pack(view: View) -> None:
    choices = view.shop.pack
    holds = choices[0].shelf
    sizes = {pack.size for pack in view.ruleset.packs.values() if pack.holds is holds}
    _need(sizes and _are(view, choices, holds), "the open pack cannot be taken")
    # Only what can be owned once may run short.
    fits = len(choices) in sizes if holds in ITEM_SHELVES else len(choices) <= max(sizes)
    _need(_distinct(choices) and fits, "the open pack is the wrong size")
    has_room = len(view.items) < view.perks.mask_slots
    _need(has_room or holds is not Shelf.DECREE, "the open pack cannot be taken")
    taken = [Ware(Shelf.PROP, id) for id in view.props] + [Ware(Shelf.SCANDAL, id) for id in view.scandals]
    _need(not {*taken, view.prop}.intersection(choices), "the open pack holds what is owned or on sale")
