"""The cards that any house may hold: plain, sound, and never the best at anything."""

from game.rules.clash import effects as fx
from game.rules.clash.effects import on
from game.rules.clash.houses.declaring import OTHER_ALLIES, creature, spell

CARDS = (
    creature("page", 1, (1, 1), "shield"),
    creature("watchman", 2, (1, 4), "guard"),
    creature("duellist", 2, (3, 2)),
    creature("herald", 3, (2, 3), on("play", fx.Draw(1))),
    creature("crossbowman", 3, (2, 2), on("play", fx.Damage(2, fx.ANY_ENEMY))),
    creature("nurse", 3, (3, 4), on("play", fx.Heal(3))),
    creature("lancer", 4, (4, 3), "haste"),
    creature("halberdier", 4, (3, 5), "guard"),
    creature("standard_bearer", 4, (3, 4), fx.AttackBonus(1, OTHER_ALLIES)),
    creature("champion", 6, (6, 5), "shield"),
    spell("thrown_glove", 1, fx.Damage(2, fx.AN_ENEMY_CREATURE)),
    spell("privy_council", 2, fx.Draw(2)),
    spell("exile", 4, fx.Destroy(fx.AN_ENEMY_CREATURE)),
)
