"""The socket to the server, which a guest's process inherits."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

SECONDS_FOR_A_REPLY = 30
BYTES_A_READ = 256 * 1024


class SocketLine:
    def __init__(self, descriptor: int) -> None:
        self._socket = socket.socket(fileno=descriptor)
        self._socket.settimeout(SECONDS_FOR_A_REPLY)

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)

    def read(self) -> bytes:
        if data := self._socket.recv(BYTES_A_READ):
            return data
        raise ConnectionResetError

    def watch(self, take: Callable[[bytes], None]) -> None:
        """Pass on what comes unasked. When the server goes, the terminal goes with it, which ends the app."""
        loop = asyncio.get_running_loop()

        def readable() -> None:
            self._socket.setblocking(False)  # a request may have read it all since the loop looked
            try:
                with suppress(BlockingIOError):
                    take(self.read())
            except OSError:
                loop.remove_reader(self._socket)
            finally:
                self._socket.settimeout(SECONDS_FOR_A_REPLY)

        loop.add_reader(self._socket, readable)
