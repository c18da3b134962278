"""Plays the real bundle as a player would: find a node by role and name, then touch the canvas there."""

import json
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from game.runs import INSTANT, Settings
from game.runs.documents import document, entry_json

PHONE, DESKTOP = (390, 844), (1440, 900)
PREFIX = "velvet-court:"
PATIENCE = 60_000  # milliseconds, generous because software GL on a busy machine is slow
CARD = re.compile(r"^\w+ of (hearts|diamonds|clubs|spades|leaves)\b")
INSTANTLY = {"settings": document(settings=[entry_json(Settings(speed=INSTANT))])}  # storage for long games

expect.set_options(timeout=PATIENCE / 3)

# Two frames hand the game its input, and it then says whether it is still acting a move out.
SETTLE = """async (whole) => {
  const frame = () => new Promise(requestAnimationFrame);
  const mirror = document.getElementById("mirror");
  const deadline = Date.now() + 60000;
  await frame();
  do await frame();
  while (whole && mirror.ariaBusy === "true" && !mirror.hidden && Date.now() < deadline);
  if (Date.now() >= deadline) throw new Error("the game stayed busy");
}"""
# Playwright's wait_for_function needs eval, which the page's policy forbids; and its clock hides marks.
START = """async () => {
  for (const deadline = performance.now() + 120000; performance.now() < deadline; ) {
    const [mark] = performance.getEntriesByName("playable");
    if (mark || document.getElementById("loading-screen").className) return mark?.startTime;
    await new Promise((resume) => setTimeout(resume, 30));
  }
  throw new Error("the game never started");
}"""
# The page keeps only its last few announcements.
LISTEN = """window.heard = [];
addEventListener("DOMContentLoaded", () => {
  const hear = (all) => all.forEach((each) => each.addedNodes.forEach((p) => heard.push(p.textContent)));
  const speech = document.getElementById("speech");
  if (speech) new MutationObserver(hear).observe(speech, { childList: true });
});"""
GAUGES = Path(__file__).with_name("gauges.js").read_text()
NO_WEBGL = """{
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "2d" ? real.call(this, kind, ...rest) : null;
  };
}"""
# Software GL fills pixels so slowly that most of an animation's cheap frames are never drawn. This
# leaves it one pixel to fill, and the main thread all of its work, as a GPU would.
ONE_PIXEL = """{
  const { viewport } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.viewport = function () { viewport.call(this, 0, 0, 1, 1); };
}"""
UNWANTED = [
    # Chromium draws its own toolbar as a web page, at nearly a second of CPU for each context.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
    # This list replaces Playwright's own, which keeps the browser off the network.
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
    "PaintHolding,PreconnectToSearch,DestroyProfileOnBrowserClose,AvoidUnnecessaryBeforeUnloadCheckSync",
]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--enable-unsafe-swiftshader",
    f"--disable-features={','.join(UNWANTED)}",
]


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[*FLAGS, *flags])


def new_context(
    browser, origin, viewport=PHONE, *, touch=True, ratio=1, storage=None, motion=False, **options
):
    """A fresh profile. `storage` maps the game's own keys to text. Without `motion`, moves are fades."""
    items = [{"name": PREFIX + key, "value": text} for key, text in (storage or {}).items()]
    context = browser.new_context(
        viewport=dict(zip(("width", "height"), viewport, strict=True)),
        has_touch=touch,
        device_scale_factor=ratio,
        reduced_motion="no-preference" if motion else "reduce",
        storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": items}]}
        if items
        else None,
        **{"service_workers": "block"} | options,
    )
    context.set_default_timeout(PATIENCE)
    context.add_init_script(LISTEN)
    return context


class Point(NamedTuple):
    x: float
    y: float


