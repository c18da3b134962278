from dataclasses import replace

import pytest

from game.rules.clash import RULES, Attack, Discard, EndTurn, Options, Pick, Play, SetMode, SetResources
from game.rules.clash.engine import deal
from game.rules.clash.model import HIDDEN, SPAN
from tests.rules.clash.positions import attack, attacking, board, do, duel, end, play, playing, refusal


def stacked(options, seat, names):
    """A deck with these cards on top."""
    rest = [id for id in options.cards if id // SPAN == seat]
    top = [rest.pop(next(i for i, id in enumerate(rest) if options.cards[id].id == n)) for n in names.split()]
    return (*top, *rest)


def test_the_example_turns():
    options = Options()
    state, _ = deal(options, stacked(options, 0, "scout gem gem"), stacked(options, 1, "seer"), first=0)
    state = play(state, "gem")
    assert (state.capacity(0), state.sides[0].pool) == (2, 2)
    state = end(play(end(state), "seer"))
    assert (state.round, board(state, 1)) == (2, "seer 2/2")
    pool = state.sides[0].pool
    state = play(state, "scout")
    assert (state.sides[0].pool, state.sides[1].health, state.sides[0].dealt) == (pool - 1, 19, 1)


def test_the_seed_decides_who_starts_and_the_second_player_is_compensated():
    states = [RULES.start(Options(), str(seed))[0] for seed in range(12)]
    assert {state.active for state in states} == {0, 1}
    for state in states:
        assert [(len(side.hand), len(side.deck), side.health) for side in state.sides] == [(5, 25, 20)] * 2
        assert state.sides[state.active].pool == 1
        second = end(state).sides[1 - state.active]
        assert (len(second.hand), second.pool) == (6, 3)
        assert state.sides[0].deck != tuple(id - SPAN for id in state.sides[1].deck)


def test_a_new_duel_keeps_nothing_of_the_last():
    fresh = RULES.start(Options(), "again")
    end(do(fresh[0], SetResources(9)), 3)
    assert RULES.start(Options(), "again") == fresh


def test_unspent_resources_carry_over_but_compound_only_with_ramp():
    assert end(duel(), 2).sides[0].pool == 4 + 1
    assert end(duel(), 4).sides[0].pool == 5 + 1
    assert end(duel(us={"pool": 0}), 2).sides[0].pool == 4
    assert end(play(play(duel("gem gem"), "gem"), "gem"), 2).sides[0].pool == 6 + 3


def test_capacity_stops_at_ten():
    state = play(duel("gem", starting_resources=10), "gem")
    assert (state.capacity(0), state.sides[0].pool) == (10, 11)


def test_a_refund_comes_next_turn_and_only_once():
    state = end(play(duel("barrier", us={"pool": 3}), "barrier", overpay=True), 2)
    assert state.sides[0].pool == 4 + 3
    assert end(state, 2).sides[0].pool == 5 + 1


@pytest.mark.parametrize(
    ("hand", "counters", "move", "reason"),
    [
        ("knight", {"pool": 3}, {}, "costs 4, and you have 3"),
        ("knight", {"pool": 5}, {"overpay": True}, "Overpaying costs 6"),
        ("strike", {}, {"overpay": True}, "only one price"),
        ("strike", {}, {"at": "leech"}, "takes no target"),
        ("bolt", {}, {}, "Choose an enemy creature"),
        ("bolt", {}, {"at": "my seer"}, "Choose an enemy creature"),
        ("blessing", {}, {"at": "leech"}, "one of your creatures"),
    ],
)
def test_a_refused_play_says_why(hand, counters, move, reason):
    state = duel(hand, "seer", "leech", us=counters)
    assert reason in refusal(state, playing(state, hand, **move))


def test_other_refusals_say_why():
    state = duel("bolt blessing", enemy_hand="strike")
    assert refusal(state, playing(state, "bolt")) == "There is no enemy creature."
    assert refusal(state, playing(state, "blessing")) == "You have no creature to target."
    for card in (state.sides[1].hand[0], state.sides[0].deck[0], HIDDEN, 999):
        assert "not in your hand" in refusal(state, Play(card))
        assert "not one of your creatures" in refusal(state, Attack(card))
    assert RULES.check(RULES.view(state, 1), EndTurn()) == "Wait for your turn."
    assert not [*RULES.actions(RULES.view(state, 1))]
    full = duel("scout", "seer seer healer archer leech")
    assert "holds 5 creatures" in refusal(full, playing(full, "scout"))


def test_a_creature_waits_a_turn_unless_it_has_haste_and_attacks_once():
    state = play(play(duel("seer raider"), "seer"), "raider")
    assert "just arrived" in refusal(state, attacking(state, "seer"))
    state = attack(state, "raider")
    assert "already attacked" in refusal(state, attacking(state, "raider"))
    assert attack(attack(end(state, 2), "seer"), "raider").sides[1].health == 14


def test_the_first_attack_ends_the_play_phase():
    state = attack(duel("strike", "scout"), "scout")
    assert state.phase == "attack"
    assert "before attacks" in refusal(state, playing(state, "strike"))


def test_creatures_strike_at_the_same_moment_and_wounds_last():
    state = attack(duel(board="scout leech", enemy="raider healer"), "scout", "raider")
    state = end(attack(state, "leech", "healer"), 2)
    assert (board(state, 0), board(state, 1)) == ("leech 3/2", "healer 3/1")


def test_a_guard_draws_attacks_but_not_spells():
    state = duel("bolt strike", "tyrant scout", "guardian raider")
    assert "Guard" in refusal(state, attacking(state, "scout"))
    assert "Guard" in refusal(state, attacking(state, "scout", "raider"))
    state = play(play(state, "strike"), "bolt", "raider")
    assert attack(attack(state, "tyrant", "guardian"), "scout").sides[1].health == 15


def test_a_block_lasts_until_its_owners_next_turn():
    state = end(play(duel("guardian", enemy_hand="strike strike"), "guardian"))
    struck = play(state, "strike")
    assert (struck.sides[0].health, struck.sides[0].block, struck.sides[1].dealt) == (19, 0, 1)
    assert end(state).sides[0].block == 0


def test_a_shield_stops_one_blow_even_a_deadly_one_but_not_destruction():
    state = attack(duel(board="assassin scout", enemy="squire"), "assassin", "squire")
    assert board(state, 1) == "squire 1/2"
    assert board(attack(state, "scout", "squire"), 1) == ""
    assert board(play(duel("banish", enemy="squire"), "banish", "squire"), 1) == ""


def test_deadly_destroys_any_creature_in_attack_or_defence_but_no_player():
    assert board(attack(duel(board="assassin", enemy="colossus"), "assassin", "colossus"), 1) == ""
    assert board(attack(duel(board="tyrant", enemy="assassin"), "tyrant", "assassin"), 0) == ""
    assert attack(duel(board="assassin"), "assassin").sides[1].health == 19


def test_drain_heals_by_the_damage_that_lands_and_health_stops_at_twenty():
    assert attack(duel(board="leech", us={"health": 9}, them={"block": 1}), "leech").sides[0].health == 11
    assert attack(duel(board="leech", us={"health": 19}), "leech").sides[0].health == 20


def test_a_turn_ends_with_discards_down_to_seven():
    state = duel("scout scout bolt gem gem knight healer seer strike")
    assert "only when a turn ends" in refusal(state, Discard(state.sides[0].hand[0]))
    state = end(state)
    assert (state.phase, state.active) == ("end", 0)
    assert "Discard down to 7" in refusal(state, playing(state, "gem"))
    state = do(state, Discard(state.sides[0].hand[2]))
    assert state.active == 0
    state = do(state, Discard(state.sides[0].hand[0]))
    assert (state.active, len(state.sides[0].hand)) == (1, 7)


def test_an_empty_deck_draws_nothing():
    assert play(duel("insight", decks=(1, None)), "insight").sides[0].hand == (0,)


def test_one_card_a_turn():
    state = play(duel("gem strike", cards_per_turn="one"), "gem")
    assert "one card a turn" in refusal(state, playing(state, "strike"))
    assert play(end(state, 2), "strike").sides[1].health == 17


def test_energy_builds_slowly_and_pays_for_ultimates():
    state = duel("rebirth", us={"energy": 3}, energy=True)
    assert "takes 4 energy, and you have 3" in refusal(state, playing(state, "rebirth"))
    assert play(end(state, 2), "rebirth").sides[0].energy == 0
    assert end(state, 8).sides[0].energy == 6
    assert end(duel(), 2).sides[0].energy == 0


def test_a_location_rules_both_sides_until_it_is_replaced():
    state = play(duel("arena", "scout", "seer", enemy_hand="market archer", locations=True), "arena")
    state = end(attack(state, "scout"))
    assert (state.sides[1].health, attack(state, "seer").sides[0].health) == (17, 17)
    state = play(state, "market")
    assert attack(state, "seer").sides[0].health == 18
    assert play(state, "archer").sides[1].pool == state.sides[1].pool - 2
    assert state.options.cards[state.sides[0].discards[-1]].id == "arena"


def test_locations_that_act_each_turn():
    state = end(play(duel("library", locations=True), "library"))
    assert len(state.sides[1].hand) == 2
    state = end(play(duel("shrine", us={"health": 5}, them={"health": 5}, locations=True), "shrine"), 2)
    assert [side.health for side in state.sides] == [7, 7]


def test_a_draft_offers_three_and_puts_the_others_under_the_deck():
    before = duel(draft=True)
    first, second, third, *rest = before.sides[1].deck
    state = end(before)
    assert (state.phase, state.sides[1].offer) == ("draw", (first, second, third))
    assert RULES.view(state, 0).sides[1].offer == (HIDDEN,) * 3
    assert refusal(state, EndTurn()) == "Pick a card first."
    assert "not on offer" in refusal(state, Pick(rest[0]))
    side = do(state, Pick(second)).sides[1]
    assert (side.hand, side.deck) == ((second,), (*rest, first, third))


def test_the_last_card_of_a_draft_is_simply_drawn():
    state = end(duel(draft=True, decks=(None, 1)))
    assert (state.phase, len(state.sides[1].hand)) == ("play", 1)


def test_two_players_take_turns_with_no_bot_and_no_record():
    state = end(duel(opponent="human"))
    assert (RULES.seat(state), RULES.opponent(state), RULES.is_practice(state)) == (1, None, True)
    assert [RULES.opponent(each) for each in (duel(opponent="hard"), end(duel(opponent="hard")))] == [
        None,
        "hard",
    ]


def test_changing_the_starting_resources_applies_to_both_and_makes_practice():
    before = duel(us={"pool": 2})
    state = do(before, SetResources(6))
    assert [state.capacity(seat) - before.capacity(seat) for seat in (0, 1)] == [5, 5]
    assert (state.sides[0].pool, end(state).sides[1].pool) == (7, 8)
    assert (RULES.is_practice(before), RULES.is_practice(state)) == (False, True)
    assert do(replace(state, sides=duel(us={"pool": 1}).sides), SetResources(0)).sides[0].pool == 0
    assert "0 to 10" in refusal(state, SetResources(11))
    assert "already" in refusal(state, SetResources(6))
    assert "already" in refusal(state, SetMode("health"))
    assert "no such" in refusal(state, SetMode("poker"))
