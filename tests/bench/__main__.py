"""`./build.sh --bench`. It prints the tables of docs/performance.md; name parts to run only those."""

import json
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from game.rules.registry import GAMES, rules_of
from tests.bench import playing, rules_rate, starting
from tests.browser.driver import ONE_PIXEL, launch_chromium
from tests.browser.hosting import bytes_until_playable, hosted
from web import bundle
from web.runtime.build import ensure_runtime

HERE = Path(__file__).parent
TITLES = [rules_of(game).title for game in GAMES]


def table(*rows):
    head, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    print("", head, "|" + "---|" * len(rows[0]), *body, sep="\n", flush=True)


def judged(figure, must, aim):
    """The limit and the aim, and which of them the figure meets."""
    return must, aim, "aim met" if figure <= aim else "limit met" if figure <= must else "**missed**"


def built(scratch, main):
    bundle.build(scratch / main.stem, ensure_runtime(), main=main)
    return scratch / main.stem


def start(playwright, release, scratch):
    theirs, ours = starting.pyodide_site(scratch / "pyodide") / 1e6, bytes_until_playable(release) / 1e6
    places = {"Home": ""} | {
        title: f"?game={game}&seed=bench" for title, game in zip(TITLES, GAMES, strict=True)
    }
    sites = {title: (release, starting.Throttled, address) for title, address in places.items()}
    times = starting.visits(playwright, {"Pyodide": (scratch / "pyodide", starting.Gzipped, ""), **sites})
    baselines = times.pop("Pyodide")
    rows = [("Download, MB", f"{theirs:.2f}", *[f"{ours:.2f}"] * len(places), *judged(ours, 3.0, 2.0))]
    for index, (name, must, aim) in enumerate([("First visit", 0.6, 0.33), ("Return visit", 0.75, 0.4)]):
        base, seconds = baselines[index], [pair[index] for pair in times.values()]
        cells = (f"{each:.2f} s, {each / base:.2f}×" for each in seconds)
        rows.append((f"{name}, × Pyodide", f"{base:.2f} s", *cells, *judged(max(seconds) / base, must, aim)))
    table(("Start-up", "Pyodide", *places, "Limit", "Aim", "Worst"), *rows)


def frames(playwright, release, scratch):
    with launch_chromium(playwright) as browser:
        with hosted(built(scratch, HERE / "surface_scene.py")) as server:
            base = playing.surface_median(browser, server)
        with hosted(release) as server:
            played = [playing.play(browser, server, game) for game in GAMES]
            unfilled = [playing.play(browser, server, game, ONE_PIXEL) for game in GAMES]
            rested = [playing.rest(browser, server, game) for game in GAMES]
    frame, median, stall, memory, textures, interval = zip(*played, strict=True)
    hidden, idle, response = zip(*rested, strict=True)

    def timed(name, times, *limits):
        cells = (f"{each:.1f} ms, {each / base:.3f}×" for each in times)
        return name, *cells, *(judged(max(times) / base, *limits) if limits else ["", "", ""])

    def rate(name, intervals):
        return name, *(round(1000 / each) for each in intervals), "", "", ""

    def counted(name, figures, must, aim):
        return name, *map(round, figures), *judged(max(figures), must, aim)

    table(
        (f"In play (× the surface scene's {base:.1f} ms)", *TITLES, "Limit", "Aim", "Worst"),
        timed("Frame, median", median),
        timed("Frame, 95th percentile", frame, 1 / 25, 1 / 50),
        rate("Frames a second, in software GL", interval),
        timed("Frame, 95th percentile, no fill", [each.frame for each in unfilled], 1 / 25, 1 / 50),
        rate("Frames a second, no fill", [each.interval for each in unfilled]),
        timed("Longest stall", stall, 1, 0.5),
        counted("Frames from a touch to a draw", response, 1, 1),
        counted("Draw calls while hidden", hidden, 0, 0),
        counted("Draw calls after 20 s without input", idle, 0, 0),
        counted("WebAssembly memory, MB", memory, 96, 64),
        counted("Texture memory, MB", textures, 96, 64),
    )


def rules(playwright, _, scratch):
    with launch_chromium(playwright) as browser, hosted(built(scratch, HERE / "rules_rate.py")) as server:
        page = browser.new_page()
        with page.expect_console_message(lambda message: message.type != "warning", timeout=300_000) as said:
            page.goto(server.url, wait_until="commit")
        in_page = json.loads(said.value.text)
    rates = {f"Native, Python {platform.python_version()}": rules_rate.rates(), "Browser": in_page}
    rows = ((where, *(f"{rate:,}" for rate in each.values())) for where, each in rates.items())
    table(("Rules actions a second", *TITLES), *rows)


def main(names):
    parts = {part.__name__: part for part in (start, frames, rules)}
    if not parts.keys() >= set(names):
        sys.exit(f"the parts are {', '.join(parts)}")
    cold = (ensure_runtime().script.parent / "seconds").read_text()
    print(
        f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}. The runtime's cold build took {cold} s here."
    )
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        release = built(Path(scratch), bundle.PROJECT / "main.py")
        for name in names or parts:
            parts[name](playwright, release, Path(scratch))


main(sys.argv[1:])
