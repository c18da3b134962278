"""The short deals, which the daily plays: four acts with a given troupe, under one odd rule."""

from game.rules.cards import JACK, KING, QUEEN, Suit
from game.rules.jester import conditions as c
from game.rules.jester import selectors as s
from game.rules.jester.cards import DECK
from game.rules.jester.declarations import Perks, Twist
from game.rules.jester.effects import Effect, Trigger
from game.rules.jester.operations import Charge, DestroyCards, Score
from game.rules.jester.revels.shorthand import after_hand, again, deck_of, glazed, on_hand, two_suited
from game.rules.jester.wares import Rarity
from game.rules.rulesets import by_id

# There is no time to bring things in one by one, or to save up.
_SHORT = {
    "first_acts": {},
    "first_partner_act": 0,
    "first_whim_act": 0,
    "starting_money": 8,
    "rarity_percent": {Rarity.COMMON: 55, Rarity.UNCOMMON: 37, Rarity.RARE: 8},
    "spare_hand_percent": 50,
    "has_encore": False,
}
_PEASANTS = [card for card in DECK if card.rank < JACK] + [card for card in DECK if 2 <= card.rank <= 4]


def _deal(
    id: str,
    name: str,
    text: str,
    troupe: str,
    venue: str,
    targets: tuple[int, int],
    *effects: Effect,
    perks: Perks | None = None,
    **changes: object,
) -> Twist:
    """It is played in `venue`, and then before the throne. `targets` are those of each one's Audience."""
    changes = {**_SHORT, "venues": (venue, "Throne Room"), "venue_targets": targets, **changes}
    return Twist(id, name, text, perks, tuple(troupe.split()), changes, effects=effects)


# fmt: off
SHORT_DEALS = by_id(
    _deal("wedding", "The Royal Wedding", "Every King and Queen scores three times.",
        "matchmaker chaperone toady", "Orangery", (11_000, 32_000),
        again(c.ranks(KING, QUEEN), passes=2)),
    _deal("glass_ball", "The Glass Ball", "Every 7, 8 and 9 is Glass.",
        "glassblower bull cap_and_bells", "Hall of Mirrors", (11_000, 75_000),
        deck=glazed(7, 8, 9)),
    _deal("roses", "Roses on the Grave", "The deck is all hearts and spades.",
        "serenader sexton wigmaker", "Orangery", (11_000, 36_000),
        deck=two_suited(Suit.SPADES, Suit.HEARTS)),
    _deal("parade", "The Midnight Parade", "You hold 10 cards, but start each act with only 1 discard.",
        "pageant_leader lamplighter leapfrog", "Long Gallery", (22_000, 50_000),
        perks=Perks(hand_size=2, discards=-2)),
    _deal("revolt", "The Peasants' Revolt", "The face cards have fled, and 2s, 3s and 4s take their places.",
        "claqueur hobgoblin clockmaker", "Scullery", (20_000, 55_000),
        deck=deck_of(_PEASANTS)),
    _deal("tableau", "The Tableau", "A hand of more than 3 cards scores only a quarter.",
        "pretender lady_in_waiting kettledrummer", "Long Gallery", (9000, 30_000),
        on_hand(Score(times=25), c.unless(c.at_most_cards(3)))),
    _deal("rent_day", "Rent Day", "You start with $25, but every hand and every discard costs $2.",
        "goldsmith crown_jeweller cutpurse", "Servants' Hall", (6000, 16_000),
        after_hand(Charge(2)), Effect(Trigger.DISCARD, Charge(2)), starting_money=25),
    _deal("variety", "Variety Night", "A poker hand that you repeat within an act scores only a quarter.",
        "cap_and_bells kettledrummer quick_change", "Kennels", (8000, 36_000),
        on_hand(Score(times=25), c.unless(c.new_hand))),
    _deal("birthday", "The King's Birthday", "You start with 4 favour, and cannot decline a whim.",
        "lapdog whipping_boy cupbearer", "Privy Chamber", (7000, 32_000),
        starting_favour=4, whims_are_orders=True),
    _deal("banquet", "The Long Banquet", "After each hand, the court eats the highest card that you hold.",
        "mourner kettledrummer tailor", "Servants' Hall", (10_000, 60_000),
        after_hand(DestroyCards(s.highest(s.held_cards)))),
)
# fmt: on
