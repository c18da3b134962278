"""The King's whims, and the prizes that he stakes on them."""

from game.rules.cards import Suit
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import Edit, Enhancement
from game.rules.jester.context import Condition
from game.rules.jester.declarations import Prize, Whim
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import Hand
from game.rules.jester.operations import (
    ChangeCards,
    Earn,
    FinishJesters,
    OpenPack,
    Operation,
    RaiseFavourite,
    ThrowCards,
)
from game.rules.jester.revels.marks import ENHANCEMENTS, FINISHES
from game.rules.jester.wares import Finish
from game.rules.rulesets import by_id

_PLAIN_CARDS = s.where(s.whole_deck, c.enhanced(None))


def _plays(card: Condition) -> Condition:
    return c.some(s.where(s.these_cards, card))


def _prize(id: str, name: str, text: str, stakes: int, gift: Operation, least_favour: int = 0) -> Prize:
    return Prize(id, name, text, stakes, least_favour, effects=(Effect(Trigger.USE, gift),))


def _finishing(id: str, name: str, stakes: int, finish: Finish) -> Prize:
    text = f"Your first plain jester becomes {FINISHES[finish].name}: {FINISHES[finish].text}."
    return _prize(id, name, text, stakes, FinishJesters(finish, jesters=s.first(s.unfinished_jesters)))


# fmt: off
WHIMS = by_id(
    # Things not to do.
    Whim("no_relations", "No Relations", "Play no Jacks, Queens or Kings.",
        "We see quite enough of the family.",
        forbids=_plays(c.face)),
    Whim("no_hearts", "Heartless", "Play no hearts.",
        "We have been disappointed in love. Again.",
        forbids=_plays(c.suit(Suit.HEARTS))),
    Whim("no_spades", "No Digging", "Play no spades.",
        "They remind us of our predecessors.",
        forbids=_plays(c.suit(Suit.SPADES))),
    Whim("waste_not", "Waste Not", "Do not discard.",
        "There are peasants who would be glad of that 4.",
        forbids_discards=True),
    Whim("light_supper", "A Light Supper", "Never play more than 3 cards at once.",
        "Small portions. We are slimming.",
        favour=2, forbids=c.unless(c.at_most_cards(3))),
    Whim("full_table", "A Full Table", "4 cards or more must score in every hand.",
        "We cannot abide an empty chair.",
        forbids=c.unless(c.at_least(4, c.how_many(s.scoring_cards)))),
    Whim("not_that_again", "Not That Again", "Do not play your most played poker hand.",
        "We have seen that one. Everyone has seen that one.",
        favour=2, forbids=c.favourite_hand),

    # Timing.
    Whim("be_brief", "Be Brief", "Win in one hand.",
        "We have a hanging at four.",
        favour=2, forbids=c.act_goes_on),
    Whim("suspense", "Suspense", "Win with your last hand, and no sooner.",
        "Make us think that you might die.",
        favour=2, forbids=c.both(c.wins_the_act, c.unless(c.last_hand))),
    Whim("humble_start", "A Humble Start", "Your first hand must be a High Card.",
        "Begin badly. It makes the rest look better.",
        forbids=c.both(c.first_hand, c.unless(c.hand_is(Hand.HIGH_CARD))), royal=False),
    Whim("bring_the_house_down", "Bring the House Down", "Score one and a half times the target.",
        "We wish to be astonished. Proceed.",
        favour=2, forbids=c.both(c.wins_the_act, c.unless(c.at_least(150, c.percent_of_target)))),

    # Things to show him before the act is won.
    Whim("surprise_us", "Surprise Us", "Play 3 different poker hands.",
        "Variety! It is why we keep remarrying.",
        favour=2, goal=3, play_counts=c.once_if(c.new_hand), royal=False),
    Whim("again_again", "Again! Again!", "Play the same poker hand twice running.",
        "We may not get it the first time.",
        goal=1, play_counts=c.once_if(c.same_hand_again), royal=False),
    Whim("all_one_colour", "All in Livery", "Play a Flush.",
        "We like things to match.",
        goal=1, play_counts=c.once_if(c.contains(Hand.FLUSH))),
    Whim("procession", "A Procession", "Play a Straight.",
        "In order of precedence, if you please.",
        favour=2, goal=1, play_counts=c.once_if(c.contains(Hand.STRAIGHT))),
    Whim("crowd", "Three's a Crowd", "Play a hand that contains Three of a Kind.",
        "One is dull, and two is a conspiracy.",
        goal=1, play_counts=c.once_if(c.contains(Hand.THREE_OF_A_KIND))),
    Whim("family_portrait", "A Family Portrait", "Score 4 Jacks, Queens or Kings in all.",
        "Gather the relations, so that we can count them.",
        goal=4, play_counts=c.how_many(s.where(s.scoring_cards, c.face))),
    Whim("lucky_sevens", "Lucky Sevens", "Score two 7s.",
        "The astrologer was most insistent.",
        favour=2, goal=2, play_counts=c.how_many(s.where(s.scoring_cards, c.ranks(7)))),
    Whim("spring_cleaning", "Spring Cleaning", "Discard 10 cards.",
        "Out! Out! All of it, out!",
        goal=10, discard_counts=c.how_many(s.these_cards), royal=False),

    # Handicaps.
    Whim("let_us_choose", "Let Us Choose", "Discard twice. Each time, he throws out 2 more of your cards.",
        "You are doing it wrong. Give them here.",
        goal=2, discard_counts=c.once_if(c.some(s.these_cards)), royal=False,
        effects=(Effect(Trigger.DISCARD, ThrowCards(s.at_random(s.held_cards, 2))),)),
    Whim("raise_the_stakes", "Raise the Stakes", "The target is 50% higher.",
        "That number bores us. Fetch a bigger one.",
        favour=2, target_percent=50),
    Whim("hush", "Hush", "Your leftmost jester sits this act out.",
        "Not that one. That one gives us a headache.",
        favour=2, silences=True),
)

PRIZES = by_id(
    _prize("purse", "A Purse", "$5.", 1, Earn(5)),
    _prize("kind_word", "A Kind Word", "Your most played poker hand gains a level.", 1, RaiseFavourite()),
    _prize("masks", "A Box of Masks", "Choose 1 of 3 masks, to raise a poker hand's level.", 1,
        OpenPack("mask_pack")),
    _finishing("sequins", "Sequins", 1, Finish.SPANGLED),
    _finishing("gold_leaf", "Gold Leaf", 1, Finish.GILT),
    _prize("furs", "Cast-Off Furs",
        f"2 random plain cards become Ermine: {ENHANCEMENTS[Enhancement.ERMINE].text}.", 1,
        ChangeCards(s.at_random(_PLAIN_CARDS, 2), Edit(enhancement=Enhancement.ERMINE))),
    _prize("chest", "A Chest", "$10.", 2, Earn(10)),
    _prize("ovation", "An Ovation", "Your most played poker hand gains 2 levels.", 2, RaiseFavourite(2)),
    _finishing("limelight", "The Limelight", 2, Finish.SPOTLIT),
    _finishing("halo", "A Halo", 2, Finish.HALOED),
    _prize("hamper", "A Hamper", "Choose 1 of 2 props: upgrades that last the run.", 2,
        OpenPack("prop_basket")),
    _prize("summons", "A Royal Summons", "Choose 1 of 2 legendary jesters.", 2, OpenPack("royal_summons"),
        least_favour=5),
)
# fmt: on
