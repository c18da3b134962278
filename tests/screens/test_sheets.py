"""The contact sheets of `./build.sh --sheets`."""

from itertools import combinations

import pygame

from tests.screens.player import VIEWPORTS, Player
from tests.sheets import places, render


def test_a_sheet_shows_every_viewport_whole():
    sheet = render(Player(speed=0))
    assert sorted(place.size for place in places()) == sorted(VIEWPORTS)
    assert not any(one.colliderect(other) for one, other in combinations(places(), 2))
    blank = sheet.get_at(sheet.get_rect().move(-1, -1).bottomright)
    for place in places():
        assert pygame.transform.average_color(sheet.subsurface(place)) != blank
