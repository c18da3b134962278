from itertools import combinations

import pygame
import pytest

from game.art.cards import card_face, lettering
from game.art.light import within
from game.art.ornament import gold_title, panel
from game.art.plates import outline
from game.art.shapes import symmetric
from game.art.type import text_width, wrap
from game.rules.cards import Suit
from game.screens.leaf_crown.art.cards import hand_card, royal_card
from game.screens.leaf_crown.art.casino import casino
from tests.art.gallery import CARDS, GROUNDS, MARKS, opacities, pixels


@pytest.mark.parametrize("width", [40, 150])
@pytest.mark.parametrize("family", CARDS)
def test_every_card_is_solid_and_unlike_the_others(family, width):
    seen = {}
    for name, card in CARDS[family].items():
        face = card(width, width * 1.4).paint(1)
        middle = face.subsurface(face.get_rect().scale_by(0.85))
        assert min(pygame.image.tobytes(middle, "RGBA")[3::4]) > 250, name
        assert face.get_at((0, 0)).a < 128, f"{name} spills over its corner"
        assert seen.setdefault(pygame.image.tobytes(face, "RGBA"), name) == name


@pytest.mark.parametrize("size", [(24, 24), (200, 120)])
@pytest.mark.parametrize("family", MARKS)
def test_every_mark_shows_and_is_unlike_the_others(family, size):
    painted = {name: pixels(mark(*size), 2) for name, mark in MARKS[family].items()}
    assert [name for name, each in painted.items() if not any(each[3::4])] == []
    assert len(set(painted.values())) == len(painted)


@pytest.mark.parametrize("size", [(195, 422), (360, 120)])
@pytest.mark.parametrize("family", GROUNDS)
def test_every_ground_covers_its_screen_and_is_unlike_the_others(family, size):
    painted = {name: pixels(ground(*size)) for name, ground in GROUNDS[family].items()}
    assert [name for name, each in painted.items() if min(each[3::4]) < 245] == []
    assert len(set(painted.values())) == len(painted)


@pytest.mark.parametrize("size", [(1, 1), (3, 40), (400, 2)])
def test_a_squeezed_layout_breaks_no_picture(size):
    for family in (CARDS | MARKS | GROUNDS).values():
        for make in list(family.values())[:: 1 + len(family) // 16]:
            assert make(*size).paint(1).size == size


@pytest.mark.parametrize("family", ["bosses", "moods"])
def test_no_sitter_spills_out_of_a_medallion(family):
    for name, portrait in MARKS[family].items():
        face = portrait(160, 100).paint(2)
        assert pygame.Rect(59, 0, 202, 200).contains(face.get_bounding_rect()), name
        assert face.get_at((80, 195)).a == 0, name


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("size", [(380, 700), (301, 97), (61, 45)])
def test_a_panel_has_no_seams(size, ratio):
    surface = panel(*size, "#2A1420").paint(ratio)
    for across in (surface.get_rect().inflate(-32 * ratio, -4), surface.get_rect().inflate(-4, -32 * ratio)):
        assert set(pygame.image.tobytes(surface.subsurface(across), "RGBA")[3::4]) == {255}


def test_a_long_title_shrinks_to_fit():
    title = gold_title(120, 50, "You took the Leaf Crown!", 36).paint(2).get_bounding_rect(64)
    assert title.left > 0 and 220 < title.right < 240


def test_lettering_is_condensed_only_when_it_must_be():
    assert lettering("Scandalmonger", 12, "#1C1A24", 70, 2).width == 140
    assert lettering("Toady", 12, "#1C1A24", 70, 2).width < 90


def test_four_colours_change_clubs_and_diamonds_alone():
    for card in (card_face, hand_card, royal_card):
        for suit in (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS):
            two, four = (pixels(card(60, 84, 11, suit, four_colour=on)) for on in (False, True))
            assert (two != four) == (suit in (Suit.CLUBS, Suit.DIAMONDS))


def test_suits_differ_in_shape_as_well_as_colour():
    shapes = [opacities(mark(16, 16)) for mark in MARKS["suits"].values()]
    for one, other in combinations(shapes, 2):
        assert sum(abs(a - b) > 127 for a, b in zip(one, other, strict=True)) > 20


def test_a_ground_costs_no_more_on_a_large_screen():
    width, height = within(10_000, casino(3840, 2160, 1920, 200, 300, 800, True)).paint(2).size
    assert width * height == pytest.approx(10_000, rel=0.03)


def test_a_symmetric_outline_comes_back_along_its_reflection():
    assert symmetric("M0 0L4 1C5 2 6 3 7 4Q3 8 0 9").endswith("Q-3 8 -7 4C-6 3 -5 2 -4 1L-0 0z")


def test_a_dashed_outline_ends_in_a_gap():
    """The rasteriser would draw an unfinished dash from whatever its memory last held."""
    for width in range(30, 120):
        frame = outline(width, width * 1.4, "#FFFFFF", 8, 2, dashed=True).paint(2)
        assert (frame.get_at((13, 2)).a, frame.get_at((20, 2)).a) == (0, 255), width


def test_a_last_word_is_not_left_alone_on_its_line():
    width = text_width("Shatters on one play in", "body", 16) + 1
    assert wrap("Shatters on one play in 4.", "body", 16, width) == ("Shatters on one play", "in 4.")
    assert wrap("Shatters on one play in\n4.", "body", 16, width) == ("Shatters on one play in", "4.")


def test_a_product_is_not_broken_across_lines():
    width = text_width("Level 7 is 210 ×", "body", 16)
    assert [line.split() for line in wrap("Level 7 is 210 × 22.", "body", 16, width)] == [
        ["Level", "7", "is"],
        ["210", "×", "22."],
    ]
