"""The instruments' samples, and the table that says which of them plays each key."""

from cmath import exp
from math import cos, sqrt, tau
from typing import Any

from assets.tools.arranging import INSTRUMENTS, MUSIC, Instrument
from assets.tools.mp3 import encoded
from assets.tools.sound_font import played
from assets.tools.synth import RATE, Sound, in_hall

_PEAK = 0.85
_USUAL_LOUDNESS = 0.35  # a sample with this root mean square plays at its instrument's level


def _cents_sharp(sound: Sound, key: int) -> int:
    """Where its first three partials are strongest. Some of the font's notes are a little out of tune."""
    part = sound[RATE // 10 : RATE * 7 // 10 : 4]
    windowed = [x * (1 - cos(tau * i / len(part))) for i, x in enumerate(part)]

    def strength(cents: int) -> float:
        turn = -1j * tau * 440 * 2 ** ((key - 69 + cents / 100) / 12) * 4 / RATE
        return sum(abs(sum(x * exp(turn * n * i) for i, x in enumerate(windowed))) ** 2 for n in (1, 2, 3))

    rough = max(range(-24, 25, 4), key=strength)
    return max(range(rough - 2, rough + 3), key=strength)


def _record(name: str, instrument: Instrument, key: int) -> tuple[float, float]:
    """Write a sample. Returns its true key, and the gain that makes it as loud as its neighbours."""
    dry = played(instrument.program, [(0, key, instrument.seconds)], instrument.seconds)
    # A room would colour a held note unevenly, so only the drums have one.
    sound = in_hall(dry, 0.1) if instrument.program is None else dry
    (MUSIC / f"{name}-{key}.mp3").write_bytes(encoded(sound, _PEAK, 40))
    if instrument.program is None:
        return key, instrument.level
    opening = sound[: RATE // 4 if instrument.is_plucked else RATE]
    loudness = _PEAK * sqrt(sum(x * x for x in opening) / len(opening)) / max(map(abs, sound))
    return key + _cents_sharp(sound, key) / 100, instrument.level * _USUAL_LOUDNESS / loudness


def make() -> dict[str, Any]:
    """Returns each instrument's pan and, by key, a clip with its playback rate and gain."""
    table = {}
    for name, instrument in INSTRUMENTS.items():
        samples = {key: _record(name, instrument, key) for key in instrument.samples}
        keys = {}
        for key in instrument.samples if instrument.program is None else instrument.compass:
            _, nearest = min((abs(key - sample), sample) for sample in samples)
            true_key, gain = samples[nearest]
            keys[key] = [f"music/{name}-{nearest}", round(2 ** ((key - true_key) / 12), 4), round(gain, 3)]
        table[name] = {"pan": instrument.pan, "keys": keys}
    return table
