import json
from dataclasses import make_dataclass, replace
from typing import Literal

import pytest

from game.rules.codec import added
from game.rules.leaf_crown import Mode, Options
from game.runs import Run, export_run, link_to, upgrades
from game.runs.upgrades import Upgrade, version
from tests.runs.fuzzing import FROZEN
from tests.runs.helpers import LEAF_CROWN, advance, imported, same
from tests.runs.shapes import ADVICE, breaks, shape_of, stored_types


def test_every_stored_type_still_reads_what_was_released():
    released = json.loads((FROZEN / str(version()) / "shapes.txt").read_text(encoding="utf-8"))
    faults = breaks(released, shape_of(stored_types()))
    assert not faults, "\n".join(faults[:10]) + ADVICE


RANK, SUIT = ("rank", int), ("suit", Literal["hearts", "spades"])
SEAL = make_dataclass("Seal", [("colour", str)], frozen=True)


def hand_of(*fields):
    return shape_of({"hand": tuple[make_dataclass("Card", fields), ...]})


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ([RANK, SUIT, ("seal", SEAL | None, None)], "hand[].seal is new, and is not declared with `added`"),
        ([("value", int), SUIT], "hand[].rank (required) has gone or changed"),
        ([("rank", str), SUIT], "hand[].rank is (int) has gone or changed"),
        ([RANK, ("suit", Literal["hearts"])], 'hand[].suit = "spades" (value) has gone or changed'),
    ],
)
def test_a_change_that_would_break_a_save_is_named(fields, fault):
    assert fault in breaks(hand_of(RANK, SUIT), hand_of(*fields))


def test_an_added_field_or_a_new_value_needs_nothing_else():
    suit = ("suit", Literal["hearts", "spades", "stars"])
    grown = hand_of(RANK, suit, ("seal", SEAL | None, added(3, None)))
    assert breaks(hand_of(RANK, SUIT), grown) == []


def test_a_released_default_cannot_change():
    assert breaks(hand_of(("wear", int, added(2, 0))), hand_of(("wear", int, added(2, 1))))


def test_saves_exports_links_and_remembered_options_share_their_upgrades(storage, vault, monkeypatch):
    """A later version reads every Classic run as Usurper, and every move's cards in reverse."""
    run = vault.start(LEAF_CROWN, Options(Mode.CLASSIC), "ANY")
    expected = advance(Run(LEAF_CROWN, Options(Mode.USURPER), "ANY"), 3)
    state = json.loads(export_run(expected))["runs"][0]["state"]
    run.resume([replace(action, cards=action.cards[::-1]) for action in expected.actions], run.state)
    vault.save(run)
    written = [export_run(run), link_to(run)]
    upgrade = Upgrade(
        options=lambda _, options: options | {"mode": "usurper"},
        action=lambda _, action: action | {"cards": action["cards"][::-1]},
        state=lambda *_: state,
    )
    monkeypatch.setattr(upgrades, "UPGRADES", [*upgrades.UPGRADES, upgrade])
    later = storage.vault()
    for found in (later.load(LEAF_CROWN), *(imported(text).runs[0] for text in written)):
        assert same(found, expected)
    assert later.last_options(LEAF_CROWN).mode is Mode.USURPER
