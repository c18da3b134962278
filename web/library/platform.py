"""The bridge to the page, where pygbag's runtime keeps it."""

from types import SimpleNamespace

import _page  # type: ignore[import-not-found]

window = SimpleNamespace(host=_page)
