"""What is slow to fetch or build is kept outside the checkout, and made only once."""

import asyncio
import fcntl
import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

import rattler

WHOLE = ".whole"


class BuildError(Exception):
    """Says what went wrong, and how to mend it."""


def root() -> Path:
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "velvet-court"
    return Path(os.environ.get("VELVET_COURT_CACHE") or usual).resolve()


def fingerprint(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder that `fill` has filled to the end. What an interrupted attempt left is thrown away."""
    folder = root() / name
    if not (folder / WHOLE).exists():
        root().mkdir(parents=True, exist_ok=True)
        with (root() / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / WHOLE).exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                (folder / WHOLE).touch()
    return folder


def conda(specs: Sequence[str]) -> Path:
    """The prefix that holds these packages of conda-forge."""

    async def install(prefix: Path) -> None:
        print(f"Installing {', '.join(specs)} from conda-forge", flush=True)
        try:
            machine = rattler.VirtualPackage.detect()
            records = await rattler.solve(["conda-forge"], specs, virtual_packages=machine)
            await rattler.install(records, target_prefix=prefix, show_progress=os.isatty(2))
        except Exception as error:  # rattler's errors share no narrower base
            raise BuildError(
                f"conda-forge could not supply {', '.join(specs)} for {rattler.Platform.current()} "
                f"({str(error).strip()}). Check the network, or build on x86-64 Linux."
            ) from error

    name = f"tools-{fingerprint(*map(str.encode, specs))}"
    return cached(name, lambda prefix: asyncio.run(install(prefix)))


def with_tools(prefix: Path) -> dict[str, str]:
    """An environment that finds the programs of this prefix first."""
    return {**os.environ, "PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def npm(package: str, toolchain: Path) -> Path:
    """The files of an npm package, given as name@version. The toolchain has its own npm."""

    def unpack(folder: Path) -> None:
        fetch = ["npm", "pack", "--silent", package]
        packed = subprocess.check_output(fetch, cwd=folder, env=with_tools(toolchain), text=True)
        subprocess.run(["tar", "xzf", packed.strip()], cwd=folder, check=True)

    return cached(f"npm-{package}", unpack) / "package"
