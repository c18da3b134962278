"""What a royal can do with its turn. Each royal goes round a few of these, in the open."""

from game.rules.leaf_crown.operations import AddMeter, Forfeit, HealRoyal, MultiplyDamage, Pierce
from game.rules.leaf_crown.ruleset import Intent
from game.rules.leaf_crown.succession.declaring import intent, on
from game.rules.leaf_crown.vocabulary import Held, Highest, Trigger

STRIKE = Intent("strike", "Strike", "A plain blow.", 100)
HEAVY = Intent("heavy", "Heavy Blow", "A much harder blow than usual.", 180)
WAIT = Intent("wait", "Wind-Up", "No blow this turn.", 0)
GUARD = intent("guard", "Guard", 50, on(Trigger.POWER, "Your attack deals half damage.", MultiplyDamage(50)))
PIERCE = intent("pierce", "Pierce", 80, on(Trigger.BLOW, "This blow ignores your shield.", Pierce()))
MEND = intent("mend", "Mend", 50, on(Trigger.BLOW, "Heals 15 after your attack.", HealRoyal(15)))
FILCH = intent(
    "filch",
    "Filch",
    50,
    on(Trigger.BLOW, "Discards the highest card that you hold back.", Forfeit(Highest(Held()))),
)
WILT = intent("wilt", "Wilt", 80, on(Trigger.BLOW, "Drains 30 from your meter.", AddMeter(-30)))
