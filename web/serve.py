"""Serving a release on this machine, or to a phone on the same network."""

import errno
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import ifaddr
import segno

from web.cache import BuildError

USUAL_PORTS = range(8000, 8020)


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # a rebuild shows at the next reload
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for every file would scroll the address away."""


def address_on_network() -> str | None:
    """This machine's likeliest address. Home networks are mostly 192.168, and containers' bridges 172."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str))
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None)


def listen(folder: Path, port: int | None, host: str) -> ThreadingHTTPServer:
    """On the port given, or else on the first usual one that is free."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return ThreadingHTTPServer((host, candidate), partial(Handler, directory=str(folder)))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BuildError(f"cannot listen on port {candidate}: {error.strerror}") from error
    raise BuildError(f"port {port or USUAL_PORTS[0]} is in use: choose another with --port")


def invite(address: str | None, port: int) -> None:
    if address is None:
        print("This machine does not seem to be on a network, so there is no address for a phone.")
        return
    url = f"http://{address}:{port}/"
    print(f"On a phone on the same network, open {url} or scan this:")
    segno.make_qr(url).terminal(compact=True)


def serve(folder: Path, port: int | None, *, lan: bool) -> None:
    with listen(folder, port, "0.0.0.0" if lan else "127.0.0.1") as server, suppress(KeyboardInterrupt):
        if lan:
            invite(address_on_network(), server.server_port)
        print(f"Playing at http://localhost:{server.server_port}/ until Ctrl+C", flush=True)
        server.serve_forever()
