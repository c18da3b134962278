"""Calls from Python to the script that runs it, in a page or in its worker."""

import json
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

# A name and its arguments go out and a result comes back, all as JSON, since pygbag's own runtime
# garbles other text and large numbers. No result is an empty string.
Bridge = Callable[[str, str], str]


class Page:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def __call__(self, name: str, *arguments: object) -> Any:
        reply = self._bridge(name, json.dumps(arguments) if arguments else "[]")
        return json.loads(reply) if reply else None


def find_bridge() -> Bridge:
    """Both runtimes show the script's globals where pygbag does, as `platform.window`."""
    bridge: Bridge = import_module("platform").window.host.call
    return bridge


def notice_new_code() -> None:
    """Python lists a folder again only when its time changes, and two downloads can land in one second."""
    sys.path_importer_cache.clear()
