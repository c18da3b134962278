"""The notices are true, and the kit for relinking runs away from the checkout."""

import io
import json
import lzma
import re
import subprocess
import sys
import tarfile
import zipfile

import pytest

from web import bundle, page, relink
from web.bytecode import STAND_INS
from web.cache import fingerprint
from web.runtime.build import HERE, RECIPE, ensure_runtime, recipe_name
from web.runtime.sources import PYGAME, sha256_of
from web.site import script_of

NOTICES = (bundle.WEB / "notices.txt").read_text(encoding="utf-8")


def test_the_notices_name_every_source_file_that_the_recipe_changes():
    makefile, shortcuts = ((HERE / name).read_text() for name in ("Makefile", "shortcuts.c"))
    rewritten = re.findall(r"^made/\w+\.c: \S+/(\w+\.c)", makefile, re.MULTILINE)
    edited = re.findall(r"sed -i.* \$\(\w+\)\S*/(\w+\.[ch])", makefile)
    assert len(rewritten + edited) == len(re.findall(r"\bsed\b", makefile))
    replaced = re.findall(r"^/\* (\w+\.c)\. ", shortcuts, re.MULTILINE)
    ours = [name for name in RECIPE if name.endswith((".c", ".h", ".py"))]
    stand_ins = [name.rpartition(".")[2] for name in STAND_INS if name != "_launch"]
    assert {"alphablit.c", "ceval_macros.h", "SDL_joystick.c"} < {*rewritten, *edited, *replaced}
    names = [*rewritten, *edited, *replaced, *ours, *stand_ins, PYGAME.archive]
    assert [name for name in names if name not in NOTICES] == []


def test_the_notices_and_pygames_own_source_are_beside_the_page(built):
    notices = (built / "licences.txt").read_text(encoding="utf-8")
    for name in "LESSER GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION", "Open Font License", NOTICES:
        assert name in notices
    assert sha256_of(built / PYGAME.archive) == PYGAME.upstream_sha256


@pytest.fixture
def kit(built, tmp_path):
    """Runs the unpacked kit's command."""
    zipfile.ZipFile(built / "recipe.zip").extractall(tmp_path / "kit")
    command = [sys.executable, "-E", "-m", "web.relink"]
    return lambda *arguments: subprocess.run(
        [*command, *arguments], cwd=tmp_path / "kit", capture_output=True, text=True
    )


def test_the_unpacked_kit_holds_this_very_recipe(kit, release_copy):
    done = kit(release_copy)
    assert done.returncode == 0, done.stderr
    assert "Building" not in done.stdout, "its recipe is not the one in the cache"


def test_the_kit_names_what_is_wrong_with_its_arguments(kit, built, tmp_path):
    assert "is not the folder of a release" in kit(tmp_path).stderr
    assert "missing.tar.gz" in kit(built, "--pygame", tmp_path / "missing.tar.gz").stderr


def test_a_pygame_of_ones_own_is_built_apart(built, tmp_path):
    with tarfile.open(tmp_path / "mine.tar.gz", "w:gz") as mine:
        mine.addfile(tarfile.TarInfo(f"{PYGAME.folder}/README"), io.BytesIO())
    assert recipe_name(built / PYGAME.archive) == recipe_name() != recipe_name(tmp_path / "mine.tar.gz")


def test_a_relinked_release_names_allows_and_caches_only_the_new_runtime(built, release_copy, tmp_path):
    runtime = ensure_runtime()
    (tmp_path / "runtime.js").write_text(f"{runtime.script.read_text()};globalThis.mine=1")
    mine = runtime._replace(script=tmp_path / "runtime.js")
    relink.relink(release_copy, mine)

    before, after = relink.read_release(built), relink.read_release(release_copy)
    index, worker = ((release_copy / name).read_text("utf-8") for name in ("index.html", "worker.js"))
    script = after["runtime"]["script"]["url"]
    assert b"mine=1" in lzma.decompress((release_copy / script).read_bytes())
    assert page.allowed(script_of(mine)) in index
    assert before["version"] != after["version"] in worker
    cached = json.loads(re.search(r"const FILES = (.*);", worker)[1])
    assert cached[script] == fingerprint(script_of(mine).encode())
    assert [url for url in cached if not (release_copy / url).exists()] == []
    assert not (release_copy / before["runtime"]["script"]["url"]).exists()
