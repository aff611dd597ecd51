"""`tallytale serve`."""

import os
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from types import FrameType

import psutil
import segno
import uvicorn

from tallytale.cli import console
from tallytale.core.errors import TallytaleError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.runtime import Runtime
from tallytale.play.settings import default_home
from tallytale.web.app import create_app
from tallytale.web.pairing import Pairing
from tallytale.web.services import Services

_USUAL_PORT = 8765


class Server(uvicorn.Server):
    def __init__(self, services: Services) -> None:
        super().__init__(
            uvicorn.Config(create_app(services), log_level="warning", timeout_graceful_shutdown=3, proxy_headers=False)
        )
        self._services = services

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Event streams never end by themselves, and the server waits for every response.
        self._services.stage.close()
        super().handle_exit(sig, frame)


def listen(port: int | None, host: str = "127.0.0.1") -> socket.socket:
    try:
        return socket.create_server((host, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0, host)
        raise TallytaleError(tr("error.port_taken", port=port, detail=os.strerror(error.errno or 0))) from None


def lan_addresses() -> list[str]:
    """This computer's own, with a home network's first: the others are often containers and tunnels."""
    found = (
        each for addresses in psutil.net_if_addrs().values() for each in addresses if each.family == socket.AF_INET
    )
    usable = [each.address for each in found if not each.address.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda address: (not address.startswith("192.168."), address))


def invite(pairing: Pairing, addresses: list[str], port: int) -> None:
    # After `#`, the code stays out of request logs and Referer headers.
    segno.make(f"http://{addresses[0]}:{port}/#/pair/{pairing.code}", micro=False).terminal(compact=True)
    urls = Text.join(f"http://{address}:{port}/" for address in addresses)
    console.say(tr("terminal.pair", url=urls, code=pairing.code).to(console.system_lang()))


def run(port: int | None, *, open_browser: bool, lan: bool, only: str = "") -> None:
    if lan and not lan_addresses():
        raise TallytaleError(tr("terminal.no_network"))
    with (
        closing(Runtime(default_home())) as runtime,
        listen(port, "0.0.0.0" if lan else "127.0.0.1") as listener,
        closing(Services(runtime, Pairing() if lan else None, only)) as services,
    ):
        server, port = Server(services), listener.getsockname()[1]
        url = f"http://127.0.0.1:{port}/"
        console.say(tr("terminal.serving", url=url).to(console.system_lang()))
        if services.pairing:
            invite(services.pairing, lan_addresses(), port)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])
