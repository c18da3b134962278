"""Fetching the pinned sources."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import time
import tomllib
import urllib.request
from collections.abc import Iterator, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from web.cache import BuildError, cached

PINS = tomllib.loads((Path(__file__).parent / "pins.toml").read_text())
PAUSES = 0, 3, 12  # seconds before each round of asking


class Source(NamedTuple):
    name: str
    folder: str
    licences: list[str]
    upstream: str
    upstream_sha256: str
    debian: str = ""
    debian_sha256: str = ""
    also_at: Sequence[str] = ()

    @property
    def archive(self) -> str:
        """Its name in a release."""
        return f"{self.folder}.tar.gz"

    def places(self) -> Iterator[tuple[str, str]]:
        """Where to ask, in order, and the checksum of what each place holds."""
        if self.debian and (mirror := debian_mirror()):
            yield f"{mirror}/pool/main/{self.debian}", self.debian_sha256
        for place in (self.upstream, *self.also_at):
            yield place, self.upstream_sha256


SOURCES = [Source(**pin) for pin in PINS["sources"]]
PYGAME = next(source for source in SOURCES if source.name == "pygame-ce")


def debian_mirror() -> str | None:
    """DEBIAN_MIRROR if it is set, or else the Debian mirror that apt uses, if any."""
    if mirror := os.environ.get("DEBIAN_MIRROR"):
        return mirror.rstrip("/")
    if not shutil.which("apt-get"):
        return None
    query = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    uris = subprocess.run(query, capture_output=True, text=True, check=False).stdout.split()
    return next(
        (uri.rstrip("/") for uri in uris if uri.startswith("http") and uri.endswith("/debian/")), None
    )


def _download(place: str, archive: Path) -> None:
    if "://" in place:
        with urllib.request.urlopen(place, timeout=60) as response, archive.open("wb") as file:
            shutil.copyfileobj(response, file)
        return
    # pip would try to configure the source distribution against a native SDL; unearth only fetches it.
    fetch = [sys.executable, "-m", "unearth", "--no-binary", place, "--download", str(archive.parent)]
    subprocess.run(fetch, check=True, capture_output=True)
    next(archive.parent.glob("*.tar.gz")).rename(archive)


def sha256_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def fetch(source: Source) -> Path:
    """The source's archive, from the first place that has the right bytes."""

    def fill(folder: Path) -> None:
        failures: dict[str, str] = {}
        for pause in PAUSES:
            time.sleep(pause)
            for place, sha256 in source.places():
                print(f"Fetching {source.folder}{' again' if failures else ''}", flush=True)
                try:
                    _download(place, folder / "archive")
                except (OSError, HTTPException, subprocess.CalledProcessError) as error:
                    failures[place] = str(error)
                    continue
                if sha256_of(folder / "archive") == sha256:
                    return
                failures[place] = "the checksum is wrong"
        reasons = "; ".join(f"{place}: {reason}" for place, reason in failures.items())
        raise BuildError(
            f"{source.folder} could not be fetched ({reasons}). "
            "Check the network, or set DEBIAN_MIRROR to a Debian mirror that you can reach."
        )

    return cached(f"source-{source.folder}-{source.upstream_sha256[:12]}", fill) / "archive"


def unpack(source: Source, packed: Path, into: Path) -> None:
    try:
        with tarfile.open(packed) as archive:
            archive.extraction_filter = getattr(tarfile, "tar_filter", None)  # from Python 3.11.4
            archive.extractall(into)
    except tarfile.TarError as error:
        raise BuildError(f"{packed} is not a tar archive that can be unpacked") from error
    if not (into / source.folder).is_dir():
        raise BuildError(f"{packed} should hold a folder named {source.folder}")
