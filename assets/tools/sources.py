"""The pinned packages that assets come from, fetched once into a cache outside the checkout."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ASSETS = Path(__file__).parent.parent

FRAUNCES = "@expo-google-fonts/fraunces@0.4.1"
INTER = "@expo-google-fonts/inter@0.4.3"
PHOSPHOR = "@phosphor-icons/core@2.1.1"
GAME_ICONS = "@iconify-json/game-icons@1.2.4"
POKERTH = "pokerth-data=1.1.2-2"
FLUID = "fluid-soundfont-gm=3.1-5.3"


class AssetError(Exception):
    """An asset cannot be made, for the reason given."""


def run(folder: Path, *command: str) -> None:
    if not shutil.which(command[0]):
        raise AssetError(f"{command[0]} is needed to make the assets: install it and try again")
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise AssetError(f"`{' '.join(command)}` failed:\n{done.stderr.strip()}")


def _cached(package: str, unpack: Callable[[Path], None]) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "velvet-court" / "assets"
    folder = cache / package.replace("/", "-")
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            unpack(Path(scratch))
            Path(scratch, "package").rename(folder)  # last, so an interrupted fetch leaves nothing
    return folder


def npm(package: str) -> Path:
    def unpack(scratch: Path) -> None:
        run(scratch, "npm", "pack", package)
        run(scratch, "tar", "xf", next(scratch.glob("*.tgz")).name)

    return _cached(package, unpack)


def debian(package: str) -> Path:
    def unpack(scratch: Path) -> None:
        run(scratch, "apt-get", "download", package)
        run(scratch, "dpkg-deb", "-x", next(scratch.glob("*.deb")).name, "package")

    return _cached(package, unpack)
