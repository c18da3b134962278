"""What chance puts on the shop's shelves, and in its packs."""

from game.rules.jester.declarations import Pack
from game.rules.jester.hands import most_played
from game.rules.jester.model import View
from game.rules.jester.turn import Turn
from game.rules.jester.wares import ITEM_SHELVES, Shelf, Ware
from game.rules.rng import Rng


def fresh_offers(turn: Turn) -> list[Ware | None]:
    """One for each place that a reroll changes. A place stays empty if its pool has run out."""
    view = turn.view
    places = view.ruleset.rerolled_at(view.act)
    rng = turn.rng(f"shop {view.shop.paid_rerolls + view.shop.free_rerolls}")
    pools = {shelf: iter(rng.shuffled(view.stock_of(shelf))) for shelf in ITEM_SHELVES}
    jesters = _draw_jesters(view, rng, places.count(Shelf.JESTER))
    pools[Shelf.JESTER] = iter(_with_partner(view, rng, jesters))
    if rng.below(100) < view.ruleset.favourite_mask_percent:
        masks = view.ruleset.masks.values()
        fitting = next(Ware(Shelf.MASK, mask.id) for mask in masks if mask.hand is most_played(view.plays))
        pools[Shelf.MASK] = iter([fitting, *(mask for mask in pools[Shelf.MASK] if mask != fitting)])
    return [next(pools[shelf], None) for shelf in places]


def packs_on_sale(turn: Turn) -> list[Ware]:
    ruleset = turn.view.ruleset
    act = turn.view.act
    if not ruleset.is_stocked(Shelf.PACK, act):
        return []
    packs = [pack for pack in ruleset.packs.values() if pack.first_act is not None and pack.first_act <= act]
    if ruleset.one_pack:
        packs = [turn.rng("pack").choice(packs)]
    return [Ware(Shelf.PACK, pack.id) for pack in packs]


def prop_on_sale(turn: Turn) -> Ware | None:
    view = turn.view
    ruleset = view.ruleset
    if ruleset.audience_of(view.act) != ruleset.prop_audience or not ruleset.is_stocked(Shelf.PROP, view.act):
        return view.prop
    unowned = [Ware(Shelf.PROP, id) for id in ruleset.props if id not in view.props]
    return turn.rng("prop").choice(unowned) if unowned else None


def pack_choices(view: View, pack: Pack, rng: Rng) -> tuple[Ware, ...]:
    if pack.holds in ITEM_SHELVES:
        return rng.shuffled(view.stock_of(pack.holds))[: pack.size]
    if pack.holds is Shelf.JESTER:
        ids = [id for rarity in pack.rarities for id in view.unowned_jesters(rarity)]
    elif pack.holds is Shelf.PROP:
        ids = [id for id in view.ruleset.props if id not in view.props]
    else:
        ids = [id for id in view.ruleset.scandals if id not in view.scandals]
    # What can be owned only once must not be on the shelf as well.
    on_sale = view.offers
    wares = [Ware(pack.holds, id) for id in ids]
    return rng.shuffled(ware for ware in wares if ware not in on_sale)[: pack.size]


def _draw_jesters(view: View, rng: Rng, count: int) -> list[Ware]:
    odds = {rarity: percent for rarity, percent in view.ruleset.rarity_odds(view.venue).items() if percent}
    tickets = [rarity for rarity, percent in odds.items() for _ in range(percent)]
    pools = {rarity: view.unowned_jesters(rarity) for rarity in odds}
    offers: list[Ware] = []
    while len(offers) < count and any(pools.values()):
        if pool := pools[rng.choice(tickets)]:
            offers.append(Ware(Shelf.JESTER, pool.pop(rng.below(len(pool)))))
    return offers


def _with_partner(view: View, rng: Rng, offers: list[Ware]) -> list[Ware]:
    """Now and then, the last offer gives way to the partner of a jester owned."""
    ruleset = view.ruleset
    if view.act < ruleset.first_partner_act or rng.below(100) >= view.perks.partner_percent:
        return offers
    owned = [jester.id for jester in view.jesters]
    partners = [id for jester in owned for act in ruleset.double_acts_of(jester) for id in act.partners]
    wanted = [Ware(Shelf.JESTER, id) for id in partners if id not in owned]
    wanted = [ware for ware in wanted if ware not in offers]
    return [*offers[:-1], rng.choice(wanted)] if wanted else offers
