"""Classic's enhancements, masks, decrees, props and packs."""

from collections.abc import Mapping

from game.rules.cards import Suit
from game.rules.jester.cards import Edit, Enhancement
from game.rules.jester.declarations import Decree, EnhancementRule, Mask, Pack, Perks, Prop
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import CLASSIC_VALUES, Hand, HandValue
from game.rules.jester.operations import ChangeCards, DestroyCards, LevelUp, Operation, Score
from game.rules.jester.selectors import these_cards, this_card
from game.rules.jester.wares import Shelf
from game.rules.rulesets import by_id


def mask(id: str, name: str, hand: Hand, values: Mapping[Hand, HandValue] = CLASSIC_VALUES) -> Mask:
    value = values[hand]
    text = f"Raises {hand.title} a level: +{value.more_chips} chips and +{value.more_mult} mult."
    return Mask(id, name, text, hand, price=3, effects=(Effect(Trigger.USE, LevelUp(hand)),))


def _decree(id: str, name: str, text: str, gist: str, most: int, operation: Operation) -> Decree:
    return Decree(id, name, text, gist, most, price=3, effects=(Effect(Trigger.USE, operation),))


def _enhancing(id: str, name: str, most: int, enhancement: Enhancement) -> Decree:
    rule = ENHANCEMENTS[enhancement]
    if most == 1:
        text = f"1 card becomes {rule.name}: {rule.text}."
    else:
        text = f"Up to {most} cards become {rule.name}: {rule.text}."
    return _decree(id, name, text, rule.name, most, ChangeCards(these_cards, Edit(enhancement=enhancement)))


def _livery(id: str, name: str, suit: Suit) -> Decree:
    text = f"Turns up to 3 cards into {suit}."
    return _decree(id, name, text, suit.title(), 3, ChangeCards(these_cards, Edit(suit=suit)))


# fmt: off
ENHANCEMENTS = by_id(
    EnhancementRule(Enhancement.BONUS, "Bonus", "+30 chips when scored",
        effects=(Effect(Trigger.CARD_SCORED, Score(chips=30)),)),
    EnhancementRule(Enhancement.MULT, "Mult", "+4 mult when scored",
        effects=(Effect(Trigger.CARD_SCORED, Score(mult=4)),)),
    EnhancementRule(Enhancement.WILD, "Wild", "counts as every suit", every_suit=True),
    EnhancementRule(Enhancement.GLASS, "Glass", "×2 mult when scored; shatters 1 play in 4",
        effects=(Effect(Trigger.CARD_SCORED, Score(times=200)),
                 Effect(Trigger.AFTER_SCORING, DestroyCards(this_card), odds=4))),
)

MASKS = by_id(
    mask("pedrolino", "Pedrolino", Hand.HIGH_CARD),
    mask("innamorati", "Innamorati", Hand.PAIR),
    mask("colombina", "Colombina", Hand.TWO_PAIR),
    mask("tartaglia", "Tartaglia", Hand.THREE_OF_A_KIND),
    mask("arlecchino", "Arlecchino", Hand.STRAIGHT),
    mask("la_signora", "La Signora", Hand.FLUSH),
    mask("il_dottore", "Il Dottore", Hand.FULL_HOUSE),
    mask("coviello", "Coviello", Hand.FOUR_OF_A_KIND),
    mask("scapino", "Scapino", Hand.STRAIGHT_FLUSH),
    mask("mezzetino", "Mezzetino", Hand.FIVE_OF_A_KIND),
    mask("la_ruffiana", "La Ruffiana", Hand.FLUSH_HOUSE),
    mask("il_magnifico", "Il Magnifico", Hand.FLUSH_FIVE),
)

DECREES = by_id(
    _enhancing("largesse", "Writ of Largesse", 2, Enhancement.BONUS),
    _enhancing("favour", "Writ of Favour", 2, Enhancement.MULT),
    _enhancing("disguise", "Licence to Disguise", 1, Enhancement.WILD),
    _enhancing("glass", "Glassblower's Charter", 1, Enhancement.GLASS),
    _livery("livery_spades", "Livery of Spades", Suit.SPADES),
    _livery("livery_hearts", "Livery of Hearts", Suit.HEARTS),
    _livery("livery_clubs", "Livery of Clubs", Suit.CLUBS),
    _livery("livery_diamonds", "Livery of Diamonds", Suit.DIAMONDS),
    _decree("preferment", "Letters of Preferment", "Raises up to 2 cards by one rank. An Ace becomes a 2.",
        "Rank +1", 2, ChangeCards(these_cards, Edit(ranks_up=1))),
    _decree("banishment", "Order of Banishment", "Removes up to 2 cards from your deck for good.",
        "Destroy", 2, DestroyCards(these_cards)),
)

PROPS = by_id(
    Prop("encore_bell", "Encore Bell", "+1 hand in every act.", Perks(hands=1), price=8),
    Prop("trapdoor", "Trapdoor", "+1 discard in every act.", Perks(discards=1), price=8),
    Prop("deep_sleeves", "Deep Sleeves", "+1 hand size in every act.", Perks(hand_size=1), price=8),
    Prop("clipped_coin", "Clipped Coin", "Rerolls cost $1 less.", Perks(reroll_discount=1), price=8),
    Prop("stilts", "Stilts", "+1 jester slot.", Perks(jester_slots=1), price=8),
    Prop("costume_trunk", "Costume Trunk", "+1 slot for masks and decrees.", Perks(mask_slots=1), price=8),
)

PACKS = by_id(
    Pack("mask_pack", "Mask Pack", "Choose 1 of 3 masks, and use it at once.",
        Shelf.MASK, size=3, price=4),
    Pack("decree_pack", "Decree Pack", "Choose 1 of 3 decrees to keep in a slot.",
        Shelf.DECREE, size=3, price=4),
)
# fmt: on
