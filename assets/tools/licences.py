"""The licence of each source, copied from its package. A release carries them in `licences.txt`."""

import json
import re
from textwrap import fill

from assets.tools.sources import ASSETS, FLUID, FRAUNCES, INTER, PHOSPHOR, POKERTH, debian, npm


def _stanza(first_line: str) -> str:
    """One paragraph of PokerTH's copyright file, without Debian's markup."""
    paragraphs = (debian(POKERTH) / "usr/share/doc/pokerth-data/copyright").read_text("utf-8").split("\n\n")
    found = next(paragraph for paragraph in paragraphs if paragraph.startswith(first_line))
    return re.sub(r"(?m)^ (\.$)?", "", found)


def make() -> None:
    entries = json.loads((ASSETS / "credits.json").read_text("utf-8"))
    emblems = next(entry["text"] for entry in entries if entry["title"] == "Emblems")
    texts = {
        "fraunces": (npm(FRAUNCES) / "LICENSE_FONT").read_text("utf-8"),
        "inter": (npm(INTER) / "LICENSE_FONT").read_text("utf-8"),
        "phosphor": (npm(PHOSPHOR) / "LICENSE").read_text("utf-8"),
        "pokerth": f"{_stanza('Files: data/sounds/default/allin')}\n\n{_stanza('License: BSD-3-clause')}",
        "fluid": (debian(FLUID) / "usr/share/doc/fluid-soundfont-gm/copyright").read_text("utf-8"),
        # The emblems' package names its licence but holds no copy, and this file does.
        "game-icons": f"{fill(emblems, 78)}\n\n{_stanza('License: CC-BY-3.0')}",
    }
    for name, text in texts.items():
        (ASSETS / "licences" / f"{name}.txt").write_text(text.strip() + "\n", "utf-8")
