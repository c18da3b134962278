"""A bare `pygbag .`, started for real, with a stand-in for its CDN on the loopback address."""

import shutil
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import hosted
from tests.web.checkout import copy_checkout

LOADER = """
const tag = document.querySelector("script[data-os]");
addEventListener("load", () => {
  window.Module = { PyConfig: { orig_argv: [] } };
  custom_onload();
  const seen = { address: location.href, bootstrap: tag.text, ...tag.dataset, ...config };
  Object.assign(seen, Module.PyConfig);
  host.call("open", "[]");
  document.body.dataset.handedOver = JSON.stringify({ ...seen, restored: location.href });
});"""


@pytest.fixture
def clone(tmp_path):
    folder = copy_checkout(tmp_path / "court")
    for litter in ".venv/lib/big.py", ".pytest_cache/v/x", ".hypothesis/x", "game/__pycache__/x.pyc":
        (folder / litter).parent.mkdir(parents=True, exist_ok=True)
        (folder / litter).touch()
    (tmp_path / "cdn/0.9").mkdir(parents=True)
    return folder


@contextmanager
def preview(clone):
    with closing(socket.create_server(("127.0.0.1", 0))) as spare:
        port = spare.getsockname()[1]
    with hosted(clone.parent) as cdn, (clone.parent / "pygbag.log").open("w") as log:
        options = ["--bind", "127.0.0.1", "--port", str(port), "--cdn", f"{cdn.url}cdn/0.9/"]
        command = [sys.executable, "-u", "-m", "pygbag", *options, "."]
        with subprocess.Popen(command, cwd=clone, stdout=log, stderr=log) as pygbag:
            try:
                while "Serving HTTP" not in (said := (clone.parent / "pygbag.log").read_text()):
                    assert pygbag.poll() is None, said
                    time.sleep(0.1)
                yield SimpleNamespace(
                    origin=f"http://127.0.0.1:{port}", url=f"http://127.0.0.1:{port}/", cdn=cdn
                )
            finally:
                pygbag.terminate()


def test_after_a_build_it_packs_only_the_game_and_runs_it_on_the_bundled_runtime(new_tab, clone, release):
    shutil.copytree(release, clone / "build/web")
    with preview(clone) as server:
        game = new_tab(server=server).visit("?game=leaf-crown&seed=preview")
        card = game.cards()[0]
        game.tap(card)
        assert game.cards(pressed=True) == [card]
        assert game.page.locator("body").get_attribute("data-archive") == "court.apk"
    assert server.cdn.asked == []
    names = [
        name.removeprefix("assets/") for name in zipfile.ZipFile(clone / "build/web/court.apk").namelist()
    ]
    assert {name.split("/")[0] for name in names} == {"main.py", "game", "assets"}
    assert "game/app.py" in names
    assert not [name for name in names if name.startswith(("assets/tools", "game/cli", "game/host/desktop"))]
    assert not list(clone.rglob("*-pygbag.*")), "pygbag rewrote a source"


def test_before_a_build_it_hands_over_to_the_hosted_loader_with_a_clean_address(new_tab, clone):
    address = "?game=jester&seed=happy#evil.py"
    with preview(clone) as server:
        game = new_tab(server=server)
        game.page.goto(server.url + address)
        expect(game.fault).to_contain_text("Run ./build.sh")

        (clone.parent / "cdn/0.9/pythons.js").write_text(LOADER)
        with game.page.expect_navigation():
            game.page.get_by_role("button", name="Retry").click()
        seen = game.page.locator("body[data-handed-over]").evaluate(
            "(body) => JSON.parse(body.dataset.handedOver)"
        )
    assert (seen["address"], seen["restored"]) == (server.url, server.url + address)
    assert (seen["os"], seen["python"], seen["ume_block"]) == ("gui", "python3.13", 0)
    assert seen["orig_argv"] == [f"PYGPI={seen['cdn'].removesuffix('0.9/')}"]
    compile(seen["bootstrap"], "bootstrap", "exec")
    assert '"court.apk"' in seen["bootstrap"]
    assert not [path for path in server.cdn.asked if "evil" in path]
    game.forgive("404")
