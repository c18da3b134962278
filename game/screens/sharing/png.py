"""A picture as a PNG file. The page's pygame can read those, but is built without a writer."""

import zlib
from binascii import b2a_base64

import pygame

from game.art.picture import Picture
from game.host.jobs import Steps

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes((8, 2, 0, 0, 0))
_UNFILTERED = b"\0"
_BAND = 16  # rows between pauses


def as_png(picture: Picture, ratio: float) -> Steps[str]:
    """A job. Its result is base64, which can travel as JSON."""
    surface = picture.paint(ratio)
    width, height = surface.size
    packer = zlib.compressobj()
    packed = []
    for y in range(height):
        if y % _BAND == 0:
            yield None
        row = pygame.image.tobytes(surface.subsurface(0, y, width, 1), "RGB")
        packed.append(packer.compress(_UNFILTERED + row))
    header = _chunk(b"IHDR", width.to_bytes(4) + height.to_bytes(4) + _EIGHT_BIT_RGB)
    pixels = _chunk(b"IDAT", b"".join(packed) + packer.flush())
    return b2a_base64(_SIGNATURE + header + pixels + _chunk(b"IEND", b""), newline=False).decode()


def _chunk(kind: bytes, content: bytes) -> bytes:
    return len(content).to_bytes(4) + kind + content + zlib.crc32(kind + content).to_bytes(4)
