"""The Collection, unlocks, honours and Records, from finished runs to what is shown."""

import json
from dataclasses import replace

import pytest

from game.art.files import ASSETS
from game.host.signals import Opened
from game.rules import jester
from game.rules.registry import GAMES
from game.runs import Records, Run, export_run, finish, link_to
from game.runs.ids import make_id
from game.runs.progress import Progress
from game.runs.records import Tally
from game.screens import routes
from game.screens.game import tile_of
from game.screens.progress.declarations import Notes, progress_of
from game.screens.progress.standing import Standing
from game.screens.progress.study import study
from tests.runs.fuzzing import FROZEN
from tests.screens.career import DEEP, at_results, played, seasoned
from tests.screens.player import Player, Shelf
from tests.screens.test_court import each_game

LOSS = {"seed": "LOSS-0", "bot": "random"}


def standing(game, *categories_won, **progress):
    tallies = tuple(Tally(each, each, 1, make_id(each)) for each in categories_won)
    return Standing(Records(game, tallies), Progress(game, **progress))


def earned(standing):
    return {key for key, prize in standing.prizes.items() if standing.has(prize)}


def open_set_up(player, game):
    player.go(routes.Enter(game))
    player.rest()
    if player.table:
        player.tap("Skip Guide", "Menu", "New Game")
    return player


def test_there_are_about_thirty_honours_each_with_its_own_name_and_an_emblem():
    honours = [honour for game in GAMES for honour in progress_of(game).honours]
    assert len({honour.name for honour in honours}) == len(honours) >= 30
    assert [each.emblem for each in honours if not (ASSETS / "emblems" / f"{each.emblem}.svg").exists()] == []


@each_game
def test_every_thing_has_its_own_id_and_can_be_drawn_and_every_unlock_is_a_choice(game):
    new = standing(game)
    assert len(new.things) == sum(len(section.things) for section in new.sections)
    for section in new.sections:
        thing = section.things[0]
        assert thing.paint(50, 70).paint(1).get_bounding_rect().width > 30
    assert {each.id for each in new.game.unlocks()} <= new.things.keys()
    assert not earned(new)


@each_game
def test_a_win_shows_what_it_found_and_opens_the_next_difficulty_and_no_more(game):
    player = at_results(game)
    progress = player.vault.progress(game)
    things = standing(game).things
    assert set(progress.stamped) <= set(progress.met) <= things.keys()
    assert len(progress.stamped) > 5
    assert player.has(f"Discovered {len(progress.met)}: {len(progress.met)} of {len(things)} met")
    assert "open:difficulty:2" in progress.entry(player.run.id).news
    assert "Next unlock: " in player.text
    assert player.reload().text == player.text
    player.tap("Home")
    open_set_up(player, game).tap("difficulty:2")
    mode = {"jester": "Revels", "leaf-crown": "Succession", "clash": "Gauntlet"}[game]
    assert player.find("difficulty:3").description == f"Locked. Win the {mode} at difficulty 2."
    player.tap("difficulty:3", "Start")
    assert player.run.options.difficulty == 2


@each_game
def test_a_newcomer_finds_every_unlock_shut_until_the_setting_opens_them(game):
    player = open_set_up(Player(speed=0), game)
    locks = [id for id, _ in standing(game).locks().reasons if player.has(id)]
    assert len(locks) >= {"jester": 14, "leaf-crown": 7, "clash": 10}[game]
    assert all(player.find(id).disabled for id in locks)
    player.tap("Close", "Settings", "Unlock everything", "Close", "New Game")
    assert not any(player.find(id).disabled for id in locks)


def test_a_link_plays_what_is_locked():
    sent = Run(jester.RULES, replace(DEEP["jester"], costume="rags", difficulty=8), "LOCKED")
    player = Player(fragment=link_to(sent).removeprefix("#"), flags=("guide:jester:revels",))
    player.go(routes.Challenge(sent))
    player.rest()
    assert (player.run.options, player.run.state) == (sent.options, sent.state)


def test_the_same_finds_are_news_only_once_and_what_is_nearest_is_still_shown():
    player = at_results("leaf-crown", at_results("leaf-crown", **LOSS), **LOSS)
    assert "Discovered" not in player.text
    assert "Next unlock: Difficulty 2" in player.text


def test_a_first_wins_many_prizes_are_named_and_its_other_finds_are_a_tap_away():
    player = at_results("jester")
    assert "Honours: Head Still On" in player.text
    assert "Widow’s Weeds" in player.text.replace("'", "’")
    player.tap("more-found")
    assert player.dialog == "Collection"


