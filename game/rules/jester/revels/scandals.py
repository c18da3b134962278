"""The scandals. Each reads as what it gives, and then what it costs for the rest of the run."""

from game.rules.cards import JACK, KING
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import Edit, Enhancement
from game.rules.jester.declarations import Perks, Scandal
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.operations import (
    ChangeCards,
    Charge,
    CopyJesters,
    DestroyCards,
    Earn,
    FinishJesters,
    OpenPack,
    Operation,
    Please,
    RaiseFavourite,
    Score,
)
from game.rules.jester.revels.shorthand import after_act, on_hand
from game.rules.jester.wares import Finish
from game.rules.rulesets import by_id

_PLAIN_CARDS = s.where(s.whole_deck, c.enhanced(None))


def _at_once(operation: Operation) -> tuple[Effect, ...]:
    return (Effect(Trigger.USE, operation),)


# fmt: off
SCANDALS = by_id(
    Scandal("embezzlement", "Embezzlement", "Take $30.",
        "Every act pays $2 less.", Perks(fee=-2),
        effects=_at_once(Earn(30))),
    Scandal("elopement", "Elopement", "Your leftmost jester runs off and comes back as two, in a new slot.",
        "−2 hand size.", Perks(jester_slots=1, hand_size=-2),
        effects=_at_once(CopyJesters(jesters=s.first(s.every_jester)))),
    Scandal("duel_at_dawn", "Duel at Dawn", "Your 10 lowest plain cards leave the deck.",
        "−1 discard in every act.", Perks(discards=-1),
        effects=_at_once(DestroyCards(s.lowest(_PLAIN_CARDS, 10)))),
    Scandal("forged_pedigree", "Forged Pedigree", "Every Jack and 10 becomes a Mult King.",
        "Targets are 15% higher.", Perks(target_percent=15),
        effects=_at_once(ChangeCards(s.where(s.whole_deck, c.ranks(10, JACK)),
            Edit(rank=KING, enhancement=Enhancement.MULT)))),
    Scandal("masked_affair", "Masked Affair", "Your most played poker hand gains 4 levels.",
        "Everything on sale costs $1 more.", Perks(markup=1),
        effects=_at_once(RaiseFavourite(4))),
    Scandal("poisoned_chalice", "Poisoned Chalice", "8 random plain cards become Glass.",
        "Each discard costs $1.", Perks(),
        effects=(*_at_once(ChangeCards(s.at_random(_PLAIN_CARDS, 8), Edit(enhancement=Enhancement.GLASS))),
                 Effect(Trigger.DISCARD, Charge(1)))),
    Scandal("secret_heir", "Secret Heir", "Choose 1 of 2 legendary jesters.",
        "Targets are 25% higher.", Perks(target_percent=25),
        effects=_at_once(OpenPack("royal_summons"))),
    Scandal("bribed_judge", "Bribed Judge", "Targets are 35% lower.",
        "He wants $3 after every act.", Perks(target_percent=-35),
        effects=(after_act(Charge(3)),)),
    Scandal("stolen_jewels", "Stolen Jewels", "Every plain jester becomes Spangled.",
        "You lose 2 favour after every Royal Command.", Perks(),
        effects=(*_at_once(FinishJesters(Finish.SPANGLED, jesters=s.unfinished_jesters)),
                 after_act(Please(favour=-2), c.royal_command))),
    Scandal("lampoon", "Lampoon", "×1.75 mult on every hand.",
        "−1 hand in every act.", Perks(hands=-1),
        effects=(on_hand(Score(times=175)),)),
)
# fmt: on
