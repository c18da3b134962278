"""Where the assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A wheel carries the assets inside the package; a checkout and the web bundle keep them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
