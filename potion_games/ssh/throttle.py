"""The sockets under asyncssh, metered.

asyncssh reads whatever arrives and buffers whatever can't be sent, all on the one thread that serves every guest.
Reading slowly from a peer who floods, and not at all from one who has stopped listening, bounds both.
"""

import asyncio
from collections.abc import Callable
from typing import cast

from potion_games.rooms.token_bucket import TokenBucket

BYTES_AT_ONCE = 128 * 1024
BYTES_A_SECOND = 24 * 1024
BYTES_A_READ = 4096


class ThrottledListener:
    """Stands where asyncssh expects a tunnel to listen through, which is its one hook below the protocol."""

    async def create_server(
        self, protocol: Callable[[str, int], asyncio.Protocol], host: str, port: int
    ) -> asyncio.Server:
        return await asyncio.get_running_loop().create_server(
            lambda: ThrottledProtocol(protocol(host, port)), host, port
        )


class ThrottledProtocol(asyncio.BufferedProtocol):
    _transport: asyncio.Transport

    def __init__(self, protocol: asyncio.Protocol) -> None:
        self._protocol = protocol
        self._buffer = bytearray(BYTES_A_READ)
        self._bucket = TokenBucket(BYTES_AT_ONCE, BYTES_A_SECOND)
        self._over_rate = False
        self._backed_up = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        if wait := self._bucket.spend(nbytes):
            self._over_rate = True
            asyncio.get_running_loop().call_later(wait, self._within_rate_again)
            self._regulate()
        self._protocol.data_received(bytes(self._buffer[:nbytes]))

    def pause_writing(self) -> None:
        self._backed_up = True
        self._regulate()

    def resume_writing(self) -> None:
        self._backed_up = False
        self._regulate()

    def _within_rate_again(self) -> None:
        self._over_rate = False
        self._regulate()

    def _regulate(self) -> None:
        if self._over_rate or self._backed_up:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()
