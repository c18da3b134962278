"""The effects of scenes, houses and medals, on the sound font. All are written in C major or A minor."""

from assets.tools.notation import STROKES, key_of
from assets.tools.sound_font import played
from assets.tools.synth import Sound, drum, in_hall, metal, mix, swish

# General MIDI's programs.
_HARPSICHORD, _CELESTA, _GLOCKENSPIEL, _ACCORDION, _PIZZICATO, _HARP, _TIMPANI = 6, 8, 9, 21, 45, 46, 47
_TRUMPET, _TROMBONE, _HORN, _BASSOON, _RECORDER, _APPLAUSE = 56, 57, 60, 70, 74, 126


def _phrase(program: int, notes: str, apart: float, last: float) -> Sound:
    """Notes in turn, of which the last is held. A `+` joins those of a chord."""
    chords = notes.split()
    timed = [
        (place * apart, key_of(note), last if place == len(chords) - 1 else apart * 0.9)
        for place, chord in enumerate(chords)
        for note in chord.split("+")
    ]
    return played(program, timed, (len(chords) - 1) * apart + last + 0.15)


def _hall(*parts: tuple[float, float, Sound]) -> Sound:
    return in_hall(mix(*parts), 0.15)


def stings() -> dict[str, tuple[float, Sound, str]]:
    """Each with its peak level, and the notes that it holds."""
    jingle = played(None, [(0, STROKES["jingle"], 0.3)], 0.4)
    medal = (0, 0.5, metal(1046.5, 0.3))
    return {
        "curtain": (0.3, mix((0, 1, swish(400, 1500, 0.42, 0.45)), (0.05, 0.4, swish(2600, 1400, 0.35))), ""),
        "entrance": (
            0.65,
            _hall(
                (0, 1, _phrase(_TROMBONE, "A2+E3 A2+E3 A2+E3+A3+C4", 0.17, 0.7)),
                (0.34, 0.8, _phrase(_TIMPANI, "A2", 0, 0.7)),
            ),
            "A C E",
        ),
        "double-act": (
            0.55,
            _hall(
                (0, 0.8, _phrase(_BASSOON, "C3 E3 G3", 0.09, 0.1)),
                (0.3, 0.8, _phrase(_RECORDER, "C5 E5 G5", 0.09, 0.1)),
                (0.62, 1, _phrase(_HARPSICHORD, "C4+G4+C5+E5", 0, 0.45)),
                (0.62, 0.5, jingle),
            ),
            "C E G",
        ),
        "drum-roll": (
            0.45,
            mix(*((i * 0.055, 0.3 + i / 26, swish(2600, 1500, 0.09, 0.05)) for i in range(19))),
            "",
        ),
        "axe": (
            0.8,
            _hall(
                (0, 2.5, swish(5000, 700, 0.12, 0.8)), (0.1, 1, drum(62, 0.5)), (0.1, 0.4, metal(880, 0.35))
            ),
            "",
        ),
        "applause": (0.45, played(_APPLAUSE, [(0, 60, 1.3)], 1.9), ""),
        "whim": (0.42, _hall((0, 1, _phrase(_PIZZICATO, "G3 C4 E4 D4 G4", 0.085, 0.2))), "C D E G"),
        "scandal": (
            0.55,
            _hall((0, 1, _phrase(_HARPSICHORD, "E5+F5 B4+C5 A3+E4+F4", 0.11, 0.45))),
            "A B C E F",
        ),
        "bloom": (0.5, _hall((0, 1, _phrase(_HARP, "C4 E4 G4 A4 C5 D5 E5 G5 C6", 0.045, 0.5))), "C D E G A"),
        "discovery": (0.4, _hall((0, 1, _phrase(_CELESTA, "G5 C6 E6", 0.09, 0.45))), "C E G"),
        "house-dragon": (
            0.55,
            _hall((0, 1, _phrase(_HORN, "A3 A3+E4", 0.16, 0.45)), (0.1, 1.2, swish(300, 1400, 0.6, 0.4))),
            "A E",
        ),
        "house-pirate": (0.45, _hall((0, 1, _phrase(_ACCORDION, "E4 A4 C5 A4+E5", 0.1, 0.25))), "A C E"),
        "house-forest": (
            0.36,
            _hall((0, 1, _phrase(_RECORDER, "G5 A5 G5 A5 E5", 0.07, 0.25)), (0, 0.8, swish(3000, 5000, 0.5))),
            "E G A",
        ),
        "house-cosmic": (0.4, _hall((0, 1, _phrase(_CELESTA, "A4 E5 D6 A5 E6", 0.075, 0.4))), "A D E"),
        "medal-bronze": (0.45, _hall(medal, (0.05, 1, _phrase(_GLOCKENSPIEL, "G5 C6", 0.11, 0.45))), "C G"),
        "medal-silver": (
            0.5,
            _hall(medal, (0.05, 1, _phrase(_GLOCKENSPIEL, "G5 C6 E6", 0.11, 0.5))),
            "C E G",
        ),
        "medal-gold": (
            0.55,
            _hall(
                medal,
                (0.05, 1, _phrase(_GLOCKENSPIEL, "G5 C6 E6 G6 C7", 0.09, 0.6)),
                (0.41, 0.6, _phrase(_TRUMPET, "G4+C5+E5", 0, 0.5)),
            ),
            "C E G",
        ),
    }
