"""Storage that is blocked, full or damaged; two tabs; and a save that crashes the game."""

import pytest

from game.rules import Rng
from game.runs import Settings, StorageNotice, export_run
from game.runs.saves import save_of
from game.runs.store import BLOCKED, EVICTED, FULL
from tests.runs.helpers import LEAF_CROWN, FakeStorage, advance, imported, same

GAME, KEY = "leaf-crown", "data/run/leaf-crown"


@pytest.fixture
def run(vault):
    return advance(vault.start(LEAF_CROWN), 5, vault)


def kept(storage):
    """The seeds of all the runs that a new start would find."""
    vault = storage.vault()
    found = imported(vault.export())
    return {run.seed for run in found.runs + found.aside}


@pytest.mark.parametrize(("fault", "sentence"), [("blocked", BLOCKED), ("read_only", FULL)])
def test_without_storage_play_goes_on_and_the_player_is_told_once(storage, vault, fault, sentence):
    setattr(storage, fault, True)
    advance(vault.start(LEAF_CROWN), vault=vault)
    run = advance(vault.start(LEAF_CROWN), 5, vault)
    vault.settings = Settings(muted=True)
    assert vault.take_notices() == [StorageNotice(sentence)]
    assert same(vault.load(LEAF_CROWN), run)
    exported = imported(vault.export())
    assert same(exported.runs[0], run)
    assert (exported.records[0].played, len(exported.recent), exported.settings.muted) == (1, 1, True)
    vault.start(LEAF_CROWN)
    assert same(vault.bring_back(vault.asides(GAME)[0]), run)


def test_saving_resumes_when_storage_does(storage, vault, run):
    storage.read_only = True
    advance(run, 2, vault)
    storage.read_only = False
    assert same(advance(run, 1, vault), storage.vault().load(LEAF_CROWN))


def test_a_save_that_could_not_be_read_is_not_written_over(storage, run):
    vault, storage.blocked = storage.vault(), True
    other = vault.open(LEAF_CROWN)
    storage.blocked = False
    advance(other, 3, vault)
    assert same(storage.vault().load(LEAF_CROWN), run)


def test_history_gives_way_to_a_live_run_oldest_first(storage, vault):
    entries = [vault.save(advance(vault.start(LEAF_CROWN))) for _ in range(6)]
    del storage.texts["data/finished/leaf-crown"]
    storage.quota = storage.used()
    run = advance(vault.start(LEAF_CROWN), 20, vault)
    later = storage.vault()
    assert same(later.load(LEAF_CROWN), run)
    assert 0 < len(later.recent(GAME)) < 6
    assert later.recent(GAME) == entries[::-1][: len(later.recent(GAME))]
    assert (later.records(GAME).played, vault.take_notices()) == (6, [StorageNotice(EVICTED)])


@pytest.mark.parametrize("read_only", [False, True])
def test_history_is_not_given_up_in_vain(storage, vault, read_only):
    vault.save(advance(vault.start(LEAF_CROWN)))
    del storage.texts["data/finished/leaf-crown"]
    before, storage.quota, storage.read_only = dict(storage.texts), storage.used(), read_only
    run = vault.load(LEAF_CROWN) or advance(FakeStorage(99).vault().start(LEAF_CROWN), 40)
    advance(run, 2, vault)
    assert (storage.texts, vault.take_notices()) == (before, [StorageNotice(FULL)])


@pytest.mark.parametrize("room", [None, 0, 30, 600, 2_000])
def test_replacing_a_run_never_destroys_it_however_full_storage_is(storage, vault, run, room):
    del storage.texts["data/backup/leaf-crown"]
    storage.read_only, storage.quota = room is None, storage.used() + (room or 0)
    advance(vault.start(LEAF_CROWN), 3, vault)
    assert run.seed in kept(storage)
    vault.bring_back(vault.asides(GAME)[0])
    assert run.seed in kept(storage)


@pytest.mark.parametrize("opener", ["load", "summary", "start"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: "", "not a Velvet Court save"),
        (lambda text: text.replace('"runs":[', '"aside":['), "should have one entry"),
    ],
)
def test_a_bad_save_is_kept_and_the_last_good_one_offered(storage, run, spoil, cause, opener):
    bad = storage.texts[KEY] = spoil(storage.texts[KEY])
    vault = storage.vault()
    getattr(vault, opener)(GAME if opener == "summary" else LEAF_CROWN)
    (notice,) = vault.take_notices()
    assert cause in notice.text
    assert vault.bring_back(notice.offer).state == run.state_at(4)
    advance(vault.start(LEAF_CROWN), vault=vault)
    assert storage.under("data/held/") == [bad]


def test_an_impossible_save_is_kept_even_with_nothing_to_offer(storage, vault):
    vault.start(LEAF_CROWN)
    bad = storage.texts[KEY] = storage.texts[KEY].replace('"discards":[', '"discards":[0')
    assert vault.load(LEAF_CROWN) is None
    assert vault.take_notices() == [
        StorageNotice("This save is damaged: the Ace of spades appears twice. It was set aside.")
    ]
    assert (storage.under("data/held/"), vault.asides(GAME)) == ([bad], [])


