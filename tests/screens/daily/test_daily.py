import pytest

from game.host.signals import Happened
from game.rules.registry import GAMES
from game.runs import Rival, date_of
from game.runs.diary import Mark
from game.runs.par import short_deal
from game.runs.seeds import candidate_seed
from game.screens import routes
from game.screens.daily.dates import Month, date_in_words
from game.screens.game import tile_of
from tests.runs.dailies import deal_of
from tests.runs.helpers import DAY, LEAF_CROWN, advance
from tests.screens.daily.scenes import at, card, finished, regular, results
from tests.screens.player import NOW, Player
from tests.screens.review.scenes import study_of

GAME = "leaf-crown"
TODAY = NOW // DAY


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_sees_the_card_is_taught_and_then_plays_the_deal(game):
    player, deal, twist = Player(speed=0), deal_of(game, TODAY), short_deal(game, TODAY)
    player.vault.deals.add(deal)
    player.tap(f"Daily Deal {tile_of(game).title}")
    assert player.dialog == "Daily No. 380"
    assert all(map(player.has, (twist.name, twist.text, "Bronze: Any win", f"Gold · Par: {deal.par:,}")))
    player.press("Enter")
    assert player.table.coach
    player.tap("Skip Guide")
    run = player.run
    assert (run.seed, run.options, run.par, run.practice) == (deal.seed, twist.options, deal.par, False)


def test_results_lead_on_to_the_days_other_deals_and_back():
    player = results()
    assert not player.has("Daily Deal Leaf Crown")
    assert "best" not in player.text, "another day's score is no measure of this one"
    player.tap("Daily Deal Jester")
    assert player.has("Gold · Par: " + f"{player.vault.deals.get('jester', player.vault.today()).par:,}")
    player.tap("Close")
    assert player.has("Gold Medal")


def test_play_may_be_pressed_before_par_is_known():
    player = Player(speed=0).daily(GAME)
    player.go(routes.Home())
    player.go(routes.Daily(GAME, TODAY - 1))
    player.director.top.actions()[-1].on_tap()  # before a frame can pass
    assert player.table is None
    player.rest()
    assert (player.run.seed, player.run.practice) == (deal_of(GAME, TODAY - 1).seed, False)


def test_home_finds_the_deals_in_its_spare_time_and_not_before():
    player = Player()
    assert not player.vault.deals.get(GAME, TODAY)
    player.send(Happened("packs_fetched"))
    for _ in range(5000):
        if player.vault.deals.get(GAME, TODAY):
            break
        player.wait(0.1, 0.1)
    assert (player.vault.deals.get(GAME, TODAY), player.host.busy) == (deal_of(GAME, TODAY), False)


def test_results_award_the_medal_and_a_second_go_is_practice():
    player = results(player=Player(speed=0))
    assert all(map(player.has, ("Gold Medal", "Exactly par.", "Daily streak: 1 day")))
    player.tap("Home", "Daily Deal Leaf Crown")
    assert player.has("You won gold. Another go is practice.")
    player.tap("Practise")
    assert finished(player).has("This would have won gold.")
    assert not player.has("Gold Medal")


def test_a_played_days_card_gives_the_score_that_counted_and_leads_to_its_review():
    player = results(player=Player(speed=0))
    score, moves = player.run.outcome.score, list(player.run.actions)
    player.tap("Home", "Daily Deal Leaf Crown")
    assert player.has(f"You scored {score:,}.")
    player.tap("Share", "send")
    assert f"{score:,}" in player.host.sent[-1]
    player = player.reload()
    player.tap("Daily Deal Leaf Crown", "Review")
    assert list(study_of(player).run.actions) == moves


def test_the_calendar_shows_medals_and_opens_a_past_day_which_mends_nothing():
    player = results(player=Player(speed=0))
    player.tap("Home", "Calendar")
    assert player.has("Friday 15 January 2027, today. Leaf Crown: Gold. Streak kept")
    assert (player.has(f"day:{TODAY + 1}"), player.find("Next month").disabled) == (False, True)
    player.tap("Thursday 14 January 2027", "deal:leaf-crown")
    assert player.has("A past day can win a medal, but cannot mend a streak.")
    player.tap("play-daily")
    assert finished(player).has("A past day leaves your streak as it was.")
    player.tap("Home", "Calendar")
    assert all(map(player.has, ("Thursday 14 January 2027. Leaf Crown: Gold", "Daily streak: 1 day")))
    player.tap("Previous year", "Previous month")
    assert player.has("January 2026")


def test_escape_steps_back_from_a_card_to_its_day_and_then_the_month():
    player = at(Player(), routes.Calendar())
    player.vault.deals.add(deal_of(GAME, TODAY))
    player.tap(f"day:{TODAY}", "deal:leaf-crown")
    player.press("Escape", "Escape")
    assert (player.dialog, player.host.focus) == ("Calendar", f"day:{TODAY}")


def test_an_open_card_counts_down_and_knows_when_its_day_is_past():
    player = card(player=regular(3))
    assert "New deals in 16 h 0 min" in player.text
    player.host.date += 61
    player.rest()
    assert "New deals in 15 h 59 min" in player.text
    player.host.date += DAY
    player.rest()
    assert player.has("A past day can win a medal, but cannot mend a streak.")


def test_a_dailys_address_leads_a_stranger_to_its_card_and_its_player_to_the_table():
    deal = deal_of(GAME, TODAY)
    assert Player(f"game={GAME}&seed={deal.seed.lower()}").dialog == "Daily No. 380"
    player = Player(speed=0).daily(GAME)
    advance(player.run, 2, player.vault)
    assert player.reload().run.state == player.run.state


def test_a_rival_joins_the_try_under_way_but_a_false_seed_is_practice():
    player, rival = Player(speed=0).daily(GAME), Rival((), 5, own_slot=True)
    mine = advance(player.run, 2, player.vault)
    at(player, routes.PlayDaily(GAME, TODAY, rival, candidate_seed(TODAY, 77)))
    assert (player.run.practice, player.run.par) == (True, 0)
    at(player, routes.PlayDaily(GAME, TODAY, rival, mine.seed))
    assert (player.run.state, player.run.practice, player.run.rival.score) == (mine.state, False, 5)
    assert player.vault.records(GAME).diary.mark(TODAY) is Mark.BEGUN


def test_an_old_daily_under_way_is_finished_before_the_new_one_is_offered():
    player = Player(speed=0)
    old = advance(player.vault.daily(LEAF_CROWN), 2, player.vault)
    player.tap("Daily Deal Leaf Crown")
    assert player.run.state == old.state
    assert finished(player).has("Daily streak: 1 day")
    player.tap("Home", "Daily Deal Leaf Crown")
    assert player.has("Your first try counts.")


def test_months_follow_each_other_for_ten_years():
    month = Month.of(TODAY)
    for _ in range(120):
        following = month.later(1)
        assert (date_of(month.first)[-2:], 28 <= len(month.days) <= 31) == ("01", True)
        assert (following.later(-1), month.later(12).later(-12)) == (month, month)
        month = following
    assert date_in_words(month.first) == "Thursday 1 January 2037"
