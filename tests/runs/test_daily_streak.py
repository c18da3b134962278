"""What a day's deal counts for: its medal, and the streak."""

import json

import pytest

from game.rules import Rng, rules_of
from game.runs import Vault, export_run
from game.runs.diary import Diary, Mark
from game.runs.documents import to_json
from game.runs.par import Deal
from game.runs.seeds import candidate_seed
from game.runs.version1 import no_records
from tests.runs.dailies import deal_of, dealt, proof_of, won
from tests.runs.helpers import DAY, LEAF_CROWN, NOON, FakeStorage, advance, imported, refusal, same

GAME = "leaf-crown"
TODAY = NOON // DAY
HOUR = 3600


def vault_in(storage, hours):
    return Vault(storage, lambda: storage.now, lambda: next(storage.entropy), lambda _: hours * HOUR)


def mark(vault, day=TODAY):
    return vault.records(GAME).diary.mark(day)


def lose(vault, game=GAME):
    """Today's deal, without the wait for its par."""
    deal = Deal(game, vault.today(), candidate_seed(vault.today(), 1), 10**9)
    run = advance(vault.daily(rules_of(game), deal))
    vault.save(run)
    return run


def kept_in_version_1(storage, game, *days):
    records = no_records(game) | {"days": list(days), "day_tried": days[-1]}
    storage.texts[f"records/{game}"] = to_json({"format": "velvet-court", "version": 1, "records": [records]})


def test_matching_par_wins_gold_and_starts_a_streak(storage, vault):
    run = advance(dealt(vault), 2, vault, bot="best")
    assert (mark(vault), vault.dailies().deals[GAME].in_progress) == (
        Mark.BEGUN,
        LEAF_CROWN.summary(run.state),
    )
    later = storage.vault()
    resumed = dealt(later)
    assert same(run, resumed)
    won(later, resumed)
    today = storage.vault().dailies()
    assert (today.deals[GAME].mark, today.streak, today.kept, today.name) == (Mark.GOLD, 1, True, "No. 359")


def test_only_the_first_try_wins_a_medal(vault):
    assert advance(dealt(vault), vault=vault).outcome.result == "lost"
    again = won(vault, dealt(vault))
    assert (again.practice, again.par, mark(vault)) == (True, deal_of(GAME, TODAY).par, Mark.PLAYED)


def test_throwing_a_try_away_does_not_bring_a_new_one(vault):
    run = advance(dealt(vault), 1, vault)
    vault.restart(run)
    vault.discard(vault.asides(GAME)[0])
    assert dealt(vault).practice


def test_another_candidate_or_other_options_are_practice_and_leave_the_try(vault):
    proof = proof_of(GAME, TODAY)
    vault.deals.add(deal_of(GAME, TODAY))
    for options, seed in ((proof.options, candidate_seed(TODAY, 77)), (None, proof.seed)):
        run = advance(vault.start(LEAF_CROWN, options, seed), vault=vault)
        assert (run.practice, run.par) == (True, 0)
    assert (mark(vault), vault.dailies().streak, dealt(vault).practice) == (Mark.NONE, 0, False)


def test_a_daily_leaves_the_options_last_chosen_alone(vault):
    dealt(vault)
    assert vault.last_options(LEAF_CROWN) == LEAF_CROWN.options_type()


def test_any_game_keeps_the_streak_and_a_missed_day_ends_it(storage, vault):
    for game in ("jester", GAME, "clash"):
        lose(vault, game)
        storage.now += DAY
    assert (vault.dailies().streak, vault.dailies().kept) == (3, False)
    storage.now += DAY
    assert (vault.dailies().streak, vault.dailies().longest_streak) == (0, 3)


def test_a_past_day_wins_its_medal_but_never_mends_the_streak(storage, vault):
    for storage.now in (NOON - DAY, NOON + DAY):
        lose(vault)
    won(vault, dealt(vault, TODAY), TODAY)
    assert (mark(vault), vault.dailies().streak) == (Mark.GOLD, 1)


@pytest.mark.parametrize(("days_late", "is_kept"), [(1, True), (2, False)])
def test_a_deal_begun_on_its_day_may_end_on_the_next(storage, vault, days_late, is_kept):
    run = dealt(vault)
    storage.now += days_late * DAY
    won(vault, run, TODAY)
    assert (mark(vault), TODAY in vault.records(GAME).days) == (Mark.GOLD, is_kept)


@pytest.mark.parametrize(("hours_before", "counts"), [(20, True), (30, False)])
def test_tomorrows_deal_counts_once_it_is_tomorrow_somewhere(storage, vault, hours_before, counts):
    storage.now -= hours_before * HOUR
    won(vault, dealt(vault, TODAY), TODAY)
    storage.now = NOON
    assert (vault.dailies().kept, mark(vault).is_medal, dealt(vault).practice) == (counts,) * 3


