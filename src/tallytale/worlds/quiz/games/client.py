"""The engine's side of the games server: one connection for each data folder, kept while there is a game to watch."""

import os
import sys
from contextlib import ExitStack, suppress
from functools import cache
from threading import RLock
from typing import Any

from tallytale import Refused
from tallytale.worlds.quiz.data import tr

_PATIENCE_SECONDS = 30
_PRETEND = 1


class Connection:
    """A connection to the games server. With no `home`, as in a rehearsal, games only pretend to run."""

    def __init__(self, home: str | None) -> None:
        self._home, self._lock = home, RLock()
        self._open: tuple[ExitStack, Any, Any] | None = None

    def call(self, tool: str, /, **arguments: object) -> int | None:
        """The game's process id if it is running afterwards. Raises `Refused`."""
        if self._home is None:
            return None if tool == "close_game" else _PRETEND
        with self._lock:
            try:
                result = self._call(tool, arguments)
            except Exception:
                # Whatever became of the server, a new one finds the same games.
                self.close()
                try:
                    result = self._call(tool, arguments)
                except Exception as error:
                    self.close()
                    raise Refused(tr("refused.no_server", detail=type(error).__name__)) from error
        if result.is_error:
            # The server answers any client in English. Its usual reasons are in the catalog.
            said = result.content[0].text.removeprefix(f"Error executing tool {tool}: ")
            raise Refused(next((text for text in tr.entries.values() if text.en == said), said))
        process_id: int | None = result.structured_content["process_id"]
        return process_id

    def close(self) -> None:
        with self._lock, suppress(Exception):
            opened, self._open = self._open, None
            if opened:
                opened[0].close()

    def _call(self, tool: str, arguments: dict[str, object]) -> Any:
        if self._open is None:
            from anyio.from_thread import start_blocking_portal
            from mcp import Client

            from tallytale.worlds.quiz.games.transport import piped

            env = os.environ | {"TALLYTALE_HOME": str(self._home)}
            command = [sys.executable, "-P", "-m", "tallytale", "mcp", "games"]
            with ExitStack() as stack:
                portal = stack.enter_context(start_blocking_portal())
                client = Client(piped(command, env), read_timeout_seconds=_PATIENCE_SECONDS)
                connected = stack.enter_context(portal.wrap_async_context_manager(client))
                self._open = stack.pop_all(), portal, connected
        return self._open[1].call(self._open[2].call_tool, tool, arguments)


@cache
def connection(home: str | None) -> Connection:
    return Connection(home)
