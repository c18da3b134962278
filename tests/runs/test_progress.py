"""Progress merges like the rest of the profile, and a start reads no more after ten years than after one."""

import json
from dataclasses import replace
from functools import cache

import pytest

from game.rules import Rng
from game.rules.registry import GAMES
from game.runs.diary import Diary, Mark
from game.runs.digest import Digest
from game.runs.documents import entry_document, read_stored
from game.runs.ids import join_ids, make_id
from game.runs.profile import Profile
from game.runs.progress import MAX_HISTORY, Played, Progress, Wins
from game.runs.records import Records, Tally
from game.runs.seeds import date_of
from tests.runs.helpers import DAY, LEAF_CROWN, NOON, FakeStorage, advance, imported, refusal
from tests.screens.player import NOW, Player, Shelf

GAME = "leaf-crown"


def any_progress(rng):
    """Made from so few values that two often disagree, and with enough runs to overflow the history."""

    def some(values):
        return tuple(value for value in values if rng.one_in(2))

    history = tuple(
        Played(number + rng.below(30), make_id(number), rng.below(3), "won", some("ab"), some("cd"))
        for number in some(range(MAX_HISTORY * 3 // 2))
    )
    wins = tuple(Wins(each, join_ids(map(make_id, some(range(4))))) for each in some("ab"))
    figures = tuple((each, rng.below(4)) for each in some("abc"))
    return Profile().merged(
        Profile(progress=(Progress(GAME, some("abc"), some("abc"), some("abc"), figures, wins, history),))
    )


def test_merging_is_commutative_associative_and_idempotent():
    rng = Rng(0)
    for _ in range(40):
        a, b, c = (any_progress(rng) for _ in range(3))
        both = a.merged(b)
        assert both == b.merged(a) == both.merged(b)
        assert both.merged(c) == a.merged(b.merged(c))
        assert a.merged(a) == a
        assert read_stored(Profile, entry_document(both)) == both


def test_merging_keeps_all_that_either_side_found_and_the_latest_runs():
    def progress(met, most, runs):
        history = tuple(Played(number, make_id(number), 1, "won") for number in runs)
        wins = (Wins("house:x", join_ids(map(make_id, runs))),)
        return Progress(GAME, met=met, figures=(("blooms", most),), wins=wins, history=history)

    both = progress(("a",), 9, range(80)).merged(progress(("b",), 3, range(60, 130)))
    assert (both.met, both.figures, both.wins_with("house:x")) == (("a", "b"), (("blooms", 9),), 130)
    assert [played.when for played in both.history] == list(range(30, 130))
    assert not both.lacks(make_id(5), 5, 1)
    assert both.lacks(make_id(130), 130, 1)
    assert both.lacks(make_id(129), 129, 2), "an encore has bettered it"


def test_progress_moves_by_export_and_an_import_twice_changes_nothing():
    rng = Rng(1)
    here, there = FakeStorage(), FakeStorage()
    parts = [any_progress(rng).progress_of(GAME) for _ in range(2)]
    here.vault().add_progress(parts[0])
    there.vault().add_progress(parts[1])
    export = imported(there.vault().export())
    here.vault().take(export)
    stored = dict(here.texts)
    here.vault().take(export)
    assert here.texts == stored
    assert here.vault().progress(GAME) == parts[0].merged(parts[1])
    assert imported(here.texts[f"data/progress/{GAME}"]).profile.progress_of(GAME) == parts[0].merged(
        parts[1]
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "whist"}, "no game called"),
        ({"met": ["a\nb"]}, "control characters"),
        ({"wins": [{"choice": "a", "won": "!"}]}, "other than their ids"),
        (
            {"history": [{**vars(Played(0, "a" * 8, 0, "won")), "when": -1}]},
            "out of range",
        ),
    ],
)
def test_damaged_progress_is_refused_by_name(change, cause):
    data = json.loads(entry_document(Profile(progress=(Progress(GAME),))))
    data["profile"][0]["progress"][0] |= change
    assert cause in refusal(json.dumps(data))


