"""Numbers, text and plain data in as few bits as is simple. Bits are a text of "0" and "1"."""

from typing import Any

_MAX_WIDTH = 128  # bits in a number
_MAX_DEPTH = 4
_MAX_LENGTH = 1_000  # of a text, which takes no bits if its letters are all alike
_KINDS = (type(None), bool, int, str, list, dict)
_KIND_WIDTH = 3
_SPREAD_WIDTH = 5


def fixed(number: int, width: int) -> str:
    return f"{number:0{width}b}" if width else ""


def small(number: int) -> str:
    """From zero up, in Elias's gamma code: a zero for each digit after the first, then the digits."""
    digits = f"{number + 1:b}"
    return "0" * (len(digits) - 1) + digits


def signed(number: int) -> str:
    return small(2 * number if number >= 0 else -2 * number - 1)


def series(numbers: list[int]) -> list[str]:
    """The bits of each. Neighbours tend to be of a size, so each gives its width as a change."""
    written = []
    last_width = 0
    for number in numbers:
        width = number.bit_length()
        sign = fixed(number < 0, 1) if number else ""
        written.append(signed(width - last_width) + sign + f"{abs(number):b}"[1:])
        last_width = width
    return written


def text(letters: str) -> str:
    """One script's letters lie close together, so each is written as its distance from the lowest."""
    if not letters:
        return small(0)
    points = [ord(letter) for letter in letters]
    lowest = min(points)
    width = (max(points) - lowest).bit_length()
    head = small(len(points)) + series([lowest])[0] + fixed(width, _SPREAD_WIDTH)
    return head + "".join(fixed(point - lowest, width) for point in points)


def data(value: Any) -> str:
    """Anything that the codec writes."""
    kind = fixed(_KINDS.index(type(value)), _KIND_WIDTH)
    match value:
        case bool():
            return kind + fixed(value, 1)
        case int():
            return kind + signed(value)
        case str():
            return kind + text(value)
        case list():
            return kind + small(len(value)) + "".join(map(data, value))
        case dict():
            return kind + small(len(value)) + "".join(text(key) + data(value[key]) for key in value)
    return kind


def to_bytes(bits: str) -> bytes:
    size = (len(bits) + 7) // 8
    return int(bits.ljust(8 * size, "0"), 2).to_bytes(size)


class BitReader:
    """Reads what the functions of the same names wrote. Anything else raises `ValueError`."""

    def __init__(self, content: bytes) -> None:
        self._bits = fixed(int.from_bytes(content), 8 * len(content))
        self._place = 0

    def fixed(self, width: int) -> int:
        start = self._place
        self._place += width
        if self._place > len(self._bits):
            raise ValueError("it ends too soon")
        return int(self._bits[start : self._place] or "0", 2)

    def small(self) -> int:
        width = 0
        while not self.fixed(1):
            width += 1
        return self._with_leading_one(width + 1) - 1

    def signed(self) -> int:
        half, is_negative = divmod(self.small(), 2)
        return -half - 1 if is_negative else half

    def series(self, count: int) -> list[int]:
        numbers = []
        width = 0
        for _ in range(count):
            width += self.signed()
            sign = -1 if width and self.fixed(1) else 1
            numbers.append(sign * self._with_leading_one(width) if width else 0)
        return numbers

    def text(self) -> str:
        if not (length := self.small()):
            return ""
        if length > _MAX_LENGTH:
            raise ValueError("a text is too long")
        [lowest] = self.series(1)
        width = self.fixed(_SPREAD_WIDTH)
        points = [lowest + self.fixed(width) for _ in range(length)]
        if lowest < 0 or max(points) > 0x10FFFF:
            raise ValueError("a text holds something other than letters")
        return "".join(map(chr, points))

    def data(self, depth: int = 0) -> Any:
        place = self.fixed(_KIND_WIDTH)
        if place >= len(_KINDS) or depth > _MAX_DEPTH:
            raise ValueError("an option has no value")
        readers = (
            lambda: None,
            lambda: bool(self.fixed(1)),
            self.signed,
            self.text,
            lambda: [self.data(depth + 1) for _ in range(self.small())],
            lambda: {self.text(): self.data(depth + 1) for _ in range(self.small())},
        )
        return readers[place]()

    def _with_leading_one(self, width: int) -> int:
        if not 0 < width <= _MAX_WIDTH:
            raise ValueError("a number is too large")
        return 1 << width - 1 | self.fixed(width - 1)
