"""Remake every derived asset, or add drawings.

python -m assets.tools                            everything
python -m assets.tools icon gear star=star-fill   control icons, from Phosphor
python -m assets.tools emblem dragon-head          emblems, from game-icons
"""

import argparse

from assets.tools import arranging, drawings, fonts, licences, sounds
from assets.tools.sources import AssetError


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m assets.tools", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kind", nargs="?", choices=drawings.FOLDERS)
    parser.add_argument("names", nargs="*", metavar="NAME[=SOURCE]")
    asked = parser.parse_args()
    if asked.kind and not asked.names:
        parser.error(f"name the {asked.kind} to add")
    try:
        for word in asked.names:
            name, _, source = word.partition("=")
            print(drawings.add(asked.kind, name, source or name))
        if not asked.kind:
            for part in (fonts, drawings, sounds, arranging, licences):
                part.make()
    except AssetError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
