"""Reads the scores in `assets/music`. docs/music.md explains their notation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from assets.tools.sources import ASSETS, AssetError

SCORES = ASSETS / "music"
MOODS = "rest", "play", "danger", "boss", "climax"
STROKES = {"dum": 41, "tak": 48, "jingle": 54}  # the tabor's, as keys of a General MIDI drum kit
# A metre's beats in a bar, and which of them are strong.
METRES = {"4/4": (4, (0, 2)), "3/4": (3, (0,)), "6/8": (2, (0, 1))}


class Voice(NamedTuple):
    """An instrument that plays one line of the score, in some moods."""

    line: str
    instrument: str
    level: int  # per cent
    moods: tuple[str, ...]


class Span(NamedTuple):
    """A word of a line, with its holds. Times are in beats."""

    start: Fraction
    end: Fraction
    word: str


class Note(NamedTuple):
    line: str
    start: Fraction
    end: Fraction
    keys: tuple[int, ...]  # MIDI numbers; several are a strummed chord
    is_figure: bool  # taken from the chord, and not written out


@dataclass
class Passage:
    """A theme with all its strains, or a cadence."""

    beats: int = 0
    chords: list[Span] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def chord_at(self, beat: Fraction) -> Span:
        return next(chord for chord in self.chords if chord.start <= beat < chord.end)


@dataclass
class Score:
    key: str = "C major"
    metre: str = "4/4"
    tempo: int = 60  # beats a minute
    voices: list[Voice] = field(default_factory=list)
    voicings: dict[str, tuple[int, ...]] = field(default_factory=dict)
    passages: dict[str, Passage] = field(default_factory=dict)

    @property
    def bar(self) -> int:
        return METRES[self.metre][0]

    def is_strong(self, beat: Fraction) -> bool:
        return beat % self.bar in METRES[self.metre][1]

    @property
    def shift(self) -> int:
        """The fewest semitones from C major to this key's scale."""
        tonic, mode = self.key.split()
        return (key_of(f"{tonic}4") + {"major": 0, "minor": 3}[mode] + 6) % 12 - 6


def key_of(name: str) -> int:
    """The MIDI number of a name such as "C4", "F#5" or "Bb2"."""
    if not (found := re.fullmatch(r"([A-G])([#b]?)(\d)", name)):
        raise ValueError(f"{name!r} is not a note")
    letter, sign, octave = found.groups()
    return "C D EF G A B".index(letter) + {"": 0, "#": 1, "b": -1}[sign] + 12 * (int(octave) + 1)


def _spans(bars: list[str], start: int, beats: int) -> Iterator[Span]:
    """A bar's words share it equally."""
    spans: list[Span] = []
    for number, bar in enumerate(bars):
        words = bar.split()
        for place, word in enumerate(words):
            begins = start + beats * (number + Fraction(place, len(words)))
            ends = begins + Fraction(beats, len(words))
            if word != "-":
                spans.append(Span(begins, ends, word))
            elif spans:
                spans[-1] = spans[-1]._replace(end=ends)
            else:
                raise ValueError("a line begins with a hold")
    return (span for span in spans if span.word != ".")


def _note(score: Score, passage: Passage, line: str, span: Span) -> Note:
    is_figure = bool(re.fullmatch(r"([1-4]'?)+", span.word))
    if is_figure:
        voicing = score.voicings[passage.chord_at(span.start).word]
        places = re.findall(r"(\d)('?)", span.word)
        keys = tuple(voicing[int(place) - 1] + 12 * len(mark) for place, mark in places)
    else:
        keys = (STROKES.get(span.word) or key_of(span.word),)
    return Note(line, span.start, span.end, keys, is_figure)


def _add_strain(score: Score, passage: Passage, lines: dict[str, list[str]]) -> None:
    count = len(lines["chords"])
    passage.chords += _spans(lines["chords"], passage.beats, score.bar)
    for line, bars in lines.items():
        if line == "chords":
            continue
        if line not in {voice.line for voice in score.voices}:
            raise ValueError(f"no voice plays the line {line!r}")
        if count % len(bars):
            raise ValueError(f"the line {line!r} has {len(bars)} bars, and the chords have {count}")
        spans = _spans(bars * (count // len(bars)), passage.beats, score.bar)
        passage.notes += [_note(score, passage, line, span) for span in spans]
    passage.beats += count * score.bar


def _declare(score: Score, row: str) -> None:
    match row.split():
        case ["key", tonic, "major" | "minor" as mode]:
            score.key = f"{tonic} {mode}"
        case ["metre", metre] if metre in METRES:
            score.metre = metre
        case ["tempo", tempo]:
            score.tempo = int(tempo)
        case ["voice", line, instrument, level, *moods] if moods and set(moods) <= set(MOODS):
            score.voices.append(Voice(line, instrument, int(level), tuple(moods)))
        case ["chord", name, *notes] if len(notes) == 4:
            score.voicings[name] = tuple(map(key_of, notes))
        case _:
            raise ValueError(f"{row!r} is not a key, metre, tempo, voice or chord")


def _lines(rows: list[str]) -> dict[str, list[str]]:
    lines: dict[str, list[str]] = {}
    for row in rows:
        name, bars = row.split(maxsplit=1)
        lines.setdefault(name, []).extend(bars.split("|"))
    return lines


def read(path: Path) -> Score:
    score = Score()
    strain: dict[str, list[str]] = {}  # a line goes on as it was until a strain rewrites it
    text = re.sub(r"(?m)^#.*\n", "", path.read_text("utf-8"))
    for paragraph in re.split(r"\n\n+", text.strip()):
        heading, *rows = paragraph.splitlines()
        try:
            match heading.split():
                case ["strain", *_]:
                    strain |= _lines(rows)
                    _add_strain(score, score.passages.setdefault("theme", Passage()), strain)
                case ["cadence", name]:
                    _add_strain(score, score.passages.setdefault(name, Passage()), _lines(rows))
                case _:
                    for row in (heading, *rows):
                        _declare(score, row)
        except KeyError as missing:
            raise AssetError(f"{path.name}, at {heading!r}: {missing} has not been given") from None
        except ValueError as error:
            raise AssetError(f"{path.name}, at {heading!r}: {error}") from None
    return score


def read_all() -> dict[str, Score]:
    return {path.stem: read(path) for path in sorted(SCORES.glob("*.txt"))}
