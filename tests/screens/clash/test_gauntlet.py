"""Houses and the Gauntlet at the table. No test here depends on a card's numbers, or on who wins."""

import pytest

from game.rules import decide
from game.rules.clash import Mulligan, Options, Play
from game.rules.clash.cards import IMPROVED
from game.rules.clash.model import KeepDeck, Reward
from game.screens import routes
from game.screens.clash.art import props
from game.screens.clash.guide import mode_guide
from game.screens.clash.interlude import places_in
from game.ui.geometry import Box
from tests.advice import bot_move
from tests.rules.clash.positions import duel, find
from tests.screens.audit import faults
from tests.screens.clash.scenes import (
    at_the_end,
    at_the_spoils,
    dealt,
    play_on,
    seated,
    tap_card,
    taps,
    ten_cards,
    with_a_card_chosen,
)
from tests.screens.player import DESKTOP, SMALL, WITH_BARS, Player


def follow_hint(player):
    player.tap("Hint")
    player.tap(next(id for id in ("confirm", "end-turn", "keep-deck") if is_offered(player, id)))


def is_offered(player, id):
    return player.has(id) and not player.find(id).disabled


def card_ids(player):
    return [node.id for node in player.host.nodes if node.id.startswith("card:")]


def test_marked_cards_are_swapped_and_the_rest_are_kept():
    player = dealt(format="houses")
    first, second, *kept = player.run.state.sides[0].hand
    player.tap(f"card:{first}", f"card:{second}", f"card:{kept[0]}", f"card:{kept[0]}", "Swap 2 Cards")
    assert sorted(player.run.actions[0].cards) == sorted((first, second))
    assert set(kept) <= set(player.run.state.sides[0].hand)
    assert any("You replaced 2 cards." in words for words in player.host.spoken)


def test_an_opening_hand_is_chosen_by_keys():
    player = dealt(format="gauntlet")
    second = player.run.state.sides[0].hand[1]
    player.press("2", "Enter")
    assert player.run.actions[0] == Mulligan((second,))


@pytest.mark.parametrize(
    ("size", "house"),
    [(SMALL, "dragon"), (WITH_BARS[0], "pirate"), (WITH_BARS[1], "forest"), (DESKTOP, "cosmic")],
)
def test_a_duel_of_the_gauntlet_stays_in_order_at_every_move(size, house):
    player = dealt("WHOLE", format="gauntlet", house=house)
    player.resize(size)
    while not player.run.state.ending:
        assert faults(play_on(player, 1).director.scene) == []
    assert player.has("Keep Deck") != bool(player.run.outcome)


def test_hints_alone_play_from_the_spoils_into_the_next_duel():
    player = at_the_spoils(house="pirate")
    while player.run.state.ending or player.run.state.round < 3:
        before, advice = len(player.run.actions), bot_move(player.run)
        follow_hint(player)
        assert player.run.actions[before] == advice


def test_a_reload_between_any_two_moves_shows_the_same_table():
    player = at_the_spoils()
    player.table.save()
    for _ in range(9):
        again = player.reload()
        assert again.run.state == player.run.state
        assert again.text == player.text
        play_on(player, 1)


@pytest.mark.parametrize("kind", ["add", "improve", "remove"])
def test_each_reward_changes_the_deck_as_it_says_and_can_be_undone(kind):
    player = at_the_spoils()
    before = player.run.state
    player.tap(f"spoils:{kind}")
    assert "Choose a card first." in player.find("confirm").description
    player.tap(card_ids(player)[0], f"{kind.title()} Card")
    card = next(move.card for move in player.run.actions if isinstance(move, Reward))
    old, new = before.gauntlet.deck, player.run.state.gauntlet.deck
    expected = {
        "add": [*old, card],
        "improve": [id + IMPROVED if id == card else id for id in old],
        "remove": [id for id in old if id != card],
    }
    assert sorted(new) == sorted(expected[kind])
    assert player.has("Opening Hand")
    player.tap("Undo", "Undo Anyway")
    assert player.run.state == before
    assert player.has("Your Spoils")


