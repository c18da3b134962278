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
  const address = location.href;
  window.Module = { PyConfig: { orig_argv: [] }, setStatus() {} };
  custom_onload();
  Module.setStatus("Downloading data... (50/100)");
  const progress = document.getElementById("bar").ariaValueNow;
  const seen = { address, progress, bootstrap: tag.text, ...tag.dataset, ...config, ...Module.PyConfig };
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


# What pygbag gives the bootstrap. Its console runs main.py later, and prints any error.
PYGBAG = """
import contextlib, platform, sys, types, zipfile

@contextlib.asynccontextmanager
async def fopen(name, mode):
    yield name

async def source(path):
    pass

platform.fopen, platform.run_main = fopen, lambda *_, **__: None
platform.window = types.SimpleNamespace(host=types.SimpleNamespace(call=print))
zipfile.ZipFile = lambda _: types.SimpleNamespace(extractall=lambda _: None)
exec(sys.stdin.read(), {"PyConfig": None, "shell": types.SimpleNamespace(source=source)})
sys.print_exception(ImportError("no module named nonsense"), limit=-1)
sys.print_exception(NameError("run"))
"""


def assert_a_failed_start_is_reported(bootstrap):
    calls = subprocess.check_output([sys.executable, "-c", PYGBAG], input=bootstrap, text=True).splitlines()
    assert calls[-3:] == ["showProgress [1]", *['crashed ["ImportError: no module named nonsense\\n"]'] * 2]


def test_the_zip_that_pygbag_makes_says_what_to_run(new_tab, clone):
    command = [sys.executable, "-m", "pygbag", "--no_opt", "--archive", "."]
    subprocess.run(command, cwd=clone, check=True, capture_output=True)
    zipfile.ZipFile(clone / "build/web.zip").extractall(clone.parent / "upload")
    with hosted(clone.parent / "upload") as server:
        game = new_tab(server=server)
        game.page.goto(game.url)
        expect(game.page.get_by_text("Run ./build.sh")).to_be_visible()
    game.forgive("404")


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
    assert 10 < int(seen["progress"]) < 60
    assert_a_failed_start_is_reported(seen["bootstrap"])
    assert '"court.apk"' in seen["bootstrap"]
    assert not [path for path in server.cdn.asked if "evil" in path]
    game.forgive("404")
