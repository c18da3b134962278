"""Build the bundle, take some steps in it, and save a screenshot.

python -m tests.browser.shot out.png "?game=jester&seed=a" --size 844x390 card:0 card:2 "Play Hand"
"""

import argparse
import re
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driver import CARD, Game, Point, launch_chromium, new_context
from tests.browser.hosting import hosted
from web import bundle
from web.runtime.build import ensure_runtime

STEPS = "the start of a button's name, card:N, key:NAME, at:X,Y, hold:NAME, wait:MILLISECONDS or shot:FILE"


@contextmanager
def fresh_bundle():
    """Chromium, and a server of the game as it now stands."""
    with tempfile.TemporaryDirectory() as folder:
        bundle.build(Path(folder), ensure_runtime())
        with (
            hosted(folder) as server,
            sync_playwright() as playwright,
            launch_chromium(playwright) as browser,
        ):
            yield browser, server


def take(game, step):
    match step.split(":", 1):
        case ["card", index]:
            game.tap(game.find(CARD).nth(int(index)))
        case ["key", name]:
            game.press(name)
        case ["at", place]:
            game.tap(Point(*map(float, place.split(","))))
        case ["hold", name]:
            game.hold(re.compile(f"^{re.escape(name)}"))
        case ["wait", milliseconds]:
            game.page.wait_for_timeout(int(milliseconds))
        case ["shot", file]:
            game.page.screenshot(path=file)
        case _:
            game.tap(step if game.has(step) else re.compile(f"^{re.escape(step)}"))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file")
    parser.add_argument("address")
    parser.add_argument("steps", nargs="*", help=STEPS)
    parser.add_argument("--size", default="390x844")
    parser.add_argument("--ratio", type=float, default=1)
    parser.add_argument("--mouse", action="store_true")
    parser.add_argument(
        "--motion", action="store_true", help="with full motion, which is slow in software GL"
    )
    options = parser.parse_intermixed_args()
    size, touch = tuple(map(int, options.size.split("x"))), not options.mouse
    with fresh_bundle() as (browser, server):
        context = new_context(
            browser, server.origin, size, touch=touch, ratio=options.ratio, motion=options.motion
        )
        game = Game(context.new_page(), server.url, touch=touch)
        try:
            game.visit(options.address)
            for step in options.steps:
                take(game, step)
            game.page.wait_for_timeout(300)
        finally:
            game.page.screenshot(path=options.file)
            print(game.text().replace("\n", " | "), *game.problems, sep="\n")


if __name__ == "__main__":
    main()
