"""Who made what the game is built from."""

import json

from game.art.files import ASSETS


def acknowledgements() -> dict[str, str]:
    """Each heading of the credits, in order, with its paragraph."""
    entries = json.loads((ASSETS / "credits.json").read_text(encoding="utf-8"))
    return {entry["title"]: entry["text"] for entry in entries}
