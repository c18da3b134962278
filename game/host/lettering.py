"""The platform's own fonts, for scripts that the game's lack. The page's half is `web/shell/lettering.js`."""

import json
import sys
from binascii import a2b_base64
from importlib import import_module
from typing import Any, Protocol

import pygame


class Lettering(Protocol):
    def width(self, text: str, pixels: int, bold: bool) -> int: ...

    def draw(
        self, text: str, pixels: int, bold: bool, colour: str, size: tuple[int, int], baseline: int
    ) -> pygame.Surface:
        """A clear surface of this size, with the text from its left edge."""


class BrowserLettering:
    def width(self, text: str, pixels: int, bold: bool) -> int:
        return int(_ask("measureText", text, pixels, bold))

    def draw(
        self, text: str, pixels: int, bold: bool, colour: str, size: tuple[int, int], baseline: int
    ) -> pygame.Surface:
        reply = _ask("drawText", text, pixels, bold, colour, *size, baseline)
        return pygame.image.frombytes(a2b_base64(reply), size, "RGBA")


def _ask(name: str, *arguments: object) -> Any:
    # Painters have no Host, since they also run in the worker.
    return json.loads(import_module("platform").window.host.call(name, json.dumps(arguments)))


def platform_lettering() -> Lettering:
    if sys.platform == "emscripten":
        return BrowserLettering()
    from game.host.desktop.lettering import DesktopLettering

    return DesktopLettering()
