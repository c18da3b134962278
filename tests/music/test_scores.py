"""The written notes: harmony, range and part-writing, and that the game's files follow from them."""

from itertools import combinations, pairwise

import pytest

from assets.tools import notation
from assets.tools.arranging import INSTRUMENTS, MUSIC, arranged
from assets.tools.sources import AssetError
from game.rules.registry import GAMES

SCORES = notation.read_all()
each_piece = pytest.mark.parametrize("name", SCORES)
each_passage = pytest.mark.parametrize(
    ("name", "passage"), [(name, passage) for name, score in SCORES.items() for passage in score.passages]
)


def written_lines(score, passage):
    """The pitched notes that are written out, by line. Figures are chord notes by construction."""
    drums = {voice.line for voice in score.voices if voice.instrument == "tabor"}
    lines = {}
    for note in score.passages[passage].notes:
        if note.line not in drums and not note.is_figure:
            lines.setdefault(note.line, []).append(note)
    return lines


def outside_the_harmony(score, passage):
    found = []
    for line, notes in written_lines(score, passage).items():
        for note in [note for note in notes if score.is_strong(note.start)]:
            chord = score.voicings[score.passages[passage].chord_at(note.start).word]
            if note.keys[0] % 12 not in {key % 12 for key in chord}:
                found.append(f"{line} in bar {note.start // score.bar + 1}")
    return found


def parallel_fifths(score, passage):
    """Two lines that both move, from one fifth straight to another."""
    found = []
    for (one, ones), (other, others) in combinations(written_lines(score, passage).items(), 2):

        def key_at(notes, beat):
            return next((note.keys[0] for note in notes if note.start <= beat < note.end), None)

        beats = sorted({note.start for note in (*ones, *others)})
        chords = [(beat, key_at(ones, beat), key_at(others, beat)) for beat in beats]
        for (_, a, b), (beat, c, d) in pairwise(chords):
            if None not in (a, b, c, d) and a % 12 != c % 12 and abs(a - b) % 12 == abs(c - d) % 12 == 7:
                found.append(f"{one} and {other} in bar {beat // score.bar + 1}")
    return found


def written(tmp_path, strain):
    path = tmp_path / "trial.txt"
    voices = "voice tune recorder 100 play\nvoice bass viol 70 play"
    path.write_text(f"{voices}\nchord C C3 G3 C4 E4\nchord Dm D3 F3 A3 D4\n\nstrain\n{strain}\n")
    return notation.read(path)


def test_home_and_each_game_have_a_theme_and_each_game_its_cadences():
    passages = {name: set(score.passages) for name, score in SCORES.items()}
    assert passages == {"home": {"theme"}} | {game: {"theme", "victory", "defeat"} for game in GAMES}


@each_piece
def test_a_theme_lasts_ninety_seconds(name):
    assert SCORES[name].passages["theme"].beats * 60 / SCORES[name].tempo >= 90


@each_passage
def test_strong_beats_keep_to_the_harmony(name, passage):
    assert outside_the_harmony(SCORES[name], passage) == []


@each_passage
def test_no_two_lines_move_in_fifths(name, passage):
    assert parallel_fifths(SCORES[name], passage) == []


def test_those_checks_find_what_they_look_for(tmp_path):
    score = written(tmp_path, "chords C | Dm\ntune G4 | A4 G4\nbass C3 | D3")
    assert outside_the_harmony(score, "theme") == ["tune in bar 2"]
    assert parallel_fifths(score, "theme") == ["tune and bass in bar 2"]


@each_passage
def test_every_note_lies_in_its_instruments_range(name, passage):
    score = SCORES[name]
    for voice in score.voices:
        keys = {key for note in score.passages[passage].notes if note.line == voice.line for key in note.keys}
        assert keys <= set(INSTRUMENTS[voice.instrument].compass), voice


@pytest.mark.parametrize("game", GAMES)
def test_voices_enter_as_tension_rises(game):
    count = {mood: sum(mood in voice.moods for voice in SCORES[game].voices) for mood in notation.MOODS}
    assert count["rest"] < count["play"] < min(count["danger"], count["boss"])
    assert max(count["danger"], count["boss"]) < count["climax"]


@each_piece
def test_the_games_file_is_made_from_the_score(name):
    assert (MUSIC / f"{name}.json").read_text() == arranged(SCORES[name]), "python -m assets.tools.arranging"


def test_the_music_is_a_small_download():
    assert sum(file.stat().st_size for file in MUSIC.iterdir()) <= 600_000


@pytest.mark.parametrize(
    ("strain", "reason"),
    [
        ("chords C\ntune H4", "'H4' is not a note"),
        ("chords C\nhorn C4", "no voice plays the line 'horn'"),
        ("chords C | C | C\ntune C5 | C5", "has 2 bars, and the chords have 3"),
        ("chords C\ntune - C5", "a line begins with a hold"),
        ("tune C5", "'chords' has not been given"),
    ],
)
def test_a_slip_in_a_score_is_named(tmp_path, strain, reason):
    with pytest.raises(AssetError, match=reason):
        written(tmp_path, strain)
