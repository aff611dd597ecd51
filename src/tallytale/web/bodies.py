"""Mends the text in every JSON request, before a route sees it."""

import json
import re

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tallytale.lang.text import mend

# A surrogate arrives escaped, encoded as if it were a character, or in a body that is UTF-16 or UTF-32.
_SUSPECT = re.compile(rb"\\u[dD][89a-fA-F]|\xed[\xa0-\xbf]|\x00")


class MendBodies:
    """Replaces each lone surrogate, which a browser sends for half an emoji and which UTF-8 cannot hold.

    A route that reads its own bytes, as an upload's does, gets them untouched.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def mended() -> Message:
            message = await receive()
            # The router has chosen the route by the time that the body is read.
            if getattr(scope.get("route"), "body_field", None) is None:
                return message
            parts = [message.get("body", b"")]
            while message.get("more_body"):
                message = await receive()
                parts.append(message.get("body", b""))
            return {**message, "body": _mended(b"".join(parts))}

        await self._app(scope, mended, send)


def _mended(body: bytes) -> bytes:
    try:
        return mend(json.dumps(json.loads(body), ensure_ascii=False)).encode() if _SUSPECT.search(body) else body
    except (ValueError, RecursionError):
        # Not JSON, which the route will say.
        return body
