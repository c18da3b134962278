"""The double acts: what two jesters do together when they stand side by side."""

from game.rules.cards import ACE, JACK, QUEEN, Suit
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import Edit, Enhancement
from game.rules.jester.context import Condition
from game.rules.jester.declarations import DoubleAct, filled
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import Hand
from game.rules.jester.operations import (
    AddCounter,
    ChangeCards,
    Charge,
    CopyCards,
    Earn,
    Grant,
    LevelUp,
    MakeItem,
    Please,
    RaiseFavourite,
    Score,
)
from game.rules.jester.revels.shorthand import after_act, after_hand, again, on_card, on_hand, on_held
from game.rules.jester.wares import Shelf
from game.rules.rulesets import by_id

_PLAIN_HELD = s.where(s.held_cards, c.enhanced(None))
_ODD = c.ranks(ACE, 3, 5, 7, 9)
_EVEN = c.ranks(2, 4, 6, 8, 10)


def _act(id: str, name: str, first: str, second: str, text: str, *effects: Effect) -> DoubleAct:
    return DoubleAct(id, name, filled(text, effects), (first, second), effects=effects)


def _scores(card: Condition) -> Condition:
    return c.some(s.where(s.scoring_cards, card))


# fmt: off
DOUBLE_ACTS = by_id(
    _act("courtship", "The Courtship", "matchmaker", "chaperone",
        "{0} if you play just a Pair.",
        on_hand(Score(times=300), c.hand_is(Hand.PAIR))),
    _act("grand_entrance", "The Grand Entrance", "dancing_master", "sedan_bearers",
        "If an act's first hand contains Two Pair, it gains a level first.",
        Effect(Trigger.BEFORE_SCORING, LevelUp(), c.both(c.first_hand, c.contains(Hand.TWO_PAIR)))),
    _act("masque", "The Masque", "three_graces", "viol_consort",
        "With Three of a Kind in the hand, {0}, and every card scores twice.",
        on_hand(Score(times=200), c.contains(Hand.THREE_OF_A_KIND)),
        again(c.contains(Hand.THREE_OF_A_KIND))),
    _act("torchlight_parade", "The Torchlight Parade", "pageant_leader", "lamplighter",
        "A Straight gives {0}, and another discard.",
        on_hand(Score(times=200), c.contains(Hand.STRAIGHT)),
        after_hand(Grant(discards=1), c.contains(Hand.STRAIGHT))),
    _act("dressed_to_kill", "Dressed to Kill", "wardrobe_mistress", "silk_dyer",
        "A Flush gives {0}, and a plain card left in your hand becomes Wild.",
        on_hand(Score(times=175), c.contains(Hand.FLUSH)),
        after_hand(ChangeCards(s.highest(_PLAIN_HELD), Edit(enhancement=Enhancement.WILD)),
            c.contains(Hand.FLUSH))),
    _act("love_and_death", "Love and Death", "serenader", "sexton",
        "{0} if a heart and a spade both score.",
        on_hand(Score(times=275), c.both(_scores(c.suit(Suit.HEARTS)), _scores(c.suit(Suit.SPADES))))),
    _act("inside_job", "The Inside Job", "crown_jeweller", "cutpurse",
        "Each diamond scored gives {0} and {1}.",
        on_card(Earn(1), c.suit(Suit.DIAMONDS)),
        on_card(Score(times=120), c.suit(Suit.DIAMONDS))),
    _act("changing_of_the_guard", "Changing of the Guard", "halberdier", "sleeping_guard",
        "{0} for each club left in your hand.",
        on_held(Score(times=175), c.suit(Suit.CLUBS))),
    _act("old_flames", "Old Flames", "candle_snuffer", "fire_eater",
        "The candle is relit: it gains 30 chips after each act.",
        after_act(AddCounter(30))),
    _act("heads_of_state", "Heads of State", "wigmaker", "toady",
        "Every face card scores twice.",
        again(c.face)),
    _act("odds_and_evens", "Odds and Evens", "clockmaker", "hobgoblin",
        "{0} if an odd card and an even card both score.",
        on_hand(Score(times=250), c.both(_scores(_ODD), _scores(_EVEN)))),
    _act("rimshot", "Rimshot", "cap_and_bells", "kettledrummer",
        "The last card is the punchline: it gives {0} and scores 3 more times.",
        on_card(Score(times=130), c.scores_last),
        again(c.scores_last, passes=3)),
    _act("china_shop", "The China Shop", "glassblower", "bull",
        "Each Glass card destroyed is blown anew, and gives {1}.",
        Effect(Trigger.CARD_DESTROYED, CopyCards(s.this_card), c.enhanced(Enhancement.GLASS)),
        Effect(Trigger.CARD_DESTROYED, Earn(2), c.enhanced(Enhancement.GLASS))),
    _act("hamelin", "Hamelin", "ratcatcher", "pied_piper",
        "×1 mult, and {0} more for each card that your deck is short of 52.",
        on_hand(Score(times=108), per=c.cards_short)),
    _act("change_of_heart", "A Change of Heart", "miser", "beggar",
        "{0}, but each hand gives $1 away.",
        on_hand(Score(times=225)),
        after_hand(Charge(1))),
    _act("royal_nursery", "The Royal Nursery", "lapdog", "whipping_boy",
        "+1 favour after each act, and {1} for each point of it.",
        after_act(Please(favour=1)),
        on_hand(Score(chips=8), per=c.favour)),
    _act("the_fix", "The Fix", "daredevil", "bookmaker",
        "Each whim you keep raises your most played poker hand 2 levels.",
        Effect(Trigger.WHIM_KEPT, RaiseFavourite(2))),
    _act("palace_plot", "The Palace Plot", "pretender", "lady_in_waiting",
        "Each Queen or Jack left in your hand gives {0}.",
        on_held(Score(times=150), c.ranks(QUEEN, JACK))),
    _act("who_said_that", "Who Said That?", "parrot", "ventriloquist",
        "The first card scores twice more.",
        again(c.scores_first, passes=2)),
    _act("paper_mill", "The Paper Mill", "forger", "scrivener",
        "A Writ in Triplicate after each act, if you have room.",
        after_act(MakeItem(Shelf.DECREE, "duplicate"))),
    _act("feast_and_fast", "Feast and Fast", "pantler", "penitent",
        "{0} with 3 or more discards left, or with none.",
        on_hand(Score(times=200), c.at_least(3, c.discards_left)),
        on_hand(Score(times=200), c.no_discards)),
    _act("crosstalk", "Crosstalk", "heckler", "straight_man",
        "+1 hand in every act.",
        Effect(Trigger.ACT_BEGAN, Grant(hands=1))),
    _act("written_in_the_stars", "Written in the Stars", "dice_caster", "court_astrologer",
        "Another chance, of 1 in 3, that the poker hand you play gains a level first.",
        Effect(Trigger.BEFORE_SCORING, LevelUp(), odds=3)),
    _act("pound_of_flesh", "A Pound of Flesh", "moneylender", "pawnbroker",
        "{0} while you hold less than $10.",
        on_hand(Score(times=250), c.unless(c.at_least(10, c.dollars)))),
)
# fmt: on
