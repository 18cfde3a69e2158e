from contextlib import AsyncExitStack

import asyncssh
import pytest

from potion_games.ssh.limits import Limits
from potion_games.ssh.server import Server
from potion_games.ssh.settings import Settings
from tests.ssh import guests
from tests.ssh.guests import HOST, Terminal


class Venue:
    """A server on loopback, and the ways to visit it."""

    def __init__(self, server, folder, cleanup):
        self.server = server
        self.port = server.port
        self.folder = folder
        self._cleanup = cleanup
        known_hosts = folder.parent / "known_hosts"
        known_hosts.write_text(f"[{HOST}]:{self.port} {server.host_key.export_public_key().decode()}")
        self.options = guests.openssh_options(self.port, known_hosts)

    @property
    def guest_folders(self):
        return sorted((self.folder / "guests").iterdir())

    async def connect(self, user="guest", **options):
        connection = await guests.connect(self.port, user, **options)
        self._cleanup.callback(connection.abort)
        return connection

    async def visit(self, user="guest", login=None, **options):
        return await guests.sit_down(await self.connect(user, **login or {}), **options)

    async def ready(self, user="guest", login=None, **options):
        guest = await self.visit(user, login, **options)
        await guest.facts()
        return guest

    async def openssh(self, *arguments, program="ssh", **variables):
        return await self._cleanup.enter_async_context(
            Terminal().running(program, *self.options, *arguments, **variables)
        )


@pytest.fixture
async def host(tmp_path):
    """Starts a server, by default with the stand-in. Keywords are its settings and its limits."""
    async with AsyncExitStack() as cleanup:

        async def start(app="tests.ssh.stand_in", **choices):
            limits = {name: choices.pop(name) for name in Limits.__slots__ if name in choices}
            settings = Settings(tmp_path / "ssh", HOST, 0, limits=Limits(**limits), app=app, **choices)
            return Venue(await cleanup.enter_async_context(Server(settings)), settings.folder, cleanup)

        yield start


@pytest.fixture
def keys(tmp_path):
    """Ann's and Bo's keys are in `authorized_keys`, and Cy's is not."""
    made = {name: asyncssh.generate_private_key("ssh-ed25519") for name in ("ann", "bo", "cy")}
    (tmp_path / "authorized_keys").write_bytes(made["ann"].export_public_key() + made["bo"].export_public_key())
    return made
