"""A network between a browser and our own server on 127.0.0.1, which a test can break."""

import socket
from contextlib import suppress
from threading import Event, Thread


class Relay:
    def __init__(self, server):
        self.port, self.listener = server.port, socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.ends, self.is_cut = [], False
        self.up, self.down = Event(), Event()
        self.mend()
        Thread(target=self._accept, daemon=True).start()

    def stall(self, *, only_answers=False):
        """Pass nothing on, and tell nobody."""
        self.down.clear()
        if not only_answers:
            self.up.clear()

    def cut(self):
        """Lose whatever is on its way, and close everything."""
        self.is_cut = True
        ends, self.ends = self.ends, []
        for end in ends:
            _shut(end)

    def mend(self):
        self.is_cut = False
        self.up.set()
        self.down.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser = self.listener.accept()[0]
                try:
                    if self.is_cut:
                        raise ConnectionRefusedError
                    server = socket.create_connection(("127.0.0.1", self.port))
                except OSError:
                    browser.close()
                    continue
                self.ends += [browser, server]
                Thread(target=_pump, args=(browser, server, self.up), daemon=True).start()
                Thread(target=_pump, args=(server, browser, self.down), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *problem):
        _shut(self.listener)
        self.cut()
        self.up.set()
        self.down.set()


def _pump(source, sink, gate):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            gate.wait()
            sink.sendall(data)
    _shut(sink)
    source.close()


def _shut(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
