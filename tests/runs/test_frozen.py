"""Saves, exports and links as released versions wrote them. Add a folder for a new version; change none."""

import json

import pytest

from game.rules import rules_of
from game.rules.registry import GAMES
from game.runs.upgrades import version
from tests.runs.freeze import facts
from tests.runs.fuzzing import FROZEN
from tests.runs.helpers import FakeStorage, advance

KINDS = ("save-", "export-", "link-", "challenge-")
FILES = sorted(path for path in FROZEN.glob("*/*") if path.name.startswith(KINDS))


def name(path):
    return str(path.relative_to(FROZEN))


def contents(folder):
    return json.loads((folder / "contents.txt").read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", FILES, ids=name)
def test_it_still_opens(path):
    assert facts(path.read_bytes()) == contents(path.parent)[path.name]


@pytest.mark.parametrize("folder", sorted(FROZEN.iterdir()), ids=name)
def test_what_it_stored_is_still_found(folder):
    storage = FakeStorage()
    storage.texts = json.loads((folder / "storage.txt").read_text(encoding="utf-8"))
    vault = storage.vault()
    assert facts(vault.export()) == contents(folder)["export-all.json"]
    for game in GAMES:
        run = vault.load(rules_of(game))
        assert run.replays
        assert vault.save(advance(run))
    assert vault.take_notices() == []


def test_todays_versions_are_frozen_for_every_game():
    for game in GAMES:
        assert (FROZEN / str(version()) / f"save-{game}.json").exists()
        assert any(f"#r={version()}." in path.read_text() for path in FROZEN.glob(f"*/link-{game}.txt"))
