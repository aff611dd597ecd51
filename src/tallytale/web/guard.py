"""Keeps other web sites and unpaired devices out, and keeps our own pages to their own files."""

import secrets
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tallytale.core import limits
from tallytale.lang.catalog import tr
from tallytale.web.errors import problem
from tallytale.web.pairing import COOKIE, Pairing

# Tells one browser from another, so that a parent who signs in on a phone has not signed the child in.
_VISITOR = "tallytale_visitor"
_BODY_BYTES = 2 * 1024**2
_LARGER = {"import": limits.SAVE_BYTES, "notes": 16 * 1024**2}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, pairing: Pairing | None, hosted: bool, url: str) -> None:
        self._app = app
        self._pairing, self._hosted, self._url = pairing, hosted, url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        received, limit = 0, _LARGER.get(scope["path"].rpartition("/")[2], _BODY_BYTES)

        known = Request(scope).cookies.get(_VISITOR)
        visitor = scope.setdefault("state", {})["visitor"] = known or secrets.token_urlsafe()

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, str(limit // 1024**2))
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
                if not known:
                    headers.append("Set-Cookie", f"{_VISITOR}={visitor}; Path=/; HttpOnly; SameSite=Strict")
            await send(message)

        return await (self._objection(Request(scope)) or self._app)(scope, limited, with_headers)

    def _objection(self, request: Request) -> Response | None:
        """Returns the response that turns a request away, or None to let it in.

        The Host must be an IP address, `localhost` or our own URL's: any other name could be rebound by its owner.
        """
        headers, path = request.headers, request.scope["path"]
        host = _address(headers.get("host", ""))
        local = bool(host and host.is_loopback and request.client and ip_address(request.client.host).is_loopback)
        is_api = path.startswith("/api/")
        origins = (f"http://{headers.get('host')}", self._url or None)
        cross_site = is_api and headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        proxied = bool(self._url) and headers.get("host", "").lower() == urlsplit(self._url).netloc
        known = local or proxied or (host and (self._pairing or self._hosted))
        if self._hosted and path == "/api/health":
            return None
        if not known or cross_site or headers.get("origin", origins[0]) not in origins:
            return problem(403, tr("error.foreign_request"))
        paired = self._pairing is not None and self._pairing.admits(request.cookies.get(COOKIE, ""))
        admitted = local or paired or self._hosted or not is_api or path == "/api/pair"
        return None if admitted else problem(401, tr("error.not_paired"), "Pairing")


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        name = None if "@" in host else urlsplit(f"//{host}").hostname
        return ip_address("127.0.0.1" if name == "localhost" else name or "")
    except ValueError:
        return None
