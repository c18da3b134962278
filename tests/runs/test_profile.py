from dataclasses import replace

from game.rules import Rng
from game.rules.leaf_crown import Mode, Options
from game.rules.registry import GAMES
from game.runs.diary import Diary, Mark
from game.runs.documents import entry_document, read_stored
from game.runs.ids import join_ids, make_id
from game.runs.old_totals import OldRun, OldTally, OldTotals, count_old_runs
from game.runs.profile import Profile
from game.runs.records import DailyResult, Records, Streak, Tally
from tests.runs.helpers import LEAF_CROWN, FakeStorage, advance, imported

GAME = "leaf-crown"


def old_totals(runs, best=9):
    """Version 1's totals after these lost runs, given as (time, seed), of which it lists the last 20."""
    listed = tuple(OldRun(when, str(seed), make_id(seed), "a", False) for when, seed in runs[-20:])
    return OldTotals((OldTally("a", best, len(runs), 0),), listed)


def any_profile(rng):
    """Made from so few values that two profiles often disagree about the same thing."""

    def some(values):
        return tuple(value for value in values if rng.one_in(2))

    def ids():
        return join_ids(map(make_id, some(range(5))))

    def records(game):
        return Records(
            game,
            tallies=tuple(Tally(each, rng.choice("AB"), rng.below(4), ids(), ids()) for each in some("ab")),
            banked=ids(),
            ended=ids(),
            old_totals=tuple(old_totals(some(ONE[:3])) for _ in some("ab")),
            latest_streak=Streak(rng.below(3), rng.below(3)),
            longest_streak=3 + rng.below(3),
            days=some(range(4)),
            days_begun=some(range(4)),
            latest_daily=DailyResult(rng.below(3), rng.below(3), rng.choice("xy")),
            diary=Diary(Diary.of(rng.below(3) * 20, rng.choice(list(Mark))).months, some(range(2))),
        )

    return Profile().merged(Profile(tuple(map(records, some(GAMES)))))


def test_merging_is_commutative_associative_and_idempotent():
    rng = Rng(0)
    for _ in range(200):
        a, b, c = (any_profile(rng) for _ in range(3))
        both = a.merged(b)
        assert both == b.merged(a)
        assert both.merged(c) == a.merged(b.merged(c))
        assert a.merged(a) == a
        assert both.merged(b) == both
        assert read_stored(Profile, entry_document(both)) == both


def test_two_devices_add_up_and_an_export_counts_once():
    vaults = [FakeStorage(first_entropy).vault() for first_entropy in (1, 1000)]
    for vault, runs in zip(vaults, (25, 22), strict=True):
        for _ in range(runs):
            vault.save(advance(vault.start(LEAF_CROWN, Options(Mode.USURPER))))
    best = max(vault.records(GAME).best() for vault in vaults)
    exports = [imported(vault.export()) for vault in vaults]
    for vault in vaults:
        for export in exports * 2:
            vault.take(export)
        assert (vault.records(GAME).played, vault.records(GAME).best()) == (47, best)
    assert vaults[0].records(GAME) == vaults[1].records(GAME)


def test_ten_years_of_ten_runs_a_day_take_under_half_a_megabyte():
    days = tuple(range(20_000, 23_653))

    def records(game, runs_a_day):
        ids = join_ids(make_id(game, number) for number in range(runs_a_day * len(days)))
        return Records(game, (Tally("a", "A", 10**9, ids),), days=days)

    text = entry_document(Profile(tuple(map(records, GAMES, (3, 4, 3)))))
    assert len(text) < 500_000
    assert sum(records.played for records in read_stored(Profile, text).records) == 10 * len(days)


def played(*all_totals):
    assert count_old_runs(all_totals) == count_old_runs(all_totals[::-1])
    return count_old_runs(all_totals).total()


ONE = [(10 * number, f"one {number}") for number in range(100)]
OTHER = [(10 * number + 5, f"other {number}") for number in range(100)]


def test_one_devices_old_totals_are_never_added_to_each_other():
    for earlier in range(0, 100, 3):
        assert played(old_totals(ONE[:earlier]), old_totals(ONE[:50]), old_totals(ONE)) == 100
    assert played(old_totals(ONE), replace(old_totals(ONE), listed=())) == 100


def test_old_totals_are_added_when_they_cannot_be_one_devices():
    assert played(old_totals(ONE[:25]), old_totals(OTHER[:22])) == 47
    assert played(old_totals(ONE), old_totals(OTHER[-22:])) == 122
    assert played(old_totals(ONE), old_totals(OTHER[:22], best=10)) == 122
    assert played(old_totals(ONE[:28]), old_totals(ONE[:25] + OTHER[25:27])) == 30


def test_old_totals_that_may_be_one_devices_claim_only_what_is_sure():
    assert played(old_totals(ONE), old_totals(OTHER[:22])) == 100
