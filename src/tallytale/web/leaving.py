"""Long work that ends when whoever asked for it goes away, as they do by pressing Stop."""

import asyncio
from collections.abc import Callable
from threading import Event
from typing import TypeVar

from fastapi import Request
from starlette.concurrency import run_in_threadpool

T = TypeVar("T")


async def until_they_leave(request: Request, work: Callable[[Event], T]) -> T:
    """Does the work on a thread, and sets its event if the client disconnects. The body must have been read."""
    stop = Event()

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        stop.set()

    watching = asyncio.create_task(watch())
    try:
        return await run_in_threadpool(work, stop)
    finally:
        watching.cancel()
