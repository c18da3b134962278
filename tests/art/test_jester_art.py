import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.art.files import ASSETS
from game.rules.jester.classic import CLASSIC
from game.rules.jester.gains import Kind
from game.rules.jester.wares import Rarity
from game.screens.jester.art.backdrop import THRONE_ROOM, court_backdrop
from game.screens.jester.art.jesters import FALLBACK, art_name, jester_card
from tests.art.gallery import pixels

JESTERS = CLASSIC.jesters


def test_each_jester_has_a_drawing_of_its_own_and_each_drawing_a_jester():
    drawings = {file.stem: file.read_text() for file in (ASSETS / "jesters").iterdir()}
    assert set(drawings) == {*JESTERS, FALLBACK}
    assert len(set(drawings.values())) == len(drawings)


def test_a_jester_with_no_drawing_shows_the_fallback():
    stranger = replace(JESTERS["toady"], id="stranger")
    assert (art_name("toady"), art_name("stranger")) == ("toady", FALLBACK)
    assert pixels(jester_card(90, 126, stranger)) != pixels(jester_card(90, 126, JESTERS["toady"]))


def test_any_two_jesters_differ_at_forty_pixels():
    greens = {name: pixels(jester_card(40, 56, jester))[1::4] for name, jester in JESTERS.items()}
    for (name, one), (other_name, other) in combinations(greens.items(), 2):
        changed = sum(abs(a - b) > 48 for a, b in zip(one, other, strict=True))
        assert changed > 0.05 * len(one), f"{name} is too like {other_name}"


def test_rarity_and_silence_show():
    toady = JESTERS["toady"]
    cards = [
        jester_card(40, 56, replace(toady, rarity=rarity), off) for rarity in Rarity for off in (False, True)
    ]
    assert len({pixels(card) for card in cards}) == len(cards)


@pytest.mark.parametrize(("kind", "strongest"), [(Kind.MULT, 0), (Kind.TRICK, 1), (Kind.CHIPS, 2)])
def test_the_ground_tells_the_kind(kind, strongest):
    for jester in JESTERS.values():
        if jester.kind is kind:
            colour = pygame.transform.average_color(jester_card(40, 56, jester).paint(1), (12, 5, 16, 5))[:3]
            assert colour.index(max(colour)) == strongest, jester.id


def test_encores_stay_in_the_throne_room():
    assert court_backdrop(390, 844, THRONE_ROOM + 5) == court_backdrop(390, 844, THRONE_ROOM)


def test_the_poster_loads_no_rules_of_the_game():
    script = "import sys, game.screens.jester.art.poster; sys.exit('game.rules.jester' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent, check=False).returncode == 0
