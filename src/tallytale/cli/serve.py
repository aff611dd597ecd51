"""`tallytale serve`: the web app's socket, its server and its worker processes."""

import multiprocessing
import os
import re
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from multiprocessing.process import BaseProcess
from types import FrameType

import psutil
import segno
import uvicorn

from tallytale.cli import console
from tallytale.core.errors import Refused, TallytaleError
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text
from tallytale.play.host.settings import default_home, open_database
from tallytale.play.runtime import Runtime
from tallytale.store.accounts import Accounts
from tallytale.store.database import FIRST_OWNER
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
        # A move lets go of the interpreter at every query, and waits this long each time for one member's busy import.
        sys.setswitchinterval(0.0005)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Event streams never end by themselves, and the server waits for every response.
        self._services.stage.close()
        super().handle_exit(sig, frame)


def listen(port: int | None, host: str = "127.0.0.1") -> socket.socket:
    """Returns a listening socket. With no `port` it takes the usual one, or any free one if that is taken."""
    try:
        listener = socket.create_server(
            (host, _USUAL_PORT if port is None else port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=1024,
        )
    except OSError as error:
        if port is None:
            return listen(0, host)
        raise TallytaleError(tr("error.port_taken", port=port, detail=os.strerror(error.errno or 0))) from None
    # Connections inherit this, and asyncio sets it only on sockets of its own making. Without it, an answer's body
    # waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def lan_addresses() -> list[str]:
    """Returns this computer's addresses, a home network's first: the others are often containers and tunnels."""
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


@dataclass(frozen=True)
class Options:
    """The flags of `tallytale serve`. `url` is where a proxy shows the app."""

    port: int | None = None
    open_browser: bool = False
    lan: bool = False
    only: str = ""
    accounts: bool = False
    host: str = ""
    url: str = ""
    workers: int = 1


def run(options: Options) -> None:
    options = _checked(options)
    address = options.host or ("0.0.0.0" if options.lan else "127.0.0.1")
    # A proxy in front would not follow a move to another port.
    with listen(options.port if options.port is not None or not options.accounts else _USUAL_PORT, address) as listener:
        port = listener.getsockname()[1]
        url = f"http://{'127.0.0.1' if address in ('0.0.0.0', '::') or not options.host else address}:{port}/"
        if options.workers > 1:
            _announce(options, url, address, port)
            return _supervise(options, listener)
        with _services(options) as services:
            server = Server(services)
            _announce(options, url, address, port)
            if services.pairing:
                invite(services.pairing, lan_addresses(), port)
            if options.open_browser and not options.accounts:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            with suppress(KeyboardInterrupt):
                return server.run([listener])
    return None


def _checked(options: Options) -> Options:
    """Returns the options as they will apply, or refuses them.

    Once anyone has an account, accounts stay on, so that a forgotten flag cannot open the first admin's saves.
    """
    with closing(open_database()) as database:
        accounts = options.accounts or Accounts(database).are_on
        if options.workers > 1 and not (database.is_shared and accounts):
            raise Refused(tr("account.workers_need"))
    if (options.host or options.url) and not accounts:
        raise Refused(tr("account.needed_to_host"))
    if options.lan and not lan_addresses():
        raise TallytaleError(tr("terminal.no_network"))
    url = options.url.strip().rstrip("/").lower()
    if url and not re.fullmatch(r"https?://[^/?#@\s]+", url):
        raise Refused(tr("account.bad_url"))
    return replace(options, accounts=accounts, url=re.sub(r"(?<=^http:)(.*):80$|(?<=^https:)(.*):443$", r"\1\2", url))


@contextmanager
def _services(options: Options) -> Iterator[Services]:
    pairing = Pairing() if options.lan and not options.accounts else None
    with (
        closing(Runtime(default_home(), hosted=options.accounts)) as runtime,
        closing(Services(runtime, pairing, options.only, options.url)) as services,
    ):
        yield services


def _announce(options: Options, url: str, address: str, port: int) -> None:
    lines = [tr("terminal.serving", url=url)]
    if options.accounts:
        with closing(open_database()) as database:
            accounts = Accounts(database)
            accounts.invitations.serve_at(options.url or _for_others(address, port) or url.rstrip("/"))
            if accounts.get(FIRST_OWNER) is None:
                lines.append(tr("account.first_admin", url=accounts.invitations.link(accounts.invitations.for_owner())))
    console.say(Text.join(lines, "\n").to(console.system_lang()))


def _for_others(address: str, port: int) -> str:
    """Returns the URL at which the local network finds a server that listens on every address."""
    own = lan_addresses() if address in ("0.0.0.0", "::") else []
    return f"http://{own[0]}:{port}" if own else ""


def _work(options: Options, listener: socket.socket) -> None:
    console.prepare_streams()
    with _services(options) as services, suppress(KeyboardInterrupt):
        server, parent = Server(services), multiprocessing.parent_process()

        def leave_with_parent() -> None:
            assert parent is not None
            parent.join()
            server.handle_exit(signal.SIGTERM, None)

        threading.Thread(target=leave_with_parent, daemon=True).start()
        server.run([listener])


def _supervise(options: Options, listener: socket.socket) -> None:
    """Runs the worker processes on one socket, and replaces any that dies."""
    spawn, workers = multiprocessing.get_context("spawn"), list[BaseProcess]()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        while True:
            workers = [each for each in workers if each.is_alive()]
            while len(workers) < options.workers:
                workers.append(spawn.Process(target=_work, args=(options, listener)))
                workers[-1].start()
            time.sleep(1)
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()
