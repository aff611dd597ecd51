"""`tallytale serve`."""

import os
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from types import FrameType

import uvicorn

from tallytale.cli import console
from tallytale.core.errors import TallytaleError
from tallytale.lang.catalog import tr
from tallytale.play.runtime import Runtime
from tallytale.play.settings import default_home
from tallytale.web.app import create_app
from tallytale.web.services import Services

_USUAL_PORT = 8765


class Server(uvicorn.Server):
    def __init__(self, services: Services) -> None:
        super().__init__(uvicorn.Config(create_app(services), log_level="warning", timeout_graceful_shutdown=3))
        self._services = services

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Event streams never end by themselves, and the server waits for every response.
        self._services.stage.close()
        super().handle_exit(sig, frame)


def listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise TallytaleError(tr("error.port_taken", port=port, detail=os.strerror(error.errno or 0))) from None


def run(port: int | None, *, open_browser: bool) -> None:
    with closing(Runtime(default_home())) as runtime, listen(port) as listener, closing(Services(runtime)) as services:
        server = Server(services)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        console.say(tr("terminal.serving", url=url).to(console.system_lang()))
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])
