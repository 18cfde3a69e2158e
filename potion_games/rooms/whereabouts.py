"""Where a guest is among the shared tables, as their own process knows it."""

from collections.abc import Callable

from potion_games.rooms import news, requests
from potion_games.rooms.client import Client, Line
from potion_games.rooms.remote_seat import RemoteSeat


class Whereabouts:
    def __init__(self, line: Line) -> None:
        self.client = Client(line)
        self.client.listener = self._hear
        self.room: news.RoomNews | None = None
        self.seat: RemoteSeat | None = None
        self.listener: Callable[[news.News], None] = lambda _: None
        """It is told of everything but a seat's updates."""

    def leave(self) -> None:
        """What was already on its way is of no more interest. Raises `Refused`."""
        room, self.room, self.seat = self.room, None, None
        self.client.listener = lambda _: None
        try:
            if room:
                self.client.ask(requests.Leave())
        finally:
            self.client.listener = self._hear

    def _hear(self, message: news.News) -> None:
        match message:
            case news.Changed():
                if self.seat:
                    self.seat.take(message.update)
                return
            case news.RoomNews():
                self.room = message
            case news.Seated():
                self.seat = RemoteSeat(self.client, message)
            case news.Dismissed():
                self.room = self.seat = None
        self.listener(message)
