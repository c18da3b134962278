"""The short deals: one duel each, with a given deck and an odd rule."""

from game.rules.clash import effects as fx
from game.rules.clash.cards import IMPROVED
from game.rules.clash.declarations import Twist
from game.rules.clash.effects import on
from game.rules.clash.houses import cosmic, dragon, forest, pirate
from game.rules.clash.houses.courtiers import FOOTMAN
from game.rules.clash.houses.declaring import rule
from game.rules.rulesets import by_id

_COFFERS = (rule("open_coffers", on("turn_start", fx.Gain(2))),)
_TEMPERS = (rule("hot_tempers", fx.AttackBonus(1, fx.ALLIES)),)
_SPRING = (rule("spring_fever", on("turn_end", fx.Summon(forest.SEEDLING))),)
_FINGERS = (rule("light_fingers", on("turn_start", fx.Plunder())),)
_FUSE = (rule("long_fuse", on("turn_end", fx.Damage(1, fx.YOU))),)
_WAKE = (rule("the_wake", on("ally_death", fx.Damage(1, fx.OPPONENT))),)
_FAIR = (rule("spell_fair", on("spell", fx.Draw(1))),)
_WALLS = (rule("the_siege", on("play", fx.Summon(FOOTMAN), fx.Summon(FOOTMAN))),)
_BROOD = (rule("last_stand", on("play", fx.Summon(dragon.WHELP))),)

TWISTS = by_id(
    Twist(
        id="open_coffers",
        name="Open Coffers",
        text="Both sides have 2 more resources every turn.",
        house="dragon",
        deck=dragon.HOUSE.starter,
        courtier="treasurer",
        rules=_COFFERS,
        rival_rules=_COFFERS,
    ),
    Twist(
        id="hot_tempers",
        name="Hot Tempers",
        text="Every creature has +1 attack.",
        house="forest",
        deck=forest.HOUSE.starter,
        courtier="queen_of_hearts",
        rules=_TEMPERS,
        rival_rules=_TEMPERS,
    ),
    Twist(
        id="spring_fever",
        name="Spring Fever",
        text="A Seedling sprouts for each side as its turn ends.",
        house="cosmic",
        deck=cosmic.HOUSE.starter,
        courtier="master_of_hounds",
        rules=_SPRING,
        rival_rules=_SPRING,
    ),
    Twist(
        id="light_fingers",
        name="Light Fingers",
        text="Each side plunders a card as its turn starts.",
        house="pirate",
        deck=pirate.HOUSE.starter,
        courtier="king",
        rules=_FINGERS,
        rival_rules=_FINGERS,
    ),
    Twist(
        id="the_siege",
        name="The Siege",
        text="The Treasurer begins behind two Footmen.",
        house="pirate",
        deck=pirate.HOUSE.starter,
        courtier="treasurer",
        rival_rules=_WALLS,
    ),
    Twist(
        id="long_fuse",
        name="Long Fuse",
        text="Each side takes 1 damage as its turn ends.",
        house="dragon",
        deck=dragon.HOUSE.starter,
        courtier="spymaster",
        rules=_FUSE,
        rival_rules=_FUSE,
    ),
    Twist(
        id="masterwork",
        name="Masterwork",
        text="All your cards are improved, but you have 10 health to the King’s 40.",
        house="cosmic",
        deck=tuple(id + IMPROVED for id in cosmic.HOUSE.starter),
        courtier="king",
        health=10,
        rival_health=40,
    ),
    Twist(
        id="the_wake",
        name="The Wake",
        text="Each creature that dies deals 1 damage to the other player.",
        house="forest",
        deck=forest.HOUSE.starter,
        courtier="spymaster",
        rules=_WAKE,
        rival_rules=_WAKE,
    ),
    Twist(
        id="spell_fair",
        name="Spell Fair",
        text="Whoever plays a spell draws a card.",
        house="cosmic",
        deck=cosmic.HOUSE.starter,
        courtier="tax_collector",
        rules=_FAIR,
        rival_rules=_FAIR,
    ),
    Twist(
        id="last_stand",
        name="Last Stand",
        text="You have only 10 health, but begin with a Whelp in play.",
        house="dragon",
        deck=dragon.HOUSE.starter,
        courtier="master_of_hounds",
        health=10,
        rules=_BROOD,
    ),
)
