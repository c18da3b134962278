"""Build the runtime again, with a pygame-ce of your own, and put it into a release."""

import argparse
import html
import json
import lzma
import re
import sys
from pathlib import Path
from typing import Any

from web import page
from web.cache import BuildError, fingerprint
from web.runtime.build import Runtime, ensure_runtime
from web.runtime.sources import PYGAME
from web.site import Site, script_of

_LISTING = re.compile(r'<body data-release="([^"]*)">')


def read_release(folder: Path) -> dict[str, Any]:
    index = folder / "index.html"
    found = _LISTING.search(index.read_text(encoding="utf-8")) if index.is_file() else None
    release: dict[str, Any] = json.loads(html.unescape(found[1])) if found else {}
    if "runtime" not in release:
        raise BuildError(f"{folder} is not the folder of a release with the bundled runtime")
    return release


def relink(folder: Path, runtime: Runtime) -> None:
    """The page and the service worker know the runtime by its names and hashes, so both are rewritten."""
    release = read_release(folder)
    old = release["runtime"]
    old_script = lzma.decompress((folder / old["script"]["url"]).read_bytes()).decode()
    old_urls = {old["script"]["url"], old["workerScript"], old["wasm"]["url"]}

    site = Site(folder)
    release["runtime"] = old | site.add_runtime(runtime)
    release["version"] = fingerprint(json.dumps(release).encode())  # so that no cache keeps the old one
    for url in old_urls - set(site.fingerprints):
        (folder / url).unlink()
    (folder / "runtime.json").write_text(json.dumps(release["runtime"]))

    index = (folder / "index.html").read_text(encoding="utf-8")
    index = index.replace(page.allowed(old_script), page.allowed(script_of(runtime)))
    (folder / "index.html").write_text(
        _LISTING.sub(lambda _: page.body_tag(release), index), encoding="utf-8"
    )

    _, listing, script = (folder / "worker.js").read_text(encoding="utf-8").split("\n", 2)
    files = json.loads(listing.partition("=")[2].removesuffix(";"))
    files = {url: mark for url, mark in files.items() if url not in old_urls} | site.fingerprints
    (folder / "worker.js").write_text(page.worker_facts(release["version"], files) + script, encoding="utf-8")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m web.relink", description=__doc__)
    parser.add_argument("release", type=Path, help="the folder that holds index.html; it is changed in place")
    parser.add_argument(
        "--pygame",
        type=Path,
        metavar="ARCHIVE",
        help=f"your source (default: the release's {PYGAME.archive})",
    )
    options = parser.parse_args(arguments)
    try:
        read_release(options.release)  # before minutes are spent on compiling
        relink(options.release, ensure_runtime(options.pygame or options.release / PYGAME.archive))
    except (BuildError, OSError) as error:
        print(f"relink: {error}", file=sys.stderr)
        return 1
    print(f"{options.release} now runs on your build.")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
