"""What is written once and must work at every table."""

import pytest

from game.host.protocol import Address
from game.host.signals import Clicked, Happened, Opened, StoredElsewhere
from game.rules import decide
from game.rules.registry import GAMES
from game.runs import export_run
from game.screens.game import tile_of
from tests.advice import bot_move
from tests.screens.leaf_crown.scenes import dealt, play_on
from tests.screens.player import Player, Shelf

each_game = pytest.mark.parametrize("game", GAMES)


def advance(player, moves):
    """Let the bot make the player's moves."""
    for _ in range(moves):
        if not player.run.outcome:
            assert player.table.act(bot_move(player.run))
            player.rest()
    return player


def seated(game, moves=0, **settings):
    return advance(Player(f"game={game}&seed=court", **settings), moves)


@each_game
def test_a_newcomer_is_guided_in_one_tap_and_can_follow_the_pointers_to_the_end(game):
    player = Player()
    player.tap(f"Classic {tile_of(game).title}")
    coach = player.table.coach
    for _ in range(80):
        if player.table.coach is not coach:
            break
        move = coach.lesson.move
        player.tap("guide:next" if move is None else player.table.cue(move)[0])
    assert player.table.coach is None
    assert not player.run.practice
    assert f"guide:{game}" in player.reload().settings.flags


@each_game
def test_the_guide_can_be_skipped_and_leaves_a_saved_run_alone(game):
    player = seated(game, 2)
    state = player.run.state
    player.tap("Menu", "How to Play", "Skip Guide")
    assert player.run.state == state


def test_the_guide_refuses_another_move():
    player = Player()
    player.tap("Classic Leaf Crown", "Next", "10 of clubs", "Play Hand")
    assert player.has("For now, follow the guide.")
    assert not player.run.actions


@each_game
def test_a_reload_resumes_and_home_offers_to_continue(game):
    player = seated(game, 3)
    assert player.host.shown == Address(f"game={game}&seed=COURT")
    again = player.reload()
    assert again.run.state == player.run.state
    again.tap("Menu", "Home", f"Continue {tile_of(game).title}")
    assert again.run.state == player.run.state


@each_game
def test_a_move_is_saved_before_it_is_acted_out(game):
    player = seated(game)
    player.table.act(bot_move(player.run))
    assert player.table.timeline.busy
    assert player.reload().run.actions[: len(player.run.actions)] == player.run.actions


@each_game
def test_a_hint_gives_a_reason_and_makes_no_move(game):
    player = seated(game, 1)
    moves, advice = len(player.run.actions), decide(player.run.think())
    player.press("h")
    assert advice.reason in player.host.spoken[-1]
    assert len(player.run.actions) == moves


@each_game
def test_undo_goes_back_and_only_costs_the_record_after_a_warning(game):
    player = seated(game, 2)
    before = player.run.state
    advance(player, 1).tap("Undo")
    warned = player.dialog == "Undo?"
    if warned:
        player.tap("Undo Anyway")
    assert (player.run.state, player.run.practice) == (before, warned)
    assert player.reload().run.state == before


def test_declining_an_undo_keeps_the_run_whole():
    player = seated("leaf-crown", 2)
    player.tap("Undo", "Keep Playing")
    assert (len(player.run.actions), player.run.practice) == (2, False)


@each_game
def test_a_link_replays_elsewhere_and_leaves_the_run_there_alone(game):
    sender = seated(game, 6)
    sender.tap("Menu", "Share", "More", "Copy Link")
    site, _, fragment = sender.host.sent[-1].partition("#")
    assert site == sender.host.site_url
    own = advance(Player(f"game={game}&seed=own"), 2)
    viewer = Player(fragment=fragment, storage=own.host.storage)
    viewer.tap("Next Move", "Next Move", "Previous Move")
    assert viewer.run.state == sender.run.state_at(1)
    viewer.drag("Move", (2000, 0))
    assert viewer.run.state == sender.run.state
    assert viewer.reload().has("Take Over")
    viewer.tap("Home", f"Continue {tile_of(game).title}")
    assert viewer.run.state == own.run.state


def test_a_replay_plays_by_itself_and_can_be_taken_over_as_practice():
    player = play_on(dealt(speed=0))
    source = player.run
    player.tap("Watch Replay", "Play Replay")
    player.wait(20)
    assert player.run.state == source.state
    assert player.find("Take Over").disabled
    player.tap("Previous Move", "Take Over")
    assert player.run.practice
    play_on(player)
    assert player.has("Practice, so no record is set.")
    assert player.vault.records("leaf-crown").played == 1


def test_the_same_deal_is_compared_royal_by_royal():
    player = play_on(dealt(speed=0))
    score = player.run.state.score
    player.tap("Watch Replay", "Play This Deal")
    play_on(player)
    assert any("Jack of clubs: you are level with your rival." in said for said in player.host.spoken)
    assert f"You\n{score:,}\n" in player.text
    assert f"Your rival\n{score:,}\n" in player.text
    assert player.has("You tied with your rival.")


def test_a_blocked_clipboard_leaves_the_link_to_select():
    player = seated("leaf-crown", 1)
    player.host.sharing = "blocked"
    player.tap("Menu", "Share", "send")
    assert "Select the text" in player.text
    assert player.find("Message").value == player.host.sent[-1]


@each_game
def test_the_daily_deal_is_the_same_for_everyone_and_a_second_try_is_practice(game):
    first, second = Player(), Player()
    second.host.date += 3600
    for player in (first, second):
        player.daily(game)
    assert (first.run.seed, first.run.state) == (second.run.seed, second.run.state)
    assert first.run.daily == "2027-01-15"
    advance(first, 1).sit(first.vault.restart(first.run))
    assert first.run.practice


