"""A guest's end of the line to the server."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from potion_games.core.errors import IllegalMove, SetupError
from potion_games.rooms import news, requests
from potion_games.rooms.lines import Lines

GONE = "The server has gone. Every move is saved: connect again to carry on."


class Refused(IllegalMove, SetupError):
    """The server said no, to a move or to a change in the waiting room."""


class Line(Protocol):
    """Both raise `OSError` once the server has gone."""

    def send(self, data: bytes) -> None: ...

    def read(self) -> bytes:
        """Wait for some bytes."""


class Client:
    """The server is on the same machine and never thinks, so a request waits for its reply, as a local call would.

    That keeps a key typed ahead from acting on a table that is out of date.
    """

    def __init__(self, line: Line) -> None:
        self.listener: Callable[[news.News], None] = lambda _: None
        self._line = line
        self._lines = Lines()
        self._unread: deque[bytes] = deque()
        self._sent = self._answered = 0
        self._replies: dict[int, news.Reply | None] = {}
        """By request, for those that are being waited for."""

    def ask(self, request: requests.Request) -> news.Reply:
        """Raises `Refused`."""
        self.tell(request)
        number = self._sent
        self._replies[number] = None
        try:
            while (reply := self._replies[number]) is None:
                if not self._unread:
                    self.take(self._line.read())
                self.deliver()
        except OSError:
            raise Refused(GONE) from None
        finally:
            del self._replies[number]
        if reply.refusal:
            raise Refused(reply.refusal)
        return reply

    def tell(self, request: requests.Request) -> None:
        """For a request whose reply doesn't matter."""
        self._sent += 1
        try:
            self._line.send(requests.encode(request))
        except OSError:
            self.listener(news.Dismissed(GONE))

    def take(self, data: bytes) -> None:
        self._unread += self._lines.feed(data)

    def deliver(self) -> None:
        while self._unread:
            message = news.decode(self._unread.popleft())
            if not isinstance(message, news.Reply):
                self.listener(message)
                continue
            self._answered += 1
            if self._answered in self._replies:
                self._replies[self._answered] = message
