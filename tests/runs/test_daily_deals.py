"""Which deal each day has."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from game.rules import Outcome, rules_of
from game.rules.registry import GAMES
from game.runs import Run, date_of, finish, par, schedule
from game.runs.boasts import boast_of
from game.runs.diary import Mark
from game.runs.medals import mark_for, silver_score
from game.runs.schedule import FIRST_DAY, SEASONS, day_name, twist_of
from game.runs.seeds import LAST_DAY, candidate_seed, day_of, is_short_daily
from tests.runs import daily_golden as golden
from tests.runs.dailies import proof_of

each_game = pytest.mark.parametrize("game", GAMES)


def assert_pinned_and_winnable(game, day):
    assert golden.deal_line(game, day) == golden.pinned()[game]["deals"][date_of(day)], "see docs/daily.md"
    proof = proof_of(game, day)
    run = Run(rules_of(game), proof.options, proof.seed)
    for action in proof.actions:
        run.act(action)
    assert (run.outcome.result, run.outcome.score, run.daily) == ("won", proof.par, date_of(day))


@each_game
@pytest.mark.parametrize("day", golden.YEARLY[::4], ids=date_of)
def test_days_across_ten_years_deal_as_they_always_did_and_can_be_won(game, day):
    assert_pinned_and_winnable(game, day)


@pytest.mark.soak
@each_game
def test_every_pinned_day_deals_as_it_always_did(game):
    for day in golden.pinned_days(game):
        assert_pinned_and_winnable(game, day)


@each_game
def test_no_bot_has_changed_unnoticed(game):
    advice = "past days may have changed with it: run python -m tests.runs.daily_golden"
    assert golden.bot_digest(game) == golden.pinned()[game]["bots"], advice


@each_game
def test_the_twists_come_in_turn_and_never_twice_running(game):
    twists = [twist_of(game, day).id for day in golden.TEN_YEARS]
    counts = Counter(twists).values()
    assert (len(counts) >= 8, max(counts) - min(counts) <= 2) == (True, True)
    assert all(one != other for one, other in pairwise(twists))
    assert golden.twists_digest(game) == golden.pinned()[game]["twists"], "see docs/daily.md"


@each_game
def test_the_schedule_names_twists_as_their_game_does(game):
    rules = rules_of(game)
    for season in SEASONS[game]:
        assert season.twists == {id: rules.short_deals()[id].name for id in season.twists}
        assert season.bot in rules.bots()


def test_a_new_season_leaves_earlier_days_alone(monkeypatch):
    days = range(FIRST_DAY, FIRST_DAY + 60)
    before = [twist_of("jester", day).id for day in days]
    first = SEASONS["jester"][0]
    later = first._replace(since=days[30], twists={"a": "A", "b": "B", "c": "C"})
    monkeypatch.setitem(schedule.SEASONS, "jester", (first, later))
    after = [twist_of("jester", day).id for day in days]
    assert (after[:30], set(after[30:])) == (before[:30], set("abc"))


@each_game
def test_a_later_release_may_replace_the_best_bot_and_keep_its_past_days(game, monkeypatch):
    """By the steps in docs/daily.md. The new "best" is the random bot, so that any use of it would show."""
    rules, day = rules_of(game), golden.YEARLY[0]
    bots = {**rules.bots(), "best-1": rules.bots()["best"], "best": rules.bots()["random"]}
    monkeypatch.setattr(par, "rules_of", lambda _: replace(rules, bots=lambda: bots))
    monkeypatch.setitem(SEASONS, game, (SEASONS[game][0]._replace(bot="best-1"),))
    line = golden.line_of(game, day, finish(par.trials(game, day)))
    assert line == golden.pinned()[game]["deals"][date_of(day)]


def test_a_daily_duel_has_a_stage_for_each_quarter_of_the_way():
    proof = proof_of("clash", golden.YEARLY[0])
    run, seen = Run(proof.rules, proof.options, proof.seed), [()]
    for action in proof.actions:
        run.act(action)
        stages = run.rules.stages(run.state)
        assert stages[: len(seen[-1])] == seen[-1], "a stage that has been passed stands"
        seen.append(stages)
    assert len(set(seen)) > 2
    assert [stage.score for stage in stages] == sorted(stage.score for stage in stages)
    assert (boast_of(run).text().splitlines()[1], stages[-1].score) == ("🟩🟩🟩🟩👑", proof.par)


@pytest.mark.parametrize(
    ("scores", "chosen"),
    [
        ([900_000, 100, 120], 3),  # a fluke
        ([0, 3, 0, 100, 120], 4),  # a narrow escape
        ([0] * 7 + [500, 100, 300], 9),  # two wins are enough by now, and the lower is par
        ([0] * 20 + [70], 21),
    ],
)
def test_par_is_a_middling_win(monkeypatch, scores, chosen):
    """Here each candidate ends at once with its given score, and 0 is a loss."""

    def outcome(seed):
        score = scores[int(seed.rpartition("-")[2]) - 1]
        return Outcome("won" if score else "lost", "", score)

    rules = replace(rules_of("leaf-crown"), start=lambda _, seed: (seed, ()), outcome=outcome)
    monkeypatch.setattr(par, "rules_of", lambda _: rules)
    monkeypatch.setitem(SEASONS, "leaf-crown", (SEASONS["leaf-crown"][0]._replace(wins=3),))
    deal = finish(par.find_deal("leaf-crown", FIRST_DAY))
    assert (deal.seed, deal.par) == (f"DAY-2026-01-01-{chosen}", scores[chosen - 1])


@each_game
def test_medals_are_set_against_par_and_need_a_win(game):
    silver = silver_score(game, FIRST_DAY, 1001)
    assert 500 < silver < 1001
    marks = [
        mark_for(game, FIRST_DAY, 1001, Outcome("won", "", score))
        for score in (silver - 1, silver, 1000, 1001)
    ]
    assert marks == [Mark.BRONZE, Mark.SILVER, Mark.SILVER, Mark.GOLD]
    assert mark_for(game, FIRST_DAY, 1001, Outcome("lost", "", 5000)) is Mark.PLAYED


def test_days_have_numbers_and_seeds_that_name_them():
    assert [day_name(FIRST_DAY + step) for step in (-1, 0, 358)] == ["2025-12-31", "No. 1", "No. 359"]
    for day in (0, FIRST_DAY, 21_243, LAST_DAY):
        assert (day_of(candidate_seed(day, 12)), is_short_daily(candidate_seed(day, 1))) == (day, True)
    for seed in (
        "DAY-2026-02-30-1",
        "DAY-2026-12-25",
        "DAY-2026-12-25-0",
        "DAY-2026-12-25-01",
        "DAILY-2026-12-25",
    ):
        assert not is_short_daily(seed)
