"""Leaf Crown's goldens still play the same, and between them they reach all of edition 1."""

import pytest

from game.rules.leaf_crown import RULES, Bloom, Discard, Graft, Mode, Play, Take
from tests.rules.golden import paths_of, replay, steps_of, words

GAME = "leaf_crown"

SHAPES = {"Four Kind", "Full House", "Royal Run", "Triple", "Run", "Flush", "Pair", "High Card"}
BONUSES = {"+ Leaf", "Leaf", "Joker", "Double Joker"}
BLOOM = "Five-Suit Bloom"


@pytest.fixture(scope="module")
def steps():
    """Of Classic and Usurper."""
    return [step for step in steps_of(GAME, edition=1) if step.before.options.mode != Mode.SUCCESSION]


@pytest.mark.parametrize("path", paths_of(GAME), ids=lambda path: path.stem)
def test_it_still_plays_the_same(path):
    replay(GAME, path)


def previews(steps):
    return [step.preview for step in steps if isinstance(step.action, Play)]


def parts_of(combo):
    """The shape and bonuses in a combo's name. Longer ones go first, since "Royal Run" holds "Run"."""
    for part in sorted({*SHAPES, *BONUSES, BLOOM}, key=len, reverse=True):
        if part in combo:
            combo = combo.replace(part, "")
            yield part


def test_every_shape_and_bonus_is_played(steps):
    played = {part for preview in previews(steps) for part in parts_of(preview.combo)}
    assert played == {*SHAPES, *BONUSES, BLOOM}


def test_every_suit_is_cancelled(steps):
    cancelled = {preview.cancelled for preview in previews(steps) if preview.cancelled}
    assert cancelled == words("spades hearts clubs diamonds")


def test_cards_are_discarded_freely_and_in_defence(steps):
    discards = [step for step in steps if isinstance(step.action, Discard)]
    assert {RULES.view(step.before, 0).owed > 0 for step in discards} == {False, True}


def test_each_mode_is_won_and_lost(steps):
    ends = [step.after for step in steps if RULES.outcome(step.after)]
    results = {(state.options.mode, RULES.outcome(state).result) for state in ends}
    assert results == {("classic", "won"), ("classic", "lost"), ("usurper", "won"), ("usurper", "lost")}


def test_the_succession_is_pinned_with_every_royal_heirloom_and_difficulty():
    steps = [step for step in steps_of(GAME, edition=1) if step.before.options.mode == Mode.SUCCESSION]
    ruleset = steps[0].before.options.ruleset
    assert {type(step.action) for step in steps} == {Play, Discard, Bloom, Take, Graft}
    assert {step.before.royal for step in steps} == set(range(len(ruleset.royals)))
    assert {id for step in steps for id in step.before.heirlooms} == set(ruleset.heirlooms)
    assert {step.before.options.difficulty for step in steps} == set(range(1, 9))
    assert {RULES.outcome(step.after).result for step in steps if RULES.outcome(step.after)} == {
        "won",
        "lost",
    }
