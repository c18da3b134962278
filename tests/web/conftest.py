import shutil

import pytest

from web import __main__ as command


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("built") / "web"
    assert command.main(["--bundled", "--out", str(out), "--site-url", "https://example.org/cards"]) == 0
    return out


@pytest.fixture
def release_copy(built, tmp_path):
    return shutil.copytree(built, tmp_path / "release")
