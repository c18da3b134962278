"""`pygame.pkgdata`. A new window insists on loading an icon from a file, though a page never shows it."""

from pathlib import Path
from typing import BinaryIO

_ONE_PIXEL_BITMAP = bytes.fromhex(
    "424d1e000000000000001a000000"  # the file's header
    "0c0000000100010001001800"  # one pixel by one, in 24 bits
    "00000000"
)


def getResource(name: str) -> BinaryIO:  # noqa: N802
    if not name.endswith(".bmp"):
        raise FileNotFoundError(f"the bundled runtime leaves out pygame's {name}")
    path = Path("/tmp", name)
    path.write_bytes(_ONE_PIXEL_BITMAP)
    return path.open("rb")
