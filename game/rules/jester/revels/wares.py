"""The Revels' masks, decrees, props and packs."""

from dataclasses import replace

from game.rules.cards import KING, QUEEN
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import Edit, Enhancement, Seal
from game.rules.jester.classic import CLASSIC
from game.rules.jester.classic.wares import mask
from game.rules.jester.declarations import (
    Decree,
    Pack,
    Perks,
    Prop,
)
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import CLASSIC_VALUES, Hand, HandValue
from game.rules.jester.operations import (
    ChangeCards,
    CopyCards,
    Earn,
    FinishJesters,
    MakeCard,
    Operation,
    Please,
    RaiseFavourite,
    Score,
)
from game.rules.jester.revels.marks import ENHANCEMENTS, FINISHES, SEALS
from game.rules.jester.revels.shorthand import after_act, on_hand
from game.rules.jester.wares import Finish, Rarity, Shelf
from game.rules.rulesets import by_id, revised

PARTNER_PERCENT = 25

# Set so that a run can be built on any hand.
HAND_VALUES = CLASSIC_VALUES | {
    Hand.TWO_PAIR: HandValue(30, 2, 25, 2),
    Hand.THREE_OF_A_KIND: HandValue(35, 3, 30, 3),
    Hand.STRAIGHT: HandValue(50, 5, 40, 4),
    Hand.FLUSH: HandValue(35, 4, 10, 2),
    Hand.FULL_HOUSE: HandValue(50, 4, 35, 3),
    Hand.FOUR_OF_A_KIND: HandValue(60, 7, 40, 4),
}
MASKS = by_id(*(mask(each.id, each.name, each.hand, HAND_VALUES) for each in CLASSIC.masks.values()))


def _decree(id: str, name: str, text: str, gist: str, most: int, *operations: Operation) -> Decree:
    effects = tuple(Effect(Trigger.USE, operation) for operation in operations)
    return Decree(id, name, text, gist, most, price=3, effects=effects)


def _enhancing(id: str, name: str, most: int, enhancement: Enhancement) -> Decree:
    rule = ENHANCEMENTS[enhancement]
    text = f"Up to {most} cards become {rule.name}: {rule.text}."
    return _decree(id, name, text, rule.name, most, ChangeCards(s.these_cards, Edit(enhancement=enhancement)))


def _sealing(id: str, name: str, gist: str, seal: Seal) -> Decree:
    rule = SEALS[seal]
    text = f"1 card gets a {rule.name}: {rule.text}."
    return _decree(id, name, text, gist, 1, ChangeCards(s.these_cards, Edit(seal=seal)))


# fmt: off
DECREES = revised(
    CLASSIC.decrees,
    _enhancing("largesse", "Writ of Largesse", 2, Enhancement.BONUS),
    _enhancing("favour", "Writ of Acclaim", 2, Enhancement.MULT),
    _enhancing("disguise", "Licence to Disguise", 2, Enhancement.WILD),
    _enhancing("glass", "Glassblower's Charter", 2, Enhancement.GLASS),
    _enhancing("gilding", "Gilder's Warrant", 3, Enhancement.GILDED),
    _enhancing("upholstery", "Upholsterer's Warrant", 2, Enhancement.VELVET),
    _enhancing("peerage", "Patent of Peerage", 2, Enhancement.ERMINE),
    _enhancing("marque", "Letter of Marque", 2, Enhancement.ROGUE),
    _sealing("seal_ribbon", "Order of the Ribbon", "Ribbon", Seal.RIBBON),
    _sealing("seal_crown", "Order of the Crown", "Crown", Seal.CROWN),
    _sealing("seal_laurel", "Order of the Laurel", "Laurel", Seal.LAUREL),
    _sealing("seal_feather", "Order of the Feather", "Feather", Seal.FEATHER),
    _decree("duplicate", "Writ in Triplicate", "Puts 2 copies of 1 card in your hand, to keep.", "Copy", 1,
        *[CopyCards(s.these_cards, to_hand=True)] * 2),
    _decree("levy", "Royal Levy", "A Mult King and a Bonus Queen join your deck.", "+2 cards", 0,
        MakeCard(Edit(rank=KING, enhancement=Enhancement.MULT)),
        MakeCard(Edit(rank=QUEEN, enhancement=Enhancement.BONUS))),
    _decree("knighthood", "Knighthood",
        f"Your first plain jester becomes Spangled: {FINISHES[Finish.SPANGLED].text}.", "Finish", 0,
        FinishJesters(Finish.SPANGLED, jesters=s.first(s.unfinished_jesters))),
    _decree("pardon", "Royal Pardon", "+2 favour, and the King forgives a grudge.", "Pardon", 0,
        Please(favour=2, forgives=1)),
)

PROPS = revised(
    CLASSIC.props,
    replace(CLASSIC.props["stilts"], price=12),
    replace(CLASSIC.props["clipped_coin"], price=5),
    replace(CLASSIC.props["costume_trunk"], price=4),
    Prop("strongbox", "Strongbox", "Interest can be $3 higher.", Perks(max_interest=3), price=6),
    Prop("playbill", "Playbill", "The shop finds your jesters' partners twice as often.",
        Perks(partner_percent=PARTNER_PERCENT), price=5),
    Prop("royal_box", "Royal Box", "+1 favour after each Royal Command.", Perks(), price=5,
        effects=(after_act(Please(favour=1), c.royal_command),)),
    Prop("false_scales", "False Scales", "Everything on sale costs $1 less.", Perks(markup=-1), price=8),
    Prop("prompt_book", "Prompt Book", "After each Royal Command, your most played poker hand gains a level.",
        Perks(), price=8, effects=(after_act(RaiseFavourite(), c.royal_command),)),
    Prop("collection_hat", "Collection Hat", "+$2 after each act.", Perks(), price=8,
        effects=(after_act(Earn(2)),)),
    Prop("thunder_sheet", "Thunder Sheet", "×1.3 mult in Royal Commands.", Perks(), price=8,
        effects=(on_hand(Score(times=130), c.royal_command),)),
    Prop("applause_sign", "Applause Sign", "Targets are 15% lower.",
         Perks(target_percent=-15), price=8),
    Prop("greasepaint", "Greasepaint", "+$2 for each mask you use.", Perks(), price=6,
        effects=(Effect(Trigger.MASK_USED, Earn(2)),)),
    Prop("revolving_stage", "Revolving Stage", "1 free reroll in each shop.", Perks(free_rerolls=1), price=8),
)

PACKS = revised(
    CLASSIC.packs,
    Pack("audition", "Audition", "Choose 1 of 3 Uncommon or Rare jesters.",
        Shelf.JESTER, size=3, price=7, rarities=(Rarity.UNCOMMON, Rarity.RARE)),
    Pack("prop_basket", "Prop Basket", "Choose 1 of 2 props: upgrades that last the run.",
        Shelf.PROP, size=2, price=8, first_act=6),
    Pack("sealed_letter", "Sealed Letter", "Choose 1 of 3 scandals: a strong effect, at a lasting price.",
        Shelf.SCANDAL, size=3, price=4, first_act=7),
    Pack("royal_summons", "Royal Summons", "Choose 1 of 2 legendary jesters.",
        Shelf.JESTER, size=2, price=0, first_act=None, rarities=(Rarity.LEGENDARY,)),
)
# fmt: on
