"""One SSH connection, from its first byte to its last: logging in, one session, and goodbye.

Forwarding of every kind is refused because `asyncssh.SSHServer` refuses whatever is not overridden here.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

import asyncssh

from potion_games.ssh.address import Address, is_wildcard, origin
from potion_games.ssh.auth import Authenticator
from potion_games.ssh.cards import GuestCards
from potion_games.ssh.errors import Refusal
from potion_games.ssh.session import Session
from potion_games.ssh.settings import Settings
from potion_games.ssh.tables import SharedTables
from potion_games.ssh.visits import Visits

# A client offers every key it has, so these are not counted as tries.
MOST_KEYS_OFFERED = 20
SECONDS_TO_HANG_UP = 5
SECONDS_TO_HEAR_REFUSAL = 10

TOO_SLOW = "Sorry, logging in took too long. Please connect again, with a terminal."
TOO_MANY_TRIES = "Sorry, that was too many tries. Please ask your host how to get in."

log = logging.getLogger(__name__)


class Connection(asyncssh.SSHServer):
    _ssh: asyncssh.SSHServerConnection

    def __init__(
        self,
        settings: Settings,
        auth: Authenticator,
        visits: Visits,
        cards: GuestCards,
        tables: SharedTables,
        arrived: Callable[["Connection"], None],
    ) -> None:
        self._settings = settings
        self._auth = auth
        self._visits = visits
        self._cards = cards
        self._tables = tables
        self._arrived = arrived
        self._key: bytes | None = None
        self._keys_refused = 0
        self._passwords_refused = 0
        self._session: Session | None = None
        self._waiting_over = asyncio.Event()
        self._playing = False
        self.refusal = ""
        """Why this connection will be turned away, as soon as SSH is far enough along to say so."""

    async def run(self) -> None:
        """Returns once the connection is closed and its app, if it had one, is gone."""
        try:
            patience = SECONDS_TO_HEAR_REFUSAL if self.refusal else self._settings.limits.login_time
            await asyncio.wait_for(self._waiting_over.wait(), patience)
        except TimeoutError:
            self._disconnect(self.refusal or TOO_SLOW)
        try:
            if self._session and self._playing:
                await self._session.run(self._visits, self._ssh.get_extra_info("username"), self._key, self._address())
                with suppress(TimeoutError):  # hanging up first could cut off the farewell
                    await asyncio.wait_for(self._ssh.wait_closed(), SECONDS_TO_HANG_UP)
        finally:
            self._ssh.close()
            await self._ssh.wait_closed()

    def end(self, reason: str) -> None:
        if self._session and self._playing:
            self._session.end(reason)
        else:
            self._disconnect(reason)

    def drop(self) -> None:
        self._ssh.abort()

    def _disconnect(self, reason: str) -> None:
        self._log.info("refused: %s", reason)
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _address(self) -> Address:
        """Where this guest can find the server again."""
        settings = self._settings
        dialled, port = self._ssh.get_extra_info("sockname")[:2]
        host = dialled if is_wildcard(settings.host) else settings.host
        return Address(settings.public_host or host, settings.public_port or port)

    def _session_started(self) -> None:
        self._playing = True
        self._waiting_over.set()

    # What asyncssh calls. A user name may be a code, so none is ever logged.

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        self._peer, port = conn.get_extra_info("peername", ("", 0))[:2]
        self._log = logging.LoggerAdapter(log, {"peer": f"{self._peer} port {port}"})
        self.origin = origin(self._peer)
        self._arrived(self)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._keys_refused and not self._session:
            self._log.info("left without a key that is allowed")
        self._waiting_over.set()

    def begin_auth(self, username: str) -> bool:
        if self.refusal:
            self._disconnect(self.refusal)
        return bool(self.refusal) or not self._auth.is_open

    def password_auth_supported(self) -> bool:
        return self._auth.takes_password and not self.refusal

    def public_key_auth_supported(self) -> bool:
        return self._auth.takes_keys and not self.refusal

    def validate_password(self, username: str, password: str) -> bool:
        self._key = None  # a key that was only offered, and never proved, says nothing of who this is
        try:
            if self._auth.accepts_password(password, self.origin):
                return True
            self._log.info("gave a wrong password")
            self._passwords_refused += 1
            if self._passwords_refused >= self._settings.limits.login_tries:
                raise Refusal(TOO_MANY_TRIES)
        except Refusal as refusal:
            self._disconnect(str(refusal))
        return False

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._key = key.public_data if self._auth.accepts_key(key, self._peer) else None
        if self._key is None:
            self._keys_refused += 1
            if self._keys_refused >= MOST_KEYS_OFFERED:
                self._disconnect(TOO_MANY_TRIES)
        return self._key is not None

    def session_requested(self) -> Session:
        if self._session:
            reason = "Each connection is one visit. Please connect afresh."
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, reason)
        self._session = Session(self._settings, self._cards, self._tables, self._log, self._session_started)
        return self._session
