from typing import NamedTuple

import pytest

from game.rules import ImpossibleError
from game.rules.rulesets import Rulesets, by_id, revised

RULESETS = Rulesets({"classic": {1: "old"}, "gala": {2: "first gala", 4: "second gala"}})


class Card(NamedTuple):
    id: str
    cost: int = 0


@pytest.mark.parametrize(
    ("mode", "edition", "ruleset"),
    [("classic", 1, "old"), ("classic", 4, "old"), ("gala", 3, "first gala"), ("gala", 4, "second gala")],
)
def test_an_edition_plays_each_mode_as_it_was_last_revised(mode, edition, ruleset):
    assert RULESETS.choose(mode, edition) == ruleset


@pytest.mark.parametrize(
    ("mode", "edition", "cause"),
    [
        ("ball", 1, "no mode 'ball': choose from classic, gala"),
        ("gala", 1, "edition 1 has no mode 'gala'"),
        ("classic", 0, "no rules edition 0"),
        ("classic", 5, "no rules edition 5"),
    ],
)
def test_what_cannot_be_chosen_is_refused_with_its_cause(mode, edition, cause):
    with pytest.raises(ImpossibleError, match=cause):
        RULESETS.choose(mode, edition)


def test_a_revised_pool_keeps_its_order_and_leaves_the_old_one_alone():
    pool = by_id(Card("a"), Card("b"))
    assert list(revised(pool, Card("c"), Card("a", 2)).values()) == [Card("a", 2), Card("b"), Card("c")]
    assert pool["a"].cost == 0


def test_an_id_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="'a' is declared twice"):
        by_id(Card("a"), Card("b"), Card("a", 2))
