"""A small consort of synthesised instruments. A sound is a list of samples from -1 to 1."""

from math import exp, pi, sin, tau
from random import Random

RATE = 44_100

Sound = list[float]


def pitch(note: str) -> float:
    """In hertz, from a name such as "C5" or "G#3"."""
    semitone = "C D EF G A B".index(note[0]) + ("#" in note) + 12 * int(note[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def _times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def shaped(sound: Sound, attack: float = 0.002, release: float = 0.02) -> Sound:
    """Faded in and out over these times, since a sudden edge clicks."""
    return [x * min(1, i / RATE / attack, (len(sound) - i) / RATE / release) for i, x in enumerate(sound)]


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is a start in seconds, a gain and a sound."""
    whole = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for i, sample in enumerate(sound, round(start * RATE)):
            whole[i] += gain * sample
    return whole


def _struck(hertz: float, seconds: float, partials: list[tuple[float, float, float]]) -> Sound:
    """Each partial is a multiple of the pitch, a gain, and how much sooner than the first it dies."""
    heard = [
        (tau * hertz * times, gain, 5 * haste / seconds)
        for times, gain, haste in partials
        if hertz * times < 11_000
    ]
    return shaped(
        [sum(gain * sin(rate * t) * exp(-fall * t) for rate, gain, fall in heard) for t in _times(seconds)]
    )


def bell(note: str, seconds: float) -> Sound:
    return _struck(pitch(note), seconds, [(1, 1, 1), (2, 0.3, 1.6), (2.76, 0.16, 2.6), (5.4, 0.06, 5)])


def block(note: str, seconds: float) -> Sound:
    """A wooden bar."""
    return _struck(pitch(note), seconds, [(1, 1, 1), (3.93, 0.25, 3), (9.5, 0.06, 6)])


def lute(note: str, seconds: float) -> Sound:
    return _struck(pitch(note), seconds, [(n, sin(pi * n * 0.18) / n, 0.7 + 0.3 * n) for n in range(1, 13)])


def metal(hertz: float, seconds: float) -> Sound:
    return _struck(
        hertz, seconds, [(1, 1, 1), (1.51, 0.7, 1.2), (2.14, 0.6, 1.5), (2.83, 0.4, 2), (4.1, 0.3, 3)]
    )


def trumpet(note: str, seconds: float) -> Sound:
    """Brass brightens as it swells, and wavers when it is held."""
    rate, sound = tau * pitch(note), []
    for t in _times(seconds):
        swell = (1 - exp(-t / 0.022)) * (0.72 + 0.28 * exp(-t / 0.12))
        phase = rate * t + min(t, 0.4) * 1.2 * sin(tau * 5.5 * t)
        sound.append(
            swell * sum((0.85 * swell) ** (n - 1) / n**0.5 * sin(n * phase) for n in range(1, 11)) / 2
        )
    return shaped(sound, 0.004, seconds * 0.4)


def drum(hertz: float, seconds: float) -> Sound:
    """A skin that starts sharp and slackens. Its overtones carry it on a phone's speaker."""
    sound = []
    for t in _times(seconds):
        phase = tau * hertz * (t + 0.03 * (1 - exp(-t / 0.025)))
        sound.append((sin(phase) + 0.5 * sin(2.3 * phase) + 0.3 * sin(3.6 * phase)) * exp(-6 * t / seconds))
    return shaped(sound, 0.001)


def swish(start: float, end: float, seconds: float, peak: float = 0.3) -> Sound:
    """Noise through a band that slides from `start` to `end` hertz, loudest this far through."""
    noise, low, band, sound = Random(0), 0.0, 0.0, []
    for t in _times(seconds):
        share = t / seconds
        tuning = 2 * sin(pi * start * (end / start) ** share / RATE)
        low += tuning * band
        band += tuning * (noise.uniform(-1, 1) - low - 0.7 * band)
        sound.append(band * min(share / peak, (1 - share) / (1 - peak)) ** 2)
    return sound


def in_hall(sound: Sound, tail: float = 0.3) -> Sound:
    """With the echoes of a stone room."""
    dry = sound + [0.0] * round(tail * RATE)
    echoes = []
    for delay in (1307, 1637, 1811, 2251):
        echo = [0.0] * len(dry)
        for i in range(delay, len(dry)):
            echo[i] = dry[i - delay] + 0.33 * (echo[i - delay] + echo[i - delay - 1])
        echoes.append((0.0, 0.09, echo))
    return shaped(mix((0, 1, dry), *echoes), release=tail)
