"""A model service on loopback that says what it is told to, down to the bytes. Standard library only."""

import json
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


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


class FakeService:
    """`requests` holds the JSON bodies that it received, `headers` their headers, and `paths` where they went."""

    def __init__(self, replies=()):
        self.replies = deque(replies)
        self.requests, self.headers, self.paths = [], [], []
        self.hung_up = threading.Event()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = json.dumps({"data": [{"id": "house-model"}, {"id": "text-embedder"}]}).encode()
                self.answer(Raw([body], headers={"Content-Type": "application/json"}))

            def do_POST(self):
                service.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                service.headers.append(self.headers)
                service.paths.append(self.path)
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
