"""The server's shared tables, and the socket by which each guest's app reaches them."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

from potion_games.rooms.directory import Directory, RoomLimits
from potion_games.rooms.server_clock import ServerClock
from potion_games.rooms.visitor import Visitor
from potion_games.ssh.address import Address, origin
from potion_games.ssh.limits import Limits
from potion_games.ssh.storage import make_private
from potion_games.ssh.throttle import ThrottledProtocol

MOST_UNREAD_BYTES = 1024 * 1024
STALLED = "Your terminal stopped taking what the table sent, so the connection was closed."


@dataclass(frozen=True, slots=True)
class Link:
    visitor: Visitor
    far_end: socket.socket
    """For the guest's process to inherit."""


class SharedTables:
    def __init__(self, folder: Path, limits: Limits, cards: Mapping[str, Path]) -> None:
        make_private(folder)
        self._clock = ServerClock()
        room_limits = RoomLimits(limits.max_tables, limits.max_watchers, limits.keep_days)
        self.directory = Directory(folder, self._clock, room_limits, cards)

    @asynccontextmanager
    async def link(self, guest: str, peer: str, address: Address, end: Callable[[str], None]) -> AsyncIterator[Link]:
        """`end` is called, with the reason, if the guest falls too far behind. No table ever waits for them."""
        near_end, far_end = socket.socketpair()
        protocol = _Protocol(partial(end, STALLED))
        who = {"origin": origin(peer.partition(" ")[0]), "peer": peer}
        protocol.visitor = Visitor(self.directory, guest, protocol.send, command=address.command, **who)
        with far_end:
            connect = asyncio.get_running_loop().connect_accepted_socket
            transport, _ = await connect(lambda: ThrottledProtocol(protocol), near_end)
            try:
                yield Link(protocol.visitor, far_end)
            finally:
                transport.abort()
                protocol.visitor.hang_up()
                if not self.directory.in_use:
                    await self._clock.rest()


class _Protocol(asyncio.Protocol):
    visitor: Visitor
    _transport: asyncio.Transport

    def __init__(self, stalled: Callable[[], None]) -> None:
        self._stalled = stalled

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.visitor.receive(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.visitor.hang_up()

    def send(self, data: bytes) -> None:
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._transport.abort()
            self._stalled()
        else:
            self._transport.write(data)
