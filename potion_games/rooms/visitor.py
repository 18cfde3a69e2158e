"""One guest's connection, as the server sees it: bytes in, and a reply to every line, whatever it holds."""

from collections.abc import Callable
from contextlib import suppress

from potion_games.core.errors import PotionGamesError, SetupError
from potion_games.core.words import harmless
from potion_games.rooms import news, requests
from potion_games.rooms.attendee import Attendee
from potion_games.rooms.directory import Directory
from potion_games.rooms.lines import Lines
from potion_games.rooms.names import read_name
from potion_games.rooms.room import Room
from potion_games.rooms.token_bucket import TokenBucket

TALK_AT_ONCE, TALK_A_MINUTE = 5, 12
VOTES_AT_ONCE, VOTES_A_MINUTE = 4, 1


class Visitor:
    def __init__(
        self,
        directory: Directory,
        guest: str,
        send: Callable[[bytes], None],
        *,
        command: Callable[[str], str],
        origin: str = "",
        peer: str = "",
    ) -> None:
        now = directory.clock.now
        talking = TokenBucket(TALK_AT_ONCE, TALK_A_MINUTE / 60, now)
        self._me = Attendee(guest, peer, command, send, talking, TokenBucket(VOTES_AT_ONCE, VOTES_A_MINUTE / 60, now))
        self._directory = directory
        self._origin = origin
        self._lines = Lines(requests.MOST_BYTES)
        self._room: Room | None = None

    @property
    def room(self) -> Room | None:
        return self._room if self._room and self._room.present.get(self._me.guest) is self._me else None

    @property
    def waited_until(self) -> float:
        """The last moment at which they had only to wait for others. That is no idling."""
        return self._directory.clock.now() if self._me.waiting else self._me.waited_until

    def receive(self, data: bytes) -> None:
        for line in self._lines.feed(data):
            try:
                reply = self._carry_out(requests.decode(line))
            except PotionGamesError as refusal:
                reply = news.Reply(refusal=harmless(str(refusal)))
            self._me.tell(reply)

    def hang_up(self) -> None:
        self._leave(for_good=False)

    def _carry_out(self, request: requests.Request) -> news.Reply:
        directory, guest = self._directory, self._me.guest
        match request:
            case requests.ListTables():
                return news.Reply(listing=directory.listing(guest))
            case requests.Open():
                self._enter(directory.open(request.game), request.name)
            case requests.Join():
                table = read_name(request.table)
                if not (request.name or directory.knows(guest, table)):
                    if not request.game:
                        directory.find(table, guest, self._origin)
                    return news.Reply(wants_name=True)
                self._enter(directory.find(table, guest, self._origin, game=request.game), request.name)
            case requests.Leave():
                self._leave(for_good=True)
            case _:
                if not self.room:
                    raise SetupError("You aren't at a table.")
                return self.room.carry_out(self._me, request)
        return news.Reply()

    def _enter(self, room: Room, name: str) -> None:
        try:
            if self.room:
                raise SetupError("You are at a table already.")
            self._directory.check_space(room, self._me.guest)
            self._room = room
            room.admit(self._me, name)
            self._directory.note_arrival(room, self._me.guest)
        finally:
            self._directory.tidy(room)

    def _leave(self, *, for_good: bool) -> None:
        if room := self.room:
            with suppress(PotionGamesError):  # if the table fails now, it has told everyone
                room.let_go(self._me, for_good=for_good)
            self._directory.tidy(room)
