"""Mixes one passage of a piece, a second at a time. `web/shell/sequencer.js` is its twin.

Python has no quick way to add two arrays, but it adds long integers at the speed of C. So sound is held as
one integer, with 32 bits for each sample: shifting it delays it, multiplying scales it, and adding mixes.
"""

from array import array
from functools import cache, lru_cache
from itertools import pairwise
from math import cos, inf, pi, sin
from operator import mul

from game.host.desktop.clips import RATE, clip, table

_LANE = 32  # bits
_LEVELS = 256  # an envelope and a gain each have this many, so together they raise 16 bits to 32
_SECOND = RATE * _LANE
_TOP_BITS = int.from_bytes(b"\0\0\0\x80" * RATE * 4, "little")  # of each lane, for longer than any note
_SECOND_MASK = (1 << _SECOND) - 1


@cache
def _sample(instrument: str, key: int) -> "array[int]":
    name, rate, _ = table("index")["instruments"][instrument]["keys"][str(key)]
    return array("h", clip(name, rate).get_raw())[::2]


@cache
def _release() -> list[int]:
    levels = []
    for (start, high), (end, low) in pairwise(table("index")["release"]):
        frames = round((end - start) * RATE)
        levels += [round(_LEVELS * (high + (low - high) * frame / frames)) for frame in range(frames)]
    return levels


def _packed(samples: "array[int]") -> int:
    unsigned = int.from_bytes(samples, "little")
    return unsigned - ((unsigned & _TOP_BITS) << 1)


@lru_cache(maxsize=192)
def _note(instrument: str, key: int, milliseconds: int) -> int:
    sample, held = _sample(instrument, key), milliseconds * RATE // 1000
    released = array("i", map(mul, sample[held:], _release()))
    return _packed(array("i", sample[:held])) * _LEVELS + (_packed(released) << held * _LANE)


class Band:
    def __init__(self, piece: str, passage: str) -> None:
        self.piece, self.passage = piece, passage
        self.second = 0  # the next to be mixed
        score = table(f"music/{piece}")
        self._voices, self._notes = score["voices"], score["passages"][passage]
        self._loop: float = score["loop"] if passage == "theme" else inf
        self._sides = [0, 0]  # left and right: all that is still ringing

    def mix(self, mood: str) -> bytes:
        """The next second, as 16-bit stereo."""
        for start, voice, key, milliseconds, level in self._notes:
            delay = (start - 1000 * self.second) % self._loop
            if delay < 1000 and mood in self._voices[voice]["moods"]:
                self._add(self._voices[voice]["instrument"], key, milliseconds, level / 100, delay / 1000)
        self.second += 1
        stereo = array("h", bytes(4 * RATE))
        for side in (0, 1):
            stereo[side::2] = self._take_second(side)
        return stereo.tobytes()

    def _add(self, instrument: str, key: int, milliseconds: int, level: float, delay: float) -> None:
        seat = table("index")["instruments"][instrument]
        gain = _LEVELS * level * seat["keys"][str(key)][2]
        angle = (seat["pan"] + 1) * pi / 4  # as Web Audio pans
        note = _note(instrument, key, milliseconds) << round(delay * RATE) * _LANE
        for side, share in enumerate((cos(angle), sin(angle))):
            self._sides[side] += note * round(gain * share)

    def _take_second(self, side: int) -> "array[int]":
        # Lifting every lane by half its range stops a negative sample from borrowing from the next.
        lift = _TOP_BITS & _SECOND_MASK
        lifted = self._sides[side] + lift
        self._sides[side] = lifted >> _SECOND
        lanes = ((lifted & _SECOND_MASK) ^ lift).to_bytes(4 * RATE, "little")
        return array("h", lanes)[1::2]
