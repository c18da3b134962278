"""What Houses changes in a duel: the deal, the mulligan, the turn, powers and the options."""

from dataclasses import replace

import pytest

from game.rules import ImpossibleError
from game.rules.clash import RULES, EndTurn, Mulligan, Options, SetMode, UsePower, decks, lineup
from tests.rules.clash.houses.tables import HOUSES, RULESET, board, dealt, hand, kept, move, run, table
from tests.rules.clash.positions import do, refusal


@pytest.mark.parametrize("house", HOUSES)
def test_each_side_is_dealt_its_own_house(house):
    state = dealt(house=house, rival_house="forest")
    for side, id in zip(state.sides, (house, "forest"), strict=True):
        cards, declared = state.options.cards, RULESET.houses[id]
        assert sorted(cards[card].id for card in (*side.hand, *side.deck)) == sorted(declared.starter)
        assert (cards[side.power], cards[side.rules[0]]) == (declared.power, declared.trait)
    assert len(RULESET.houses[house].cards) >= 16


def test_the_order_in_which_a_deck_was_built_does_not_change_its_deal():
    deck = decks.starter("dragon")
    assert dealt(deck=deck[::-1]).sides == dealt(deck=deck).sides == dealt().sides


def test_the_second_player_has_a_card_and_a_resource_more():
    state = kept(dealt())
    first, second = state.active, 1 - state.active
    assert (len(state.sides[first].hand), state.sides[first].pool) == (4, 1)
    state = do(state, EndTurn())
    assert (len(state.sides[second].hand), state.sides[second].pool) == (6, 2)


def test_a_mulligan_puts_cards_under_the_deck_and_draws_as_many():
    state = dealt()
    seat, before = state.active, state.sides[state.active]
    state = do(state, Mulligan(before.hand[:2]))
    assert state.sides[seat].hand == (*before.hand[2:], *before.deck[:2])
    assert state.sides[seat].deck == (*before.deck[2:], *before.hand[:2])
    assert (state.active, state.phase) == (1 - seat, "mulligan")


def test_a_mulligan_comes_first_and_only_once():
    state = dealt()
    side = state.sides[state.active]
    assert refusal(state, EndTurn()) == "Choose your opening hand first."
    assert refusal(state, Mulligan(side.deck[:1])) == "That card is not in your hand."
    assert refusal(state, Mulligan(side.hand[:1] * 2)) == "A card can be swapped only once."
    assert "only before the first turn" in refusal(kept(state), Mulligan())


def test_playing_and_attacking_mix_freely():
    state = run(table("lancer nurse", "duellist"), "attack duellist, play lancer, attack lancer, play nurse")
    assert board(state, 0) == "duellist, lancer, nurse"


def test_a_power_is_used_once_a_turn():
    state = run(table(), "power")
    assert refusal(state, UsePower()) == "You have already used your power this turn."
    assert refusal(run(state, "end, end"), UsePower()) is None


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (table(us={"pool": 1}), "That costs 2, and you have 1."),
        (table(board="probe", house="cosmic", us={"energy": 1}), "charge, and you have 1."),
        (table(house="cosmic", us={"energy": 6}), "You have no creature to target."),
        (table(board="probe", house="cosmic", us={"energy": 6}), "Choose one of your creatures."),
        (table(board="bee bee bee bee bee", house="forest"), "Your side is full: it holds 5 creatures."),
    ],
)
def test_a_power_that_cannot_be_used_says_why(state, reason):
    assert refusal(state, UsePower()).endswith(reason)


def test_a_power_without_a_target_takes_none():
    state = table(enemy="nurse", house="forest")
    assert refusal(state, move(state, "power at nurse")) == "Your power takes no target."


@pytest.mark.parametrize(("house", "saved"), [("dragon", 3), ("pirate", 0)])
def test_only_dragon_keeps_resources(house, saved):
    assert run(table(house=house), "end").sides[0].pool == saved


def test_a_token_is_not_summoned_onto_a_full_side():
    state = run(table("beekeeper", "nurse nurse nurse"), "play beekeeper")
    assert board(state, 0) == "nurse, nurse, nurse, beekeeper, bee"


def test_the_oldest_of_the_cheapest_cards_is_the_one_discarded():
    assert hand(run(table("cutlass_jack exile page beetle"), "play cutlass_jack")) == ["exile", "beetle"]


def test_a_card_discarded_at_the_hand_limit_goes_off():
    state = run(table("stowaway" + " nurse" * 7, house="pirate"), "end, discard stowaway")
    assert (board(state, 0), state.sides[1].health) == ("deckhand", 19)


def test_a_plundered_card_is_the_top_of_the_other_deck():
    state = table("parrot")
    assert hand(run(state, "play parrot")) == [state.options.cards[state.sides[1].deck[0]].id]


def without_deck(state, seat):
    sides = [*state.sides]
    sides[seat] = replace(sides[seat], deck=(), discards=(*sides[seat].discards, *sides[seat].deck))
    return replace(state, sides=tuple(sides))


def test_an_empty_deck_has_nothing_to_plunder():
    assert hand(run(without_deck(table("parrot"), 1), "play parrot")) == []


def test_each_draw_from_an_empty_deck_hurts():
    state = run(without_deck(table("privy_council", us={"health": 6}), 0), "play privy_council")
    assert (state.sides[0].health, state.ending.winner) == (0, 1)


def test_a_win_scores_for_health_and_speed_and_beats_any_loss():
    state = run(table(us={"health": 7}, them={"health": 1}), "power")
    assert RULES.outcome(state).score == 100 + 5 * 7 + 10 * (15 - 3)
    most_health = max(twist.rival_health for twist in RULESET.twists.values())
    assert RULESET.scoring.per_damage * most_health < RULESET.scoring.win


def test_the_rules_cannot_be_changed_in_play():
    assert refusal(table(), SetMode("collection")) == "Only a Classic duel can change its rules in play."


def test_the_computer_is_a_courtier_and_a_friend_is_not():
    assert lineup.courtier_of(dealt(rival_house="cosmic")).name == "Physician"
    assert lineup.courtier_of(dealt(opponent="human")) is None


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"format": "classic", "house": "forest"}, "house needs format=houses or gauntlet, not classic"),
        ({"draft": True}, "draft needs format=classic, not houses"),
        ({"difficulty": 2}, "difficulty needs format=gauntlet, not houses"),
        ({"format": "gauntlet", "rival_house": "forest"}, "rival_house needs format=houses, not gauntlet"),
        ({"format": "gauntlet", "difficulty": 9}, "difficulty must be from 1 to 8, not 9"),
        ({"format": "arena"}, "format must be one of classic, houses, gauntlet"),
        ({"house": "frost"}, "house must be one of dragon, pirate, forest, cosmic"),
        ({"twist": "nothing"}, "twist must be one of open_coffers"),
        ({"twist": "the_wake", "house": "forest"}, "house cannot be set with a twist"),
        ({"deck": ["page"]}, "deck must be a tuple of card ids"),
        ({"rival_deck": ("page",)}, "rival_deck is not legal. A deck needs 20 cards, and this has 1."),
    ],
)
def test_options_that_cannot_be_dealt_are_named(options, reason):
    with pytest.raises(ImpossibleError, match=reason):
        RULES.start(Options(**{"format": "houses"} | options), "seed")
