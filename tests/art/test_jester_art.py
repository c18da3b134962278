import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.art.files import ASSETS
from game.art.paints import is_colour
from game.rules.jester import Options
from game.rules.jester.gains import Kind
from game.rules.jester.mood import Mood
from game.rules.jester.wares import Rarity
from game.screens.jester.art.backdrop import THRONE_ROOM, court_backdrop
from game.screens.jester.art.courtiers import KING_FACES
from game.screens.jester.art.cutouts import draw, library
from game.screens.jester.art.jesters import _card, jester_card, jester_figure
from tests.art.gallery import opacities, pixels
from tests.art.sheets import drawn

REVELS = Options(mode="revels").ruleset
JESTERS = REVELS.jesters


def test_each_jester_has_a_look_of_its_own():
    looks = {library()[f"jester.{jester_id}"] for jester_id in JESTERS}
    assert len(looks) == len(JESTERS)


@pytest.mark.parametrize(
    ("family", "pool"),
    [
        ("jester", REVELS.jesters),
        ("boss", REVELS.bosses),
        ("king", KING_FACES),
        ("costume", REVELS.costumes),
        ("garment", REVELS.costumes),
        ("colours", REVELS.costumes),
        ("decree", [name for name in REVELS.decrees if not name.startswith("livery_")]),
        ("prop", REVELS.props),
        ("scandal", REVELS.scandals),
        ("pack", REVELS.packs),
        ("seal", REVELS.seals),
        ("finish", REVELS.finishes),
    ],
)
def test_everything_is_drawn_and_every_drawing_is_of_something(family, pool):
    assert set(drawn(family)) == set(pool)


def test_the_king_has_a_face_for_every_mood():
    assert set(Mood) <= set(KING_FACES)


def test_no_cutout_is_named_twice_or_hidden_by_a_colour():
    files = [*ASSETS.glob("cutouts/*.txt"), *ASSETS.glob("jesters/*.txt")]
    lines = [line for file in files for line in file.read_text().splitlines()]
    names = [line.partition(":")[0] for line in lines if line and line[0] not in " #"]
    assert sorted(names) == sorted(library())
    assert [name for name in names if is_colour(name)] == []


def test_a_step_that_names_nothing_says_which_word_is_unknown():
    for steps in ("legs; dublet", "head grin dublet", "legs 0 0 1 0 dublet"):
        with pytest.raises(ValueError, match="dublet"):
            draw(steps)


def test_a_jester_with_no_drawing_shows_the_stand_in():
    assert pixels(jester_figure(60, 60, "stranger")) == pixels(jester_figure(60, 60, "another_stranger"))
    assert any(opacities(jester_figure(60, 60, "stranger")))


def test_any_two_jesters_differ_at_forty_pixels():
    greens = {name: pixels(jester_card(40, 56, jester))[1::4] for name, jester in JESTERS.items()}
    for (name, one), (other_name, other) in combinations(greens.items(), 2):
        changed = sum(abs(a - b) > 48 for a, b in zip(one, other, strict=True))
        assert changed > 0.05 * len(one), f"{name} is too like {other_name}"


def test_any_two_jesters_differ_in_silhouette():
    shapes = {name: pygame.mask.from_surface(jester_figure(40, 40, name).paint(1), 200) for name in JESTERS}
    for (name, one), (other_name, other) in combinations(shapes.items(), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared < 0.8 * (one.count() + other.count() - shared), f"{name} is too like {other_name}"


def test_rarity_and_silence_show():
    toady = JESTERS["toady"]
    cards = [
        jester_card(40, 56, replace(toady, rarity=rarity), off) for rarity in Rarity for off in (False, True)
    ]
    assert len({pixels(card) for card in cards}) == len(cards)


def ground_of(jester):
    """The colour of what changes with a small card's kind, and the share of the card that it covers."""
    other = Kind.MONEY if jester.kind is Kind.CHIPS else Kind.CHIPS
    card, changed = (
        _card(40, 56, jester.id, jester.name, kind, jester.rarity, False, None).paint(1)
        for kind in (jester.kind, other)
    )
    ground = pygame.mask.from_threshold(card, 0, (24, 24, 24, 255), changed)
    ground.invert()
    seen = ground.to_surface(setsurface=card, unsetcolor=(0, 0, 0))
    return pygame.transform.average_color(seen)[:3], ground.count() / (40 * 56)


@pytest.mark.parametrize(("kind", "strongest"), [(Kind.MULT, 0), (Kind.TRICK, 1), (Kind.CHIPS, 2)])
def test_the_ground_shows_and_tells_the_kind(kind, strongest):
    for jester in JESTERS.values():
        if jester.kind is kind:
            colour, share = ground_of(jester)
            assert colour.index(max(colour)) == strongest, jester.id
            assert share > 0.2, jester.id


def test_encores_stay_in_the_throne_room():
    assert court_backdrop(390, 844, THRONE_ROOM + 5) == court_backdrop(390, 844, THRONE_ROOM)


def test_the_poster_loads_no_rules_of_the_game():
    script = "import sys, game.screens.jester.home_tile; sys.exit('game.rules.jester' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent, check=False).returncode == 0
