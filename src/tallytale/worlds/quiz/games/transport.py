"""MCP over the stdio of a server whose children outlive it.

On Windows the SDK's `stdio_client` puts the server in a job that ends all its members when it is closed, and that none
may leave. A game would go down with the server, unsaved. So the process is ours, and only the framing is the SDK's.
"""

import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import IO, Any, cast

import anyio
from mcp.server.stdio import stdio_server

from tallytale.worlds.quiz.games.processes import no_window

_EXIT_SECONDS = 2


@asynccontextmanager
async def piped(command: Sequence[str], env: Mapping[str, str]) -> AsyncIterator[Any]:
    """Starts the server, and gives the streams that an MCP `Client` reads and writes."""
    server = subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=env,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
        creationflags=no_window(),
    )
    sent, received = cast(IO[str], server.stdin), cast(IO[str], server.stdout)
    with server:
        async with stdio_server(anyio.wrap_file(received), anyio.wrap_file(sent)) as (reading, writing):
            try:
                yield reading, writing
            finally:
                with anyio.CancelScope(shield=True):
                    await writing.aclose()
                    await reading.aclose()
                # The end of its input asks it to exit, and its exit ends the thread that reads from it.
                with suppress(OSError):
                    sent.close()
                with suppress(subprocess.TimeoutExpired):
                    server.wait(_EXIT_SECONDS)
                server.kill()