def test_the_spoils_are_chosen_by_keys_and_the_next_courtier_is_announced():
    player = at_the_spoils()
    offered = player.run.state.gauntlet.offer[0]
    player.press("x", "v", "a", "1", "Enter")
    assert offered in player.run.state.gauntlet.deck
    assert f"Duel 2: {player.run.options.ruleset.courtiers[1].name}." in " ".join(player.host.spoken)


def test_two_players_choose_their_opening_hands_unseen():
    player = dealt(format="houses", opponent="human", rival_house="forest")
    for _ in range(2):
        assert card_ids(player) == []
        player.tap("Show My Hand")
        hand = player.run.state.sides[player.run.state.active].hand
        assert card_ids(player) == [f"card:{card}" for card in hand]
        player.tap("Keep Hand")
    assert player.has("Show My Hand")


def test_the_guide_is_finished_by_tapping_where_it_points_and_leads_to_the_gauntlet():
    player, options = Player(speed=0), Options(format="gauntlet")
    player.go(routes.Learn("clash", routes.NewRun("clash", options), options))
    player.rest()
    for lesson in mode_guide(options).lessons:
        assert lesson.text in player.text
        player.tap(*(taps(player.run.view(), lesson.move) if lesson.move else ["guide:next"]))
    assert player.run.options == options
    assert player.has("Opening Hand")


def test_keeping_the_deck_asks_first_only_if_a_reward_is_chosen():
    player = with_a_card_chosen(at_the_spoils(), "Improve")
    moves = len(player.run.actions)
    player.tap("Keep Deck", "Go Back")
    assert len(player.run.actions) == moves
    player.tap("Keep Deck", "No Reward")
    assert player.run.actions[moves] == KeepDeck()


def test_a_deal_is_spoken_without_the_rivals_draws():
    player = at_the_spoils()
    heard = len(player.host.spoken)
    player.tap("Keep Deck")
    spoken = " ".join(player.host.spoken[heard:])
    assert spoken.count("You drew") == len(player.run.state.sides[0].hand)
    assert "drew a card" not in spoken


@pytest.mark.parametrize(("overpay", "label"), [(False, "Play Card"), (True, "Overpay")])
def test_a_hint_that_has_chosen_a_price_does_not_ask_for_it_again(overpay, label):
    state = duel("barrier")
    player, advised = seated(state), Play(find(state, "barrier"), overpay=overpay)
    player.table.propose(advised)
    player.table.refresh()
    player.rest()
    player.tap(label)
    assert player.run.actions == [advised]


def test_a_hand_of_ten_shows_all_of_its_text_on_a_desktop():
    player = ten_cards()
    assert player.has("Read Hand")
    player.resize(DESKTOP)
    assert not player.has("Read Hand")


@pytest.mark.parametrize("size", WITH_BARS)
def test_a_hint_leaves_what_the_spoils_would_do_in_view(size):
    player = at_the_spoils()
    player.resize(size)
    player.tap("Hint")
    notice = Box(*player.find(decide(player.run.think()).reason).box)
    shared = notice.overlap(places_in(player.director.scene.safe, 1).note)
    assert shared.w <= 2 or shared.h <= 2


def test_the_last_turns_damage_gives_way_to_a_forecast():
    def shows_damage():
        pictures = [getattr(item, "picture", None) for item in player.director.scene.items]
        return any(each and each.painter is props.health_change(-1, 12).painter for each in pictures)

    player = seated(duel("bolt", enemy="raider", us={"pool": 9}))
    player.tap("End Turn")
    assert shows_damage()
    tap_card(player, "bolt")
    assert not shows_damage()


def test_the_results_of_a_gauntlet_lead_to_another_house():
    player = at_the_end()
    assert "0 of 7 courtiers beaten." in player.text
    player.tap("Change House")
    player.tap("Gauntlet")
    assert player.has("house:pirate")
