"""Who may come in: anyone, or those with the password or a listed key. A code is never a way in."""

import hmac
import unicodedata
from hashlib import sha256
from pathlib import Path

import asyncssh

from potion_games.rooms.token_bucket import TokenBucket
from potion_games.ssh.authorized_keys import AuthorizedKeys
from potion_games.ssh.errors import Refusal

# Reconnecting must not buy endless guesses, so an address has a stock of them that refills slowly.
GUESSES_AT_ONCE = 15
GUESSES_A_MINUTE = 5


class Authenticator:
    def __init__(self, password: str | None = None, authorized_keys: Path | None = None) -> None:
        self._password = None if password is None else _digest(password)
        self._keys = None if authorized_keys is None else AuthorizedKeys(authorized_keys)
        self._guesses: dict[str, TokenBucket] = {}
        self.takes_password = password is not None
        self.takes_keys = authorized_keys is not None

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
        return self._keys is not None and self._keys.allows(key, peer)


def _digest(password: str) -> bytes:
    """SSH normalises the password that a guest types, so the host's must be normalised too."""
    return sha256(unicodedata.normalize("NFKC", password).encode(errors="replace")).digest()
