"""The key by which guests know this server."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import asyncssh

from potion_games.ssh.errors import ServeError


def keep_host_key(path: Path) -> asyncssh.SSHKey:
    """The key in this file, made on first use. It is never replaced: that would alarm every guest's client."""
    if not path.exists():
        _make(path)
    if path.stat().st_mode & 0o077:
        path.chmod(0o600)
    try:
        return asyncssh.read_private_key(path)
    except ValueError:
        raise ServeError(f"The host key {path} is damaged. Restore it, or delete it to have a new one made.") from None


def _make(path: Path) -> None:
    with NamedTemporaryFile(dir=path.parent) as draft:
        draft.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):  # another server got there first
            path.hardlink_to(draft.name)
