"""Putting a release together: pygbag packs the game and fills in the shell, and the rest goes round it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from web import page
from web.cache import BuildError, fingerprint
from web.game_packs import PACKS
from web.licensing import write_licences
from web.packing import pack
from web.pictures import all_pictures
from web.runtime.build import Runtime
from web.site import Site, script_of

WEB = Path(__file__).parent
PROJECT = WEB.parent
USUAL_FOLDER = PROJECT / "build/web"

NOT_FOR_A_PAGE = {
    "game": shutil.ignore_patterns("__pycache__", "__main__.py", "cli", "desktop"),
    # The sounds go beside the page, where the first frame need not wait for them.
    "assets": shutil.ignore_patterns("__pycache__", "*.py", "*.md", "tools", "licences", "sounds", "music"),
}
LONG_AGO = 1_000_000_000  # every file bears this date, so that equal content makes an equal archive


def _run(command: list[str | Path], folder: Path, **environment: str) -> None:
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(
            f"{' '.join(map(str, command[:4]))} failed:\n{done.stdout[-600:]}{done.stderr[-2000:]}"
        )


def stage_game(stage: Path, main: Path) -> None:
    for name, ignored in NOT_FOR_A_PAGE.items():
        shutil.copytree(PROJECT / name, stage / name, ignore=ignored)
    shutil.copyfile(main, stage / "main.py")


def _condense(stage: Path, runtime: Runtime) -> dict[str, bytes]:
    """Pack the shared code and assets in place. Return the library and the later packs, by name."""
    out = stage.parent / "condensed"
    out.mkdir()
    python: list[str | Path] = [runtime.toolchain / "bin/python3.13", "-Bsm", "web.bytecode"]
    # No traceback in a page shows columns, and they are a fifth of the bytecode.
    environment = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}
    _run([*python, runtime.library, runtime.wasm, stage, out], PROJECT, **environment)
    packed = {path.name: pack(path.read_bytes()) for path in out.iterdir()}
    for name in ("game", "assets"):
        shutil.rmtree(stage / name)
        (stage / f"{name}.lzma").write_bytes(packed.pop(name))
    return packed


def _pack(stage: Path) -> tuple[str, bytes]:
    """The page and the archive, as pygbag makes them."""
    for path in stage.rglob("*"):
        os.utime(path, (LONG_AGO, LONG_AGO))
    shell: list[str | Path] = ["--template", page.SHELL / "index.html", "--icon", page.SHELL / "favicon.png"]
    _run([sys.executable, "-m", "pygbag", "--build", "--no_opt", *shell, stage], stage, TZ="UTC")
    built = stage / "build/web"
    return (built / "index.html").read_text(encoding="utf-8"), (built / f"{stage.name}.apk").read_bytes()


def _manifest(description: str, pictures: dict[str, str]) -> bytes:
    icons = [
        {"src": pictures[f"icon-{size}"], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    names = {"name": "Velvet Court", "short_name": "Velvet Court", "description": description}
    looks = {"display": "standalone", "background_color": "#070b1a", "theme_color": "#070b1a", "icons": icons}
    return json.dumps({**names, "start_url": ".", "scope": ".", **looks}).encode()


def _add_audio(site: Site) -> str:
    """The sounds, and the script that lists and plays them. The page names only that script."""
    folder = PROJECT / "assets/sounds"
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))
    files = {name: site.add(f"sounds/{name}", (folder / name).read_bytes()) for name in names}
    script = f"const SOUND_FILES = {json.dumps(files)};\n{page.joined_script('audio.js')}"
    return site.add("audio.js", f'(()=>{{"use strict";{script}}})()'.encode())


def _assemble(site: Site, stage: Path, runtime: Runtime | None, site_url: str) -> None:
    release: dict[str, Any] = {"siteUrl": site_url}
    script = ""
    if runtime:
        packed = _condense(stage, runtime)
        release["packs"] = {name: site.add_download(f"{name}.lzma", packed[name]) for name in PACKS}
        script = script_of(runtime)
        library = site.add_download("library.lzma", packed["library"])
        release["runtime"] = site.add_runtime(runtime) | {"library": library}
        (site.folder / "runtime.json").write_text(json.dumps(release["runtime"]))  # for `pygbag .`
        release["worker"] = "worker.js"
        release["jobWorker"] = site.add("jobs.js", page.joined_script("job_worker.js").encode())
    filled, archive = _pack(stage)
    release["archive"] = site.add_download("velvet-court.apk", archive)
    release["audio"] = _add_audio(site)
    pictures = {name: site.add(f"{name}.png", png) for name, png in all_pictures().items()}
    manifest = site.add("app.webmanifest", _manifest(page.summary(filled), pictures))

    version = fingerprint(page.finish(filled, release, pictures, manifest, script).encode())
    finished = page.finish(filled, release | {"version": version}, pictures, manifest, script)
    (site.folder / "index.html").write_text(finished, encoding="utf-8")
    if runtime:
        offline = {url: mark for url, mark in site.fingerprints.items() if url != pictures["preview"]}
        facts = page.worker_facts(version, offline)
        (site.folder / "worker.js").write_text(facts + page.joined_script("service_worker.js"))
    write_licences(site.folder, runtime)


def build(
    out: Path, runtime: Runtime | None, *, site_url: str = "", main: Path = PROJECT / "main.py"
) -> None:
    """Replace `out` with a release, for pygbag's hosted runtime if none is given."""
    if out != USUAL_FOLDER and any(out.glob("*")) and not any(out.glob("*.apk")):
        raise BuildError(f"{out} holds files that are not a bundle, and a build would erase them")
    with tempfile.TemporaryDirectory(prefix="velvet-court-") as scratch:
        stage, site = Path(scratch, "velvet-court"), Site(Path(scratch, "site"))
        stage_game(stage, main)
        _assemble(site, stage, runtime, site_url)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site.folder, out)


def write_zip(target: Path, root: Path, files: list[Path]) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in files:
            archive.write(path, path.relative_to(root))
