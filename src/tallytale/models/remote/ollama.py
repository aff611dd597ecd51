"""Ollama's own API. Its OpenAI-compatible one cannot set `num_ctx`, and silently drops what does not fit."""

from collections.abc import AsyncIterator

import httpx2

from tallytale.core.receipt import Usage
from tallytale.core.request import Message, Request
from tallytale.core.values import Json, parse_number
from tallytale.models.base import TOOL_CALLS, Finish, Piece, Thought, Words
from tallytale.models.choice import ModelChoice
from tallytale.models.presets import Structure
from tallytale.models.remote.counts import count
from tallytale.models.remote.failures import Failure, message_in
from tallytale.models.remote.stream_filter import read_json, whole_lines


class ServiceWire:
    def __init__(self, choice: ModelChoice) -> None:
        self._choice = choice
        self._client = httpx2.AsyncClient(
            base_url=choice.base_url.removesuffix("/v1"),
            headers={"Authorization": f"Bearer {choice.api_key}"} if choice.api_key else {},
            timeout=httpx2.Timeout(None, connect=10),
            # A system proxy cannot reach a server on this computer or this network.
            trust_env=choice.base_url.startswith("https:"),
        )

    async def close(self) -> None:
        await self._client.aclose()

    async def ask(self, request: Request, structure: Structure) -> AsyncIterator[Piece]:
        choice = self._choice
        body: Json = {
            "model": choice.name,
            "messages": [_message(message) for message in request.messages],
            "stream": True,
            "options": {"num_ctx": choice.context, "num_predict": request.max_output}
            | choice.llama_sampling(request.samplers),
        }
        if structure != "text":
            body["format"] = request.schema if structure == "schema" else "json"
        if request.tools:
            body["tools"] = [{"type": "function", "function": tool} for tool in request.tools]
        finish, called = None, False
        try:
            async with self._client.stream("POST", "/api/chat", json=body) as response:
                if response.is_error:
                    raise _refusal(
                        response.status_code, await response.aread(), response.headers.get("retry-after", "")
                    )
                async for line in _lines(response):
                    if "error" in line:
                        raise Failure("service_failed", message_in(line["error"]))
                    for kind, key in ((Thought, "thinking"), (Words, "content")):
                        if text := (line.get("message") or {}).get(key):
                            yield kind(text)
                    called |= bool((line.get("message") or {}).get("tool_calls"))
                    if line.get("done"):
                        usage = Usage(input=count(line.get("prompt_eval_count")), output=count(line.get("eval_count")))
                        finish = Finish(TOOL_CALLS if called else str(line.get("done_reason") or "stop"), usage)
        except (httpx2.ConnectError, httpx2.ConnectTimeout):
            raise Failure("unreachable") from None
        except httpx2.HTTPError:
            raise Failure("broke_off") from None
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise Failure("not_a_model") from None
        if finish is None or finish.reason == "error":
            raise Failure("broke_off")
        yield finish


def _message(message: Message) -> Json:
    plain = {"role": message.role, "content": message.content}
    if (call := message.call) is None:
        return plain
    if message.role == "tool":
        return plain | {"tool_name": call.name, "tool_call_id": call.id}
    return plain | {"tool_calls": [{"id": call.id, "function": {"name": call.name, "arguments": {}}}]}


async def _lines(response: httpx2.Response) -> AsyncIterator[Json]:
    async for line in whole_lines(response.aiter_bytes()):
        cut_off = line.startswith(b"{") and not line.endswith((b"}", b"\n", b"\r"))
        if line.strip() and not cut_off:
            yield read_json(line)


def _refusal(status: int, body: bytes, retry_after: str) -> Failure:
    try:
        detail = message_in(read_json(body))
    except (ValueError, RecursionError):
        detail = body.decode(errors="replace")
    return Failure.of_status(status, detail, parse_number(retry_after))
