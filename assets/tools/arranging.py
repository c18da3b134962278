"""Turns scores into lists of timed notes, so that the page and the desktop have no music to work out."""

import json
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from assets.tools.notation import STROKES, Note, Passage, Score, Voice, read_all
from assets.tools.sources import ASSETS, AssetError

MUSIC = ASSETS / "sounds/music"


class Instrument(NamedTuple):
    program: int | None  # in General MIDI; None is the drum kit
    samples: tuple[int, ...]  # the keys that are recorded
    compass: range
    seconds: float  # of each sample
    level: float
    pan: float  # from -1, the left, to 1
    is_plucked: bool


INSTRUMENTS = {
    "recorder": Instrument(74, (67, 72, 77, 82), range(65, 85), 2.6, 0.115, 0.15, False),
    "viol": Instrument(42, (42, 48, 54, 60, 66), range(40, 70), 2.7, 0.115, -0.05, False),
    "lute": Instrument(24, (44, 50, 56, 62, 68, 74, 80), range(41, 84), 1.6, 0.16, -0.35, True),
    "harpsichord": Instrument(6, (53, 59, 65, 71, 77, 83), range(50, 87), 1.3, 0.17, 0.35, True),
    "tabor": Instrument(None, tuple(STROKES.values()), range(41, 55), 0.45, 0.15, -0.15, True),
}
_STRUM = 0.014  # seconds from one string to the next
_BREATH = 0.035  # seconds between two notes that are blown or bowed
_LONGEST_RING = 1.1  # seconds
_CADENCE_WAIT = 1.7  # seconds, in which the results' own effect is heard
_SLOWING = 0.35  # by the end of a cadence, its beats are this much longer


def _seconds(score: Score, passage: Passage, beat: Fraction, is_cadence: bool) -> float:
    plain = float(beat) * 60 / score.tempo
    return (
        _CADENCE_WAIT + plain * (1 + _SLOWING / 3 * float(beat / passage.beats) ** 2) if is_cadence else plain
    )


def _stress(score: Score, note: Note) -> float:
    """Strong beats lean, and each eight bars swell towards their sixth."""
    weight = 1 if score.is_strong(note.start) else 0.9 if note.start.denominator == 1 else 0.8
    swell = 1 - 0.03 * abs(float(note.start / score.bar % 8) - 5)
    return weight * swell / float(len(note.keys) ** 0.35)


def _timed(score: Score, passage: Passage, is_cadence: bool) -> list[list[int]]:
    """Each is a start in milliseconds, a voice, a key, a length in milliseconds and a level in per cent."""
    touch, timed = Random(0), []
    for note in passage.notes:
        start, end = (_seconds(score, passage, beat, is_cadence) for beat in (note.start, note.end))
        for number, voice in enumerate(score.voices):
            if voice.line != note.line or (is_cadence and "climax" not in voice.moods):
                continue
            instrument = INSTRUMENTS[voice.instrument]
            length = end - start - (0 if instrument.is_plucked else _BREATH)
            if instrument.program is None:
                length = instrument.seconds
            elif note.is_figure and voice.instrument == "lute":  # its strings ring until the chord changes
                change = _seconds(score, passage, passage.chord_at(note.start).end, is_cadence)
                length = max(length, min(change - start, _LONGEST_RING))
            for string, key in enumerate(note.keys):
                level = round(voice.level * _stress(score, note) * (0.94 + 0.06 * touch.random()))
                timed.append(
                    [round(1000 * (start + string * _STRUM)), number, key, round(1000 * length), level]
                )
    return sorted(timed)


def _voice(voice: Voice, cadences: list[str]) -> dict[str, Any]:
    return {"instrument": voice.instrument, "moods": [*voice.moods, *cadences]}


def arranged(score: Score) -> str:
    """A piece's file, as `web/shell/sequencer.js` and `game/host/desktop/band.py` read it."""
    cadences = [name for name in score.passages if name != "theme"]
    piece = {
        "voices": [_voice(voice, cadences) for voice in score.voices],
        "loop": round(60_000 * score.passages["theme"].beats / score.tempo),
        "passages": {name: _timed(score, each, name in cadences) for name, each in score.passages.items()},
    }
    return json.dumps(piece, separators=(",", ":")) + "\n"


def make() -> None:
    for name, score in read_all().items():
        (MUSIC / f"{name}.json").write_text(arranged(score), "utf-8")


if __name__ == "__main__":
    try:
        make()
    except AssetError as error:
        raise SystemExit(str(error)) from None
