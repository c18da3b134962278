import fcntl
import lzma
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import ONE_PIXEL, PHONE, Game, launch_chromium, new_context
from tests.browser.hosting import hosted
from web import bundle
from web.runtime.build import ensure_runtime

# It still takes touches, and the browser is spared laying it over the page in each frame.
CLEAR_CANVAS = """addEventListener("DOMContentLoaded", () =>
  document.getElementById("canvas")?.style.setProperty("opacity", 0));"""
NO_SOUND = "delete window.AudioContext;"
# A page lives for seconds here, and optimising its code would take a third of all the processor time.
LESS_OPTIMISING = "--js-flags=--no-wasm-inlining --wasm-tiering-budget=130000000"


def pytest_collection_modifyitems(items):
    """A whole game by touch takes minutes on a busy machine."""
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("soak"):
            item.add_marker(pytest.mark.timeout(900))


@pytest.fixture(scope="session")
def release(tmp_path_factory, worker_id):
    """The folder of a bundle built from the working tree."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent  # the workers of one run build it once
    with (shared / "release.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "release").exists():
            bundle.build(shared / "release", ensure_runtime())
    return shared / "release"


@pytest.fixture(scope="session")
def site(release):
    with hosted(release) as server:
        yield server


@pytest.fixture(scope="session")
def unpacked_site(release, tmp_path_factory):
    """The release as its service worker hands it to a page, which then need not unpack it."""
    folder = shutil.copytree(release, tmp_path_factory.mktemp("unpacked"), dirs_exist_ok=True)
    for path in folder.glob("*.lzma"):
        path.write_bytes(lzma.decompress(path.read_bytes()))
    with hosted(folder) as server:
        yield server


@pytest.fixture(scope="package")
def browser(release):
    """Not for the whole session: while Playwright runs, no other test or build can call `asyncio.run`."""
    with sync_playwright() as playwright, launch_chromium(playwright, LESS_OPTIMISING) as browser:
        yield browser


@pytest.fixture
def new_tab(browser, request):
    """Makes a `Game` that has visited nothing yet. `beside` another, it shares that one's storage.

    `script` runs before the page's own. The other options are those of `new_context`.
    Filling pixels is most of software GL's work, so only a test marked `pixels` gets a whole picture.
    Sound and unpacking are a fifth of the rest, so only a test marked `as_released` gets those.
    """
    games = []
    is_as_released = request.node.get_closest_marker("as_released")
    usual_site = "site" if is_as_released or "site" in request.fixturenames else "unpacked_site"

    def make(viewport=PHONE, *, touch=True, server=None, beside=None, script=None, origins=(), **options):
        server = server or request.getfixturevalue(usual_site)
        context = (
            beside.page.context
            if beside
            else new_context(browser, server.origin, viewport, touch=touch, **options)
        )
        games.append(Game(context.new_page(), server.url, touch=touch, origins=origins))
        if not request.node.get_closest_marker("pixels"):
            games[-1].page.add_init_script(ONE_PIXEL + CLEAR_CANVAS)
        if not is_as_released:
            games[-1].page.add_init_script(NO_SOUND)
        if script:
            games[-1].page.add_init_script(script)
        return games[-1]

    yield make
    problems = [problem for game in games for problem in game.problems]
    for game in games:
        game.page.context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def open_game(new_tab):
    """open_game("?game=jester&seed=a", DESKTOP, touch=False) is a playable `Game`."""
    return lambda address="", *viewport, **options: new_tab(*viewport, **options).visit(address)