class Game:
    """One tab. A target is a node's name (exact, or a pattern), a locator or a `Point`.

    Console errors, failed requests and requests to other origins gather in `problems`, and fail the test.
    """

    def __init__(self, page, url, *, touch=True, origins=()):
        self.page, self.url, self.touch = page, url, touch
        self.frame = page.main_frame
        self.problems = []
        self._origins = (*origins, "/".join(url.split("/")[:3]) + "/", "blob:", "data:")
        self.devtools = page.context.new_cdp_session(page)
        page.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        page.on("pageerror", lambda error: self.problems.append(f"uncaught: {error}"))
        page.on("request", self._check_origin)
        page.on("requestfailed", self._note_failure)

    def _check_origin(self, request):
        if not request.url.startswith(self._origins):
            self.problems.append(f"outside request: {request.url}")

    def _note_failure(self, request):
        if request.failure != "net::ERR_ABORTED":  # which is what leaving the page does to its requests
            self.problems.append(f"failed request: {request.url} {request.failure}")

    def forgive(self, pattern):
        """Forget the problems that the test provoked."""
        self.problems[:] = [problem for problem in self.problems if not re.search(pattern, problem)]

    def visit(self, address=""):
        """Open an address such as "?game=jester&seed=a", and wait until it is playable."""
        self.page.goto(self.url + address, wait_until="commit")
        return self.wait_until_playable()

    def reload(self):
        self.page.reload(wait_until="commit")
        return self.wait_until_playable()

    def wait_for_start(self):
        """The milliseconds to `playable`, or None if the error panel came first."""
        self.frame.wait_for_selector("#fault", state="attached")
        return self.frame.evaluate(START)

    def wait_until_playable(self):
        self.wait_for_start()
        assert not self.fault.is_visible(), f"{self.fault.inner_text()}\n{self.report}"
        self.settle()
        return self

    @property
    def fault(self):
        """The error panel."""
        return self.frame.locator("#fault")

    @property
    def report(self):
        return self.frame.locator("#fault-report").input_value()

    def settle(self, wait=True):
        """Let the game take its input and, if `wait`, act it out to the end."""
        self.frame.evaluate(SETTLE, wait)

    def find(self, name=None, role="button", **state):
        """A locator; `state` is such as pressed=True or disabled=False."""
        return self.frame.locator("#mirror").get_by_role(role, name=name, exact=True, **state)

    def has(self, name=None, role="button", **state):
        return self.find(name, role, **state).count() > 0

    def names(self, name=None, role="button", **state):
        return self.find(name, role, **state).evaluate_all(
            "(all) => all.map((e) => e.ariaLabel ?? e.textContent)"
        )

    def cards(self, **state):
        return self.names(CARD, **state)

    def text(self):
        """Every node's words, a line each."""
        script = "(all) => all.map((e) => e.ariaLabel ?? e.textContent).join('\\n')"
        return self.frame.locator("#mirror :not(.group)").evaluate_all(script)

    def spoken(self):
        """All that the live region has said since the page was opened."""
        return self.frame.evaluate("heard")

    def stored(self):
        """What the game has in storage, by its own keys."""
        items = json.loads(self.frame.evaluate("JSON.stringify(localStorage)"))
        return {key.removeprefix(PREFIX): text for key, text in items.items() if key.startswith(PREFIX)}

    def point(self, target, role="button"):
        if isinstance(target, Point):
            return target
        node = self.find(target, role) if isinstance(target, str | re.Pattern) else target
        box = node.evaluate_all("([first]) => first?.getBoundingClientRect().toJSON()")
        assert box, f"there is no {role} {target!r} among:\n{self.text()}\n{self.problems}"
        if self.frame != self.page.main_frame:
            box = node.first.bounding_box()  # which is slower, but allows for the frame's own place
        return Point(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def fingers(self, phase, *points):
        """A raw touch event: "Start", "Move", "End" or "Cancel", with the fingers that are then down."""
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches})

    def down(self, target, role="button"):
        at = self.point(target, role)
        if self.touch:
            self.fingers("Start", at)
        else:
            self.page.mouse.move(*at)
            self.page.mouse.down()
        return at

    def move(self, target, role="button"):
        at = self.point(target, role)
        self.fingers("Move", at) if self.touch else self.page.mouse.move(*at)

    def up(self, wait=True):
        self.fingers("End") if self.touch else self.page.mouse.up()
        self.settle(wait)

    def tap(self, target, role="button", wait=True):
        at = self.point(target, role)
        self.page.touchscreen.tap(*at) if self.touch else self.page.mouse.click(*at)
        self.settle(wait)

    def reach(self, target, role="button"):
        """Tap something that may have to be scrolled into view first."""
        self.find(target, role).first.focus()
        self.settle()
        self.tap(target, role)

    def set_up(self, title):
        """From Home on a first visit to a game's set-up, by way of its Classic table."""
        for name in (f"Classic {title}", "Skip Guide", "Menu", "New Game"):
            self.tap(name)

    def drag(self, start, end, steps=4, release=True):
        to = self.point(end)
        at = self.down(start)
        for step in range(1, steps + 1):
            self.move(Point(at.x + (to.x - at.x) * step / steps, at.y + (to.y - at.y) * step / steps))
        self.up() if release else self.settle(wait=False)

    def hold(self, target, role="button"):
        """Press for long enough to inspect. `up` lets go."""
        self.down(target, role)
        self.page.wait_for_timeout(500)
        self.settle(wait=False)

    def press(self, *keys, wait=True):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle(wait)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.settle(wait=False)
        self.settle()


CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(game):
    """What a game that was opened with `permissions=CLIPBOARD` has put there."""
    game.page.get_by_text("Copied to the clipboard.").first.wait_for(state="attached")
    return game.page.evaluate("navigator.clipboard.readText()")
