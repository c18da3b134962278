"""The files of a release, and those of them that are the runtime."""

import lzma
from pathlib import Path
from typing import Any

from web import page
from web.cache import fingerprint
from web.packing import pack, plain_size
from web.runtime.build import Runtime

File = dict[str, Any]  # as web/shell/download.js takes it


class Site:
    """A folder of files that are named by their content, so that a cache can keep them for ever."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.fingerprints: dict[str, str] = {}  # of each file's unpacked content, by its address

    def add(self, name: str, content: bytes) -> str:
        stem, _, kind = name.partition(".")
        path = self.folder / f"{stem}.{fingerprint(content)}.{kind}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        url = path.relative_to(self.folder).as_posix()
        self.fingerprints[url] = fingerprint(lzma.decompress(content) if name.endswith(".lzma") else content)
        return url

    def add_download(self, name: str, content: bytes) -> File:
        plain = plain_size(content) if name.endswith(".lzma") else len(content)
        return {"url": self.add(name, content), "bytes": len(content), "plainBytes": plain}

    def add_runtime(self, runtime: Runtime) -> dict[str, Any]:
        """The files that come of compiling and linking, as the page lists them."""
        script = script_of(runtime).encode()
        return {
            "script": self.add_download("runtime.js.lzma", pack(script)),
            "workerScript": self.add("jobs-runtime.js", script),
            "wasm": self.add_download("runtime.wasm.lzma", runtime.wasm.read_bytes()),
        }


def script_of(runtime: Runtime) -> str:
    return page.as_classic_script(runtime.script.read_text(encoding="utf-8"))
