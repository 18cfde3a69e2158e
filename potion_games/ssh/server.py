"""Listening, counting connections, and closing down."""

import asyncio
import logging
import os
import socket
from typing import Self

import asyncssh

from potion_games.core.words import quoted
from potion_games.ssh.address import Address, is_wildcard
from potion_games.ssh.auth import Authenticator
from potion_games.ssh.cards import GuestCards
from potion_games.ssh.connection import Connection
from potion_games.ssh.errors import ServeError
from potion_games.ssh.hostkey import keep_host_key
from potion_games.ssh.settings import Settings
from potion_games.ssh.storage import Storage, make_private
from potion_games.ssh.tables import SharedTables
from potion_games.ssh.throttle import ThrottledListener
from potion_games.ssh.visits import Visits

# Saying no takes a key exchange. Past this many at once, a connection is closed without a word.
MOST_AWAITING_REFUSAL = 20
SECONDS_BETWEEN_EXPIRIES = 60 * 60
SECONDS_BETWEEN_KEEPALIVES = 20
KEEPALIVES_MISSED = 3
INPUT_WINDOW_BYTES = 32 * 1024

CLOSING = "The host has stopped the server."

log = logging.getLogger(__name__)


class Server:
    """Used as `async with Server(settings) as server`. Leaving the block sends every guest home."""

    address: Address
    """What guests are told to dial."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._auth = Authenticator(settings.password, settings.authorized_keys)
        self._connections: dict[Connection, asyncio.Task[None]] = {}
        self._closing = False
        try:
            make_private(settings.folder)
            self.host_key = keep_host_key(settings.folder / "host_key")
            self._visits = Visits(Storage(settings.folder / "guests", settings.limits), settings.limits)
            self._cards = GuestCards(settings.cards, settings.folder)
            self.tables = SharedTables(settings.folder / "tables", settings.limits, self._cards.sets)
        except OSError as error:
            raise ServeError(f"Can't keep the server's files in {settings.folder}: {error.strerror}.") from None

    async def __aenter__(self) -> Self:
        settings = self._settings
        try:
            self._listener = await self._listen()
        except ServeError:
            self._cards.delete()
            raise
        self.port = self._listener.get_addresses()[0][1]
        host = socket.gethostname() if is_wildcard(settings.host) else settings.host
        self.address = Address(settings.public_host or host, settings.public_port or self.port)
        self._expire_saves()
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._closing = True
        self._next_expiry.cancel()
        self._listener.close()
        for connection in self._connections:
            connection.end(CLOSING)
        while self._connections:
            await asyncio.wait(self._connections.values())
        await self._listener.wait_closed()
        self._cards.delete()

    async def _listen(self) -> asyncssh.SSHAcceptor:
        settings = self._settings
        try:
            return await asyncssh.listen(
                settings.host,
                settings.port,
                tunnel=ThrottledListener(),
                server_factory=lambda: Connection(
                    settings, self._auth, self._visits, self._cards, self.tables, self._arrived
                ),
                server_host_keys=[self.host_key],
                server_version="PotionGames",
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                kbdint_auth=False,
                gss_host=None,
                compression_algs=None,  # or a small packet could unpack to a flood
                window=INPUT_WINDOW_BYTES,
                login_timeout=0,  # `Connection` keeps this time itself, so as to say why it hangs up
                keepalive_interval=SECONDS_BETWEEN_KEEPALIVES,
                keepalive_count_max=KEEPALIVES_MISSED,
            )
        except (socket.gaierror, UnicodeError):
            raise ServeError(f"There is no address {quoted(settings.host)}. Try another --host.") from None
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            where = f"{settings.host} port {settings.port}"
            raise ServeError(f"Can't listen on {where}: {cause}. Try another --port or --host.") from None

    def _arrived(self, connection: Connection) -> None:
        admitted = [other for other in self._connections if not other.refusal]
        limits = self._settings.limits
        if len(admitted) >= limits.max_connections:
            connection.refusal = "Sorry, the server is busy. Please try again in a while."
        elif sum(other.origin == connection.origin for other in admitted) >= limits.max_per_address:
            connection.refusal = "Sorry, there are too many connections from your address. Please close one."
        if self._closing or (connection.refusal and len(self._connections) - len(admitted) >= MOST_AWAITING_REFUSAL):
            connection.drop()
        else:
            self._connections[connection] = asyncio.create_task(self._run(connection))

    async def _run(self, connection: Connection) -> None:
        try:
            await connection.run()
        finally:
            del self._connections[connection]

    def _expire_saves(self) -> None:
        self._next_expiry = asyncio.get_running_loop().call_later(SECONDS_BETWEEN_EXPIRIES, self._expire_saves)
        try:
            self._visits.expire_saves()
            self.tables.directory.expire()
        except OSError as error:
            log.warning("Can't delete expired saves: %s", error)
