"""Static hosts on the loopback address, well behaved and otherwise."""

import sys
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUBFOLDER = "/games/velvet%20court/"


class Plain(SimpleHTTPRequestHandler):
    """Serves `server.folder` from a subfolder, with no compression and no special headers."""

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        self.server.asked.append(path)
        return super().translate_path(
            path.removeprefix(SUBFOLDER[:-1]) if path.startswith(SUBFOLDER) else "/-"
        )

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab hangs up
            super().handle_error(request, client_address)


@contextmanager
def hosted(folder, handler=Plain):
    """A server with `origin`, `url`, and the paths it was `asked` for. Its `folder` can be changed."""
    with Server(("127.0.0.1", 0), handler) as server:
        server.folder, server.asked = folder, []
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.url = server.origin + SUBFOLDER
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def bytes_until_playable(release, game=None):
    """Every file that a page needs for Home or for this game's table, with its icon and manifest."""
    patterns = ["index.html", "runtime.*.*", "library.*", "*.apk", "icon-64.*", "*.webmanifest"]
    patterns += [f"{game}.*.lzma"] if game else []
    return sum(path.stat().st_size for pattern in patterns for path in release.glob(pattern))
