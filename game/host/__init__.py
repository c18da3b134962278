"""What differs between the browser and the desktop."""

import sys

from game.host.protocol import Host


def open_host() -> Host:
    """The host of this platform, with its window open. Call it once."""
    if sys.platform == "emscripten":
        from game.host.browser import open_page

        return open_page()
    from game.host.desktop import DesktopHost

    return DesktopHost()
