"""Who may come in: anyone, or those with the password or a listed key. A code is never a way in."""

import hmac
import logging
import unicodedata
from hashlib import sha256
from pathlib import Path

import asyncssh

from potion_games.ssh.errors import Refusal, ServeError
from potion_games.ssh.token_bucket import TokenBucket

# Reconnecting must not buy endless guesses, so an address has a stock of them that refills slowly.
GUESSES_AT_ONCE = 15
GUESSES_A_MINUTE = 5

log = logging.getLogger(__name__)


class Authenticator:
    def __init__(self, password: str | None = None, authorized_keys: Path | None = None) -> None:
        self._password = None if password is None else _digest(password)
        self._authorized_keys = authorized_keys
        self._guesses: dict[str, TokenBucket] = {}
        self.takes_password = password is not None
        self.takes_keys = authorized_keys is not None
        if authorized_keys:
            _read_keys(authorized_keys)

    @property
    def is_open(self) -> bool:
        return not (self.takes_password or self.takes_keys)

    def accepts_password(self, password: str, origin: str) -> bool:
        self._guesses = {known: left for known, left in self._guesses.items() if not left.full}
        guesses = self._guesses.setdefault(origin, TokenBucket(GUESSES_AT_ONCE, GUESSES_A_MINUTE / 60))
        if guesses.left < 1:
            raise Refusal("Too many wrong passwords have come from your address. Please wait a minute.")
        if self._password is not None and hmac.compare_digest(_digest(password), self._password):
            return True
        guesses.spend(1)
        return False

    def accepts_key(self, key: asyncssh.SSHKey, peer: str) -> bool:
        """The file is read each time, so that the host can add and remove guests without a restart."""
        if self._authorized_keys is None:
            return False
        try:
            return _read_keys(self._authorized_keys).validate(key, peer, peer) is not None
        except ServeError as error:
            log.warning("%s", error)
            return False


def _digest(password: str) -> bytes:
    """SSH normalises the password that a guest types, so the host's must be normalised too."""
    return sha256(unicodedata.normalize("NFKC", password).encode(errors="replace")).digest()


def _read_keys(path: Path) -> asyncssh.SSHAuthorizedKeys:
    try:
        return asyncssh.import_authorized_keys(path.read_text(encoding="utf-8", errors="replace"))
    except OSError as error:
        raise ServeError(f"Can't read the keys in {path}: {error.strerror}.") from None
    except ValueError:
        raise ServeError(f"{path} must hold public keys, one a line, such as the line in id_ed25519.pub.") from None