def test_a_bad_save_stays_where_it_is_if_it_cannot_be_moved(storage, run):
    storage.texts, storage.quota = {KEY: "{damaged"}, 10
    vault = storage.vault()
    other = vault.open(LEAF_CROWN)
    storage.quota = None
    advance(other, 2, vault)
    assert storage.texts[KEY] == "{damaged"


def test_a_run_that_was_damaged_while_set_aside_says_so(storage, vault, run):
    vault.start(LEAF_CROWN)
    offer = vault.take_notices()[0].offer
    storage.texts[offer.key] = storage.texts[offer.key].replace('"meter":', '"meter":999')
    assert vault.bring_back(offer) is None
    assert "damaged" in vault.take_notices()[0].text
    assert (vault.asides(GAME), len(storage.under("data/held/"))) == ([], 1)


def test_damaged_settings_and_records_are_kept_too(storage, vault):
    storage.texts = {"data/settings": "{", "data/profile": "[]", "data/recent/leaf-crown/1": "?"}
    assert (vault.settings, vault.records(GAME).played, vault.recent(GAME)) == (Settings(), 0, [])
    assert len(vault.take_notices()) == 3
    assert sorted(storage.under("data/held/")) == ["?", "[]", "{"]


def test_a_tab_hears_that_its_run_has_moved_on(storage, vault, run):
    other = storage.vault()
    theirs = other.load(LEAF_CROWN)
    assert vault.stored_elsewhere(KEY) is None
    advance(theirs, 1, other)
    other.settings = Settings(muted=True)
    assert (vault.stored_elsewhere("settings"), vault.settings.muted) == (None, True)
    assert vault.stored_elsewhere(KEY) == GAME
    assert same(vault.load(LEAF_CROWN), theirs)
    assert vault.stored_elsewhere(KEY) is None


def test_a_tab_that_did_not_hear_sets_the_others_progress_aside(storage, vault, run):
    other = storage.vault()
    theirs = advance(other.load(LEAF_CROWN), 4, other)
    advance(run, 1, vault, bot="best")
    (notice,) = vault.take_notices()
    assert "Another tab" in notice.text
    assert same(vault.bring_back(notice.offer), theirs)


def test_finishing_in_one_tab_leaves_the_others_run_and_records(storage, vault, run):
    other = storage.vault()
    other.save(advance(other.start(LEAF_CROWN)))
    theirs = advance(other.start(LEAF_CROWN), 2, other)
    vault.save(advance(run))
    assert same(storage.vault().load(LEAF_CROWN), theirs)
    assert vault.records(GAME).played == 2


def test_a_tab_that_could_not_save_does_not_later_write_over_the_other(storage, vault, run):
    storage.read_only = True
    advance(run, 1, vault)
    storage.read_only = False
    other = storage.vault()
    theirs = advance(other.load(LEAF_CROWN), 4, other, bot="best")
    advance(run, 1, vault)
    assert same(storage.vault().load(LEAF_CROWN), theirs)


def test_two_tabs_at_random_never_lose_a_move():
    for seed in range(12):
        storage, rng = FakeStorage(), Rng(seed)
        tabs = [storage.vault(), storage.vault()]
        runs, reached = [tab.open(LEAF_CROWN) for tab in tabs], []
        for _ in range(12):
            place = rng.below(2)
            if rng.one_in(5):
                runs[place] = rng.choice([tabs[place].start, tabs[place].open])(LEAF_CROWN)
                tabs[place].survived()
            advance(runs[place], 1, tabs[place], bot=("best", "random")[place])
            reached.append(imported(export_run(runs[place])).runs[0])
        found = imported(storage.vault().export())
        saves = [save_of(run) for run in found.runs + found.aside]
        assert all(any(save.continues(save_of(old)) for save in saves) for old in reached)


def start(storage, *then):
    vault = storage.vault()
    run = vault.load(LEAF_CROWN)
    for name in then if run else ():
        if name == "blamed":
            vault.crashed(blame_save=True)
        else:
            getattr(vault, name)()
    return run, vault


@pytest.mark.parametrize(
    ("then", "tries"),
    [((), 2), (("crashed",), 1), (("survived", "blamed"), 2)],
    ids=["trap", "at once", "later"],
)
def test_a_save_that_crashes_the_game_cannot_crash_every_start(storage, run, then, tries):
    assert all(start(storage, *then)[0] for _ in range(tries))
    loaded, vault = start(storage)
    (notice,) = vault.take_notices()
    assert (loaded, "kept stopping" in notice.text) == (None, True)
    assert same(vault.bring_back(notice.offer), run)
    assert start(storage)[0]


def test_a_crash_that_is_not_the_saves_fault_never_sets_it_aside(storage, run):
    for _ in range(3):
        assert start(storage, "survived", "crashed")[0]
    for _ in range(3):
        loaded, vault = start(storage)
        vault.crashed(blame_save=False)
        assert same(loaded, run)


def test_reloads_and_crashes_with_moves_between_them_keep_the_run(storage, run):
    for _ in range(3):
        assert start(storage, "survived")[0]
        loaded, vault = start(storage, "survived")
        advance(loaded, 1, vault)
        vault.crashed(blame_save=True)
    assert len(start(storage)[0].actions) == 8
