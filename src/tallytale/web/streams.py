"""A stream of events lasts only as long as whoever opened it would still be let in."""

import time
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing

from fastapi import Request
from starlette.concurrency import run_in_threadpool

from tallytale.core.errors import TallytaleError
from tallytale.play.stage.channel import ASK_AGAIN
from tallytale.web.access import access_of
from tallytale.web.services import Services, visit_of

_TRUSTED_SECONDS = 1
_STARTED = 'data: {"type":"started"'


async def while_admitted(frames: AsyncGenerator[str, None], request: Request, server: Services) -> AsyncIterator[str]:
    """Passes on a stream's frames for as long as its reader would still be let in.

    It asks again before each turn, and when the stage says that a login has ended or a lock has closed. What no request
    announces, such as a login's expiry, is noticed within a second of the next event.
    """
    asked = 0.0
    async with aclosing(frames):
        async for frame in frames:
            if frame == ASK_AGAIN or _STARTED in frame or time.monotonic() - asked > _TRUSTED_SECONDS:
                asked = time.monotonic()
                if not await run_in_threadpool(_is_admitted, request, server):
                    return
            yield frame


def _is_admitted(request: Request, server: Services) -> bool:
    try:
        visit = visit_of(request, server)
        access_of(visit, request.state.visitor).require_route(request)
    except TallytaleError:
        return False
    return True
