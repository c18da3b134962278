"""What a release must carry for its licences: the notices, pygame-ce's source, and a kit to relink it."""

import shutil
import zipfile
from pathlib import Path

from web.packages import requirements
from web.runtime.build import RECIPE, Runtime
from web.runtime.sources import PYGAME, fetch

WEB = Path(__file__).parent
PROJECT = WEB.parent

# relink.py and all that it imports, and the code that trims and replaces parts of the Python libraries.
_KIT_SCRIPTS = "__init__ bytecode cache modules packing page relink site trimming"


def write_licences(folder: Path, runtime: Runtime | None) -> None:
    ours = sorted(
        [*PROJECT.glob("LICEN[CS]E*"), *PROJECT.glob("*NOTICES*"), *PROJECT.glob("assets/licences/*")]
    )
    sections = [f"{'=' * 78}\n{path.name}\n\n{path.read_text(encoding='utf-8')}" for path in ours]
    if runtime:
        opening, closing = (
            path.read_text(encoding="utf-8") for path in (WEB / "notices.txt", runtime.licences)
        )
        sections = [opening, *sections, closing]
        shutil.copyfile(fetch(PYGAME), folder / PYGAME.archive)
        write_kit(folder / "recipe.zip")
    (folder / "licences.txt").write_text("\n".join(sections), encoding="utf-8")


def write_kit(target: Path) -> None:
    files = [
        PROJECT / "LICENSE",
        *(WEB / f"{name}.py" for name in _KIT_SCRIPTS.split()),
        *(WEB / "runtime" / name for name in RECIPE),
        *sorted([*WEB.glob("runtime/*.py"), *WEB.glob("library/*.py")]),
    ]
    contents = {
        "README.txt": (WEB / "notices.txt").read_bytes(),
        "requirements.txt": "".join(f"{line}\n" for line in requirements("runtime")).encode(),
        **{path.relative_to(PROJECT).as_posix(): path.read_bytes() for path in files},
    }
    with zipfile.ZipFile(target, "w") as kit:
        for name, content in contents.items():
            entry = zipfile.ZipInfo(name)  # undated, so that equal content makes an equal zip
            entry.external_attr = 0o644 << 16
            kit.writestr(entry, content, zipfile.ZIP_DEFLATED)
