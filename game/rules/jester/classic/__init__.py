"""Classic, as edition 1 plays it. Saves and links depend on all of this, so none of it may change."""

from game.rules.jester.cards import DECK, RANK_CHIPS
from game.rules.jester.classic.bosses import BOSSES
from game.rules.jester.classic.jesters import JESTERS
from game.rules.jester.classic.wares import DECREES, ENHANCEMENTS, MASKS, PACKS, PROPS
from game.rules.jester.declarations import Perks, Rank
from game.rules.jester.hands import CLASSIC_VALUES
from game.rules.jester.ruleset import Ruleset
from game.rules.jester.wares import Rarity, Shelf
from game.rules.rulesets import by_id

CLASSIC = Ruleset(
    jesters=JESTERS,
    masks=MASKS,
    decrees=DECREES,
    props=PROPS,
    packs=PACKS,
    bosses=BOSSES,
    ranks=by_id(
        Rank("fool", "Fool", "A gentle climb, with room to experiment.", fee=3, growth=150),
        Rank("courtier", "Courtier", "Steep targets and a smaller fee.", fee=2, growth=260),
        Rank("favourite", "Favourite", "Only a brilliant troupe survives.", fee=2, growth=305),
    ),
    enhancements=ENHANCEMENTS,
    debug_troupe=("serenader", "understudy", "cap_and_bells"),
    base=Perks(hands=4, discards=3, hand_size=8, jester_slots=5, mask_slots=2),
    deck=DECK,
    smallest_deck=5,
    rank_chips=RANK_CHIPS,
    hand_values=CLASSIC_VALUES,
    venues=(
        "Scullery",
        "Kennels",
        "Servants' Hall",
        "Orangery",
        "Long Gallery",
        "Hall of Mirrors",
        "Privy Chamber",
        "Throne Room",
    ),
    audiences=("Small Audience", "Grand Audience", "Royal Command"),
    audience_percent=(100, 135, 170),
    first_target=300,
    encore_growth=2,
    last_act=119,  # no troupe comes near it: its target has over 160 digits
    starting_money=4,
    hand_pay=1,
    discard_pay=1,
    interest_step=5,
    max_interest=5,
    sale_percent=50,
    least_sale=1,
    item_sell_value=1,
    shelf=(Shelf.JESTER,) * 3 + (Shelf.MASK,) * 2 + (Shelf.DECREE,) * 2,
    rarity_percent={Rarity.COMMON: 75, Rarity.UNCOMMON: 20, Rarity.RARE: 5},
    prop_audience=1,
    first_reroll=2,
    reroll_step=1,
    max_repeats=20,
    max_chain=40,
    max_cards=300,
    max_count=10**6,
)