@pytest.mark.parametrize("hours", [-11, -8, 0, 5, 14])
def test_the_deals_turn_at_the_players_own_midnight(storage, hours):
    vault = vault_in(storage, hours)
    storage.now = (TODAY + 1) * DAY - hours * HOUR - 1
    assert (lose(vault).daily, vault.dailies().turns_at) == ("2026-12-25", storage.now + 1)
    storage.now += 1
    assert (vault.dailies().streak, vault.dailies().kept) == (1, False)
    assert (lose(vault).daily, vault.dailies().streak) == ("2026-12-26", 2)


def test_flying_west_into_yesterday_keeps_the_streak(storage):
    for storage.now in (NOON - DAY, NOON):
        lose(vault_in(storage, 13))
    assert vault_in(storage, -10).dailies().streak == 2


@pytest.mark.parametrize("hours", [-10, -5, 0, 1, 9, 13])
@pytest.mark.parametrize("hour_of_play", [0, 7, 12, 23])
def test_a_streak_from_version_1_carries_on_at_any_hour_in_any_zone(storage, hours, hour_of_play):
    now = storage.now = TODAY * DAY + (hour_of_play - hours) * HOUR
    kept_in_version_1(storage, "jester", *((now - back * DAY) // DAY for back in (5, 4, 3, 2, 1)))
    vault = vault_in(storage, hours)
    streaks = [vault.dailies().streak]
    for storage.now in (now, now + DAY):
        lose(vault)
        streaks.append(vault.dailies().streak)
    # In the west, version 1 has already booked yesterday evening's deal to today.
    assert streaks == ([5, 5, 6] if now // DAY > TODAY else [5, 6, 7])
    assert vault_in(storage, -10).dailies().longest_streak == streaks[-1]


def test_a_streak_that_had_lapsed_stays_lapsed(storage):
    kept_in_version_1(storage, GAME, TODAY - 3, TODAY - 2)
    assert (vault_in(storage, 0).dailies().streak, vault_in(storage, -5).dailies().streak) == (0, 0)


def test_a_day_is_excused_only_once(storage):
    vault = vault_in(storage, 9)
    lose(vault)
    storage.now += 2 * DAY
    assert vault.dailies().streak == 0


def test_an_old_daily_in_progress_finishes_and_counts_beside_the_new(storage, vault):
    old = advance(vault.daily(LEAF_CROWN), 3, vault)
    assert (old.seed, old.options) == ("DAILY-2026-12-25", LEAF_CROWN.options_type())
    storage.now += DAY
    lose(vault)
    assert not advance(vault.bring_back(vault.asides(GAME)[0]), vault=vault).practice
    assert vault.dailies().streak == 2


def test_a_try_moves_to_another_device_with_its_par_and_medals_merge(storage, vault):
    other = FakeStorage().vault()
    run = other.take(imported(export_run(advance(dealt(vault), 2, vault, bot="best")))).run or other.find(
        LEAF_CROWN
    )
    won(other, run)
    storage.now += DAY
    lose(vault)
    vault.take(imported(other.export()))
    assert (mark(vault), mark(vault, TODAY + 1).is_medal, vault.dailies().streak) == (Mark.GOLD, False, 2)


def test_ten_years_of_marks_are_tiny_and_merge_to_the_higher_of_each_day():
    rng, days = Rng(1), range(TODAY, TODAY + 3653, 11)
    marks = [{day: rng.choice(list(Mark)) for day in days} for _ in "ab"]
    diaries = [Diary(), Diary()]
    for place, each in enumerate(marks):
        for day in rng.shuffled(each):
            diaries[place] = diaries[place].merged(Diary.of(day, each[day]))
    both = diaries[0].merged(diaries[1])
    best = [max(each[day] for each in marks) for day in days]
    assert ([both.mark(day) for day in days], both.count(Mark.GOLD)) == (best, best.count(Mark.GOLD))
    assert len(both.months) < 5000


def test_damaged_medals_are_refused_and_damaged_known_deals_are_found_again(storage, vault):
    lose(vault)
    export = json.loads(vault.export())
    export["profile"][0]["records"][0]["diary"]["months"] = "2026-12:g"
    assert "daily medals" in refusal(json.dumps(export))
    storage.texts[f"data/deals/{GAME}"] = "DAY-2026-12-25-1 lots\n\0\nDAY-2026-12-24-2 7"
    assert (vault.deals.get(GAME, TODAY), vault.deals.get(GAME, TODAY - 1).par) == (None, 7)
