"""Sound through pygame's mixer."""

from array import array
from functools import lru_cache
from pathlib import Path

import pygame

_PACKAGE = Path(__file__).parents[2]
_FOLDERS = _PACKAGE / "assets/sounds", _PACKAGE.parent / "assets/sounds"  # in a wheel, and in a checkout


class Speaker:
    """Silent if the machine has no sound device."""

    def __init__(self) -> None:
        self._files = {path.stem: path for folder in _FOLDERS for path in folder.glob("*")}
        self._clip = lru_cache(maxsize=128)(self._load)
        try:
            pygame.mixer.init(44100, -16, 2, allowedchanges=0)
            pygame.mixer.set_num_channels(16)
        except pygame.error:
            self._files = {}

    def _load(self, name: str, pitch: float) -> pygame.mixer.Sound:
        if pitch == 1:
            return pygame.mixer.Sound(self._files[name])
        frames = array("i", self._clip(name, 1).get_raw())  # both channels' samples, as one number
        resampled = [frames[int(index * pitch)] for index in range(int(len(frames) / pitch))]
        return pygame.mixer.Sound(buffer=array("i", resampled))

    def play(self, name: str, volume: float, pitch: float) -> None:
        if name in self._files and (channel := pygame.mixer.find_channel()):
            channel.play(self._clip(name, round(pitch, 2)))
            channel.set_volume(volume)
