"""The host in a window of its own. A web bundle leaves this package out."""

from game.host.desktop.host import DesktopHost

__all__ = ["DesktopHost"]
