"""First and return visits, beside those of bare Pyodide."""

import gzip
import shutil
import statistics
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.driver import FLAGS, PHONE, Game
from tests.browser.hosting import Plain, hosted
from web.cache import npm
from web.runtime.build import toolchain

PYODIDE = "pyodide@314.0.8"
PYODIDE_PAGE = """<!doctype html><link rel="icon" href="data:,">
<div id="loading-screen"></div><div id="fault" hidden></div>
<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1 + 1");
performance.mark("playable");
</script>"""
# Pyodide has only the browser's own cache. Ours is whole once it holds the snapshot and has its worker.
CACHES_FILLED = """async () => {
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  if (!document.body.dataset.release) return pause(3000);
  for (let tries = 0; !(navigator.serviceWorker.controller && (await caches.match("snapshot"))); tries++) {
    if (tries > 600) throw new Error("the page stored no snapshot");
    await pause(100);
  }
}"""
BYTES_A_SECOND = 10_000_000 / 8
ROUND_TRIP = 0.04
VISITS = 7


class Throttled(Plain):
    """Every connection shares one link. Files may be cached, as a static host would allow."""

    link = threading.Lock()
    free_at = 0.0

    def send_head(self):
        time.sleep(ROUND_TRIP)
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def copyfile(self, source, outputfile):
        while chunk := source.read(16_384):
            with self.link:
                # A little credit is kept, so that oversleeping does not narrow the link.
                start = max(Throttled.free_at, time.monotonic() - 0.01)
                due = Throttled.free_at = start + len(chunk) / BYTES_A_SECOND
            time.sleep(max(0, due - time.monotonic()))
            outputfile.write(chunk)


class Gzipped(Throttled):
    """For a folder whose files are all stored gzipped."""

    def end_headers(self):
        self.send_header("Content-Encoding", "gzip")
        super().end_headers()


def pyodide_site(folder):
    package = npm(PYODIDE, toolchain())
    names = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"
    files = {name: (package / name).read_bytes() for name in names} | {"index.html": PYODIDE_PAGE.encode()}
    folder.mkdir()
    return sum((folder / name).write_bytes(gzip.compress(content)) for name, content in files.items())


def _visit(playwright, profile, url, is_first):
    """Seconds to `playable`, in a browser started afresh on this profile."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=FLAGS,
        viewport=dict(zip(("width", "height"), PHONE, strict=True)),
        device_scale_factor=2,
        has_touch=True,
    ) as context:
        tab = Game(context.pages[0], url)
        tab.page.wait_for_timeout(1000)  # the browser's own start-up is no part of a visit
        tab.page.goto(url, wait_until="commit")
        seconds = tab.wait_for_start() / 1000
        if is_first:
            tab.page.evaluate(CACHES_FILLED)
        assert not tab.problems, tab.problems
        return seconds


def visits(playwright, sites):
    """For each (folder, handler, address), the median first and return visit. The sites take turns."""
    times = {name: [] for name in sites}
    for _ in range(VISITS):
        for name, (folder, handler, address) in sites.items():
            with hosted(folder, handler) as server, TemporaryDirectory() as profile:
                times[name].append(
                    [
                        _visit(playwright, Path(profile), server.url + address, is_first)
                        for is_first in (True, False)
                    ]
                )
    return {
        name: [statistics.median(column) for column in zip(*rows, strict=True)]
        for name, rows in times.items()
    }
