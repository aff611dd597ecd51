"""Lets the engine's plain threads read an asynchronous stream, and cancel it at any moment."""

import asyncio
import queue
import threading
import time
from collections.abc import AsyncIterator, Generator
from functools import cache
from typing import TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.05
_loop_lock = threading.Lock()


@cache
def _start_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="tallytale-models", daemon=True).start()
    return loop


def shared_loop() -> asyncio.AbstractEventLoop:
    """Returns the event loop that all models share. A client's connections belong to the loop that made them."""
    with _loop_lock:
        return _start_loop()


def iterate(stream: AsyncIterator[T], stop: threading.Event, patience: float) -> Generator[T, None, None]:
    """Yields a stream's items until it ends or `stop` is set.

    Raises `TimeoutError` after `patience` seconds with none.
    """
    items: queue.SimpleQueue[tuple[T] | None] = queue.SimpleQueue()

    async def pump() -> None:
        try:
            async for item in stream:
                items.put((item,))
        finally:
            items.put(None)

    task = asyncio.run_coroutine_threadsafe(pump(), shared_loop())
    deadline = time.monotonic() + patience
    try:
        while not stop.is_set():
            try:
                boxed = items.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                if time.monotonic() > deadline:
                    raise TimeoutError from None
                continue
            if boxed is None:
                task.result()
                return
            yield boxed[0]
            deadline = time.monotonic() + patience
    finally:
        task.cancel()
