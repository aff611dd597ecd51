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
