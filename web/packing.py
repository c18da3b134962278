"""The two formats that the shell reads. `bytecode.py` imports this too, so it needs only the library."""

import lzma
from functools import cache

MODULE, PACKAGE, FILE = range(3)

_FILTER = {"id": lzma.FILTER_LZMA1, "dict_size": 1 << 23, "lc": 3, "lp": 0, "pb": 0, "nice_len": 128}


def record(kind: int, name: str, content: bytes) -> bytes:
    """As `freeze` in `runtime/launcher.c` and `records` in `shell/archive.js` read it."""
    return len(content).to_bytes(4, "little") + bytes([kind]) + name.encode() + b"\0" + content


@cache  # the tests build several bundles that are mostly alike
def pack(content: bytes) -> bytes:
    """An .lzma file for `shell/lzma.js`, which wants the size in the header as well as an end marker."""
    packed = lzma.compress(content, lzma.FORMAT_ALONE, filters=[_FILTER])
    return packed[:5] + len(content).to_bytes(8, "little") + packed[13:]


def plain_size(packed: bytes) -> int:
    return int.from_bytes(packed[5:13], "little")
