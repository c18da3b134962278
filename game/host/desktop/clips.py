"""The files of `assets/sounds`."""

import io
import json
import wave
from array import array
from functools import cache
from pathlib import Path
from typing import Any

import pygame

RATE = 44_100
_SILENCE = 65  # of 32,767
_PACKAGE = Path(__file__).parents[2]
# The first is where a wheel has them, and the second a checkout.
_FOLDER = next(filter(Path.is_dir, (_PACKAGE / "assets/sounds", _PACKAGE.parent / "assets/sounds")))


@cache
def table(name: str) -> Any:
    return json.loads((_FOLDER / f"{name}.json").read_text("utf-8"))


@cache
def _decoded(name: str) -> bytes:
    """One channel, without the silence that an MP3 opens with."""
    samples = array("h", pygame.mixer.Sound(_FOLDER / f"{name}.mp3").get_raw())[::2]
    start = next(place for place, sample in enumerate(samples) if abs(sample) > _SILENCE)
    return samples[start:].tobytes()


def clip(name: str, rate: float) -> pygame.mixer.Sound:
    """At this playback rate. The mixer resamples a file that claims a rate other than its own."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, round(RATE * rate), 0, "NONE", ""))
        writer.writeframes(_decoded(name))
    file.seek(0)
    return pygame.mixer.Sound(file)
