"""The ruleset of each mode. A released one never changes: a retuned one is a new edition."""

from dataclasses import replace

from game.rules.cards import Suit
from game.rules.leaf_crown.combos import Bonus, Combos, Shape
from game.rules.leaf_crown.content import BOUNTY_PER_HEALTH, CARDS, ROYALS, Mode
from game.rules.leaf_crown.effect import Effect
from game.rules.leaf_crown.operations import AddShield, CancelSuit, Draw, MultiplyDamage, Recover, SpendShield
from game.rules.leaf_crown.ruleset import Enemy, Goal, Ruleset, Wave
from game.rules.leaf_crown.succession.mode import SUCCESSION
from game.rules.leaf_crown.vocabulary import AtMost, Figure, Trigger
from game.rules.rulesets import Rulesets

COMBOS = Combos(
    shapes=(
        Shape("four_kind", "Four Kind", 340, 25, sets=(4, 0)),
        Shape("full_house", "Full House", 300, 22, sets=(3, 2)),
        Shape("royal_run", "Royal Run", 320, 24, run=True, flush=True),
        Shape("triple", "Triple", 220, 16, sets=(3, 0)),
        Shape("run", "Run", 200, 14, run=True),
        Shape("flush", "Flush", 180, 12, flush=True),
        Shape("pair", "Pair", 145, 8, sets=(2, 0)),
        Shape("high_card", "High Card", 100, 0),
    ),
    shortest_run=3,
    shortest_flush=3,
    lone_leaf=Bonus("{combo} + Leaf", 25, 12),
    each_leaf=Bonus("Leaf {combo}", 45, 12),
    many_leaves_meter=10,
    each_joker=Bonus("Joker {combo}", 90, 22),
    many_jokers_title="Double Joker {combo}",
    bloom=Bonus("Five-Suit Bloom", 140, 28),
)

POWERS = {
    Suit.CLUBS: Effect(Trigger.POWER, (MultiplyDamage(200),), "Doubles the damage."),
    Suit.SPADES: Effect(Trigger.POWER, (AddShield(Figure.VALUE),), "Adds the play’s value to your shield."),
    Suit.DIAMONDS: Effect(
        Trigger.POWER,
        (Draw(Figure.VALUE),),
        "Draws as many cards as the play’s value, up to a hand of {hand_size}.",
    ),
    Suit.HEARTS: Effect(
        Trigger.POWER, (Recover(Figure.VALUE),), "Returns as many discards to your deck as the play’s value."
    ),
}

CLASSIC = Ruleset(
    title="Classic",
    description="A chase for score. Your shield is never spent, and you may discard freely.",
    goal=Goal.SCORE,
    par=15_000,  # more than random play scores, and less than the bot
    cards=CARDS,
    royals=tuple(Enemy(royal.name, *royal) for royal in ROYALS),
    waves=(Wave(tuple(range(len(ROYALS))), len(ROYALS)),),
    hand_size=8,
    max_value=10,
    max_combo_value=10,
    discard_refusal=None,
    combos=COMBOS,
    chips_per_value=8,
    points_per_damage=5,
    bounty_per_health=BOUNTY_PER_HEALTH,
    full_meter=100,
    meter_step=25,
    step_multiplier=25,
    discard_cooling=6,
    defeat_cooling=18,
    powers=POWERS,
)

_USURPER_RECOVERY = 3

USURPER = replace(
    CLASSIC,
    title="Usurper",
    description="A fight to survive. Your shield is spent as it absorbs, a royal cancels the power of its "
    f"own suit, you discard only in defence, and a heart recovers {_USURPER_RECOVERY} cards at most.",
    goal=Goal.SURVIVAL,
    par=None,
    discard_refusal="A usurper discards only in defence.",
    powers={
        **POWERS,
        Suit.HEARTS: Effect(
            Trigger.POWER,
            (Recover(AtMost(Figure.VALUE, _USURPER_RECOVERY)),),
            f"Returns as many discards to your deck as the play’s value, {_USURPER_RECOVERY} at most.",
        ),
    },
    effects=(
        Effect(Trigger.PLAY, (CancelSuit(),), "A royal cancels the power of its own suit."),
        Effect(Trigger.BLOCK, (SpendShield(Figure.ABSORBED),), "Your shield is spent as it absorbs."),
    ),
)

RULESETS = Rulesets(
    {Mode.CLASSIC: {1: CLASSIC}, Mode.USURPER: {1: USURPER}, Mode.SUCCESSION: {1: SUCCESSION}}
)
