"""The release on hosts that misbehave, offline, and embedded as itch.io embeds it."""

import gzip
import json
import lzma
import shutil
import threading
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules.registry import GAMES
from tests.browser.hosting import Plain, hosted
from tests.browser.turns import perform, rehearse
from web import bundle
from web.runtime.build import ensure_runtime

pytestmark = pytest.mark.as_released

TABLE = "?game=leaf-crown&seed=host"
INSTALLED = """async () => {
  await navigator.serviceWorker.ready;
  while (!navigator.serviceWorker.controller || !(await caches.match("snapshot")))
    await new Promise(requestAnimationFrame);
}"""


def meddling(meddle, **headers):
    """A host that sends what `meddle(name, content)` yields in the place of each file that the game needs."""

    class Meddler(Plain):
        def do_GET(self):  # noqa: N802
            path = Path(self.translate_path(self.path))
            if path.suffix not in (".lzma", ".apk"):
                return super().do_GET()
            self.send_response(200)
            for name, value in headers.items():
                self.send_header(name.replace("_", "-"), value)
            self.end_headers()
            return self.wfile.writelines(meddle(path.name, path.read_bytes()))

    return Meddler


def test_a_host_may_unpack_our_files_compress_them_again_and_mistake_their_type(new_tab, release):
    def repack(name, content):
        yield gzip.compress(lzma.decompress(content) if name.endswith(".lzma") else content, 1)

    with hosted(release, meddling(repack, Content_Type="text/plain", Content_Encoding="gzip")) as server:
        assert new_tab(server=server).visit(TABLE).cards()


@pytest.mark.parametrize(
    ("victim", "harm"),
    [
        ("runtime", lambda content: content[:-9]),
        ("library", lambda content: content[:9000] + b"?" + content[9001:]),
        ("velvet", lambda content: content[:9000] + bytes([content[9000] ^ 1]) + content[9001:]),
        ("library", lambda _: b"<h1>Sign in to this network</h1>"),
        ("velvet", lambda _: b""),
    ],
)
def test_a_damaged_download_offers_retry(new_tab, release, victim, harm):
    def damage(name, content):
        yield harm(content) if name.startswith(victim) else content

    with hosted(release, meddling(damage)) as server:
        game = new_tab(server=server)
        game.page.goto(game.url)
        expect(game.fault).to_contain_text("cut short or damaged")
        expect(game.fault).to_contain_text(victim)
        expect(game.page.get_by_role("button", name="Retry")).to_be_focused()


def test_a_missing_file_offers_a_retry_that_works(new_tab, release, tmp_path):
    shutil.copytree(release, tmp_path / "site", ignore=shutil.ignore_patterns("*.apk"))
    with hosted(tmp_path / "site") as server:
        game = new_tab(server=server)
        game.page.goto(game.url + TABLE)
        expect(game.fault).to_contain_text("error 404")
        server.folder = release
        with game.page.expect_navigation():
            game.page.get_by_role("button", name="Retry").click()
        assert game.wait_until_playable().cards()
    game.forgive("404")


