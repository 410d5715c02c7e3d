"""An upstream whose every byte a test writes."""

import socket


class RawUpstream:
    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(60)
        self._links = []
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/v1"

    def accept(self, until=b"]}"):
        """The next connection, once its request has arrived. By default that is a question."""
        link, _ = self._listener.accept()
        link.settimeout(60)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._links.append(link)
        self.received = read_until(link, until)
        return link

    def has_another_caller(self):
        self._listener.setblocking(False)
        try:
            self._links.append(self._listener.accept()[0])
        except BlockingIOError:
            return False
        finally:
            self._listener.settimeout(60)
        return True

    def close(self):
        for link in (self._listener, *self._links):
            link.close()


def read_until(link, marker):
    data = b""
    while marker not in data:
        piece = link.recv(65536)
        assert piece, f"closed after {data[-300:]!r}"
        data += piece
    return data


def is_closed_by_peer(link):
    try:
        return link.recv(1) == b""
    except ConnectionResetError:
        return True


def chunk(data):
    return b"%x\r\n%b\r\n" % (len(data), data)
