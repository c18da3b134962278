"""What cards and jesters can be given for good: enhancements, seals and finishes."""

from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import Enhancement, Seal
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import (
    EnhancementRule,
    FinishRule,
    SealRule,
)
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.operations import (
    Earn,
    Grant,
    LevelUp,
    ReturnCards,
    Score,
)
from game.rules.jester.revels.shorthand import after_act, after_hand, on_card, on_hand, on_held
from game.rules.jester.wares import Finish
from game.rules.rulesets import by_id, revised

# fmt: off
ENHANCEMENTS = revised(
    CLASSIC.enhancements,
    EnhancementRule(Enhancement.BONUS, "Bonus", "+40 chips when scored",
        effects=(on_card(Score(chips=40)),)),
    EnhancementRule(Enhancement.MULT, "Mult", "+5 mult when scored",
        effects=(on_card(Score(mult=5)),)),
    EnhancementRule(Enhancement.GILDED, "Gilded", "+$1 when scored",
        effects=(on_card(Earn(1)),)),
    EnhancementRule(Enhancement.VELVET, "Velvet", "×1.5 mult when left in your hand",
        effects=(on_held(Score(times=150)),)),
    EnhancementRule(Enhancement.ERMINE, "Ermine", "+1 mult for each point of favour when scored",
        effects=(Effect(Trigger.CARD_SCORED, Score(mult=1), per=c.favour),)),
    EnhancementRule(Enhancement.ROGUE, "Rogue", "scores in any hand that it joins, with +25 chips",
        always_scores=True, effects=(on_card(Score(chips=25)),)),
)

SEALS = by_id(
    SealRule(Seal.RIBBON, "Ribbon Seal", "comes back to your hand after it is played",
        effects=(after_hand(ReturnCards(s.this_card), c.act_goes_on),)),
    SealRule(Seal.CROWN, "Crown Seal", "is dealt first in every act", dealt_first=True),
    SealRule(Seal.LAUREL, "Laurel Seal", "in the hand that wins an act, raises that poker hand a level",
        effects=(after_hand(LevelUp(), c.wins_the_act),)),
    SealRule(Seal.FEATHER, "Feather Seal", "gives back the discard when it is discarded",
        effects=(Effect(Trigger.DISCARD, Grant(discards=1)),)),
)

FINISHES = by_id(
    FinishRule(Finish.SPANGLED, "Spangled", "+15 chips and +2 mult for each jester beside it",
        effects=(on_hand(Score(chips=15, mult=2), per=c.neighbours),)),
    FinishRule(Finish.GILT, "Gilt", "+$1 after each act",
        effects=(after_act(Earn(1)),)),
    FinishRule(Finish.SPOTLIT, "Spotlit", "×1.5 mult on the first hand of an act",
        effects=(on_hand(Score(times=150), c.first_hand),)),
    FinishRule(Finish.HALOED, "Haloed", "×1 mult, and ×0.03 more for each point of favour",
        effects=(on_hand(Score(times=103), per=c.favour),)),
)
# fmt: on
