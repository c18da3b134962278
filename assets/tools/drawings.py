"""Icons and emblems, one to a file. Each file names its source, so the files are the only list."""

import json
import re
from functools import cache
from pathlib import Path

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from assets.tools.sources import ASSETS, GAME_ICONS, PHOSPHOR, AssetError, npm

FOLDERS = {"icon": "icons", "emblem": "emblems"}

_COMMANDS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c", "closePath": "z", "endPath": "z"}


@cache
def _game_icons() -> dict[str, dict[str, str]]:
    icons: dict[str, dict[str, str]] = json.loads((npm(GAME_ICONS) / "icons.json").read_text())["icons"]
    return icons


def _outline(shapes: str) -> str:
    return " ".join(re.findall(r' d="([^"]+)"', shapes))


def _on_grid(outline: str) -> str:
    """The outline in whole units, which halves its compressed size and moves no point by 0.1%."""
    pen = RecordingPen()
    parse_path(outline, pen)
    steps, here, start = [], (0, 0), (0, 0)
    for command, exact in pen.value:
        points = [(round(x), round(y)) for x, y in exact]
        moves = [part for x, y in points for part in (x - here[0], y - here[1])]
        if any(moves) or _COMMANDS[command] in "mz":
            steps.append(_COMMANDS[command] + " ".join(map(str, moves)))
        here = points[-1] if points else start
        if command == "moveTo":
            start = here
    return "".join(steps).replace(" -", "-")


def _phosphor(name: str) -> str:
    weight = "fill" if name.endswith("-fill") else "bold"
    file = npm(PHOSPHOR) / "assets" / weight / f"{name.removesuffix('-fill')}-{weight}.svg"
    if not file.is_file():
        raise AssetError(f"Phosphor has no icon called {name!r}")
    return _outline(file.read_text())


def _game_icon(name: str) -> str:
    if name not in _game_icons():
        raise AssetError(f"game-icons has no emblem called {name!r}")
    return _on_grid(_outline(_game_icons()[name]["body"]))


def add(kind: str, name: str, source: str) -> Path:
    """Write the drawing called `source` in its package as our `name`."""
    if not re.fullmatch(r"[a-z0-9_-]+", name):
        raise AssetError(f"{name!r} cannot name a file: use small letters, digits, - and _")
    side, outline = (256, _phosphor(source)) if kind == "icon" else (512, _game_icon(source))
    file = ASSETS / FOLDERS[kind] / f"{name}.svg"
    file.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" data-source="{source}">'
        f'<path d="{outline}"/></svg>\n'
    )
    return file


def make() -> None:
    """Redraw every file that names a source. The others are our own drawings."""
    for kind, folder in FOLDERS.items():
        for file in sorted((ASSETS / folder).glob("*.svg")):
            if source := re.search(r'data-source="([^"]+)"', file.read_text()):
                add(kind, file.stem, source[1])