def test_a_finished_daily_deal_has_a_streak_a_result_and_a_replay():
    player = Player(speed=0)
    player.daily("leaf-crown")
    score = play_on(player).run.state.score
    assert player.has("Daily streak: 1 day")
    assert player.host.shown == Address(f"game=leaf-crown&seed={player.run.seed}")
    player.tap("Home")
    player.tap("Records", "Leaf Crown", "Share", "send")
    heading, _, result, _ = player.host.sent[-1].splitlines()
    assert heading == "Velvet Court: Leaf Crown, Daily No. 380"
    assert result == f"Won with {score:,} · Par {score:,}, gold · No hints"
    player.tap("Close", "Watch")
    assert player.has("Next Move")


def test_a_typed_seed_ignores_case_and_outer_spaces_and_a_bad_one_is_explained():
    player = Player()
    player.set_up("leaf-crown").tap("Usurper")
    player.type("Seed (leave it blank for a new deal)", "x" * 65)
    assert player.find("Start").description == "A seed may have 64 characters at most, and this one has 65."
    player.type("Seed (leave it blank for a new deal)", "  happy <b> ")
    player.tap("Start")
    assert (player.run.seed, player.run.options.mode) == ("HAPPY <B>", "usurper")


def test_back_closes_a_panel_then_leaves_the_table_then_the_page():
    player = dealt()
    player.tap("Menu", "Settings")
    for dialog in ("Menu", None):
        player.send(Happened("back"))
        assert (player.dialog, player.host.can_go_back) == (dialog, True)
    player.send(Happened("back"))
    assert (player.table, player.host.can_go_back, player.host.shown) == (None, False, Address())


def test_an_address_sets_an_unfinished_run_aside_and_a_bad_one_is_explained():
    player = seated("leaf-crown", 2)
    player.host.shown = Address("game=leaf-crown&seed=other")
    player.send(Happened("navigated"))
    assert player.run.seed == "OTHER"
    player.tap("Dismiss", "Menu", "Records", "Bring Back")
    assert (player.run.seed, len(player.run.actions)) == ("COURT", 2)
    assert Player("game=chess").has("The address names a game that this court does not have.")


def test_settings_take_effect_and_are_remembered():
    player = Player()
    player.tap(
        "Settings", "Mute", "Vibration", "4×", "Reduced motion", "VHS effects", "Four-colour suits", "150%"
    )
    player.send(Clicked("volume"))
    player.press("ArrowLeft")
    again = player.reload()
    settings = again.settings
    assert (settings.volume, settings.vibration, settings.vhs, settings.four_colour) == (
        65,
        False,
        False,
        True,
    )
    assert (again.director.pace, again.director.text_scale) == ((4, True), 1.5)
    again.tap("Records")
    assert again.host.sounds == []


def test_reduced_motion_follows_the_system_until_it_is_chosen():
    player = Player()
    player.host.calm = True
    player.tap("Settings")
    assert player.find("Reduced motion").pressed
    player.tap("Reduced motion")
    assert not player.director.pace.calm


@each_game
def test_everything_moves_to_another_device_by_file(game):
    player = seated(game, 3, text_size=125)
    player.tap("Menu", "Settings", "Export All", "Save File")
    other = Player()
    other.send(Opened(player.host.files["velvet-court-all.json"].encode("utf-16")))
    other.tap(f"Continue {tile_of(game).title}")
    assert (other.run.state, other.settings.text_size) == (player.run.state, 125)


@each_game
def test_an_earlier_export_opens_as_practice_and_the_later_run_is_kept(game):
    player = seated(game, 2)
    text, earlier = export_run(player.run), player.run.state
    later = advance(player, 2).run.state
    player.tap("Menu", "Import")
    player.type("Paste a link or an export", f"here you go\n```json\n{text}\n```")
    player.tap("Open")
    assert (player.run.state, player.run.practice) == (earlier, True)
    player.tap("Bring Back")
    assert (player.run.state, player.run.practice) == (later, False)


def test_a_refused_import_names_its_cause_and_changes_nothing():
    player = seated("leaf-crown", 2)
    stored, cut = dict(player.host.storage), export_run(player.run)[:-30]
    player.send(Opened(cut.encode()))
    assert "cut short" in player.text
    assert player.host.storage == stored


def test_a_second_tab_catches_up():
    first = seated("leaf-crown", 1)
    second = advance(first.reload(), 2)
    first.send(StoredElsewhere("data/run/leaf-crown"))
    assert first.run.state == second.run.state
    play_on(second)
    first.send(StoredElsewhere("data/run/leaf-crown"))
    assert first.run.outcome == second.run.outcome


def test_play_goes_on_when_storage_is_full_and_the_player_is_told_once():
    storage = Shelf()
    storage.fault = "full"
    player = seated("leaf-crown", 4, storage=storage)
    assert sum("storage is full" in said.lower() for said in player.host.spoken) == 1
    player.tap("Menu", "Export", "Copy")
    assert player.host.sent[-1] == export_run(player.run)


@pytest.mark.parametrize("text", ["\ufeff", "\u200b", "\u00ad", "\u0301", "\0", "\ud800", "🂡日本"])
def test_any_text_that_a_player_types_can_be_drawn(text):
    player = Player(size=(320, 568))
    player.set_up("leaf-crown")
    player.type("Seed (leave it blank for a new deal)", text)
    player.look(settled=False)
    player.tap("Start")
    if player.table:
        player.tap("Menu")
        assert player.has(f"Seed: {text}")
    elif text in "\ufeff\u200b\u00ad":
        assert player.has("A seed needs a character that can be seen.")
    else:
        assert player.has("A seed cannot hold line breaks or control characters.")
    player.look(settled=False)
