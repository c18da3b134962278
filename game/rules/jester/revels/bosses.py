"""The Revels' bosses: Classic's court, and more. Whoever comes last is the King."""

from game.rules.cards import Suit
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import Boss
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import Hand
from game.rules.jester.operations import Charge, DestroyCards, Grant, Score, ThrowCards
from game.rules.jester.revels.shorthand import after_hand, on_hand
from game.rules.rulesets import revised

_HALF = Score(times=50)

# fmt: off
BOSSES = revised(
    CLASSIC.bosses,
    Boss("seneschal", "Seneschal", "The target is 50% higher.", first_venue=2, target=150),
    Boss("executioner", "Executioner", "You have only 1 hand, against a much smaller target.",
        first_venue=3, only_hands=1, small_target=True, target=60),
    Boss("censor", "Censor", "You have no discards.", first_venue=2, only_discards=0),
    Boss("poet_laureate", "Poet Laureate", "A poker hand you repeat scores nothing.",
        first_venue=2, bans_repeats=True),
    Boss("spymaster", "Spymaster", "Your leftmost jester is silenced.", first_venue=3, silences=True),
    Boss("king", "King", "1 hand fewer, and the target is 25% higher.", final=True, target=125, hands=-1),
    Boss("master_of_hounds", "Master of Hounds", "Spades and Wild cards are debuffed.", debuffs=Suit.SPADES),
    Boss("treasurer", "Treasurer", "Diamonds and Wild cards are debuffed.", debuffs=Suit.DIAMONDS),
    Boss("duenna", "Duenna", "A hand that contains a Pair scores a third less.", first_venue=2,
        effects=(on_hand(Score(times=67), c.contains(Hand.PAIR)),)),
    Boss("royal_taster", "Royal Taster", "After each hand, he discards the 2 highest cards you hold.",
        effects=(after_hand(ThrowCards(s.highest(s.held_cards, 2)), c.act_goes_on),)),
    Boss("critic", "Critic", "Your most played poker hand scores half.", first_venue=3,
        effects=(on_hand(_HALF, c.favourite_hand),)),
    Boss("ambassador", "Ambassador", "Your first hand is lost in translation, and scores half.",
        effects=(on_hand(_HALF, c.first_hand),)),
    Boss("dowager", "Dowager", "A hand scores half unless 4 cards or more score.", first_venue=2,
        effects=(on_hand(_HALF, c.unless(c.at_least(4, c.how_many(s.scoring_cards)))),)),
    Boss("infanta", "Infanta", "Each discard costs $2.",
        effects=(Effect(Trigger.DISCARD, Charge(2)),)),
    Boss("physician", "Physician", "Each hand you play bleeds you of a discard.",
        effects=(after_hand(Grant(discards=-1)),)),
    Boss("abbess", "Abbess", "Your rightmost jester is silenced.", first_venue=3, silences_last=True),
    Boss("inquisitor", "Inquisitor", "The highest card that scores in each hand leaves your deck for good.",
        first_venue=2, effects=(after_hand(DestroyCards(s.highest(s.scoring_cards))),)),
    Boss("king_in_cups", "King in His Cups",
        "After each hand he sweeps away all that you hold. The target is 25% higher.",
        final=True, target=125, effects=(after_hand(ThrowCards(s.held_cards), c.act_goes_on),)),
    Boss("king_abed", "King Abed",
        "He is nodding off: each hand played takes a quarter off those after it.",
        final=True, effects=(Effect(Trigger.HAND_SCORED, Score(times=75), each=c.hands_played),)),
)
# fmt: on
