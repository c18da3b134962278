"""The app's icons, and the picture that a shared link shows."""

import os
from io import BytesIO
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

ASSETS = Path(__file__).parent.parent / "assets"


def _velvet(width: int, height: int) -> pygame.Surface:
    document = f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">
    <radialGradient id="pool" gradientUnits="userSpaceOnUse"
      cx="{width / 2}" cy="{height * 0.42}" r="{width * 0.7}">
    <stop stop-color="#1C3B94"/><stop offset="1" stop-color="#070B1A"/></radialGradient>
    <rect width="{width}" height="{height}" fill="url(#pool)"/></svg>"""
    return pygame.image.load_sized_svg(BytesIO(document.encode()), (width, height))


def _crest(size: float) -> pygame.Surface:
    return pygame.image.load_sized_svg(ASSETS / "crest.svg", (round(size), round(size)))


def _png(surface: pygame.Surface) -> bytes:
    file = BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()


def icon(size: int, share: float) -> bytes:
    """The crest on velvet, across this share of the width."""
    ground, crest = _velvet(size, size), _crest(size * share)
    ground.blit(crest, crest.get_rect(center=(size / 2, size / 2)))
    return _png(ground)


def preview() -> bytes:
    pygame.font.init()
    ground = _velvet(1200, 630)
    pygame.draw.rect(ground, "#8A6420", (24, 24, 1152, 582), 3, 22)
    title = pygame.Font(ASSETS / "fonts/display.ttf", 120).render("Velvet Court", True, "#E3B95A")
    games = pygame.Font(ASSETS / "fonts/bold.ttf", 38).render(
        "Leaf Crown  ·  Jester  ·  Card Clash", True, "#F6EEDC"
    )
    for part, y in (_crest(300), 205), (title, 430), (games, 535):
        ground.blit(part, part.get_rect(center=(600, y)))
    return _png(ground)


def all_pictures() -> dict[str, bytes]:
    # A launcher may crop an installed icon to the circle that spans four fifths of it.
    installed = {f"icon-{size}": icon(size, 0.7) for size in (180, 192, 512)}
    return {"icon-64": _png(_crest(64)), **installed, "preview": preview()}
