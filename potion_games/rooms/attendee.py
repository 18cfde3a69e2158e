"""A connected guest, as a room knows them."""

from collections.abc import Callable
from dataclasses import dataclass

from potion_games.rooms import news
from potion_games.rooms.shared_seat import SharedSeat
from potion_games.rooms.token_bucket import TokenBucket


@dataclass(eq=False, slots=True)
class Attendee:
    guest: str
    """The same on every visit with one code or key, and no use as either."""
    peer: str
    """Where they connect from, for the host's log."""
    command: Callable[[str], str]
    """The `ssh` command for a user name, as it works from where they are."""
    send: Callable[[bytes], None]
    talking: TokenBucket
    proposing: TokenBucket
    seat: SharedSeat | None = None
    told: news.RoomNews | None = None
    waiting: bool = False
    """They have only to wait for others."""
    waited_until: float = 0.0

    def note_waiting(self, waiting: bool, now: float) -> None:
        self.waiting, self.waited_until = waiting, now if self.waiting else self.waited_until

    def tell(self, message: news.News) -> None:
        self.send(news.encode(message))
