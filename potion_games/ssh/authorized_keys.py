"""The host's file of public keys, in the format of sshd(8).

asyncssh's own reader passes over the options that it doesn't know, or finds in capitals, and so lets in keys that sshd
wouldn't. Here every option is known, and a key whose options can't all be honoured is refused.
"""

import json
import logging
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from ipaddress import ip_network
from pathlib import Path

import asyncssh

from potion_games.core.words import harmless, quoted
from potion_games.ssh.address import peer_address
from potion_games.ssh.errors import ServeError

MOST_BYTES = 1_000_000
MOST_PROBLEMS_SHOWN = 20

_QUOTED = r'"(?:\\"|\\(?!")|[^"\\])*"'
_OPTIONS = re.compile(rf'(?:{_QUOTED}|[^ \t"])*')
_OPTION = re.compile(rf"([\w-]+)(?:=({_QUOTED}))?(?:,+|$)")
_KEY = re.compile(r"[ \t]*([\w@.-]+)[ \t]+([A-Za-z0-9+/]+=*)(?:\s|$)")
_ADDRESS_WILDCARD = re.compile(r"(?=.*[*?])([\d.*?]+|[\da-f*?]*:[\da-f:.*?]*)")
_HOST_NAME = re.compile(r"[\w.*?-]+")
_TIME = re.compile(r"(\d{4})(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?(z|utc)?")

# These always hold: no guest gets forwarding, a start-up file or variables, and a security key needs a touch.
_FEATURES = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc", "touch-required")
_SATISFIED_FLAGS = {*_FEATURES, *(f"no-{feature}" for feature in _FEATURES), "no-verify-required"}
_SATISFIED_VALUES = {
    "environment": r"\w+=.*",
    "permitlisten": r"(.+[:/])?(\w+|\*)",
    "permitopen": r".+[:/](\w+|\*)",
    "tunnel": r"\d+|any",
}
_UNSUPPORTED = {
    "cert-authority": "certificates aren't accepted",
    "principals": "certificates aren't accepted",
    "command": "this server runs no commands",
    "verify-required": "this server can't check a security key's PIN",
}

log = logging.getLogger(__name__)


class _Unusable(Exception):
    """A line's options let nobody in. The message is the cause."""


@dataclass(frozen=True, slots=True)
class _Entry:
    line: int
    key: bytes
    sources: tuple[str, ...] = ("*",)
    """The address patterns of `from=`."""
    expiry: datetime | None = None
    problem: str = ""

    def objection(self, peer: str) -> str:
        if self.problem:
            return self.problem
        if self.expiry and datetime.now(UTC) > self.expiry:
            return "its expiry-time has passed"
        matching = [pattern for pattern in self.sources if _matches(pattern.removeprefix("!"), peer)]
        if not matching or any(pattern.startswith("!") for pattern in matching):
            return f"from= doesn't allow {peer}"
        return ""


class AuthorizedKeys:
    def __init__(self, path: Path) -> None:
        """Raises `ServeError` unless the file can be read and holds a key."""
        self._path = path
        self._name = harmless(str(path))
        self._content: bytes | None = None
        self._entries: list[_Entry] = []
        self._refresh()
        if not self._entries:
            raise ServeError(
                f"{self._name} must hold public keys, one a line, such as the line in id_ed25519.pub. "
                "`ssh-keygen -i -f FILE` converts a public key that PuTTY saved."
            )

    def allows(self, key: asyncssh.SSHKey, peer: str) -> bool:
        """The file is read each time, so that the host can add and remove guests without a restart."""
        try:
            self._refresh()
        except ServeError as error:
            log.warning("%s", error)
            return False
        objections = {entry.line: entry.objection(peer) for entry in self._entries if entry.key == key.public_data}
        if not all(objections.values()):  # as in sshd, any one of a key's lines will do
            return True
        for line, objection in objections.items():
            log.warning("%s, line %d: refused this key from %s: %s.", self._name, line, peer, objection)
        return False

    def _refresh(self) -> None:
        """A file's problems are logged once each time that it changes."""
        if (content := self._read()) == self._content:
            return
        # Only a line's ASCII matters, and `json` has the standard library's way to tell UTF-8, -16 and -32 apart.
        text = content.decode(json.detect_encoding(content), errors="replace")
        entries, problems = [], []
        for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
            line = raw.strip(" \t\ufeff\x1a")  # files that were joined have their byte order marks in the middle
            if not line or line.startswith("#"):
                continue
            if (entry := _read_line(number, line)) is None:
                cause = "a quote is never closed" if line.count('"') % 2 else "it isn't options and then a public key"
                problems.append((number, f"skipped: {cause}"))
                continue
            entries.append(entry)
            if entry.problem:
                problems.append((number, f"this key will be refused: {entry.problem}"))
        self._content, self._entries = content, entries
        for number, problem in problems[:MOST_PROBLEMS_SHOWN]:
            log.warning("%s, line %d: %s.", self._name, number, problem)
        if (more := len(problems) - MOST_PROBLEMS_SHOWN) > 0:
            log.warning("%s: and %d more.", self._name, more)

    def _read(self) -> bytes:
        try:
            if self._path.exists() and not self._path.is_file():  # a pipe could be read only once
                raise ServeError(f"Can't read the keys in {self._name}: it isn't a file.")
            with self._path.open("rb") as file:
                content = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise ServeError(f"Can't read the keys in {self._name}: {error.strerror}.") from None
        if len(content) > MOST_BYTES:
            raise ServeError(f"Can't read the keys in {self._name}: it is over the limit of {MOST_BYTES:,} bytes.")
        return content


