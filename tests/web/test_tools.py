"""The cache, the sources, the command line and the server."""

import hashlib
import json
import lzma
import re
import subprocess
import threading
import urllib.request
import zipfile
from collections import Counter

import pytest

from tests.browser.hosting import hosted
from web import __main__ as command
from web import bundle, page, serve
from web.cache import BuildError, cached, conda, fingerprint
from web.packing import pack, plain_size
from web.runtime.sources import Source, fetch


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("VELVET_COURT_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def no_runtime(monkeypatch):
    def fail():
        raise BuildError("there is no compiler: fetch one")

    monkeypatch.setattr(command, "ensure_runtime", fail)
    monkeypatch.delenv("CI", raising=False)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built") / "web"
    assert command.main(["--bundled", "--out", str(out), "--site-url", "https://example.org/cards"]) == 0
    return out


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


def test_without_a_runtime_it_says_why_and_builds_for_the_hosted_one(no_runtime, tmp_path, capsys):
    assert command.main(["--out", str(tmp_path / "web")]) == 0
    assert "there is no compiler: fetch one" in capsys.readouterr().err
    assert not list(tmp_path.glob("web/runtime*"))
    assert "assets/game/app.py" in zipfile.ZipFile(next(tmp_path.glob("web/*.apk"))).namelist()
    assert "&quot;cdn&quot;:&quot;https://" in (tmp_path / "web/index.html").read_text()


@pytest.mark.parametrize("reason", ["--test", "--bundled", "CI"])
def test_without_a_runtime_a_test_or_a_publication_fails(no_runtime, tmp_path, monkeypatch, capsys, reason):
    if reason == "CI":
        monkeypatch.setenv("CI", "true")
    assert command.main(["--out", str(tmp_path / "web"), *[reason] * (reason != "CI")]) == 1
    assert "there is no compiler" in capsys.readouterr().err
    assert not (tmp_path / "web").exists()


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
    fixed = {"index.html", "worker.js", "runtime.json", "licences.txt", "recipe.zip"}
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


def test_the_notices_and_the_recipe_for_relinking_are_shipped(built):
    notices = (built / "licences.txt").read_text(encoding="utf-8")
    for name in "LESSER GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION", "FreeType", "Open Font License":
        assert name in notices
    assert {"runtime/Makefile", "runtime/pins.toml"} < set(zipfile.ZipFile(built / "recipe.zip").namelist())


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
