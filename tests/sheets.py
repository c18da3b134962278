"""Renders every screen at the reference viewports into contact sheets, in `build/sheets`.

    python -m tests.sheets [NAME...] [--text 150] [--into FOLDER]

A name picks the scenes that begin with it. Scenes are listed in each `tests/screens/**/scenes.py`.
"""

import argparse
from importlib import import_module
from pathlib import Path

import pygame

from tests.screens.player import VIEWPORTS

ROOT = Path(__file__).parent.parent
WIDTH, GAP = 2400, 12


def scenes():
    """Each scene's name, and a function that plays up to it and returns the `Player`."""
    found = {}
    for path in sorted((ROOT / "tests/screens").rglob("scenes.py")):
        found |= import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)).SCENES
    return found


def places():
    """Each viewport's place on a sheet: in rows, the tallest first."""
    placed = []
    for size in sorted(VIEWPORTS, key=lambda size: -size[1]):
        place = pygame.Rect((placed[-1].right + GAP, placed[-1].top) if placed else (0, 0), size)
        if place.right > WIDTH:
            place.topleft = 0, max(each.bottom for each in placed) + GAP
        placed.append(place)
    return placed


def render(player):
    sheet = pygame.Surface((WIDTH, max(place.bottom for place in places())))
    sheet.fill("#55525E")
    for place in places():
        player.resize(place.size)
        sheet.blit(player.look(), place)
    return sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[""])
    parser.add_argument("--text", type=int, default=100)
    parser.add_argument("--into", type=Path, default=ROOT / "build/sheets")
    arguments = parser.parse_args()
    arguments.into.mkdir(parents=True, exist_ok=True)
    for name, scene in scenes().items():
        if name.startswith(tuple(arguments.names)):
            player = scene()
            player.change(text_size=arguments.text)
            pygame.image.save(render(player), path := arguments.into / f"{name}.png")
            print(path)


if __name__ == "__main__":
    main()
