"""Tidies a service's event stream for the vendors' clients, which give up a whole reply over one odd figure."""

import json
import re
from collections.abc import AsyncIterator

import httpx2

from tallytale.core.values import Json
from tallytale.lang.text import mend
from tallytale.models.remote.counts import count

_USAGES = ("usage", "usageMetadata")
_REASONS = ("finish_reason", "finishReason", "stop_reason")
_LABELS = ("id", "model", "modelVersion", "responseId")
_TIMES = ("created", "createTime")
_HOLDERS = ("choices", "candidates", "message", "delta")
_COUNT = re.compile(r"\w+(_tokens|TokenCount)")
_LONGEST_INTEGER = 18


def tidy_client() -> httpx2.AsyncClient:
    """An HTTP client whose responses are tidied. It waits for ever, since the caller's clock runs on content."""
    return httpx2.AsyncClient(
        headers={"Accept-Encoding": "identity"},
        timeout=httpx2.Timeout(None, connect=10),
        follow_redirects=True,
        event_hooks={"response": [_attach]},
    )


def read_json(data: bytes) -> Json:
    """Parses JSON leniently. It reads a very long integer as a float, and bytes that are not UTF-8 as U+FFFD."""
    return json.loads(
        data.decode("utf-8-sig", "replace"),
        parse_int=lambda digits: int(digits) if len(digits) <= _LONGEST_INTEGER else float(digits),
    )


async def whole_lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Yields each line of a stream with its ending.

    It splits bytes, since a client's own line reader also splits at U+2028, inside a string.
    """
    begun: list[bytes] = []
    async for chunk in chunks:
        for part in chunk.splitlines(keepends=True):
            begun.append(part)
            if part.endswith((b"\n", b"\r")):
                yield b"".join(begun)
                begun.clear()
    if begun:
        yield b"".join(begun)


async def _attach(response: httpx2.Response) -> None:
    if isinstance(response.stream, httpx2.AsyncByteStream) and "content-encoding" not in response.headers:
        response.stream = _Events(response.stream)


class _Events(httpx2.AsyncByteStream):
    def __init__(self, raw: httpx2.AsyncByteStream) -> None:
        self._raw = raw

    async def __aiter__(self) -> AsyncIterator[bytes]:
        async for line in whole_lines(aiter(self._raw)):
            # Google's client takes a relay's keep-alive comment for an error.
            if not line.startswith(b":"):
                yield _tidied(line)

    async def aclose(self) -> None:
        await self._raw.aclose()


def _tidied(line: bytes) -> bytes:
    """Returns a line of the stream with its event tidied.

    An event's data is written again as ASCII, since Google's client splits lines at U+2028.
    """
    if not line.startswith(b"data:"):
        return line
    data = line.rstrip(b"\r\n")
    try:
        event = read_json(data.removeprefix(b"data:"))
        _tidy(event)
        return b"data: " + json.dumps(event).encode() + line[len(data) :]
    except (ValueError, RecursionError):
        return line


def _tidy(node: Json) -> None:
    """Puts right, in place, what an event says about the reply. The reply's own words are left alone."""
    if isinstance(node, list):
        for each in node:
            _tidy(each)
    for key, value in list(node.items()) if isinstance(node, dict) else ():
        if key in _HOLDERS:
            _tidy(value)
        elif key in _TIMES:
            del node[key]
        elif key in _USAGES and value is not None:
            node[key] = _counts(value)
        elif key in (*_REASONS, *_LABELS) and value is not None:
            node[key] = mend(str(value))


def _counts(usage: Json) -> Json:
    """Returns only the token counts of a usage object, each a whole number.

    A service's own costs and timings are not used.
    """
    counts: Json = {}
    for key, value in usage.items() if isinstance(usage, dict) else ():
        if key.endswith("_tokens_details") and isinstance(value, dict):
            counts[key] = _counts(value)
        elif _COUNT.fullmatch(key) and value is not None:
            counts[key] = count(value)
    return counts
