import re
import zlib

import pygame
import pytest

from game.art.credits import acknowledgements
from game.art.files import ASSETS
from game.art.icons import emblem_shapes
from game.art.picture import Sheet
from game.art.type import font, text_width

SOURCE = "\n".join(file.read_text(encoding="utf-8") for file in (ASSETS.parent / "game").rglob("*.py"))


@pytest.mark.parametrize("folder", ["icons", "emblems"])
def test_every_drawing_leaves_a_mark(folder):
    for file in (ASSETS / folder).iterdir():
        sheet = Sheet(32, 32, 1)
        sheet.svg(emblem_shapes(file.stem, 16, 16, 32, "#F6EEDC", folder))
        assert 0.02 < pygame.transform.average_color(sheet.surface)[3] / 255 < 0.9, file.name


def test_every_icon_and_sound_that_the_code_names_is_there():
    icons = set(re.findall(r'\bicon="([\w-]+)"', SOURCE))
    sounds = set(re.findall(r'\bsound\("([\w-]+)"', SOURCE))
    assert icons and icons <= {file.stem for file in (ASSETS / "icons").iterdir()}
    assert sounds and sounds <= {file.stem for file in (ASSETS / "sounds").iterdir()}


def test_every_sound_decodes_and_neither_whispers_nor_clips(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(44_100, -16, 1, allowedchanges=0)
    try:
        for file in (ASSETS / "sounds").rglob("*.mp3"):
            samples = memoryview(pygame.mixer.Sound(file).get_raw()).cast("h")
            assert 0.2 < max(map(abs, samples)) / 2**15 < 0.95, file.name
    finally:
        pygame.mixer.quit()


@pytest.mark.parametrize("face", ["display", "body", "bold"])
def test_each_typeface_has_accents_signs_and_kerning(face):
    assert not font(face, 96).has("\u2603")
    assert [letter for letter in "éñŁß×−–—·•…’“”½$%©" if not font(face, 96).has(letter)] == []
    assert text_width("AV", face, 96) < text_width("A", face, 96) + text_width("V", face, 96) - 2


def test_the_credits_name_every_source():
    words = " ".join(acknowledgements().values()).lower()
    sources = [file.stem for file in (ASSETS / "licences").iterdir()]
    assert len(sources) >= 5 and [source for source in sources if source not in words] == []


def test_what_the_first_frame_waits_for_stays_small():
    files = [file for kind in ("*.ttf", "*.svg", "*.json") for file in ASSETS.rglob(kind)]
    files = [file for file in files if ASSETS / "sounds" not in file.parents]
    assert sum(len(zlib.compress(file.read_bytes())) for file in files) < 250_000
