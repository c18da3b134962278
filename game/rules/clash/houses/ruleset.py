"""Houses and the Gauntlet as one ruleset. The order of its cards decides their ids in saves and links."""

from dataclasses import replace

from game.rules.clash.content import CLASSIC
from game.rules.clash.houses import common, cosmic, courtiers, dragon, forest, pirate
from game.rules.clash.houses.declaring import improved
from game.rules.clash.houses.twists import TWISTS
from game.rules.rulesets import Rulesets, by_id

_HOUSES = (dragon.HOUSE, pirate.HOUSE, forest.HOUSE, cosmic.HOUSE)
_DECK_CARDS = (*common.CARDS, *dragon.CARDS, *pirate.CARDS, *forest.CARDS, *cosmic.CARDS, *courtiers.PRIZES)
_TOKENS = (*dragon.TOKENS, *pirate.TOKENS, *forest.TOKENS, *cosmic.TOKENS, *courtiers.TOKENS)
_POWERS = (*(house.power for house in _HOUSES), *(courtier.power for courtier in courtiers.COURTIERS))
_RULES = (
    *(house.trait for house in _HOUSES),
    *(rule for difficulty in courtiers.DIFFICULTIES for rule in difficulty.rival_rules),
    *dict.fromkeys(rule for twist in TWISTS.values() for rule in (*twist.rules, *twist.rival_rules)),
)

HOUSES = replace(
    CLASSIC,
    cards=by_id(*_DECK_CARDS, *_TOKENS, *map(improved, _DECK_CARDS), *_POWERS, *_RULES),
    order=(),
    ultimates={},
    locations={},
    opening_hand=4,
    head_start=1,
    second_player_cards=1,
    carry=0,
    exhaustion=3,
    attack_ends_play=False,
    has_mulligan=True,
    has_sigils=False,
    is_adjustable=False,
    tells_triggers=True,
    houses=by_id(*_HOUSES),
    common=tuple(card.id for card in common.CARDS),
    courtiers=courtiers.COURTIERS,
    difficulties=courtiers.DIFFICULTIES,
    twists=TWISTS,
    offers=3,
    min_deck=14,
)
HOUSE_RULESETS = Rulesets({"houses": {1: HOUSES}, "gauntlet": {1: HOUSES}})
