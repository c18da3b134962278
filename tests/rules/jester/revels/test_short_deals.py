"""The daily's short deals."""

from dataclasses import replace

import pytest

from game.rules import ImpossibleError, Rng, decide
from game.rules.jester import RULES, Decline, Hand, Options, Play
from game.rules.jester.model import Phase
from tests.rules.jester.positions import changed
from tests.rules.jester.revels.positions import OPTIONS, REVELS, do, move


def deal(id):
    return RULES.start(replace(OPTIONS, twist=id), "a")[0]


def cards(id, *ranks):
    return [card for card in deal(id).view.cards if card.rank in ranks]


def scored(id, count, **changes):
    """The steps that the twist itself gives to so many Kings."""
    kings = tuple(card.id for card in cards(id, 13))
    view = replace(deal(id).view, hand=kings, **changes)
    return [
        str(step.gain)
        for step in RULES.preview(view, Play(kings[:count])).low.steps
        if step.by and step.by.id == id
    ]


def after_one_card(id):
    state = changed(deal(id), jesters=())
    return do(state, Play(state.view.hand[:1])).view


RULE_HOLDS = {
    "wedding": lambda id: len(scored(id, 1)) == 2,
    "glass_ball": lambda id: {card.enhancement for card in cards(id, 7, 8, 9)} == {"glass"},
    "roses": lambda id: {card.suit for card in deal(id).view.deck} == {"spades", "hearts"},
    "parade": lambda id: (len(deal(id).view.hand), deal(id).view.discards) == (10, 1),
    "revolt": lambda id: (len(cards(id, 11, 12, 13)), len(cards(id, 2, 3, 4))) == (0, 24),
    "tableau": lambda id: (scored(id, 3), scored(id, 4)) == ([], ["×0.25 mult"]),
    "rent_day": lambda id: after_one_card(id).money == 23,
    "variety": lambda id: (scored(id, 2), scored(id, 2, made=(Hand.PAIR,))) == ([], ["×0.25 mult"]),
    "birthday": lambda id: deal(id).view.favour == 4 and RULES.check(deal(id).view, Decline()),
    "banquet": lambda id: len(after_one_card(id).gone) == 1,
}


@pytest.mark.parametrize("id", REVELS.short_deals)
def test_a_deal_has_its_rule_and_its_troupe_and_ends_within_four_acts(id):
    assert RULE_HOLDS[id](id)
    state, rng = deal(id), Rng(1)
    assert tuple(owned.id for owned in state.view.jesters) == REVELS.short_deals[id].troupe
    while not RULES.outcome(state):
        assert state.view.phase is not Phase.TRIUMPH
        state, _ = RULES.apply(state, decide(RULES.bots()["best"](state.view, rng)).action)
        RULES.verify(state)
    assert len(RULES.stages(state)) == (4 if RULES.outcome(state).result == "won" else state.view.act)


@pytest.mark.parametrize("hands", [1, 2, 4])
def test_each_spare_hand_adds_half_the_target(hands):
    state = deal("roses")
    target = state.view.target
    state = changed(state, score=target - 1, hands=hands)
    play = Play(state.view.hand[:1])
    points = RULES.preview(state.view, play).low.score
    assert move(state, play)[0].view.scores == (target - 1 + points + (hands - 1) * target // 2,)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (Options(twist="roses"), "only the mode 'revels'"),
        (replace(OPTIONS, twist="picnic"), "no twist 'picnic': choose from wedding"),
        (replace(OPTIONS, twist="roses", difficulty=2), "a deal of its own"),
    ],
)
def test_a_twist_that_cannot_be_played_says_why(options, cause):
    with pytest.raises(ImpossibleError, match=cause):
        RULES.start(options, "a")
