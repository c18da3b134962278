"""The Revels, as edition 1 plays them. Whatever is not named here is as in Classic."""

from dataclasses import replace

from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import Perks, Rank
from game.rules.jester.revels.bosses import BOSSES
from game.rules.jester.revels.double_acts import DOUBLE_ACTS
from game.rules.jester.revels.jesters import JESTERS
from game.rules.jester.revels.marks import ENHANCEMENTS, FINISHES, SEALS
from game.rules.jester.revels.scandals import SCANDALS
from game.rules.jester.revels.short_deals import SHORT_DEALS
from game.rules.jester.revels.twists import CHALLENGES, COSTUMES, DIFFICULTIES, VENUE_TARGETS
from game.rules.jester.revels.wares import DECREES, HAND_VALUES, MASKS, PACKS, PARTNER_PERCENT, PROPS
from game.rules.jester.revels.whims import PRIZES, WHIMS
from game.rules.jester.wares import Rarity, Shelf
from game.rules.rulesets import by_id

REVELS = replace(
    CLASSIC,
    jesters=JESTERS,
    double_acts=DOUBLE_ACTS,
    hand_values=HAND_VALUES,
    masks=MASKS,
    decrees=DECREES,
    props=PROPS,
    packs=PACKS,
    scandals=SCANDALS,
    bosses=BOSSES,
    enhancements=ENHANCEMENTS,
    seals=SEALS,
    finishes=FINISHES,
    costumes=COSTUMES,
    challenges=CHALLENGES,
    short_deals=SHORT_DEALS,
    difficulties=DIFFICULTIES,
    debug_troupe=("serenader", "sexton", "cap_and_bells"),
    base=Perks(
        hands=4, discards=3, hand_size=8, jester_slots=5, mask_slots=2, partner_percent=PARTNER_PERCENT
    ),
    # The climb.
    ranks=by_id(Rank("fool", "Fool", "The Revels have difficulties in place of ranks.", fee=4, growth=200)),
    audiences=("Audience", "Royal Command"),
    audience_percent=(100, 140),
    venue_targets=VENUE_TARGETS,
    last_act=79,
    starting_money=6,
    discard_pay=0,
    # The shop brings in one thing at a time.
    shelf=(Shelf.JESTER,) * 3 + (Shelf.MASK, Shelf.DECREE),
    first_acts={Shelf.DECREE: 3, Shelf.PACK: 4, Shelf.PROP: 5},
    first_partner_act=3,
    one_pack=True,
    rarity_percent={Rarity.COMMON: 73, Rarity.UNCOMMON: 25, Rarity.RARE: 2},
    rarity_step={Rarity.COMMON: -4, Rarity.UNCOMMON: 3, Rarity.RARE: 1},
    favourite_mask_percent=30,
    # The King.
    whims=WHIMS,
    prizes=PRIZES,
    first_whim_act=2,
    max_favour=10,
    broken_favour=2,
    favour_per_dollar=3,
    # Bounds.
    smallest_deck=12,
    safe_deck=12,
    max_repeats=8,
    max_steps=120,
    max_cards=150,
)