def test_progress_is_real_and_a_stall_offers_retry_until_it_ends(new_tab, release):
    flowing = threading.Event()

    def stall(name, content):
        yield content[: len(content) // 2]
        flowing.wait(120)
        yield content[len(content) // 2 :]

    with hosted(release, meddling(stall)) as server:
        game = new_tab(server=server)
        game.page.clock.install()
        game.page.goto(game.url + TABLE, wait_until="commit")
        bar = game.page.get_by_role("progressbar")
        while int(bar.get_attribute("aria-valuenow")) < 35:
            game.page.wait_for_timeout(50)
        assert int(bar.get_attribute("aria-valuenow")) < 70
        while not game.fault.is_visible():
            game.page.clock.fast_forward(11_000)
        expect(game.fault).to_contain_text("stalled")
        flowing.set()
        expect(game.fault).to_be_hidden()
        assert game.wait_until_playable().cards()


def test_after_one_visit_every_game_plays_offline(new_tab, release):
    with hosted(release) as server:
        game = new_tab(server=server, service_workers="allow").visit()
        game.page.evaluate(INSTALLED)
    game.devtools.send("Network.clearBrowserCache")
    for name in GAMES:
        game.visit(f"?game={name}&seed=offline")
        saved = game.stored()
        perform(game, rehearse(f"game={name}&seed=offline", 1))
        assert game.stored() != saved


def test_a_return_visit_starts_from_a_snapshot(new_tab):
    game = new_tab(service_workers="allow").visit(TABLE)
    game.page.evaluate(INSTALLED)
    perform(game, rehearse(TABLE[1:], 1))
    hand = game.cards()
    assert game.reload().cards() == hand
    assert game.page.evaluate("performance.getEntriesByName('restored').length")


def test_every_wrong_file_in_the_offline_cache_mends_itself(new_tab, release):
    # One byte changes in each file, so that neither its length nor its type gives it away.
    spoil = """async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const spoiled = {};
      for (const { url } of await cache.keys()) {
        const response = await cache.match(url);
        const bytes = new Uint8Array(await response.arrayBuffer());
        spoiled[url] = bytes[bytes.length >> 1] ^= 255;
        await cache.put(url, new Response(bytes, { headers: response.headers }));
      }
      return spoiled;
    }"""
    still_spoiled = """async (spoiled) => {
      const left = [];
      for (const [url, wrong] of Object.entries(spoiled)) {
        const bytes = new Uint8Array(await (await caches.match(url)).arrayBuffer());
        if (bytes[bytes.length >> 1] === wrong) left.push(url);
      }
      return left.filter((url) => !url.endsWith("snapshot"));
    }"""
    with hosted(release) as server:
        game = new_tab(server=server, service_workers="allow").visit(TABLE)
        game.page.evaluate(INSTALLED)
        hand = game.cards()
        spoiled = game.page.evaluate(spoil)
        assert len(spoiled) > 20
        assert game.reload().cards() == hand
        assert not game.page.evaluate("performance.getEntriesByName('restored').length")
        while game.page.evaluate(still_spoiled, spoiled):
            game.page.wait_for_timeout(1500)  # each look reads the whole cache
    game.devtools.send("Network.clearBrowserCache")
    assert game.reload().cards() == hand


def test_a_wrong_file_from_the_host_never_reaches_the_offline_cache(new_tab, release):
    asked = threading.Event()

    class Portal(Plain):
        """It answers the first request for the largest icon, which only the service worker makes."""

        def do_GET(self):  # noqa: N802
            if "icon-512" not in self.path or asked.is_set():
                return super().do_GET()
            asked.set()
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(b"<h1>Sign in to this network</h1>")

    icon = next(release.glob("icon-512.*"))
    with hosted(release, Portal) as server:
        game = new_tab(server=server, service_workers="allow").visit()
        game.page.evaluate(INSTALLED)
        size = "async (url) => (await (await caches.match(url)).blob()).size"
        assert asked.is_set()
        assert game.page.evaluate(size, icon.name) == icon.stat().st_size


def test_an_update_applies_whole_at_the_next_start(new_tab, release, tmp_path):
    main = tmp_path / "main.py"
    main.write_text((bundle.PROJECT / "main.py").read_text() + "\n# A later release.\n")
    bundle.build(tmp_path / "later", ensure_runtime(), main=main)
    caches = "caches.keys().then((names) => names.map((name) => name.split(' ').pop()))"

    def version():
        return json.loads(game.page.locator("body").get_attribute("data-release"))["version"]

    with hosted(release) as server:
        game = new_tab(server=server, service_workers="allow").visit(TABLE)
        game.page.evaluate(INSTALLED)
        first = version()
        server.folder = tmp_path / "later"
        game.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => 0)")
        while first in game.page.evaluate(caches):
            game.page.wait_for_timeout(50)
        perform(game, rehearse(TABLE[1:], 1))
        hand = game.cards()
        assert version() == first
    assert game.reload().cards() == hand
    assert game.page.evaluate(caches) == [version()] != [first]


def test_it_can_be_installed(new_tab):
    game = new_tab(service_workers="allow").visit()
    assert game.devtools.send("Page.getAppManifest")["errors"] == []
    objections = game.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in objections} <= {"in-incognito"}


@pytest.mark.parametrize("storage", ["works", "throws"])
def test_the_zip_plays_in_a_sandboxed_frame_on_another_origin(new_tab, release, tmp_path, storage):
    bundle.write_zip(tmp_path / "web.zip", release, [path for path in release.rglob("*") if path.is_file()])
    zipfile.ZipFile(tmp_path / "web.zip").extractall(tmp_path / "unpacked")
    script = """
    window.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...all) {
      sounds++;
      window.speaker = this.context;
      start.apply(this, all);
    };"""
    if storage == "throws":
        script += """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
          Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""
    with hosted(tmp_path / "unpacked") as files, hosted(tmp_path) as embedder:
        source = files.url.replace("127.0.0.1", "localhost")
        (tmp_path / "index.html").write_text(
            f"""<link rel="icon" href="data:,"><input autofocus><div style="height: 3000px">
            <iframe src="{source}index.html{TABLE}" width="960" height="600" frameborder="0"
              sandbox="allow-scripts allow-same-origin" allow="fullscreen; autoplay"></iframe></div>"""
        )
        game = new_tab((1100, 760), touch=False, server=embedder, origins=[source], script=script)
        game.page.goto(game.url)
        game.frame = game.page.frames[1]
        game.wait_until_playable()
        assert game.frame.locator("canvas").evaluate("({ width, height }) => [width, height]") == [960, 600]
        expect(game.page.locator("input")).to_be_focused()

        card = game.cards()[0]
        game.tap(card)
        game.press("ArrowDown", "PageDown", "Escape", "Escape")
        game.page.locator("input").click()
        game.tap(card)
        game.tap(card)
        game.press("Enter")
        assert card not in game.cards()
        assert game.page.evaluate("scrollY") == 0
        assert game.frame.evaluate("[sounds > 0, speaker.state]") == [True, "running"]

        game.tap("Menu")
        game.tap("Full Screen")
        expect(game.frame.locator("html:fullscreen")).to_be_attached()
