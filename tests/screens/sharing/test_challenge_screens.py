import base64
import io

import pygame
import pytest

from game.host.protocol import DownloadError
from game.rules import rules_of
from game.runs import link_to
from game.runs.boasts import boast_of
from game.runs.seeds import day_of
from game.screens import routes
from tests.advice import bot_move
from tests.runs.fuzzing import FROZEN
from tests.runs.helpers import advance, imported, new_run
from tests.screens.player import Bench, Player
from tests.screens.sharing.scenes import accepted, answered, challenge, finished, moved_on, opening

LEAF_CROWN = rules_of("leaf-crown")


def sent_link(player):
    return player.host.sent[-1].splitlines()[-1]


def test_a_challenge_goes_out_and_comes_back():
    ann = Player("game=leaf-crown&seed=OPAL-7K3QX", speed=0)
    ann.tap("Hint", "Hint")
    moved_on(ann, bot="best")
    score = ann.run.outcome.score
    assert "Hints used" in ann.text
    ann.tap("Share")
    ann.type("name", "<b>{Ann}</b>")
    assert "#c=" not in repr(ann.host.nodes)
    ann.tap("send")
    assert ann.host.sent[-1].splitlines()[:-1] == [
        "Velvet Court: Leaf Crown, Classic",
        "🟨" + "🟩" * 11 + "👑",
        f"Won with {score:,} · 1 hint",
    ]

    bea = opening(sent_link(ann))
    assert "<b>{Ann}</b> challenges you" in bea.text
    assert f"Score to beat {score:,}" in bea.text
    assert [node.name for node in bea.host.nodes if node.role == "button"] == ["Play", "Home"]
    bea.press("Enter")
    assert bea.table.coach
    bea.tap("Skip Guide")
    assert bea.run.is_same_deal(ann.run)
    moved_on(bea)
    verdict = f"by {score - bea.run.outcome.score:,}."
    assert f"<b>{{Ann}}</b> beat you {verdict}" in bea.text
    bea = bea.reload()
    bea.tap("Send It Back")
    bea.type("name", "Bea")
    bea.tap("send")
    assert "Ann" not in bea.host.sent[-1]

    ann.go(routes.Read(bea.host.sent[-1]))
    ann.rest()
    assert f"You beat Bea {verdict}" in ann.text
    assert "Bea played it too" in ann.text
    ann.tap("Send It Back", "send")
    assert imported(sent_link(ann)).challenge.rival == imported(ann.host.sent[0]).challenge.rival


@pytest.mark.parametrize(("score", "title"), [(1, "Rival Beaten"), (10**9, "Defeat")])
def test_a_lost_run_that_wins_the_race_is_not_headed_defeat(score, title):
    player = opening(challenge("jester", score=score))
    player.tap("Play", "Skip Guide")
    moved_on(player)
    assert (player.run.outcome.result, player.director.top.title) == ("lost", title)


@pytest.mark.parametrize(("bots", "who"), [(("best", "random"), "them"), (("random", "best"), "you")])
def test_a_stage_that_one_player_passed_says_whose_score_it_is(bots, who):
    ann = Player("game=jester&seed=OPAL", speed=0)
    moved_on(ann, bot=bots[0])
    ann.tap("Share", "send")
    bea = opening(sent_link(ann))
    bea.tap("Play", "Skip Guide")
    moved_on(bea, bot=bots[1])
    assert f"Only {who}: " in bea.text


def test_a_reload_loses_nothing_at_the_poster_the_guide_or_the_table():
    player = opening(challenge()).reload()
    player.tap("Play")
    player = player.reload()
    assert "Ann challenges you" in player.text
    player.tap("Continue", "Skip Guide")
    state = moved_on(player, 12).run.state
    player.tap("Menu", "Home", "Continue the Leaf Crown Challenge")
    player = player.reload()
    assert player.run.state == state
    assert "behind Ann" in player.text
    player.go(routes.Read(challenge()))
    player.rest()
    player.tap("Continue")
    assert player.run.state == state


def test_a_link_whose_games_fail_to_download_stays_in_the_address(monkeypatch):
    def fail(host, game):
        raise DownloadError(game)

    with monkeypatch.context() as patch:
        patch.setattr(Bench, "fetch_pack", fail)
        player = opening(challenge())
    assert "could not be downloaded" in player.text
    assert player.has("Reload the page to try again.")
    assert "Ann challenges you" in player.reload().text