def _read_line(number: int, line: str) -> _Entry | None:
    if key := _key_at_start(line):
        return _Entry(number, key)
    options = _OPTIONS.match(line)
    if not options or not (key := _key_at_start(line[options.end() :])):
        return None
    try:
        return _Entry(number, key, *_restrictions(options[0]))
    except _Unusable as error:
        return _Entry(number, key, problem=str(error))


def _key_at_start(text: str) -> bytes | None:
    """asyncssh isn't shown the comment, since it takes only ASCII."""
    if not (fields := _KEY.match(text)):
        return None
    try:
        return asyncssh.import_public_key(f"{fields[1]} {fields[2]}").public_data
    except ValueError:
        return None


def _restrictions(options: str) -> tuple[tuple[str, ...], datetime | None]:
    """From where, and until when, a key may be used."""
    sources: tuple[str, ...] = ()
    expiries: list[datetime] = []
    terminal = True
    for name, value in _split(options):
        if name in _UNSUPPORTED:
            raise _Unusable(f"{name} can't be honoured, as {_UNSUPPORTED[name]}")
        if name == "from" and value is not None:
            if sources:
                raise _Unusable("from= is given twice. Put all the addresses in one, with commas between")
            sources = _sources(value)
        elif name == "expiry-time" and value is not None:
            expiries.append(_expiry(value))
        elif name in ("restrict", "no-pty", "pty") and value is None:
            terminal = name == "pty"
        elif name not in (_SATISFIED_FLAGS if value is None else _SATISFIED_VALUES):
            raise _Unusable(f"sshd has no option {quoted(name if value is None else name + '=')}")
        elif value is not None and not re.fullmatch(_SATISFIED_VALUES[name], value):
            raise _Unusable(f"sshd doesn't take {quoted(value)} for {name}")
    if not terminal:
        raise _Unusable("restrict and no-pty forbid a terminal, which the games need. Write restrict,pty")
    return sources or ("*",), min(expiries, default=None)


def _split(options: str) -> list[tuple[str, str | None]]:
    """Each option's name and its value if any, in lower case."""
    found, position = [], 0
    while position < len(options):
        if not (option := _OPTION.match(options, position)):
            raise _Unusable('its options must be written as in no-user-rc,from="192.0.2.7", with plain quotes')
        found.append((option[1].lower(), option[2] and option[2][1:-1].lower()))
        position = option.end()
    return found


def _sources(value: str) -> tuple[str, ...]:
    """Host names are never looked up. To pass one over lets nobody more in, unless it comes after a `!`."""
    patterns = []
    for pattern in value.split(","):
        if _is_address_pattern(pattern.removeprefix("!")):
            patterns.append(pattern)
        elif not _HOST_NAME.fullmatch(pattern):
            raise _Unusable(
                f"from= takes addresses such as 192.0.2.7, 192.0.2.* or 192.0.2.0/24, not {quoted(pattern)}"
            )
    if not patterns:
        raise _Unusable(f"from= needs addresses, as host names such as {quoted(value)} aren't looked up")
    return tuple(patterns)


def _is_address_pattern(pattern: str) -> bool:
    try:
        ip_network(pattern)
    except ValueError:
        return bool(_ADDRESS_WILDCARD.fullmatch(pattern))
    return "." not in pattern.partition("/")[2]  # sshd takes a mask only as a count of bits


def _matches(pattern: str, peer: str) -> bool:
    if (address := peer_address(peer)) is None:
        return False
    return (
        fnmatchcase(str(address), pattern) if _ADDRESS_WILDCARD.fullmatch(pattern) else address in ip_network(pattern)
    )


def _expiry(value: str) -> datetime:
    """In the host's time zone, unless it ends in Z."""
    try:
        if fields := _TIME.fullmatch(value):
            year, month, day, hour, minute, second = (int(field or 0) for field in fields.groups()[:6])
            return datetime(year, month, day, hour, minute, second, tzinfo=UTC if fields[7] else None).astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    raise _Unusable(f"expiry-time takes YYYYMMDD or YYYYMMDDHHMM, not {quoted(value)}")
