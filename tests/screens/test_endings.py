"""A run ends in view, counts once, and is never dropped."""

from dataclasses import replace

import pytest

from game.host.signals import Opened
from game.rules import clash, jester, leaf_crown
from game.runs import Run, export_run, link_to
from game.screens.game import tile_of
from tests.advice import bot_move
from tests.screens.leaf_crown.scenes import dealt, play_on
from tests.screens.player import Player
from tests.screens.test_court import advance, each_game, seated

UNUSUAL_OPTIONS = {
    "leaf-crown": leaf_crown.Options(leaf_crown.Mode.USURPER),
    "jester": jester.Options(rank="courtier"),
    "clash": clash.Options(opponent="easy", mode="sudden_death"),
}


def making_the_last_move(game):
    """In a mode that is not the default. The move is made, and still being acted out."""
    player = Player()
    player.new_run(game, UNUSUAL_OPTIONS[game], "END")
    run = player.run
    while True:
        action = bot_move(run, "random")
        if run.rules.outcome(run.rules.apply(run.state, action)[0]):
            break
        run.act(action)
    player.sit(run)
    if not run.opponent:
        player.table.act(action)
    while not run.outcome:
        player.wait(0.05)
    player.wait(0.02, 0.02)
    assert player.dialog is None
    return player


def following(run, **keywords):
    return Player(fragment=link_to(run).removeprefix("#"), speed=0, **keywords)


def played(rules, seed, moves, bot="best"):
    run = Run(rules, rules.options_type(), seed)
    while len(run.actions) < moves and not run.outcome:
        run.act(bot_move(run, bot))
    return run


@each_game
def test_a_reload_in_the_last_move_or_on_results_shows_that_end_and_new_run_keeps_the_mode(game):
    player = making_the_last_move(game)
    during = player.reload()
    player.rest()
    after = during.reload()
    assert player.dialog
    assert during.text == after.text == player.text
    assert after.run.state == player.run.state
    assert after.vault.records(game).played == 1
    after.tap("New Run")
    assert (after.run.options, after.run.outcome) == (UNUSUAL_OPTIONS[game], None)


def test_an_end_that_was_never_seen_is_shown_by_the_next_play_and_only_once():
    ended = making_the_last_move("leaf-crown")
    player = Player(storage=ended.host.storage)
    player.tap("Play Leaf Crown")
    assert player.run.state == ended.run.state
    player.tap("Home", "Classic Leaf Crown")
    assert not player.run.outcome


def test_an_end_that_was_left_is_not_shown_again():
    player = play_on(dealt(speed=0))
    player.tap("Home")
    assert not Player("game=leaf-crown", storage=player.host.storage).run.actions


def test_a_run_set_aside_is_discarded_only_after_asking():
    player = seated("leaf-crown", 2, speed=0)
    player.tap("Menu", "New Game", "Start", "Menu", "Records", "Discard", "Keep It")
    assert player.has("Bring Back")
    player.tap("Discard", "Discard Run")
    assert (player.dialog, player.has("Bring Back")) == ("Records", False)
    assert not player.reload().vault.asides("leaf-crown")


@each_game
def test_home_shows_the_players_own_run_beside_a_daily_under_way(game):
    title = tile_of(game).title
    player = seated(game, 2, speed=0)
    own = player.run
    player.tap("Menu", "Home")
    player.daily(game)
    daily = advance(player, 1).run
    player.tap("Menu", "Home")
    assert player.find(f"Continue {title}").description == f"Classic. {own.rules.summary(own.state)}"
    assert "Under way" in player.find(f"Daily Deal {title}").description
    player.tap(f"Continue {title}")
    assert player.run.state == own.state
    player.tap("Menu", "Home", f"Daily Deal {title}")
    assert (player.run.state, player.run.practice) == (daily.state, False)


def test_a_dailys_results_lead_back_to_the_players_own_run():
    player = seated("leaf-crown", 2, speed=0)
    own = player.run.state
    player.tap("Menu", "Home")
    player.daily("leaf-crown")
    play_on(player).tap("Continue Your Run")
    assert player.run.state == own


def test_taking_over_a_dailys_link_leaves_the_days_try_unspent():
    player = following(played(leaf_crown.RULES, "DAILY-2027-01-15", 4))
    player.tap("Next Move", "Take Over")
    assert player.has("This is practice. It does not use up your try at today’s deal.")
    advance(player, 2).tap("Menu", "Home")
    player.daily("leaf-crown")
    assert (len(player.run.actions), player.run.practice) == (0, False)


def test_playing_a_dailys_link_asks_before_it_becomes_the_days_try():
    sent = played(leaf_crown.RULES, "DAILY-2027-01-15", 4)
    player = following(sent)
    player.tap("Play This Deal", "Not Now")
    assert player.table.watching
    player.tap("Play This Deal", "Use My Try")
    assert not advance(player, 1).run.practice
    again = following(sent, storage=player.host.storage)
    again.tap("Play This Deal")
    assert (again.dialog, again.run.id, again.run.actions) == (None, player.run.id, player.run.actions)


@pytest.mark.parametrize("moves", [0, 3, 12])
def test_a_rival_who_had_not_finished_is_never_beaten(moves):
    sent = played(leaf_crown.RULES, "LEARN-6", moves)
    player = following(sent)
    player.tap("Play This Deal")
    assert player.table.score_to_beat is None
    play_on(player)
    assert player.has(f"Your rival had not finished, and had {sent.state.score:,} so far.")
    assert "beat" not in player.text


def test_an_export_of_a_finished_daily_does_not_count_again():
    player = Player(speed=0)
    player.daily("leaf-crown")
    text = export_run(advance(player, 2).run)
    play_on(player).send(Opened(text.encode()))
    assert player.run.practice
    play_on(player)
    assert player.vault.records("leaf-crown").played == 1


def two_players():
    player = Player(speed=0)
    player.new_run("clash", replace(clash.Options(), opponent="human"), "FRIENDS")
    player.rest()
    return player


def test_undoing_the_other_players_turn_asks_every_time():
    player = two_players()
    for _ in range(2):
        player.table.act(clash.EndTurn())
        player.rest()
        for answer, moves in (("Keep Playing", 1), ("Undo Anyway", 0)):
            player.table.undo()
            player.rest()
            assert "other player’s turn" in player.text
            player.tap(answer)
            assert len(player.run.actions) == moves


def test_two_players_are_asked_about_a_draw_and_not_about_a_plain_move():
    player, asked = two_players(), set()
    run = player.run
    while len(asked) < 2:
        seat, action = run.rules.seat(run.state), bot_move(run)
        drew = any(map(run.rules.reveals, run.act(action)))
        if run.rules.seat(run.state) == seat and drew not in asked:
            asked.add(drew)
            player.table.jump()
            player.table.undo()
            player.rest()
            assert (player.dialog == "Undo?") == drew
            if drew:
                player.tap("Undo Anyway")
            run.act(action)


def test_a_duels_log_can_be_copied_from_records():
    player = making_the_last_move("clash")
    player.rest()
    player.tap(
        "Share",
        "More",
        "Copy Log",
        "Close",
        "Close",
        "Home",
        "Records",
        "Card Clash",
        "share:0",
        "More",
        "Copy Log",
    )
    from_results, from_records = player.host.sent
    assert from_records == from_results
    assert "played" in from_records
