"""Installed away from the checkout, `velvet-court` opens every game with all of its assets."""

import os
import subprocess
import sys
import venv

import pytest

from game.rules.registry import GAMES
from tests.web.checkout import copy_checkout

# Runs the installed command, and closes its window once a table has been drawn.
PLAY_A_FRAME = """
import runpy, sys, pygame
from game.host.desktop import DesktopHost

def close(host):
    host.play("fanfare", 1, 1)
    print("playable", pygame.mixer.get_busy())
    pygame.event.post(pygame.Event(pygame.QUIT))

DesktopHost.playable = close
runpy.run_path(sys.argv.pop(1), run_name="__main__")
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def as_wheel(clone):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", clone.parent, clone)
    return next(clone.parent.glob("*.whl"))


def as_git_url(clone):
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-mt"],
    ):
        run("git", *step, cwd=clone)
    return f"git+{clone.as_uri()}"


@pytest.mark.timeout(900)  # it waits on a package index
@pytest.mark.parametrize("publish", [as_wheel, as_git_url])
def test_installed(publish, tmp_path):
    clone, home = copy_checkout(tmp_path / "clone"), tmp_path / "venv"
    venv.create(home, symlinks=True)
    run(sys.executable, "-m", "pip", "--python", home, "install", "--no-compile", publish(clone))

    def assets(root):
        return {path.relative_to(root) for path in root.rglob("*") if path.suffix in (".svg", ".ttf", ".mp3")}

    assert assets(next(home.glob("lib/*/site-packages/game/assets"))) == assets(clone / "assets")
    quiet = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "VELVET_COURT_DATA": str(tmp_path / "data"),
    }
    for game in GAMES:
        command = home / "bin/python", "-I", "-c", PLAY_A_FRAME, home / "bin/velvet-court", "play", game
        done = run(*command, cwd=tmp_path, env=os.environ | quiet)
        assert "playable True" in done.stdout, done.stderr
