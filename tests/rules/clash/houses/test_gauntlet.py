"""The run: its seven duels, its rewards, its difficulties, and what a save of it may hold."""

from dataclasses import replace
from functools import cache

import pytest

from game.rules import ImpossibleError, codec
from game.rules.clash import RULES, AddCard, EndTurn, ImproveCard, KeepDeck, RemoveCard, State, lineup
from tests.rules.clash.houses.tables import RULESET, board, dealt, hand, run, set_out
from tests.rules.clash.positions import do, refusal

COURTIERS = RULESET.courtiers


def won(state):
    return run(set_out(state, "ray_gun", them={"health": 1}), "play ray_gun")


@cache
def duel(number, difficulty=1):
    """As that duel is dealt, with every reward declined."""
    if number == 1:
        return dealt(format="gauntlet", difficulty=difficulty)
    return do(won(duel(number - 1, difficulty)), KeepDeck())


def between():
    return won(duel(1))


@pytest.mark.parametrize(
    ("number", "courtier"), list(enumerate(COURTIERS, 1)), ids=lambda each: getattr(each, "id", "")
)
def test_each_courtier_brings_a_deck_a_power_and_a_prize(number, courtier):
    state = duel(number)
    ours, theirs = state.sides
    assert (ours.health, theirs.health, state.phase) == (24, courtier.health, "mulligan")
    assert (lineup.deck_list(state, 1), state.options.cards[theirs.power]) == (courtier.deck, courtier.power)
    assert courtier.prize in courtier.deck
    assert won(state).gauntlet.offer[:1] == ((courtier.prize,) if number < 7 else ())
    assert RULES.opponent(replace(state, active=1)) == "courtier"


def test_no_two_courtiers_share_a_power_or_a_manner():
    assert len({each.power for each in COURTIERS}) == len({each.manner for each in COURTIERS}) == 7


def test_the_seventh_win_ends_the_run():
    assert RULES.outcome(won(duel(6))) is None
    state = won(duel(7))
    outcome, stages = RULES.outcome(state), RULES.stages(state)
    assert (outcome.result, outcome.reason) == ("won", "You beat all 7 courtiers.")
    assert [stage.name for stage in stages] == [courtier.name for courtier in COURTIERS]
    assert stages[-1].score == outcome.score == sum(state.gauntlet.scores)


def test_one_loss_ends_the_run():
    state = run(set_out(duel(2), enemy="lancer", us={"health": 1}), "end, attack lancer")
    assert RULES.outcome(state).reason == "The Tax Collector stopped you in duel 2 of 7."


def test_a_win_in_the_courtiers_turn_is_rewarded_too():
    state = set_out(duel(1), board="magma_golem", enemy="bee", them={"health": 1})
    state = run(state, "end, attack bee at magma_golem")
    assert (state.phase, state.active, RULES.opponent(state)) == ("reward", 0, None)


def test_a_card_on_offer_joins_the_next_deal():
    state = between()
    prize, *others = state.gauntlet.offer
    assert [card.endswith("+") for card in others] == [True, True]
    assert lineup.deck_list(do(state, AddCard(prize)), 0) == (*state.gauntlet.deck, prize)


def test_improving_and_removing_take_every_copy():
    deck = do(between(), ImproveCard("hatchling")).gauntlet.deck
    assert (deck.count("hatchling"), deck.count("hatchling+")) == (0, 2)
    deck = do(between(), RemoveCard("hatchling")).gauntlet.deck
    assert (deck.count("hatchling"), len(deck)) == (0, 18)


def with_run(state, **changes):
    return replace(state, gauntlet=replace(state.gauntlet, **changes))


def test_a_reward_that_cannot_be_taken_says_why():
    state = between()
    assert refusal(state, AddCard("kraken")) == "That card is not on offer."
    assert refusal(state, RemoveCard("kraken")) == "That card is not in your deck."
    assert refusal(state, EndTurn()) == "Choose your reward first."
    assert refusal(duel(2), KeepDeck()) == "A deck changes only after a win in the Gauntlet."
    thin = with_run(state, deck=("wyvern+", *state.gauntlet.deck[:13]))
    assert refusal(thin, ImproveCard("wyvern+")) == "That card is already improved."
    assert refusal(thin, RemoveCard("wyvern+")) == "Your deck must keep at least 14 cards."


def test_the_view_does_not_give_away_later_deals():
    assert duel(1).luck
    assert RULES.view(duel(1), 0).luck == 0


def test_a_run_saved_between_duels_goes_on_as_it_would_have():
    state = between()
    loaded = codec.decode(State, codec.encode(State, state))
    assert do(loaded, KeepDeck()) == duel(2)


def hardship(difficulty):
    state = duel(1, difficulty)
    ours, theirs = state.sides
    duels = [duel(number, difficulty) for number in range(1, len(COURTIERS) + 1)]
    return {
        "own health": ours.health,
        "rival health": theirs.health,
        "offers": len(won(state).gauntlet.offer),
        "prize": next(id for id in lineup.deck_list(state, 1) if id.startswith("prize_hound")),
        "cards drawn": 20 - len(theirs.deck) - (state.first == 0),
        "doubloons": [hand(each, 1).count("doubloon") for each in duels],
        "boards": [board(each, 1) for each in duels],
    }


@pytest.mark.parametrize(
    ("difficulty", "added"),
    [
        (2, {"rival health": COURTIERS[0].health + 3}),
        (3, {"offers": 2}),
        (4, {"prize": "prize_hound+"}),
        (5, {"own health": 22}),
        (6, {"cards drawn": 5}),
        (7, {"doubloons": [0, 0, 0, 0, 0, 1, 1]}),
        (8, {"boards": ["", "", "", "", "", "", "footman"]}),
    ],
)
def test_each_difficulty_adds_one_rule_to_those_before(difficulty, added):
    below = hardship(difficulty - 1)
    assert hardship(difficulty) == below | added != below


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"offer": ("crown_lion",)}, "the offer was never made"),
        ({"scores": (5,)}, "a duel's score"),
        ({"scores": (100,) * 9}, "the duels won"),
        ({"deck": ("page",) * 5}, "the deck's size"),
        ({"deck": ("crown_lion",) * 20}, "a card never offered"),
        ({"deck": ("no such card",) * 20}, "a card never offered"),
    ],
)
def test_a_run_that_no_play_could_reach_is_refused(changes, reason):
    with pytest.raises(ImpossibleError, match=reason):
        RULES.verify(with_run(between(), **changes))
