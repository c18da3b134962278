"""Effects and music through pygame's mixer. `web/shell/audio.js` is its twin."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from math import exp, inf, log2

import pygame

from game.host.desktop.band import Band
from game.host.desktop.clips import RATE, clip, table

_BUFFER = 1024  # frames
_FADE_OUT = 0.12  # seconds, as are the next two: time constants
_DUCK_IN = 0.02
_DUCK_OUT = 0.25
_SILENT = 0.01


class Speaker:
    """Silent if the machine has no sound device."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.is_hidden = False
        self._clock = clock
        self._index = table("index")
        self._clip = lru_cache(maxsize=128)(clip)
        self._times_played: Counter[str] = Counter()
        self._piece, self._mood, self._volume = "home", "play", 0.0
        self._band: Band | None = None
        self._mixer = ThreadPoolExecutor(1)  # so that no frame waits for the music
        self._mixing: Future[bytes] | None = None
        self._last_active = -inf
        self._last_update = clock()
        self._fade = 0.0
        self._duck = self._duck_depth = 1.0
        self._ducked_until = -inf
        self._channel: pygame.mixer.Channel | None = None
        try:
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(17)
        pygame.mixer.set_reserved(1)
        self._channel = pygame.mixer.Channel(0)

    def wake(self) -> None:
        """The player has done something."""
        self._last_active = self._clock()

    def cue(self, piece: str, mood: str, volume: float) -> None:
        self._piece = piece if piece in self._index["shifts"] else "home"
        self._mood, self._volume = mood, volume

    def play(self, name: str, volume: float, pitch: float) -> None:
        if self._channel is None or self.is_hidden:
            return
        if self._is_awake:
            self.wake()
        effect = self._index["effects"][name]
        semitones, gain = effect["takes"][self._times_played[name] % len(effect["takes"])]
        self._times_played[name] += 1
        sound = self._clip(name, self._rate(effect["steps"], 12 * log2(pitch) + semitones))
        if channel := sound.play():
            channel.set_volume(volume * gain)
        if effect["duck"] < 1:
            now = self._clock()
            self._duck_depth = min(effect["duck"], self._duck_depth if now < self._ducked_until else 1)
            self._ducked_until = max(self._ducked_until, now + sound.get_length() / 2)

    def update(self) -> None:
        """Call once a frame."""
        if self._channel is None:
            return
        now = self._clock()
        seconds, self._last_update = now - self._last_update, now
        passage = self._mood if self._mood in table(f"music/{self._piece}")["passages"] else "theme"
        band = self._band
        is_current = band is not None and (band.piece, band.passage) == (self._piece, passage)
        is_wanted = self._volume and self._is_awake and not self.is_hidden
        if band and is_current and is_wanted:
            self._feed(self._channel, band)
            self._fade = min(1, self._fade + seconds / self._index["fadeIn"]) if passage == "theme" else 1
        elif self._fade > _SILENT:
            self._fade *= exp(-seconds / _FADE_OUT)
        else:
            self._stop(self._channel)
            if not is_current:
                self._band = Band(self._piece, passage)
        target, lag = (self._duck_depth, _DUCK_IN) if now < self._ducked_until else (1, _DUCK_OUT)
        self._duck = target + (self._duck - target) * exp(-seconds / lag)
        self._channel.set_volume(self._volume * self._fade * self._duck)

    @property
    def _is_awake(self) -> bool:
        return bool(self._clock() - self._last_active < self._index["idle"])

    def _rate(self, steps: list[int], semitones: float) -> float:
        """An effect that has notes takes the nearest step that keeps them in the music's key."""
        if not steps:
            return 2 ** (round(semitones, 1) / 12)
        _, nearest = min((abs(step - semitones), step) for step in steps)
        return float(2 ** ((nearest + self._index["shifts"][self._piece]) / 12))

    def _feed(self, channel: pygame.mixer.Channel, band: Band) -> None:
        """While one second plays, the next waits in the mixer's queue, which joins them without a gap."""
        if self._mixing is None:
            if channel.get_queue() is None:
                self._mixing = self._mixer.submit(band.mix, self._mood)
        elif self._mixing.done():
            channel.queue(pygame.mixer.Sound(buffer=self._mixing.result()))
            self._mixing = None

    def _stop(self, channel: pygame.mixer.Channel) -> None:
        self._mixing = None
        while channel.get_busy():  # stopping one sound starts the one in the queue
            channel.stop()
