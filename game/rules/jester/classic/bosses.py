"""Classic's bosses."""

from game.rules.cards import Suit
from game.rules.jester.declarations import Boss
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.operations import Charge
from game.rules.rulesets import by_id

# fmt: off
BOSSES = by_id(
    Boss("seneschal", "Seneschal", "The target is half as high again.", first_venue=2, target=150),
    Boss("executioner", "Executioner", "You have only 1 hand, against a smaller target.",
        first_venue=2, only_hands=1, small_target=True),
    Boss("censor", "Censor", "You have no discards.", only_discards=0),
    Boss("gaoler", "Gaoler", "You hold 1 card fewer.", hand_size=-1),
    Boss("marshal", "Marshal", "Clubs and Wild cards are debuffed.", debuffs=Suit.CLUBS),
    Boss("queen_of_hearts", "Queen of Hearts", "Hearts and Wild cards are debuffed.", debuffs=Suit.HEARTS),
    Boss("tax_collector", "Tax Collector", "Each hand you play costs $1.",
        effects=(Effect(Trigger.AFTER_SCORING, Charge(1)),)),
    Boss("poet_laureate", "Poet Laureate", "A poker hand you repeat scores nothing.", bans_repeats=True),
    Boss("bishop", "Bishop", "Face cards give no chips.", chipless_faces=True),
    Boss("spymaster", "Spymaster", "Your leftmost jester is silenced.", silences=True),
    Boss("king", "King", "1 hand fewer, and the target is a quarter higher.",
        final=True, target=125, hands=-1),
)
# fmt: on
