"""A few bytes as letters and digits that give their own length and checksum, and so need no end mark."""

import zlib

_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BASE = len(_DIGITS)
_COUNT = 2  # characters that say how many follow
_CHECK = 3  # bytes
CHANGED = "part of it was changed or lost on the way"


class CutShortError(ValueError):
    """The text stops before the length that it gives."""


def write_short(content: bytes) -> str:
    number = int.from_bytes(b"\1" + content + _checksum(content))  # the 1 keeps leading zero bytes
    digits = _written(number)
    if len(digits) >= _BASE**_COUNT:
        raise ValueError("it is too long for a link")
    return _written(len(digits)).rjust(_COUNT, "0") + digits


def read_short(text: str) -> bytes:
    """Whatever follows the end is ignored."""
    count = _number(text[:_COUNT])
    if len(text) < _COUNT + count:
        raise CutShortError
    number = _number(text[_COUNT : _COUNT + count])
    packed = number.to_bytes((number.bit_length() + 7) // 8)
    content = packed[1:-_CHECK]
    if packed != b"\1" + content + _checksum(content):
        raise ValueError(CHANGED)
    return content


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(4)[-_CHECK:]


def _written(number: int) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, _BASE)
        digits = _DIGITS[digit] + digits
    return digits


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + _DIGITS.index(digit)
    return number
