"""Keeps other web sites out of a server that has no password, and keeps its own pages to their own files."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tallytale.lang.catalog import tr
from tallytale.web.errors import problem

BODY_MB = 2

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > BODY_MB * 1024**2:
                raise HTTPException(413, str(BODY_MB))
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = (
            self._app if _is_our_own(Headers(scope=scope), scope["path"]) else problem(403, tr("error.foreign_request"))
        )
        return await app(scope, limited, with_headers)


def _is_our_own(headers: Headers, path: str) -> bool:
    """The Host check defeats DNS rebinding, and the other two a page that posts or reads across sites."""
    host = headers.get("host", "")
    try:
        local = urlsplit(f"//{host}").hostname in _LOOPBACK and "@" not in host
    except ValueError:
        return False
    cross_site = path.startswith("/api/") and headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    return local and not cross_site and headers.get("origin", f"http://{host}") == f"http://{host}"
