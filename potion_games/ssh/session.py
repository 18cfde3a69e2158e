"""A guest's one channel: the app from start to farewell, and a polite no to everything else."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack

import asyncssh

from potion_games.core.words import harmless, plural
from potion_games.rooms.token_bucket import TokenBucket
from potion_games.rooms.visitor import Visitor
from potion_games.ssh.address import Address
from potion_games.ssh.cards import GuestCards
from potion_games.ssh.child import Child, running
from potion_games.ssh.codes import without_codes
from potion_games.ssh.errors import Refusal
from potion_games.ssh.settings import Settings
from potion_games.ssh.tables import SharedTables
from potion_games.ssh.terminal import InputFilter, ScreenTracker, Size, colour_variables, presses
from potion_games.ssh.visits import Guest, Visits

PRESSES_AT_ONCE = 4000
PRESSES_A_SECOND = 120
MOST_UNREAD_BYTES = 64 * 1024
SECONDS_OF_IDLE_WARNING = 60
MEGABYTE = 1024 * 1024

THANKS = "Thanks for playing!"
ONLY_GAMES = "This server only plays games: it has no shell, commands or file transfer. Connect with plain ssh."
NO_TERMINAL = "The games need a terminal. Connect with ssh -t."
FLOOD = "Your terminal sent more input than the game can take, so the connection was closed."
CRASH = "Sorry, the game stopped unexpectedly."
NO_START = "Sorry, the game couldn't be started. Please try again later."


class Session(asyncssh.SSHServerSession[bytes]):
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(
        self,
        settings: Settings,
        cards: GuestCards,
        tables: SharedTables,
        log: logging.LoggerAdapter[logging.Logger],
        started: Callable[[], None],
    ):
        self._loop = asyncio.get_running_loop()
        self._settings = settings
        self._limits = settings.limits
        self._cards = cards
        self._tables = tables
        self._log = log
        self._started = started
        self._screen = ScreenTracker()
        self._input = InputFilter()
        self._child: Child | None = None
        self._ending: asyncio.Future[str] = self._loop.create_future()
        self._typing = TokenBucket(PRESSES_AT_ONCE, PRESSES_A_SECOND)
        self._typed_ahead = b""
        self._last_input = self._loop.time()
        self._stalled = False

    async def run(self, visits: Visits, name: str, key: bytes | None, address: Address) -> None:
        """Give the guest the app until one of them is done, and close the channel."""
        try:
            self._check_request()
            guest = visits.recognise(name, key)
            async with visits.admit(guest, self.end):
                reason = await self._play(guest, address)
        except Refusal as refusal:
            self._refuse(str(refusal))
        except OSError as error:
            self._log.error("%s", error)
            self._refuse(NO_START)
        else:
            self._log.info("left: %s", reason)
            self._send(self._screen.reset() + self._lines(*self._farewell(reason, guest, address)))
            self._channel.exit(0 if reason == THANKS else 1)

    def end(self, reason: str) -> None:
        """Bring the visit to a close. The first reason given is the one that the guest reads."""
        if not self._ending.done():
            self._ending.set_result(reason)

    def _check_request(self) -> None:
        if self._channel.get_command() is not None or self._channel.get_subsystem() is not None:
            raise Refusal(ONLY_GAMES)
        if self._channel.get_terminal_type() is None:
            raise Refusal(NO_TERMINAL)

    async def _play(self, guest: Guest, address: Address) -> str:
        """Returns why it ended."""
        if self._ending.done():
            return self._ending.result()
        table = guest.table or (self._tables.directory.last_table_of(guest.folder.name) if guest.carries_on else "")
        opening, way_back = () if table else guest.opening, address.command(guest.code)
        self._log.info("sat down: %s", "a shared table" if table else " ".join(opening) or "menu")
        if guest.code:  # a dropped connection gets no farewell, so leave the code in the guest's scrollback now
            self._send(self._lines(f"If you are cut off: {way_back}"))
        command, size = (self._settings.app, "--guest", *opening), self._size().within(self._limits)
        async with AsyncExitStack() as stack:
            peer = str((self._log.extra or {})["peer"])
            link = await stack.enter_async_context(self._tables.link(guest.folder.name, peer, address, self.end))
            socket = link.far_end.fileno()
            variables = {**self._variables(guest, way_back), "POTION_GAMES_GUEST_LINK": f"{socket} {table}"}
            child = await stack.enter_async_context(
                running(command, variables, self._cards.folder, size, self._show, socket)
            )
            stack.callback(link.visitor.hang_up)  # the table hears at once, however long the app takes to leave
            link.far_end.close()
            self._child = child
            child.resize(self._size().within(self._limits))  # it may have changed during the start
            child.type(self._typed_ahead)
            child.exited.add_done_callback(lambda exited: self.end(CRASH if exited.result() else THANKS))
            reason = await self._until_ended(child, link.visitor)
            self._child = None
        if reason == CRASH:
            last_error = harmless(without_codes(child.last_error))
            self._log.error("the app ended with status %d. %s", child.exited.result(), last_error)
        return reason

    async def _until_ended(self, child: Child, visitor: Visitor) -> str:
        idle_time = self._limits.idle_time
        notice = min(SECONDS_OF_IDLE_WARNING, idle_time / 2)
        while not self._ending.done():
            if await self._still_idle_after(idle_time - notice, visitor):
                child.warn_of_idleness()
                if await self._still_idle_after(idle_time, visitor):
                    self.end(f"Nothing was pressed for {_duration(idle_time)}, so your table was cleared.")
        return self._ending.result()

    async def _still_idle_after(self, seconds: float, visitor: Visitor) -> bool:
        """Waiting for others at a shared table isn't idling."""
        idle_since = max(self._last_input, visitor.waited_until)
        await asyncio.wait([self._ending], timeout=idle_since + seconds - self._loop.time())
        return max(self._last_input, visitor.waited_until) == idle_since and not self._ending.done()

    def _variables(self, guest: Guest, way_back: str) -> Mapping[str, str]:
        return {
            **colour_variables(self._channel.get_terminal_type() or "", self._channel.get_environment_bytes()),
            **self._cards.variables,
            "HOME": str(guest.folder),
            "POTION_GAMES_GUEST_HOME": str(guest.folder),
            "POTION_GAMES_GUEST_QUOTA": str(self._limits.quota * MEGABYTE),
            "POTION_GAMES_GUEST_RETURN": way_back,
            # Otherwise Textual heeds only the terminal's own size reports, which `InputFilter` takes out.
            "TEXTUAL_SMOOTH_SCROLL": "0",
        }

    def _size(self) -> Size:
        return Size(*self._channel.get_terminal_size()[:2])

    def _farewell(self, reason: str, guest: Guest, address: Address) -> list[str]:
        limits = self._limits
        lines = [reason]
        if self._size().exceeds(limits):
            lines.append(f"This server draws at most {limits.max_columns} columns by {limits.max_rows} rows.")
        how = "To carry on" if guest.code else "To carry on, with the same key"
        lines.append(f"Your games are kept for {plural(limits.keep_days, 'day')}. {how}:")
        return [*lines, f"  {address.command(guest.code)}"]

    def _refuse(self, reason: str) -> None:
        self._log.info("refused: %s", reason)
        if not self._channel.is_closing():
            self._channel.write_stderr(self._lines(reason))
            self._channel.exit(1)

    def _lines(self, *lines: str) -> bytes:
        end = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        return "".join(line + end for line in lines).encode()

    def _show(self, data: bytes) -> None:
        if self._stalled and self._ending.done():
            return  # the app must be free to write as it leaves, and nothing may pile up here
        self._screen.follow(data)
        self._send(data)

    def _send(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)

    # What asyncssh calls.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self.end("The connection was lost.")

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # only so that `run` can say why not: a failed request carries no message

    def subsystem_requested(self, subsystem: str) -> bool:
        return True  # likewise

    def session_started(self) -> None:
        self._last_input = self._loop.time()
        self._started()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._ending.done():
            return
        self._last_input = self._loop.time()
        if self._typing.spend(presses(data)):
            self.end(FLOOD)
        elif self._child is None:
            self._typed_ahead += self._input.filter(data)
        elif self._child.type(self._input.filter(data)) > MOST_UNREAD_BYTES:
            self.end(FLOOD)

    def eof_received(self) -> bool:
        return True  # a guest with no more to type may still watch

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._typing.spend(1):
            self.end(FLOOD)
        elif self._child:
            self._child.resize(Size(width, height).within(self._limits))

    def pause_writing(self) -> None:
        self._stalled = True
        if self._child:
            self._child.pause_output()

    def resume_writing(self) -> None:
        self._stalled = False
        if self._child:
            self._child.resume_output()


def _duration(seconds: int) -> str:
    return plural(seconds, "second") if seconds % 60 else plural(seconds // 60, "minute")
