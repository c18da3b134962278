"""Beside the first release. The files in `released/` were written by that release's own code.

`tab.json` holds what one tab changed in storage, step by step. We never write under its keys, so it
would have written the same whatever we did between its steps.
"""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from game.rules import rules_of
from game.rules.clash import Options as ClashOptions
from game.runs import link_to
from game.runs.store import FULL, ROOT
from game.runs.version1 import CATEGORY_IDS
from tests.runs.fuzzing import FROZEN
from tests.runs.helpers import LEAF_CROWN, FakeStorage, advance, imported, same

GAME = "leaf-crown"
RELEASED = Path(__file__).parent / "released"
STEPS = list(json.loads((RELEASED / "tab.json").read_text(encoding="utf-8")).values())
BEGINS, PLAYS_ON, SETS_VOLUME, FINISHES, REPEATS_A_SEED, FINISHES_THAT, BEGINS_DAILY, BEGINS_CYRILLIC = STEPS


def old_tab(storage, *steps):
    for step in steps:
        storage.texts = {key: text for key, text in (storage.texts | step).items() if text is not None}
        storage.now += 600


def old_keys(storage):
    return {key: text for key, text in storage.texts.items() if not key.startswith(ROOT)}


def asides(vault):
    return sorted((aside.seed, aside.moves, aside.practice) for aside in vault.asides(GAME))


@pytest.fixture(autouse=True)
def _begun(storage):
    old_tab(storage, BEGINS)


def test_its_keys_are_left_alone_and_ours_are_where_it_never_looks(storage, vault):
    before = dict(storage.texts)
    vault.settings = replace(vault.settings, muted=True)
    advance(vault.load(LEAF_CROWN), vault=vault)
    vault.discard(vault.asides(GAME)[0])
    vault.take(imported(vault.export()))
    assert old_keys(storage) == before
    assert (vault.records(GAME).played, storage.vault().asides(GAME)) == (2, [])


def test_all_its_progress_arrives_whenever_we_happen_to_look():
    for looks in product((False, True), repeat=5):
        storage = FakeStorage()
        for step, look in zip(STEPS, (*looks, False, False, True), strict=True):
            old_tab(storage, step)
            if look:
                storage.vault().export()
        vault = storage.vault()
        assert (vault.records(GAME).played, vault.settings.volume) == (3, 15)
        assert sorted(recent.seed for recent in vault.recent(GAME)) == ["FIRST", "FIRST", "SHARED"]
        assert (len(vault.load(LEAF_CROWN).actions), len(vault.daily(LEAF_CROWN).actions)) == (2, 2)
        assert asides(vault) == [("ASIDE", 3, False)]


def test_an_open_table_follows_its_moves(storage, vault):
    run = vault.load(LEAF_CROWN)
    old_tab(storage, PLAYS_ON)
    assert vault.stored_elsewhere(f"run/{GAME}") == GAME
    assert len(vault.reload(run).actions) == 8


def test_when_both_play_on_both_are_kept(storage, vault):
    run = advance(vault.load(LEAF_CROWN), 2, vault, bot="best")
    old_tab(storage, PLAYS_ON)
    later = storage.vault()
    assert same(later.load(LEAF_CROWN), run)
    assert asides(later) == [("ASIDE", 3, False), ("SHARED", 8, False)]


def test_its_stale_copy_neither_brings_a_finished_run_back_nor_counts_it_again(storage, vault):
    advance(vault.load(LEAF_CROWN), vault=vault, bot="best")
    assert storage.vault().load(LEAF_CROWN) is None
    old_tab(storage, PLAYS_ON)
    assert (vault.load(LEAF_CROWN), asides(vault)[-1]) == (None, ("SHARED", 8, True))
    old_tab(storage, FINISHES)
    assert (vault.records(GAME).played, len(vault.recent(GAME))) == (2, 3)


def test_a_run_that_it_finishes_ends_here_too(storage, vault):
    vault.load(LEAF_CROWN)
    old_tab(storage, PLAYS_ON, FINISHES)
    assert (vault.load(LEAF_CROWN), vault.records(GAME).played) == (None, 2)


def test_a_second_run_of_a_seed_is_not_taken_for_the_first(storage, vault):
    old_tab(storage, FINISHES, REPEATS_A_SEED)
    assert not vault.save(advance(vault.load(LEAF_CROWN))).practice
    assert vault.records(GAME).played == 3


def test_each_side_keeps_the_settings_that_it_changed(storage, vault):
    vault.settings = replace(vault.settings, muted=True).flagged("new")
    old_tab(storage, SETS_VOLUME)
    settings = storage.vault().settings
    assert (settings.volume, settings.muted, settings.flags) == (15, True, ("new", "old"))


def test_a_seed_that_is_not_in_normal_form_keeps_its_deal(storage, vault):
    old_tab(storage, *STEPS)
    run = vault.find(LEAF_CROWN, "МОЙ")
    assert (run.seed[-1], run.replays) == ("\u0306", True)
    assert same(imported(link_to(run)).replay, run)
    assert same(imported(vault.export()).runs[0], run)
    assert vault.restart(run).state == run.taken_over(0).state == run.state_at(0)


@pytest.mark.parametrize("room", [0, 1_500, 3_000])
def test_with_no_room_for_a_copy_all_still_opens_and_nothing_is_lost(storage, room):
    storage.quota = storage.used() + room
    for _ in range(2):
        vault = storage.vault()
        assert (len(vault.load(LEAF_CROWN).actions), vault.records(GAME).played) == (5, 1)
        assert asides(vault) == [("ASIDE", 3, False)]
        assert {notice.text for notice in vault.take_notices()} <= {FULL}
        vault.survived()
        storage.quota = None


def test_its_damaged_save_is_left_where_it_is_and_its_backup_offered_once(storage, vault):
    storage.texts[f"run/{GAME}"] = "{"
    assert vault.load(LEAF_CROWN) is None
    (notice,) = vault.take_notices()
    assert len(vault.bring_back(notice.offer).actions) == 4
    later = storage.vault()
    assert (later.records(GAME).played, later.take_notices(), storage.texts[f"run/{GAME}"]) == (1, [], "{")


def test_what_it_held_as_damaged_stays_held(storage, vault):
    storage.texts[f"held/{GAME}/1"] = storage.texts.pop(f"run/{GAME}").replace('"meter":', '"meter":999')
    assert (asides(vault), vault.take_notices()) == ([("ASIDE", 3, False)], [])


def test_its_debug_run_stays_apart(storage, vault):
    storage.texts[f"run/{GAME}-debug"] = storage.texts.pop(f"run/{GAME}")
    assert vault.load(LEAF_CROWN) is None
    vault.debug = True
    assert vault.load(LEAF_CROWN).seed == "SHARED"


def test_its_exports_add_up_across_devices_and_not_across_time():
    exports = {path.stem: imported(path.read_bytes()) for path in RELEASED.glob("device-*")}
    vault = FakeStorage().vault()
    for name, played in [("a-22", 22), ("a-25", 25), ("b-22", 47), ("a-22", 47), ("b-22", 47)]:
        vault.take(exports[f"device-{name}"])
        assert vault.records(GAME).played == played


def test_its_category_names_became_todays_ids():
    for recent in imported((FROZEN / "1" / "export-all.json").read_bytes()).recent:
        run = imported(recent.link).replay
        assert recent.category == run.rules.category_id(run.options)
    custom = ClashOptions(mode="sudden_death", opponent="human", energy=True)
    assert CATEGORY_IDS["clash"]["Sudden Death, two players, custom"] == rules_of("clash").category_id(custom)
