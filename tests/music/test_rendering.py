"""Each piece, rendered offline by the desktop's mixer from the files that the page plays too."""

from array import array
from cmath import exp
from functools import cache
from math import cos, log10, tau

import pygame
import pytest

from game.host.desktop.band import Band
from game.host.desktop.clips import RATE, clip, table

PIECES = list(table("index")["shifts"])
FULL_SCALE = 2**15
each_piece = pytest.mark.parametrize("piece", PIECES)


@pytest.fixture(autouse=True)
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def rendered(piece, passage, mood, seconds):
    """The left channel."""
    band = Band(piece, passage)
    return array("h", b"".join(band.mix(mood) for _ in range(seconds)))[::2]


def loop_seconds(piece):
    return table(f"music/{piece}")["loop"] / 1000


@cache
def theme(piece, mood):
    return rendered(piece, "theme", mood, int(loop_seconds(piece)) + 5)


def between(samples, start, end):
    return samples[round(start * RATE) : round(end * RATE)]


def decibels(samples):
    some = samples[::11]
    return 10 * log10(max(1, sum(x * x for x in some)) / len(some) / FULL_SCALE**2)


def cents_sharp(samples, key):
    """Where the first three partials are strongest, within a quarter of a tone."""
    windowed = [x * (1 - cos(tau * i / len(samples))) for i, x in enumerate(samples)][::4]

    def strength(cents):
        turn = -1j * tau * 440 * 2 ** ((key - 69 + cents / 100) / 12) * 4 / RATE
        return sum(abs(sum(x * exp(turn * n * i) for i, x in enumerate(windowed))) ** 2 for n in (1, 2, 3))

    return max(range(-50, 51, 5), key=strength)


@pytest.mark.parametrize("instrument", ["recorder", "viol", "lute", "harpsichord"])
def test_an_instrument_is_in_tune_across_its_range(instrument):
    keys = table("index")["instruments"][instrument]["keys"]
    for key in list(keys)[::3]:  # each sample serves at least five neighbours
        name, rate, _ = keys[key]
        note = between(array("h", clip(name, rate).get_raw())[::2], 0.1, 0.6)
        assert abs(cents_sharp(note, int(key))) <= 10, key


@each_piece
def test_a_theme_is_quiet_even_and_far_from_clipping(piece):
    samples = theme(piece, "play" if piece == "home" else "climax")
    stretches = [decibels(between(samples, at, at + 4)) for at in range(0, int(loop_seconds(piece)), 4)]
    assert -30 < decibels(samples) < -24
    assert max(stretches) - min(stretches) < 9
    assert max(max(samples), -min(samples)) < FULL_SCALE / 2


@each_piece
def test_a_theme_goes_round_without_a_gap_or_a_click(piece):
    samples, seam = theme(piece, "play" if piece == "home" else "climax"), loop_seconds(piece)
    assert decibels(between(samples, seam - 1, seam)) > -45
    # The second time round is the first again, once the last notes have died away.
    again, first = between(samples, seam + 2, seam + 4), between(samples, 2, 4)
    assert decibels(again) == pytest.approx(decibels(first), abs=0.5)

    def largest_step(part):
        return max(abs(part[i + 1] - part[i]) for i in range(len(part) - 1))

    assert largest_step(between(samples, seam - 0.05, seam + 0.05)) <= 1.2 * largest_step(samples[: 4 * RATE])


@pytest.mark.parametrize("piece", [piece for piece in PIECES if piece != "home"])
def test_moods_swell_and_cadences_end(piece):
    rest, play, climax = (decibels(rendered(piece, "theme", mood, 10)) for mood in ("rest", "play", "climax"))
    assert rest < play < climax
    for cadence in ("victory", "defeat"):
        samples = rendered(piece, cadence, cadence, 20)
        assert decibels(between(samples, 2, 7)) > -35
        assert not any(between(samples, 19, 20))
