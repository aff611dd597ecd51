"""Keeps one member, or a flood of sign-ins, from taking the threads that everyone's requests need."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import nullcontext

from fastapi import Depends, Request

from tallytale.web.services import App, Server, route_of

_AT_ONCE = 4
_HEAVY = {"POST /import", "POST /saves/{save_id}/import", "GET /saves/{save_id}/export", "POST /saves/{save_id}/erase"}
_HEAVY |= {"PUT /drafts/{draft_id}"}
_NEVER_WAITS = {"POST /saves/{save_id}/stop", "POST /drafts/{draft_id}/stop"}


async def _in_own_queue(request: Request, app: App, server: Server) -> AsyncIterator[None]:
    """Queues a member's requests behind each other, without holding a thread. Heavy ones go one at a time."""
    route = route_of(request)
    heavy = route in _HEAVY
    queue = server.queues.setdefault((app.runtime.database.owner, heavy), asyncio.Semaphore(1 if heavy else _AT_ONCE))
    async with nullcontext() if route in _NEVER_WAITS or not (heavy or app.user) else queue:
        yield


async def _nothing() -> AsyncIterator[None]:
    yield


OWN_QUEUE = Depends(_in_own_queue, scope="function")
ONE_PASSWORD_AT_A_TIME = Depends(_nothing, scope="function", max_concurrency=1)
