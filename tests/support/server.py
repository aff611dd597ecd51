import json
import threading
from contextlib import closing, contextmanager

from tallytale.cli.serve import Server, listen
from tallytale.play.runtime import Runtime
from tallytale.web.services import Services


@contextmanager
def serving(home, port=0, pairing=None, only="", url="", **options):
    """The real server, on a thread. Gives its address."""
    with closing(Runtime(home, **options)) as runtime, listen(port) as listener:
        services = Services(runtime, pairing, only, url)
        server = Server(services)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield address
        finally:
            services.close()
            server.should_exit = True
            thread.join()


def follow(client, save, after, until="changed"):
    """Numbered events, up to the first of a type."""
    events = []
    with client.stream("GET", f"{save}/events", headers={"Last-Event-ID": str(after)}) as response:
        for line in response.iter_lines():
            if line.startswith("id: "):
                number = int(line[4:])
            elif line.startswith("data: "):
                events.append((number, json.loads(line[6:])))
                if events[-1][1]["type"] == until:
                    return events
    raise AssertionError("the stream ended")
