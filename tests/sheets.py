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


def scenes():
    """Each scene's name, and a function that plays up to it and returns the `Player`."""
    found = {}
    for path in sorted((ROOT / "tests/screens").rglob("scenes.py")):
        found |= import_module(".".join(path.relative_to(ROOT).with_suffix("").parts)).SCENES
    return found


def render(player):
    pictures = []
    for size in VIEWPORTS:
        player.resize(size)
        pictures.append(player.look())
    small, phone, landscape, short, tablet, embed, desktop = pictures
    sheet = pygame.Surface((2276, 1800))
    sheet.fill("#55525E")
    corners = (0, 0), (332, 0), (734, 0), (1590, 0), (1452, 616), (734, 402), (0, 900)
    order = small, phone, landscape, short, tablet, pygame.transform.smoothscale_by(embed, 0.73), desktop
    sheet.blits(zip(order, corners, strict=True))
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
