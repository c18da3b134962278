from itertools import combinations

import pygame
import pytest

from game.art.files import ASSETS
from game.art.paints import is_colour
from game.rules.clash.content import CLASSIC
from game.screens.clash.art import heroes
from game.screens.clash.art.fields import battlefield
from game.screens.clash.art.figures import KIT, drawing_of, figure
from game.screens.clash.art.looks import LOOKS, PLAIN
from game.screens.clash.decks.faces import HOUSES
from tests.art.clash_sheets import drawn, originals
from tests.art.gallery import pixels

HOUSE_CARDS = {card.base for card in HOUSES.cards.values() if card.kind in ("creature", "spell")}
CREATURES = {card.base for card in HOUSES.cards.values() if card.kind == "creature"}


def test_every_card_is_drawn_and_every_drawing_is_of_a_card():
    assert set(drawn("card")) == {*HOUSE_CARDS, *CLASSIC.cards, "rule"}
    for theme in LOOKS:
        assert set(drawn(theme)) == set(CLASSIC.cards)


def test_every_power_and_trait_is_drawn():
    owned = [card for house in HOUSES.houses.values() for card in (house.power, house.trait)]
    assert set(drawn("power")) == {card.id for card in (*owned, *(each.power for each in HOUSES.courtiers))}


def test_every_cutout_can_be_drawn_and_has_a_name_of_its_own():
    lines = [line for pattern in KIT.patterns for file in ASSETS.glob(pattern) for line in file.open()]
    names = [line.partition(":")[0] for line in lines if line[0] not in " #\n"]
    assert sorted(names) == sorted(KIT.library())
    assert not any(map(is_colour, names))
    assert all(KIT.cutout(name) for name in names if KIT.library()[name].strip())


def test_a_theme_with_no_drawings_takes_the_plain_ones():
    assert drawing_of(PLAIN._replace(id="frost"), "tyrant") == "card.tyrant"


def silhouette(look, card):
    return pygame.mask.from_surface(figure(40, 40, look, card).paint(1), 200)


@pytest.mark.parametrize(
    "look", [None, PLAIN, *LOOKS.values()], ids=lambda look: look.id if look else "houses"
)
def test_any_two_creatures_that_can_meet_differ_in_silhouette(look):
    ids = [id for id, card in CLASSIC.cards.items() if card.kind == "creature"] if look else CREATURES
    shapes = {id: silhouette(look or PLAIN, id) for id in ids}
    alike = []
    for (name, one), (other_name, other) in combinations(sorted(shapes.items()), 2):
        shared = one.overlap_area(other, (0, 0))
        if shared >= 0.8 * (one.count() + other.count() - shared):
            alike.append((name, other_name))
    assert alike == []


def test_any_two_pictures_differ_at_forty_pixels():
    small = {}
    for look, card in originals():
        small[look.id, card] = pygame.Surface((40, 40))
        small[look.id, card].blit(figure(40, 40, look, card).paint(1), (0, 0))
    for (name, one), (other_name, other) in combinations(small.items(), 2):
        same = pygame.mask.from_threshold(one, 0, (48, 48, 48, 255), other).count()
        assert same < 0.85 * 40 * 40, f"{name} is too like {other_name}"


@pytest.mark.parametrize("who", [*(courtier.id for courtier in HOUSES.courtiers), *LOOKS])
def test_each_duellist_has_a_face_for_every_mood(who):
    assert {f"boss.{who}", f"champion.{who}"} & KIT.library().keys()
    assert len({pixels(heroes.portrait(60, 74, who, mood)) for mood in heroes.MOODS}) == len(heroes.MOODS)


def test_each_house_has_its_own_battlefield_which_covers_the_screen():
    fields = [battlefield(120, 60, look) for look in (PLAIN, *LOOKS.values())]
    assert len(set(map(pixels, fields))) == len(fields)
    assert all(pygame.mask.from_surface(each.paint(1), 250).count() == 120 * 60 for each in fields)
