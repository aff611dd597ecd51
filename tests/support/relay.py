import socket
import threading
from contextlib import suppress


class Relay:
    """Stands between the browser and the server on loopback, so that a test can pull the cable."""

    def __init__(self, address):
        self._port = int(address.rpartition(":")[2])
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._open = []
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.connected = True
        self.deaf = False
        """Requests get through, and their answers are lost."""
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.connected = False
        while self._open:
            _hang_up(self._open.pop())

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                if not self.connected:
                    _hang_up(near)
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._open += [near, far]
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=self._pass, args=ends, daemon=True).start()

    def _pass(self, source, sink, is_answer):
        with suppress(OSError):
            while (data := source.recv(65536)) and not (is_answer and self.deaf):
                sink.sendall(data)
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