@cache
def career(years):
    """Ten runs a day, three of them dailies and all of them won, with everything found."""
    days = range(NOW // DAY - 365 * years, NOW // DAY)
    months = sorted({date_of(day)[:7] for day in days})
    diary = Diary(" ".join(f"{month}:{'g' * 31}" for month in months))
    names = tuple(f"double_act:a_long_enough_name_{number}" for number in range(250))
    records, progress = [], []
    for game, own_runs in zip(GAMES, (2, 3, 2), strict=True):
        ids = [make_id(game, number) for number in range((own_runs + 1) * len(days))]
        tallies = tuple(Tally(f"mode-{n}", "A Name", 10**9, join_ids(ids[n::40])) for n in range(40))
        records.append(Records(game, tallies, days=tuple(days), diary=diary))
        history = tuple(
            Played(NOW - n, ids[n], 10**9, "won", names[:6], names[n::100]) for n in range(MAX_HISTORY)
        )
        wins = (Wins("costume:motley", join_ids(ids[len(days) :])),)
        progress.append(Progress(game, names, names, names[:40], wins=wins, history=history))
    vault = (storage := FakeStorage()).vault()
    vault.take(imported(entry_document(Profile(tuple(records), progress=tuple(progress)))))
    return storage.texts


def test_ten_years_of_daily_play_take_under_a_megabyte():
    assert 500_000 < sum(map(len, career(10).values())) < 900_000


class Watched(Shelf):
    def read(self, key):
        self.seen[key] = len(self.get(key, ""))
        return super().read(key)


@pytest.mark.parametrize("query", ["", *(f"game={game}" for game in GAMES)])
def test_a_start_reads_no_more_after_ten_years_than_after_one(query):
    def read_by_start(years):
        storage = Watched(career(years))
        storage.seen = {}
        Player(query, storage=storage).reload()
        assert not [key for key in storage.seen if "profile" in key or "progress" in key]
        return storage.seen["data/digest"]

    assert read_by_start(10) <= read_by_start(1) + 8 < 6000  # a longer streak has more digits


def test_home_shows_the_streak_and_the_medals_of_a_long_career_from_the_digest():
    player = Player(storage=Shelf(career(10)))
    assert "Your streak is 3,650 days." in player.find("Calendar").description
    assert player.find("Daily Deal Jester").description.endswith("Gold.")


@pytest.mark.parametrize("damage", [None, "", "[2,{}]", "7", "[" * 5000, '[3,{"newer":1}]'])
def test_a_digest_that_is_missing_or_unreadable_is_made_again(storage, vault, damage):
    best = vault.save(advance(vault.start(LEAF_CROWN))).score
    good = storage.texts.pop("data/digest")
    if damage is not None:
        storage.texts["data/digest"] = damage
    again = storage.vault()
    assert again.digest(GAME).best(GAME, "classic") == best
    assert (storage.texts["data/digest"], again.take_notices()) == (good, [])


def test_a_stale_digest_is_mended_when_the_profile_is_next_read(storage, vault):
    vault.save(advance(vault.start(LEAF_CROWN)))
    stale = storage.texts["data/digest"]
    vault.save(advance(vault.start(LEAF_CROWN)))
    good, storage.texts["data/digest"] = storage.texts["data/digest"], stale
    storage.vault().records(GAME)
    assert storage.texts["data/digest"] == good != stale


def test_the_stored_digest_never_runs_ahead_of_a_profile_that_could_not_be_stored(storage, vault):
    vault.save(advance(vault.start(LEAF_CROWN)))
    run = advance(vault.start(LEAF_CROWN))
    storage.read_only = True
    vault.save(run)
    assert (vault.digest(GAME).endings, storage.vault().digest(GAME).endings) == (2, 1)


def test_medals_from_a_clock_set_far_ahead_do_not_hide_todays(storage, vault):
    today = NOON // DAY
    diary = Diary.of(today, Mark.SILVER)
    for months in range(2, 8):
        diary = diary.merged(Diary.of(today + 31 * months, Mark.GOLD))
    profile = Profile((replace(Records(GAME), diary=diary),))
    assert not Digest.of(profile).knows(today)
    vault.take(imported(entry_document(profile)))
    assert storage.vault().dailies().deals[GAME].mark is Mark.SILVER
