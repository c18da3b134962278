import pytest

from game.rules import Rng, decide
from game.rules.leaf_crown import RULES, Discard, Mode, Options
from tests.rules.conformance import play
from tests.rules.leaf_crown.positions import position, words


def advice(state):
    return decide(RULES.bots()["best"](RULES.view(state, 0), Rng(0)))


def last_states(mode, bot, games):
    return [list(play(RULES, Options(mode), f"bots {number}", bot))[-1].after for number in range(games)]


def test_it_takes_the_crown_when_it_can():
    hint = advice(position("AH 2H 3H 9C", health=18, fallen=11, royal="KS"))
    assert "9C" in words(hint.action.cards)
    assert "fells the King of spades" in hint.reason


def test_it_chases_combos_in_classic_and_says_so():
    hint = advice(position("2L 3L 4L 10C 9D 8S", shield=20))
    assert words(hint.action.cards) == "2L 3L 4L"
    assert hint.reason == "This Leaf Royal Run deals 9 and scores 373."


def test_it_changes_high_cards_only_when_it_can_afford_to():
    hand = "7C 8D 9S 10C 10D 9C 8S 7D"
    assert isinstance(advice(position(hand, shield=20)).action, Discard)
    assert not isinstance(advice(position(hand, shield=20, deck="AH")).action, Discard)
    assert not isinstance(advice(position(hand, shield=20, mode=Mode.USURPER)).action, Discard)


def test_it_defends_with_what_it_needs_least():
    hint = advice(position("10H 10L 4C 6C", owed=10, mode=Mode.USURPER))
    assert words(hint.action.cards) == "10L"
    assert "covers 10 exactly" in hint.reason
    assert "draw again" in advice(position("2H 3H", owed=10)).reason


def test_it_plays_far_better_than_chance():
    def figures(mode, bot):
        return RULES.figures(last_states(mode, bot, 6))

    assert figures(Mode.CLASSIC, "best")["mean_score"] > 1.3 * figures(Mode.CLASSIC, "random")["mean_score"]
    assert figures(Mode.USURPER, "best")["mean_royals"] > 10
    assert figures(Mode.USURPER, "random")["mean_royals"] < 7


@pytest.mark.soak
def test_usurper_is_a_real_fight_for_the_best_bot():
    assert 500 <= sum(state.won for state in last_states(Mode.USURPER, "best", 1_000)) <= 800
