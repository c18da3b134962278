"""Jesters who change the deck, and those who thrive on that."""

from game.rules.cards import Suit
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import Edit, Enhancement
from game.rules.jester.declarations import common, rare, uncommon
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import Hand
from game.rules.jester.operations import ChangeCards, CopyCards, DestroyCards, Earn, MakeCard, MakeItem, Score
from game.rules.jester.revels.shorthand import after_act, after_hand, again, growing, on_card, on_hand
from game.rules.jester.wares import Shelf

_GLASS = c.enhanced(Enhancement.GLASS)
_PLAIN_SCORED = s.where(s.scoring_cards, c.enhanced(None))

# fmt: off
JESTERS = (
    # Glass.
    uncommon("glassblower", "Glassblower", 6,
        "Each act begins with a new Glass card in your hand. {1} for each Glass card scored.",
        Effect(Trigger.ACT_BEGAN, MakeCard(Edit(enhancement=Enhancement.GLASS), to_hand=True)),
        on_card(Score(chips=70), _GLASS),
        flavour="Must never, ever hiccup."),
    uncommon("bull", "Bull", 6,
        "Gains {0} mult whenever a Glass card breaks. 1 time in 3, he breaks any Glass that you score.",
        *growing(Score(times=130), Trigger.CARD_DESTROYED, _GLASS),
        Effect(Trigger.AFTER_SCORING, DestroyCards(s.where(s.scoring_cards, _GLASS)), odds=3),
        counter=1,
        flavour="Only came in to look at the saucers."),
    rare("soprano", "Soprano", 8,
        "Glass cards score twice. After each hand, the last card scored becomes Glass.",
        again(_GLASS),
        after_hand(ChangeCards(s.last(s.scoring_cards), Edit(enhancement=Enhancement.GLASS))),
        flavour="The palace drinks from pewter now."),

    # Fewer cards.
    common("ratcatcher", "Ratcatcher", 4,
        "{1} when you discard a single card, which leaves your deck for good.",
        Effect(Trigger.DISCARD, DestroyCards(s.these_cards), c.at_most_cards(1)),
        Effect(Trigger.DISCARD, Earn(3), c.at_most_cards(1)),
        flavour="Breeds them in the slack season."),
    uncommon("mourner", "Hired Mourner", 6,
        "Gains {0} with each card that leaves your deck.",
        *growing(Score(mult=5), Trigger.CARD_DESTROYED),
        counter=3,
        flavour="Never met the deceased, and will never get over it."),
    rare("sword_swallower", "Sword Swallower", 7,
        "After an act's first hand, swallows the lowest card that you hold for good, and gains {0} mult.",
        *growing(Score(times=120), Trigger.AFTER_SCORING, c.both(c.first_hand, c.some(s.held_cards))),
        after_hand(DestroyCards(s.lowest(s.held_cards)), c.first_hand),
        flavour="Is advised to get more iron."),
    uncommon("tailor", "Emperor's Tailor", 6,
        "×1.4 mult, and {0} more for each card that your deck is short of 52.",
        on_hand(Score(times=110), per=c.plus(4, c.cards_short)),
        flavour="The less there is, the more it costs."),
    rare("knife_thrower", "Knife Thrower", 8,
        "{0}. After each hand, a random card that you hold leaves your deck for good.",
        on_hand(Score(times=175)),
        after_hand(DestroyCards(s.at_random(s.held_cards))),
        flavour="Assistant wanted. Immediate start."),

    # More cards.
    uncommon("forger", "Forger", 6,
        "An act's first scoring card joins your deck as a Mult copy. {1} for each Mult card scored.",
        after_hand(CopyCards(s.first(s.scoring_cards), Edit(enhancement=Enhancement.MULT)), c.first_hand),
        on_card(Score(chips=70), c.enhanced(Enhancement.MULT)),
        flavour="His Kings are better likenesses than the King."),
    common("rabbit_keeper", "Rabbit Keeper", 4,
        "When you play just a Pair, {0}, and a copy of its first card joins your deck.",
        on_hand(Score(chips=130), c.hand_is(Hand.PAIR)),
        after_hand(CopyCards(s.first(s.scoring_cards)), c.hand_is(Hand.PAIR)),
        flavour="Started with two."),
    uncommon("census_taker", "Census Taker", 6,
        "Gains {0} mult with each card that joins your deck.",
        *growing(Score(times=120), Trigger.CARD_MADE),
        counter=2,
        flavour="Would everybody please keep still."),
    common("archivist", "Archivist", 6,
        "{0} for each card in the draw pile.",
        on_hand(Score(chips=3), per=c.cards_to_draw),
        flavour="It is in here somewhere."),

    # Changed cards.
    common("rose_gardener", "Rose Gardener", 4,
        "Discard 3 cards or fewer, and they become hearts for good. {1} for each heart scored.",
        Effect(Trigger.DISCARD, ChangeCards(s.these_cards, Edit(suit=Suit.HEARTS)), c.at_most_cards(3)),
        on_card(Score(chips=22), c.suit(Suit.HEARTS)),
        flavour="They were red when he planted them, honestly."),
    common("social_climber", "Social Climber", 4,
        "{0} for each card played that does not score. Those cards rise a rank for good.",
        on_hand(Score(mult=8), per=c.how_many(s.idle_cards)),
        after_hand(ChangeCards(s.idle_cards, Edit(ranks_up=1))),
        flavour="Was not invited, and has been seated by the Queen."),
    uncommon("alchemist", "Alchemist", 6,
        "After each hand, the plain cards scored become Gilded. {1} for each Gilded card scored.",
        after_hand(ChangeCards(_PLAIN_SCORED, Edit(enhancement=Enhancement.GILDED))),
        on_card(Score(mult=5), c.enhanced(Enhancement.GILDED)),
        flavour="Has so far turned gold into lead."),

    # Decrees.
    uncommon("scrivener", "Scrivener", 5,
        "Gains {0} with each decree you use.",
        *growing(Score(mult=5), Trigger.DECREE_USED),
        counter=1,
        flavour="Whereas, heretofore, and a penny a word."),
    common("town_crier", "Town Crier", 4,
        "Brings a random decree after each act, if you have room.",
        after_act(MakeItem(Shelf.DECREE)),
        flavour="Has never been told a secret twice."),
)
# fmt: on
