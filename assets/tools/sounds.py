"""The effects, from recordings and stings, and the `index.json` that says how to play them."""

import json
import struct
import wave
from collections.abc import Callable
from typing import Any

from assets.tools import consort
from assets.tools.mp3 import encoded
from assets.tools.notation import key_of, read_all
from assets.tools.sources import ASSETS, POKERTH, debian
from assets.tools.stings import stings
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

_C_MAJOR = {0, 2, 4, 5, 7, 9, 11}
# The notes of the synthesised effects that have any. Such an effect is moved into the music's key.
_NOTES = {
    **dict.fromkeys(("select", "tick", "mult"), "C"),
    **dict.fromkeys(("total", "fanfare"), "C E G"),
    **dict.fromkeys(("coin", "turn"), "C G"),
    **dict.fromkeys(("heal", "win"), "C D E G"),
    "tap": "G",
    "refuse": "C E",
    "spell": "D E A",
    "lose": "A B C D E",
}
# An effect that repeats goes through these in turn: semitones, and a gain.
_TAKES = [(0, 1), (0.7, 0.85), (-0.5, 0.95), (1.1, 0.9), (-0.9, 1), (0.3, 0.8), (-0.2, 0.9)]
_TUNEFUL_TAKES = [(0, 1), (2, 0.85), (0, 0.9), (-3, 1), (0, 0.8), (2, 0.95), (-3, 0.85)]
_CHORD_TAKES = [(0, 1), (-5, 0.9), (0, 0.85), (5, 0.8), (-5, 1)]
_LEVEL_TAKES = [(0, gain) for _, gain in _TAKES]  # for those whose pitch tells the player something
_VARIED = {
    **dict.fromkeys(("deal", "play", "discard", "shuffle", "chips", "hit", "shield", "shatter"), _TAKES),
    **dict.fromkeys(("tap", "select"), _TUNEFUL_TAKES),
    **dict.fromkeys(("coin", "heal", "turn", "house-dragon", "house-pirate"), _CHORD_TAKES),
    **dict.fromkeys(("house-forest", "house-cosmic"), _CHORD_TAKES),
    **dict.fromkeys(("tick", "mult", "total", "spell"), _LEVEL_TAKES),
}
_PLAYING = {
    # A note's end, as seconds after it and a level: a quick fall, then a tail that stands for the room.
    "release": [[0, 1], [0.07, 0.2], [0.45, 0]],
    "fadeIn": 4,  # seconds, when the music starts from silence
    "idle": 180,  # seconds with no input and no effect, after which it stops
}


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
            in_hall(mix((0, 1, _run(lute, "C4 C5", 0.012, 0.3)), (0, 0.4, bell("C6", 0.25))), 0.1),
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
                    (0, 1, _run(lute, "E4 D4 C4 B3", 0.2, 0.6)),
                    (0.85, 0.8, _run(lute, "A2 E3 A3 C4", 0.04, 1.1)),
                )
            ),
        ),
    }


def _steps(notes: str) -> list[int]:
    """The transpositions that keep these notes in the scale."""
    keys = [key_of(f"{note}4") for note in notes.split()]
    return [step for step in range(-12, 25) if keys and all((key + step) % 12 in _C_MAJOR for key in keys)]


def _entry(name: str, sound: Sound, notes: str) -> dict[str, Any]:
    seconds = len(sound) / RATE
    # The music gives way to a long effect, and only a little to a short one. Clicks would make it pump.
    duck = 0.4 if seconds > 0.9 else 0.7 if seconds > 0.28 else 1
    return {"steps": _steps(notes), "takes": _VARIED.get(name, [(0, 1)]), "duck": duck}


def make() -> None:
    synthesised = {name: (*made, _NOTES.get(name, "")) for name, made in _score().items()}
    effects = {}
    for name, (level, sound, notes) in (synthesised | stings()).items():
        kilobits = 64 if len(sound) < RATE * 0.4 else 40  # a click needs its highest frequencies
        (ASSETS / "sounds" / f"{name}.mp3").write_bytes(encoded(sound, level, kilobits))
        effects[name] = _entry(name, sound, notes)
    shifts = {name: score.shift for name, score in read_all().items()}
    index = {**_PLAYING, "shifts": shifts, "effects": effects, "instruments": consort.make()}
    (ASSETS / "sounds/index.json").write_text(json.dumps(index, separators=(",", ":")) + "\n", "utf-8")
