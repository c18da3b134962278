from dataclasses import replace

import pytest

from game.rules import ImpossibleError
from game.rules.clash import RULES, Options
from game.rules.clash.model import Ending
from tests.rules.clash.positions import duel

STATE = duel("strike", "scout")
SIDE = STATE.sides[0]
SCOUT = SIDE.board[0]


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("deck_size", 19),
        ("deck_size", 61),
        ("deck_size", 0),
        ("starting_resources", -1),
        ("starting_resources", 11),
        ("collection_target", 2),
        ("collection_target", 7),
        ("mode", "poker"),
        ("opponent", "best"),
        ("cards_per_turn", "two"),
        ("theme", "  "),
        ("theme", "seventeen letters"),
        ("theme", "two\nlines"),
    ],
)
def test_a_bad_option_is_named(option, value):
    with pytest.raises(ImpossibleError, match=option):
        RULES.start(Options(**{option: value}), "seed")


@pytest.mark.parametrize(
    "changes",
    [
        {"active": 2},
        {"turn": 0},
        {"turn": 10**9},
        {"mode": "collection"},
        {"location": 0},
        {"location": 500},
        {"phase": "draw"},
        {"phase": "end"},
        {"played": 3},
        {"last_turn": 9},
        {"ending": Ending(0, "health")},
    ],
)
def test_an_impossible_table_is_refused(changes):
    with pytest.raises(ImpossibleError):
        RULES.verify(replace(STATE, **changes))


@pytest.mark.parametrize(
    "changes",
    [
        {"hand": ()},
        {"hand": SIDE.hand * 2},
        {"hand": (-1,)},
        {"hand": (), "ramp": SIDE.hand},
        {"hand": (), "offer": SIDE.hand},
        {"hand": (SCOUT.card,), "board": (replace(SCOUT, card=SIDE.hand[0]),)},
        {"board": (replace(SCOUT, health=0),)},
        {"board": (replace(SCOUT, attack=9),)},
        {"board": (replace(SCOUT, shielded=True),)},
        {"health": 21},
        {"health": 0},
        {"pool": -1},
        {"energy": 1},
        {"sigils": (30, 0, 0, 0)},
    ],
)
def test_an_impossible_side_is_refused(changes):
    with pytest.raises(ImpossibleError):
        RULES.verify(replace(STATE, sides=(replace(SIDE, **changes), STATE.sides[1])))
