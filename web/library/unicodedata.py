"""The browser normalises text. Python's own module would bring a megabyte of tables."""

import json

import _page  # type: ignore[import-not-found]


def normalize(form: str, text: str) -> str:
    normal: str = json.loads(_page.call("normalize", json.dumps([form, text])))
    return normal
