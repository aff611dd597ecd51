import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def fake_hub(monkeypatch, files):
    """Hugging Face on loopback. `files` maps `OWNER/NAME/FILE` to bytes, and any other repository is refused."""
    from huggingface_hub import constants

    hub = SimpleNamespace(ranges=[], damage=False)

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.do_GET()

        def do_GET(self):
            path = self.path.partition("?")[0]
            repo = path.removeprefix("/api/models/")
            listed = [{"rfilename": name.split("/", 2)[2]} for name in files if name.startswith(f"{repo}/")]
            body = json.dumps({"id": repo, "siblings": listed}).encode() if listed else None
            body = files.get(path[1:].replace("/resolve/main", ""), body)
            if body is None:
                return self.send_error(403)
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            self.send_response(206 if start else 200)
            self.send_header("Content-Length", str(len(body) - start))
            self.send_header("ETag", hashlib.sha256(body + b"x" * hub.damage).hexdigest())
            self.end_headers()
            if self.command == "GET":
                hub.ranges += [] if listed else [(path.rpartition("/")[2], start)]
                self.wfile.write(body[start:])
            return None

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *arguments: None
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            server.shutdown()
