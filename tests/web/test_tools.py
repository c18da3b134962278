"""The cache, the sources, the command line and the server."""

import hashlib
import json
import lzma
import re
import subprocess
import sys
import threading
import urllib.request
import zipfile
from collections import Counter

import pygame
import pytest

from tests.browser.hosting import Plain, hosted
from web import __main__ as command
from web import bundle, packages, page, serve
from web.cache import BuildError, cached, conda, fingerprint
from web.packing import pack, plain_size
from web.runtime import sources
from web.runtime.sources import Source, fetch


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("VELVET_COURT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sources, "PAUSES", [0] * len(sources.PAUSES))


@pytest.fixture
def no_runtime(monkeypatch):
    def fail():
        raise BuildError("there is no compiler: fetch one")

    monkeypatch.setattr(command, "ensure_runtime", fail)
    monkeypatch.delenv("CI", raising=False)


def test_an_interrupted_build_leaves_no_bad_cache(empty_cache):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", interrupted)
    folder = cached("thing", lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.glob("[!.]*")] == ["whole"]
    assert cached("thing", interrupted) == folder


@pytest.mark.parametrize(
    ("mirror", "upstream", "fetched"),
    [
        (b"debian", b"upstream", b"debian"),
        (None, b"upstream", b"upstream"),
        (b"forged", b"upstream", b"upstream"),
        (b"upstream", b"debian", None),
    ],
)
def test_each_place_is_held_to_its_own_checksum(
    empty_cache, tmp_path, monkeypatch, mirror, upstream, fetched
):
    (tmp_path / "pool/main").mkdir(parents=True)
    for name, content in {"pool/main/a.tar": mirror, "a.tar": upstream}.items():
        if content:
            (tmp_path / name).write_bytes(content)
    ours, theirs = (hashlib.sha256(content).hexdigest() for content in (b"upstream", b"debian"))
    with hosted(tmp_path) as server:
        monkeypatch.setenv("DEBIAN_MIRROR", server.url)
        source = Source("a", "a-1", [], f"{server.url}a.tar", ours, "a.tar", theirs)
        if fetched:
            assert fetch(source).read_bytes() == fetched
        else:
            with pytest.raises(BuildError, match=r"checksum is wrong.*DEBIAN_MIRROR"):
                fetch(source)


def test_a_flaky_source_is_asked_again_and_so_is_its_other_home(empty_cache, tmp_path):
    class Flaky(Plain):
        def send_response(self, code, message=None):
            super().send_response(code if len(self.server.asked) > 2 else 502)

    (tmp_path / "b.tar").write_bytes(b"upstream")
    with hosted(tmp_path, Flaky) as server:
        checksum = hashlib.sha256(b"upstream").hexdigest()
        source = Source("a", "a-1", [], f"{server.url}a.tar", checksum, also_at=[f"{server.url}b.tar"])
        assert fetch(source).read_bytes() == b"upstream"
    assert [path[-5:] for path in server.asked] == ["a.tar", "b.tar"] * 2


def test_without_a_runtime_only_a_preview_falls_back(no_runtime, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "serve", lambda *_, lan: None)
    assert command.main(["--out", str(tmp_path / "web"), "--serve"]) == 0
    assert "there is no compiler: fetch one" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["web"]
    assert not list(tmp_path.glob("web/runtime*"))
    assert "assets/game/app.py" in zipfile.ZipFile(next(tmp_path.glob("web/*.apk"))).namelist()
    assert "&quot;cdn&quot;:&quot;https://" in (tmp_path / "web/index.html").read_text()


@pytest.mark.parametrize(
    ("flags", "ci"),
    [
        ("", ""),
        ("--test", ""),
        ("--serve --bundled", ""),
        ("--serve --site-url https://a.org", ""),
        ("--serve", "1"),
    ],
)
def test_without_a_runtime_a_release_fails_and_names_the_flag(
    no_runtime, tmp_path, monkeypatch, capsys, flags, ci
):
    monkeypatch.setenv("CI", ci)
    assert command.main(["--out", str(tmp_path / "web"), *flags.split()]) == 1
    assert re.search("there is no compiler.*\n.*--hosted", capsys.readouterr().err)
    assert not (tmp_path / "web").exists()


@pytest.mark.parametrize(("flags", "warns"), [("", True), ("--site-url https://example.org", False)])
def test_a_release_with_no_site_warns_that_its_links_may_die(tmp_path, monkeypatch, capsys, flags, warns):
    monkeypatch.setattr(bundle, "build", lambda *_, site_url: None)
    assert command.main(["--out", str(tmp_path / "web"), "--hosted", *flags.split()]) == 0
    assert ("--site-url" in capsys.readouterr().err) == warns
    assert (tmp_path / "web.zip").exists()


@pytest.mark.parametrize(
    "flags", ["--site-url example.org", "--port 70000", "--test --hosted", "--test --serve", "--quick"]
)
def test_bad_flags_are_named(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        command.main(flags.split())
    assert flags.split()[0] in capsys.readouterr().err.splitlines()[-1]


def test_a_folder_of_other_things_is_never_erased(tmp_path):
    for name in "index.html", "thesis.txt":
        (tmp_path / name).write_text("mine")
    with pytest.raises(BuildError, match="not a bundle"):
        bundle.build(tmp_path, None)
    assert (tmp_path / "thesis.txt").exists()


def test_the_zip_is_what_itch_wants(built):
    entries = zipfile.ZipFile(built.with_suffix(".zip")).infolist()
    assert "index.html" in [entry.filename for entry in entries]
    assert len(entries) < 1000
    assert {entry.compress_type for entry in entries} == {zipfile.ZIP_DEFLATED}
    assert not re.search(r'(href|src)="(/|https?:)', (built / "index.html").read_text())


def test_files_are_named_by_content_and_a_rebuild_changes_none(built, tmp_path):
    fixed = {"index.html", "worker.js", "runtime.json", "licences.txt", "recipe.zip", sources.PYGAME.archive}
    for path in built.rglob("*.*"):
        assert path.name in fixed or path.name.split(".")[1] == fingerprint(path.read_bytes())
    (tmp_path / "web").mkdir()
    for name in "default.apk", "favicon.png", "index.html":  # as `pygbag .` leaves it
        (tmp_path / "web" / name).touch()
    command.main(["--out", str(tmp_path / "web"), "--site-url", "https://example.org/cards/"])
    assert {path.name for path in tmp_path.glob("web/*")} == {path.name for path in built.iterdir()}


def test_a_shared_link_has_a_title_a_description_and_a_picture(built):
    tags = dict(
        re.findall(r'<meta property="og:(\w+)" content="([^"]+)"', (built / "index.html").read_text())
    )
    assert tags["title"] == "Velvet Court"
    assert "card games" in tags["description"]
    assert (
        (built / tags["image"].removeprefix("https://example.org/cards/")).read_bytes().startswith(b"\x89PNG")
    )
    icons = json.loads(next(built.glob("*.webmanifest")).read_text())["icons"]
    assert all((built / icon["src"]).exists() for icon in icons)


def test_the_build_makes_what_an_itch_page_needs(built):
    store = built.with_name("web-itch")
    assert pygame.image.load(store / "cover.jpg").size == (630, 500)
    assert len(list(store.glob("screenshot-*"))) >= 3
    assert "Velvet Court" in (store / "page.txt").read_text(encoding="utf-8")


def test_a_build_installs_no_test_tools_and_the_tests_have_all_that_it_does():
    desktop, build, dev = (set(packages.requirements(group)) for group in ("desktop", "build", "dev"))
    assert desktop < build < dev
    assert not [line for line in build if re.match("playwright|pytest|mypy|ruff|selenium|hypothesis", line)]
    absent = ["playwright", "pytest", "hypothesis", "PIL", "selenium"]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); import web.__main__"
    subprocess.run([sys.executable, "-c", script], cwd=bundle.PROJECT, check=True)


def test_packed_files_are_ordinary_lzma():
    packed = pack(content := bytes(range(256)) * 9)
    assert (lzma.decompress(packed), plain_size(packed)) == (content, len(content))


def test_the_server_forbids_stale_copies_and_names_a_port_in_use(built):
    with serve.listen(built, 0, "127.0.0.1") as server:
        threading.Thread(target=server.handle_request).start()
        with urllib.request.urlopen(f"http://127.0.0.1:{server.server_port}/") as response:
            assert response.headers["Cache-Control"] == "no-cache"
            assert b"Velvet Court" in response.read()
        with pytest.raises(BuildError, match=f"port {server.server_port} is in use"):
            serve.listen(built, server.server_port, "127.0.0.1")


def test_a_phone_is_invited_with_a_qr_code(capsys):
    serve.invite("192.168.1.20", 8000)
    words, *code = capsys.readouterr().out.splitlines()
    assert "http://192.168.1.20:8000/" in words
    assert len(code) > 12
    assert set("".join(code)) <= set("█▀▄ ")


def test_the_pages_workflow_passes_actionlint():
    workflow = bundle.PROJECT / ".github/workflows/pages.yml"
    linter = conda(["actionlint=1.7"]) / "bin/actionlint"
    done = subprocess.run([linter, workflow], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "./build.sh --bundled" in workflow.read_text()


def test_no_two_of_the_shells_modules_declare_the_same_name():
    """They are joined into one scope, where a second declaration stops the page from starting."""
    declaration = re.compile(r"^(?:export )?(?:async )?(?:function\*?|const|let|class) (\w+)", re.MULTILINE)
    joined = set()
    page.joined_script(seen=joined)
    names = Counter(
        name for module in joined for name in declaration.findall((page.SHELL / module).read_text("utf-8"))
    )
    assert "shareText" in names
    assert [name for name, count in names.items() if count > 1] == []