def test_a_challenge_on_the_seed_of_ones_own_run_leaves_that_run_alone():
    player = moved_on(Player("game=leaf-crown&seed=OPAL-7K3QX", speed=0), 3)
    own_address = player.host.shown
    player.go(routes.Read(challenge()))
    player.rest()
    player.tap("Play", "Skip Guide")
    assert player.reload().run.is_challenge
    player.host.shown = own_address
    assert len(player.reload().run.actions) == 3
    assert not player.vault.asides("leaf-crown")


def test_a_games_plain_address_never_opens_a_challenge():
    storage = accepted().host.storage
    assert Player("game=leaf-crown", storage=storage).run.rival is None


def test_the_race_is_called_after_each_stage():
    player = accepted()
    assert f"To beat {finished().outcome.score:,}" in player.text
    while not LEAF_CROWN.stages(player.run.state):
        player.table.act(bot_move(player.run))
        player.rest()
    assert "Level with Ann" in player.text
    assert any(said.count("you are level with Ann.") for said in player.host.spoken)


def played_daily(day=None):
    player = Player(speed=0)
    player.go(routes.PlayDaily("leaf-crown", day))
    player.rest()
    player.tap("Skip Guide")
    return player


def shared_daily(day=None):
    player = moved_on(played_daily(day), bot="best")
    player.tap("Share", "send")
    return player


def test_a_shared_daily_is_the_friends_own_try_and_another_days_does_not_displace_it():
    sender = shared_daily()
    heading, _, line, link = sender.host.sent[-1].splitlines()
    assert heading.startswith("Velvet Court: Leaf Crown, Daily No. ")
    assert line == f"Won with {sender.run.par:,} · Par {sender.run.par:,}, gold · No hints"

    friend = moved_on(played_daily(), 2)
    friend.go(routes.Read(link))
    friend.rest()
    friend.tap("Play")
    daily = friend.run
    assert (len(daily.actions), daily.practice, daily.rival.score) == (2, False, sender.run.par)

    friend.go(routes.Read(sent_link(shared_daily(day_of(daily.seed) - 1))))
    friend.rest()
    friend.tap("Play")
    assert friend.run.is_challenge
    assert friend.run.practice
    assert friend.vault.saved_daily("leaf-crown").label.id == daily.id


@pytest.mark.parametrize("path", sorted(FROZEN.glob("1/link-*")), ids=lambda path: path.stem)
def test_a_released_replay_link_greets_and_claims_no_count_of_hints(path):
    player = opening(path.read_text().strip())
    assert "A friend sent you a replay" in player.text
    assert "Move 0" not in player.text
    assert "hint" not in player.text
    player.tap("Watch", wait=False)
    player.wait(1)
    assert player.run.actions
    assert "sent you" not in player.text


def test_ones_own_replay_does_not_greet_and_a_friends_keeps_their_name():
    player = answered()
    link = player.vault.recent("leaf-crown")[0].link
    player.change(name="Bea")
    for content, name in ((link, "Bea"), (link_to(finished(), name="Ann"), "Ann")):
        player.go(routes.Read(content))
        player.rest()
        assert ("sent you a replay" in player.text) == (name == "Ann")
        player.tap("Share", "send")
        rival = imported(sent_link(player)).challenge.rival
        assert (rival.name, rival.practice) == (name, False)


def test_the_picture_is_a_png_and_a_download_is_not_called_saved():
    player = answered("Send It Back", "Picture", "Share Picture")
    png = base64.b64decode(player.host.files["velvet-court-leaf-crown.png"])
    picture = pygame.image.load(io.BytesIO(png))
    assert picture.size == (1080, 1350)
    assert picture.get_at((540, 18)) == pygame.Color("#E3B95A")  # its gilt edge
    assert "Your browser was asked to download the picture." in player.host.spoken[-1]


def test_a_links_letters_are_shown_only_when_the_clipboard_is_blocked():
    player = answered("Send It Back", "More", "Copy Link")
    assert imported(player.host.sent[-1]).replay.state == player.run.state
    assert not player.has("Replay link")
    player.host.sharing = "blocked"
    player.tap("Copy Link")
    assert player.has("Replay link")


def test_a_damaged_challenge_leaves_home_and_says_why():
    player = opening(challenge()[:-5])
    assert "This link is cut short" in player.text
    assert player.has("Settings")


def test_an_unfinished_practice_run_says_so():
    run = advance(new_run(), 1)
    run.made_practice = True
    _, row, line = boast_of(run).text().splitlines()
    assert row.endswith("⏳")
    assert line == f"So far, {LEAF_CROWN.score(run.state):,} · No hints · Practice"