def test_practice_and_other_peoples_runs_earn_nothing():
    theirs = played(Player().vault, "leaf-crown")
    player = Player(speed=0)
    player.send(Opened(export_run(theirs).encode()))
    player.vault.debug = True
    played(player.vault, "leaf-crown")
    player.vault.debug = False
    player.go(routes.Collection("leaf-crown"))
    player.rest()
    assert len(player.vault.recent("leaf-crown")) == 2
    assert player.vault.progress("leaf-crown") == Progress("leaf-crown")


def test_runs_whose_results_were_never_seen_are_studied_when_the_collection_opens():
    player = Player(speed=0)
    run = played(player.vault, "leaf-crown")
    player.go(routes.Collection("leaf-crown"))
    player.rest()
    royals = run.options.ruleset.royals
    met = royals[run.state.royals[0]]
    unmet = next(each for place, each in enumerate(royals) if place not in run.state.royals)
    assert player.find(f"royal:{met.id}").description.endswith("It has been part of a win.")
    assert player.find(f"royal:{unmet.id}").name == "Not yet met"
    assert unmet.name not in player.text
    player.tap(f"royal:{met.id}")
    assert (player.dialog, met.rule in player.text) == (met.name, True)


def test_version_1_records_and_their_recent_runs_earn_what_they_deserve():
    player = Player(storage=Shelf(json.loads((FROZEN / "1" / "storage.txt").read_text())), speed=0)
    for game in GAMES:
        player.go(routes.Records(game))
        player.rest()
        assert len(player.vault.progress(game).history) == len(player.vault.recent(game)) > 0
    assert "honour:crowned" in player.vault.progress("leaf-crown").earned
    assert len([id for id in player.vault.progress("jester").met if id.startswith("jester:")]) >= 5


@pytest.mark.parametrize(
    ("game", "won", "prizes"),
    [
        ("leaf-crown", ["usurper"], {"honour:crowned", "honour:usurper"}),
        ("leaf-crown", ["succession-2"], {"honour:crowned", "open:difficulty:2", "open:difficulty:3"}),
        ("leaf-crown", ["daily"], {"honour:crowned"}),
        ("clash", ["health/master"], {"honour:first_blood", "honour:giant_killer", "open:house:pirate"}),
        ("clash", ["health/master/custom"], {"honour:first_blood", "open:house:pirate"}),
        (
            "clash",
            ["health/easy", "collection/easy", "sudden_death/easy"],
            {"honour:first_blood", "honour:all_rounder", "open:house:pirate"},
        ),
    ],
)
def test_totals_earn_without_their_replays(game, won, prizes):
    assert earned(standing(game, *won)) == prizes


def test_a_classic_jester_win_opens_a_costume_and_three_challenges_but_no_difficulty():
    prizes = earned(standing("jester", "favourite"))
    assert {"honour:kings_favourite", "open:costume:widows_weeds"} <= prizes
    assert sum(key.startswith("open:challenge") for key in prizes) == 3
    assert not [key for key in prizes if "difficulty" in key]


def test_the_nearest_are_an_unlock_and_then_whatever_is_furthest_along():
    figures = ("money", 45), ("double_acts", 1), ("whims_kept", 1)
    assert [each.key for each in standing("jester", figures=figures).nearest(2)] == [
        "open:costume:cloth_of_gold",
        "honour:ensemble",
    ]


@each_game
def test_a_study_yields_at_every_move_and_gives_up_on_a_bad_link(game):
    run = played(Player().vault, game, **LOSS)
    link = link_to(run)
    assert len(list(study(link, False))) == len(run.actions)
    assert finish(study(link[:40], False)) == finish(study("", True)) == Notes([], {})


@each_game
def test_records_show_the_runs_the_wins_and_the_favourites(game):
    player = seasoned(game, "Records")
    declared, history = progress_of(game), player.vault.progress(game).history
    assert player.find(tile_of(game).title).pressed, "it opens on the game last played"
    assert (
        f"4 runs from 2027-01-15 to 2027-01-18, with 1 win. The top score is {history[-1].score:,}."
        in player.text
    )
    assert player.has("Difficulty 1: 1 win.")
    assert player.has(f"{declared.favourites_title}: last 4 runs")
    assert {"jester": "Motley: 1 win", "clash": "Dragon: 1 win"}.get(game, "Wins: 1 of 4") in player.text
    player.tap("watch:0")
    assert player.run.seed == player.vault.recent(game)[0].seed


def test_the_collection_can_be_walked_by_keys():
    player = Player(speed=0)
    player.go(routes.Collection("leaf-crown"))
    player.rest()
    while not (player.host.focus or "").startswith("royal:"):
        player.press("Tab")
    player.press("Enter")
    assert (player.dialog, player.has("Face one in the Succession.")) == ("Not yet met", True)
