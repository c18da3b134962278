"""The sounds: cards and chips cut from recordings, and stings played on the synthesiser.

They are MP3, the one compact format that every browser and the desktop mixer decode.
"""

import struct
import wave
from collections.abc import Callable

import lameenc

from assets.tools.sources import ASSETS, POKERTH, debian
from assets.tools.synth import (
    RATE,
    Sound,
    bell,
    block,
    drum,
    in_hall,
    lute,
    metal,
    mix,
    shaped,
    swish,
    trumpet,
)


def _recorded(name: str, start: float, end: float) -> Sound:
    with wave.open(str(debian(POKERTH) / f"usr/share/games/pokerth/sounds/default/{name}.wav")) as clip:
        frames = struct.iter_unpack("<2h", clip.readframes(clip.getnframes()))
    mono: Sound = [(left + right) / 65536 for left, right in frames]
    return shaped(mono[round(start * RATE) : round(end * RATE)], 0.0005)


def _run(instrument: Callable[[str, float], Sound], notes: str, apart: float, seconds: float) -> Sound:
    return mix(*((i * apart, 1, instrument(note, seconds)) for i, note in enumerate(notes.split())))


def _score() -> dict[str, tuple[float, Sound]]:
    """Each sound with its peak level. Those heard most often are the quietest."""
    flick, snap = _recorded("dealtwocards", 0.06, 0.17), _recorded("dealtwocards", 0.28, 0.4)
    knock, chips = _recorded("check", 0, 0.06), _recorded("bet", 0.02, 0.2)
    call = _run(trumpet, "G4 G4 G4", 0.1, 0.09)
    riffle = mix(*((0.5 * (i / 16) ** 0.8, 0.3 + 0.1 * (i % 3), flick if i % 2 else snap) for i in range(16)))
    shards = mix(*((i * 0.028, 0.85**i, metal(2100 + i * 1370 % 1900, 0.22)) for i in range(9)))
    return {
        "tap": (0.3, mix((0, 0.5, knock), (0, 0.5, block("G5", 0.05)))),
        "select": (0.36, mix((0, 1, flick), (0.025, 0.1, block("C6", 0.06)))),
        "refuse": (0.36, mix((0, 1, lute("E4", 0.11)), (0.09, 1, lute("C4", 0.2)))),
        "deal": (0.45, snap),
        "play": (0.65, mix((0, 0.25, swish(900, 2600, 0.1)), (0.02, 1, snap), (0.045, 0.2, drum(130, 0.12)))),
        "discard": (0.45, mix((0, 0.8, swish(3200, 800, 0.24)), (0.03, 0.7, flick))),
        "shuffle": (0.5, mix((0, 1, riffle), (0.66, 0.8, snap))),
        "chips": (0.5, chips),
        "tick": (0.36, mix((0, 1, block("C5", 0.16)), (0, 0.3, bell("C6", 0.14)))),
        "mult": (
            0.42,
            in_hall(mix((0, 1, _run(lute, "C4 G4 C5", 0.012, 0.3)), (0, 0.4, bell("G5", 0.25))), 0.1),
        ),
        "total": (0.55, in_hall(mix((0, 1.4, chips), (0.02, 0.5, _run(bell, "C5 G5 C6 E6", 0.045, 0.55))))),
        "coin": (0.4, mix((0, 0.9, _recorded("call", 0, 0.1)), (0.02, 0.5, _run(bell, "G6 C7", 0.07, 0.35)))),
        "hit": (0.8, mix((0, 1, drum(85, 0.3)), (0, 2.2, swish(2400, 400, 0.16, 0.03)), (0, 0.8, knock))),
        "shield": (0.5, in_hall(mix((0, 1, metal(520, 0.4)), (0, 1, drum(150, 0.1))), 0.15)),
        "heal": (0.36, in_hall(_run(bell, "E5 G5 C6 D6", 0.07, 0.45))),
        "spell": (
            0.45,
            in_hall(
                mix(
                    (0, 2, swish(500, 4200, 0.34, 0.6)), (0.08, 0.4, _run(bell, "D5 A5 D6 E6 A6", 0.045, 0.3))
                )
            ),
        ),
        "shatter": (0.5, in_hall(mix((0, 2.5, swish(5200, 3000, 0.2, 0.02)), (0, 0.5, shards)), 0.15)),
        "turn": (0.34, in_hall(_run(lute, "G4 C5", 0.09, 0.45), 0.2)),
        "fanfare": (
            0.6,
            in_hall(
                mix(
                    (0, 1, _run(trumpet, "G4 C5", 0.11, 0.1)),
                    (0.22, 0.7, _run(trumpet, "G4 C5 E5", 0, 0.55)),
                    (0.22, 0.7, drum(98, 0.4)),
                )
            ),
        ),
        "win": (
            0.7,
            in_hall(
                mix(
                    (0, 1, call),
                    (0.3, 0.7, _run(trumpet, "E4 C5", 0, 0.28)),
                    (0.6, 0.7, _run(trumpet, "G4 D5", 0, 0.18)),
                    (0.8, 0.55, _run(trumpet, "C4 G4 C5 E5", 0, 0.95)),
                    (0.8, 0.9, drum(65, 0.7)),
                    (0.85, 0.25, _run(bell, "C6 E6 G6 C7", 0.08, 0.7)),
                ),
                0.4,
            ),
        ),
        "lose": (
            0.5,
            in_hall(
                mix(
                    (0, 1, _run(lute, "G4 F4 D#4 D4", 0.2, 0.6)),
                    (0.85, 0.8, _run(lute, "C3 G3 C4 D#4", 0.04, 1.1)),
                )
            ),
        ),
    }


def _encoded(sound: Sound, level: float) -> bytes:
    gain = 32767 * level / max(map(abs, sound))
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(64)
    encoder.set_quality(2)
    samples = struct.pack(f"<{len(sound)}h", *(round(x * gain) for x in sound))
    return bytes(encoder.encode(samples) + encoder.flush())


def make() -> None:
    for name, (level, sound) in _score().items():
        (ASSETS / "sounds" / f"{name}.mp3").write_bytes(_encoded(sound, level))
