"""Installs a dependency group of pyproject.toml into .venv. It runs first, so it needs only the library."""

import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parent.parent


def requirements(group: str) -> list[str]:
    groups = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    found = []
    for entry in groups[group]:
        found += [entry] if isinstance(entry, str) else requirements(entry["include-group"])
    return found


def install(group: str) -> bool:
    """False if pip failed. A Python that is not the project's own is left as it is."""
    home = Path(sys.prefix)
    if home.resolve() != (PROJECT / ".venv").resolve():
        return True
    wanted = requirements(group)
    receipt = home / f"installed-{group}.txt"
    if receipt.exists() and receipt.read_text().splitlines() == wanted:
        return True
    print(f"Installing the {group} packages into {home}", flush=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, *wanted]).returncode:
        print(f"build.sh: pip could not install the {group} packages. Its reason is above.", file=sys.stderr)
        return False
    receipt.write_text("\n".join(wanted))  # last, so that an interrupted set-up starts again
    return True


if __name__ == "__main__":
    sys.exit(not install(sys.argv[1]))
