"""What a run may choose before it starts: a difficulty, and a costume or a challenge."""

from game.rules.cards import ACE, JACK, KING, QUEEN, Suit
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import DECK
from game.rules.jester.declarations import Perks, Twist
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.hands import Hand
from game.rules.jester.operations import DestroyCards, Grant, Score
from game.rules.jester.revels.shorthand import after_act, after_hand, deck_of, glazed, on_hand, two_suited
from game.rules.jester.revels.wares import PARTNER_PERCENT
from game.rules.jester.wares import Shelf
from game.rules.rulesets import by_id

VENUE_TARGETS = (300, 1400, 5000, 16_000, 48_000, 130_000, 330_000, 760_000)
_JADED_TARGETS = (300, 1400, 5000, 17_000, 58_000, 185_000, 560_000, 1_520_000)
_QUARTER = Score(times=25)
_CURFEW = c.both(c.royal_command, c.at_least(2, c.hands_left))
_NEVER = 1000  # an act that no run reaches


# fmt: off
DIFFICULTIES = (
    Twist("long_memory", "A Long Memory", "Each grudge makes the targets of Royal Commands 20% higher.",
        changes={"grudge_percent": 20}),
    Twist("guild_rates", "Guild Rates", "Everything on sale costs $1 more.", Perks(markup=1)),
    Twist("short_rehearsal", "A Short Rehearsal", "−1 discard in every act.", Perks(discards=-1)),
    Twist("hard_to_please", "Hard to Please", "The targets of Royal Commands are 30% higher.",
        changes={"audience_percent": (100, 182)}),
    Twist("thin_purse", "A Thin Purse", "Every act pays $1 less.", Perks(fee=-1)),
    Twist("stage_fright", "Stage Fright", "The first hand of every act scores a third less.",
        effects=(on_hand(Score(times=67), c.first_hand),)),
    Twist("early_curfew", "An Early Curfew", "−1 hand in every Royal Command, unless it is your only one.",
        effects=(Effect(Trigger.ACT_BEGAN, Grant(hands=-1), _CURFEW),)),
    Twist("jaded_court", "A Jaded Court", "Targets climb faster, to twice as high at the end.",
        changes={"venue_targets": _JADED_TARGETS}),
)

COSTUMES = by_id(
    Twist("motley", "Motley", "The plain 52 cards, and nothing up your sleeve."),
    Twist("domino", "Domino", "Your deck is all spades and hearts. Targets are 50% higher.",
        Perks(target_percent=50),
        changes={"deck": two_suited(Suit.SPADES, Suit.HEARTS)}),
    Twist("rags", "Rags", "Your deck has no face cards, so Straights and sets come easily. "
        "You start with $0, and targets are 25% higher.",
        Perks(target_percent=25),
        changes={"deck": deck_of(card for card in DECK if card.rank < JACK), "starting_money": 0}),
    Twist("cloth_of_gold", "Cloth of Gold",
        "Start with $10, and interest can be $3 higher. Unused hands pay nothing.",
        Perks(max_interest=3), changes={"starting_money": 10, "hand_pay": 0}),
    Twist("glass_slippers", "Glass Slippers",
        "Your Aces are Glass, and a Bull follows you in. Targets are 60% higher.",
        Perks(target_percent=60), troupe=("bull",), changes={"deck": glazed(ACE)}),
    Twist("royal_livery", "Royal Livery",
        "Start with 3 favour, and whims from the first act. Every act pays $2 less.",
        Perks(fee=-2), changes={"starting_favour": 3, "first_whim_act": 0}),
    Twist("pantomime_horse", "Pantomime Horse",
        "+1 jester slot, and partners turn up twice as often. −1 hand and −1 discard.",
        Perks(jester_slots=1, partner_percent=PARTNER_PERCENT, hands=-1, discards=-1)),
    Twist("widows_weeds", "Widow's Weeds",
        "After each act's first hand, the lowest card you hold leaves your deck. "
        "Targets are 30% higher.",
        Perks(target_percent=30),
        effects=(after_hand(DestroyCards(s.lowest(s.held_cards)), c.first_hand),)),
)

CHALLENGES = by_id(
    Twist("pas_de_deux", "Pas de Deux", "Any hand but a Pair scores only a quarter.",
        troupe=("matchmaker", "chaperone"),
        effects=(on_hand(_QUARTER, c.unless(c.hand_is(Hand.PAIR))),)),
    Twist("handle_with_care", "Handle with Care",
        "Every face card is Glass. Targets are five times as high.",
        Perks(target_percent=400), troupe=("glassblower", "bull"),
        changes={"deck": glazed(JACK, QUEEN, KING)}),
    Twist("not_a_penny", "Not a Penny", "There is no fee and no interest.",
        Perks(fee=-9, max_interest=-9), troupe=("beggar", "busker")),
    Twist("yes_your_majesty", "Yes, Your Majesty", "Every whim is an order: you cannot decline.",
        troupe=("cupbearer",), changes={"whims_are_orders": True, "first_whim_act": 0}),
    Twist("one_man_show", "One-Man Show", "Jesters never come to the shop, except by an Audition.",
        troupe=("soliloquist",), changes={"shelf": (Shelf.MASK,) * 2 + (Shelf.DECREE,) * 2}),
    Twist("no_rehearsal", "No Rehearsal", "You have no discards, and 1 more hand.",
        Perks(discards=-9, hands=1), troupe=("penitent", "parrot")),
    Twist("long_march", "The Long March", "A hand with no Straight in it scores only a quarter.",
        troupe=("pageant_leader", "leapfrog"),
        effects=(on_hand(_QUARTER, c.unless(c.contains(Hand.STRAIGHT))),)),
    Twist("last_word", "The Last Word", "Every hand but an act's last scores only a quarter.",
        troupe=("prima_donna",),
        effects=(on_hand(_QUARTER, c.unless(c.last_hand)),)),
    Twist("hungry_court", "The Hungry Court", "After each act, the court eats your highest card.",
        troupe=("sword_swallower", "mourner"),
        effects=(after_act(DestroyCards(s.highest(s.whole_deck))),)),
    Twist("house_of_lords", "House of Lords",
        "Your deck is two of every card from 9 to Ace. Targets are five times as high.",
        Perks(target_percent=400), troupe=("pretender", "lady_in_waiting"),
        changes={"deck": deck_of([card for card in DECK if card.height >= 9] * 2)}),
    Twist("barefaced", "Barefaced", "The shop has no masks and no packs.",
        troupe=("chronicler", "court_astrologer"),
        changes={"first_acts": {Shelf.MASK: _NEVER, Shelf.PACK: _NEVER}}),
    Twist("one_night_only", "One Night Only", "You have 1 hand in each act, and 3 more discards.",
        Perks(hands=-3, discards=3), troupe=("warm_up_man",)),
)
# fmt: on
