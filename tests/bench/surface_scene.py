"""A baseline `main.py`: sixty cards under scanlines, drawn as usual in pygame, with `set_mode` and blits."""

import asyncio
import math
import platform
from itertools import count
from pathlib import Path

import pygame

SIZE = WIDTH, HEIGHT = 780, 1688
CARD = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" width="100" height="140">
<linearGradient id="g" x2="0" y2="1"><stop stop-color="#fff8e6"/><stop offset="1" stop-color="#e3b95a"/>
</linearGradient><rect x="1" y="1" width="98" height="138" rx="8" fill="url(#g)" stroke="#8a6420"/>
<path d="M50 110C10 80 20 50 38 55C46 57 50 66 50 66C50 66 54 57 62 55C80 50 90 80 50 110z" fill="#b81f36"/>
</svg>"""


async def main():
    pygame.display.init()
    Path("card.svg").write_text(CARD)
    card = pygame.image.load_sized_svg("card.svg", (180, 252))
    card.blit(pygame.font.Font("assets/fonts/bold.ttf", 60).render("Q", True, "#b81f36"), (12, 8))
    table = pygame.Surface(SIZE)
    table.fill("#070b1a")
    pygame.draw.ellipse(table, "#16307a", (-200, 900, 1180, 900))
    scanlines = pygame.Surface(SIZE, pygame.SRCALPHA)
    for y in range(0, HEIGHT, 4):
        scanlines.fill((0, 0, 0, 60), (0, y, WIDTH, 1))
    screen = pygame.display.set_mode(SIZE)
    card, table, scanlines = card.convert_alpha(), table.convert(), scanlines.convert_alpha()
    platform.window.host.call("playable", "[]")
    for frame in count():
        pygame.event.get()
        screen.blit(table, (0, 0))
        for i in range(60):
            face = pygame.transform.rotozoom(card, math.sin(frame / 20 + i) * 8, 1) if i < 8 else card
            screen.blit(face, (20 + i % 8 * 75, 100 + i // 8 * 180))
        screen.blit(scanlines, (0, 0))
        pygame.display.flip()
        await asyncio.sleep(0)


asyncio.run(main())
