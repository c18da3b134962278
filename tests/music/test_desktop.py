"""The desktop window's music, on a clock that the test turns."""

from time import sleep

import pygame
import pytest

from game.host.desktop.clips import table
from game.host.desktop.sound import Speaker


class Room:
    def __init__(self):
        self.now = 0.0
        self.speaker = Speaker(lambda: self.now)
        self.speaker.cue("jester", "play", 0.8)
        self.channel = pygame.mixer.Channel(0)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.speaker.update()

    def start(self):
        self.speaker.wake()
        while not self.channel.get_busy():  # another thread mixes the first second
            self.speaker.update()
            sleep(0.01)
        return self


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield Room()
    pygame.mixer.quit()


def test_it_waits_for_a_gesture_and_then_fades_in(room):
    room.wait(5)
    assert not room.channel.get_busy()
    room.start().wait(1)
    assert room.channel.get_volume() == pytest.approx(0.2, abs=0.02)
    room.wait(4)
    assert room.channel.get_volume() == pytest.approx(0.8, abs=0.02)


@pytest.mark.parametrize("cause", ["muted", "hidden", "idle"])
def test_it_stops(room, cause):
    room.start().wait(5)
    if cause == "muted":
        room.speaker.cue("jester", "play", 0)
    room.speaker.is_hidden = cause == "hidden"
    room.wait(2 + table("index")["idle"] * (cause == "idle"))
    assert not room.channel.get_busy()


def test_a_long_effect_ducks_it_for_a_moment(room):
    room.start().wait(5)
    room.speaker.play("win", 1, 1)
    room.wait(0.3)
    assert room.channel.get_volume() < 0.4
    room.wait(3)
    assert room.channel.get_volume() > 0.75


def test_an_effect_that_repeats_is_varied(room):
    for _ in range(3):
        room.speaker.play("deal", 1, 1)
    assert len({pygame.mixer.Channel(number).get_sound().get_length() for number in (1, 2, 3)}) == 3
