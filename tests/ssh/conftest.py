import os
import re
import subprocess
import sys
from contextlib import AsyncExitStack

import asyncssh
import pytest

from potion_games.ssh.limits import Limits
from potion_games.ssh.server import Server
from potion_games.ssh.settings import Settings
from tests.ssh import guests
from tests.ssh.guests import HOST, Terminal, openssh_options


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


class Served:
    """`potion-games serve` on a terminal of its own."""

    def __init__(self, home, cleanup):
        self.home = home
        self._cleanup = cleanup

    async def start(self, *flags, typed=""):
        command = (sys.executable, "-m", "potion_games", "serve", "--port", "0", *flags)
        variables = {name: os.environ.get(name, "") for name in ("LD_LIBRARY_PATH", "PYTHONPATH")}
        variables["POTION_GAMES_HOME"] = str(self.home)
        self.console = await self._cleanup.enter_async_context(Terminal().running(*command, **variables))
        if typed:
            await self.console.reads("Password for guests:")
            self.console.press(typed)
        await self.console.reads("ctrl+c stops the server.")
        self.port = re.search(r"port (\d+)", self.console.text)[1]
        key = subprocess.check_output(["ssh-keygen", "-y", "-f", self.home / "ssh" / "host_key"], text=True)
        (self.home / "known_hosts").write_text(f"[{HOST}]:{self.port} {key}")

    async def ssh(self, user):
        options = openssh_options(self.port, self.home / "known_hosts")
        return await self._cleanup.enter_async_context(Terminal().running("ssh", *options, f"{user}@{HOST}"))

    @property
    def saves(self):
        return list(self.home.glob("ssh/guests/*/saves/*.json"))


@pytest.fixture
async def served(tmp_path):
    async with AsyncExitStack() as cleanup:
        yield Served(tmp_path, cleanup)


@pytest.fixture
async def stack(host):
    """What is put on it is closed before the server is."""
    async with AsyncExitStack() as cleanup:
        yield cleanup
