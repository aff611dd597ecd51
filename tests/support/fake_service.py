"""A model service on loopback that says what it is told to, down to the bytes. Standard library only."""

import json
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


def event(data):
    """Non-ASCII text goes as it is, as services send it. Only lone surrogates are escaped."""
    return f"data: {json.dumps(data, ensure_ascii=False)}\n\n".encode(errors="backslashreplace")


def chunk(content=None, finish=None, **delta):
    choice = {"index": 0, "delta": {"content": content, **delta}, "finish_reason": finish}
    return event({"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "fake", "choices": [choice]})


def usage(prompt=100, output=10, cached=0):
    counts = {"prompt_tokens": prompt, "completion_tokens": output, "total_tokens": prompt + output}
    counts["prompt_tokens_details"] = {"cached_tokens": cached}
    return event({"id": "1", "object": "chat.completion.chunk", "created": 1, "choices": [], "usage": counts})


DONE = b"data: [DONE]\n\n"


@dataclass
class Raw:
    """Each part is bytes to send, a `threading.Event` to wait for, or a function that is given `write`."""

    parts: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})


def streamed(*parts, finish="stop"):
    """A well-formed reply. Text is sent in small chunks, and anything else is a part of `Raw`."""
    sent = []
    for part in parts:
        sent += [chunk(part[at : at + 7]) for at in range(0, len(part), 7)] if isinstance(part, str) else [part]
    return Raw([*sent, chunk(finish=finish), usage(), DONE])


def failure(status, message, headers=None, /, **fields):
    body = json.dumps({"error": {"message": message, **fields}}).encode()
    return Raw([body], status, {"Content-Type": "application/json", **(headers or {})})


def listed(models, path, headers):
    """A page of the list. Anthropic's and Gemini's hold 20 here, whatever is asked, and an empty Ollama gives null."""
    address = urlsplit(path)
    query = dict(parse_qsl(address.query))
    if address.path == "/v1beta/models":
        start = int(query.get("pageToken", 0))
        more = {"nextPageToken": str(start + 20)} if models[start + 20 :] else {}
        body = {"models": models[start : start + 20], **more}
    elif address.path != "/v1/models":
        return failure(404, "Not found")
    elif "anthropic-version" in headers:
        start = [None, *(model["id"] for model in models)].index(query.get("after_id"))
        page = models[start : start + 20]
        body = {"data": page, "has_more": bool(models[start + 20 :]), "last_id": page[-1]["id"] if page else None}
    else:
        body = {"object": "list", "data": models or None}
    return Raw([json.dumps(body).encode()], headers={"Content-Type": "application/json"})


def objection(body):
    """What OpenAI's reasoning models refuse on Chat Completions."""
    if not str(body.get("model")).startswith(("gpt-5.6", "gpt-6")):
        return None
    if "max_tokens" in body:
        return failure(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if body.get("tools") and body.get("reasoning_effort") != "none":
        return failure(400, "Function tools with reasoning_effort are not supported. Use /v1/responses.")
    return None


class FakeService:
    """`requests` holds the JSON bodies that it received, `headers` their headers, and `paths` where they went.

    `models` are the entries of its list, or a `Raw` to send instead, and `listings` the headers that asked for it.
    """

    def __init__(self, replies=()):
        self.replies = deque(replies)
        self.requests, self.headers, self.paths = [], [], []
        self.models, self.listings = [{"id": "house-model"}, {"id": "text-embedder"}], []
        self.hung_up = threading.Event()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                service.listings.append(self.headers)
                models = service.models
                self.answer(models if isinstance(models, Raw) else listed(models, self.path, self.headers))

            def do_POST(self):
                service.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                service.headers.append(self.headers)
                service.paths.append(self.path)
                if refusal := objection(service.requests[-1]):
                    self.answer(refusal)
                    return
                reply = service.replies.popleft() if service.replies else failure(418, "no reply was scripted")
                self.answer(streamed(reply) if isinstance(reply, str) else reply)

            def answer(self, reply):
                self.send_response(reply.status)
                for name, value in reply.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                try:
                    for part in reply.parts:
                        if isinstance(part, bytes):
                            self.wfile.write(part)
                        elif callable(part):
                            part(self.wfile.write)
                        else:
                            part.wait(30)
                except OSError:
                    service.hung_up.set()

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.root = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.root}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()
