"""What a later release stored is never moved, written over or evicted."""

import sys
from dataclasses import replace

import pytest

from game.runs import StorageNotice
from game.runs.asides import MAX_ASIDE
from game.runs.record_book import MAX_RECENT
from game.runs.store import NEWER
from game.runs.upgrades import version
from tests.runs.helpers import LEAF_CROWN, advance, imported, same

GAME, KEY = "leaf-crown", "data/run/leaf-crown"
NEWER_VERSION = f'"version":{version()}', '"version":99'
NEWER_EDITION = '"edition":1', '"edition":99'


def played(storage):
    vault = storage.vault()
    vault.settings = replace(vault.settings, volume=5)
    advance(vault.start(LEAF_CROWN), 1, vault)
    advance(vault.start(LEAF_CROWN), 2, vault)
    advance(vault.daily(LEAF_CROWN), vault=vault)


@pytest.mark.parametrize("change", [NEWER_VERSION, NEWER_EDITION], ids=["version", "edition"])
def test_it_is_left_alone_and_play_is_saved_beside_it(storage, change):
    played(storage)
    newer = {key: text.replace(*change) for key, text in storage.texts.items() if change[0] in text}
    storage.texts |= newer
    vault = storage.vault()
    assert vault.load(LEAF_CROWN) is None
    assert vault.take_notices() == [StorageNotice(NEWER)]
    vault.settings = replace(vault.settings, muted=True)
    before = vault.records(GAME).played
    for _ in range(MAX_RECENT + 1):
        vault.save(advance(vault.start(LEAF_CROWN)))
    for _ in range(MAX_ASIDE + 2):
        run = advance(vault.start(LEAF_CROWN), 2, vault)
    storage.quota = storage.used()
    advance(run, 3, vault)
    vault.take(imported(vault.export()))
    assert newer.items() <= storage.texts.items()
    later = storage.vault()
    assert same(later.load(LEAF_CROWN), run)
    assert (later.records(GAME).played, later.settings.muted) == (before + MAX_RECENT + 1, True)


def test_the_newer_release_finds_what_was_played_beside_its_data(storage):
    played(storage)
    usual = {key: storage.texts[key] for key in (KEY, "data/profile")}
    storage.texts |= {key: text.replace(*NEWER_VERSION) for key, text in usual.items()}
    vault = storage.vault()
    vault.save(advance(vault.start(LEAF_CROWN)))
    run = advance(vault.start(LEAF_CROWN), 3, vault)
    storage.texts |= usual
    later = storage.vault()
    assert (len(later.load(LEAF_CROWN).actions), later.records(GAME).played) == (2, 2)
    assert same(later.bring_back(later.asides(GAME)[0]), run)


def test_home_opens_beside_a_newer_edition_before_the_game_is_downloaded(storage, monkeypatch):
    played(storage)
    storage.texts[KEY] = storage.texts[KEY].replace(*NEWER_EDITION)
    run = storage.vault().start(LEAF_CROWN)
    monkeypatch.setitem(sys.modules, "game.rules.leaf_crown", None)
    assert storage.vault().summary(GAME).in_progress == LEAF_CROWN.summary(run.state)


def test_a_newer_tab_that_writes_in_mid_run_is_not_written_over(storage, vault):
    run = advance(vault.start(LEAF_CROWN), 2, vault)
    newer = storage.texts[KEY] = storage.texts[KEY].replace(*NEWER_VERSION)
    advance(run, 2, vault)
    assert storage.texts[KEY] == newer
    assert same(storage.vault().load(LEAF_CROWN), run)
