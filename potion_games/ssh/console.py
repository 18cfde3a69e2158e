"""The server as its host sees it: what to hand out, a line for each coming and going, and ctrl+c."""

import asyncio
import logging
import signal

from potion_games.core.words import harmless, listed, plural
from potion_games.ssh.address import is_loopback
from potion_games.ssh.server import Server
from potion_games.ssh.settings import Settings
from potion_games.table.catalogue import CATALOGUE, GAMES


def serve(settings: Settings) -> None:
    """Run until the host stops it."""
    # Only our own log is shown: asyncssh's own has user names in it, which may be codes.
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(peer)s %(message)s", "%F %T", defaults={"peer": "server"}))
    log = logging.getLogger("potion_games")
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        asyncio.run(_serve(settings))
    finally:
        log.removeHandler(handler)


async def _serve(settings: Settings) -> None:
    stop = asyncio.Event()
    nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    for number in (signal.SIGINT, signal.SIGTERM, *(() if nohup else (signal.SIGHUP,))):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with Server(settings) as server:
        print(_welcome(settings, server), flush=True)
        await stop.wait()


def _welcome(settings: Settings, server: Server) -> str:
    game, *other_games = GAMES
    openings = {
        "": "the menu",
        game: f"{CATALOGUE[game].title}; also {listed(other_games)}",
        f"{game}+friday": "a table to share, with any game and any name",
        "demo": "watch bots play",
    }
    commands = {server.address.command(user): what for user, what in openings.items()}
    width = max(map(len, commands))
    limits = settings.limits
    return "\n".join(
        [
            f"Potion Games is listening on {settings.host} port {server.port}. Hand out:",
            "",
            *(f"  {command:{width}}  # {what}" for command, what in commands.items()),
            "",
            f"Host key  {server.host_key.get_fingerprint()} (ED25519)",
            f"Open to   {_audience(settings)}",
            f"Room for  {plural(limits.max_guests, 'guest')}, with saves kept for {plural(limits.keep_days, 'day')}",
            *(f"Cards     {harmless(str(path))} for {CATALOGUE[each].title}" for each, path in settings.cards.items()),
            f"Files in  {settings.folder}",
            "",
            "ctrl+c stops the server.",
        ]
    )


def _audience(settings: Settings) -> str:
    proofs = ["the password"] if settings.password else []
    proofs += [f"a key in {settings.authorized_keys}"] if settings.authorized_keys else []
    who = "anyone on this machine" if is_loopback(settings.host) else "anyone who can reach it"
    return f"{who}, with {listed(proofs, 'or')}" if proofs else who
