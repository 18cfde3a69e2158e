"""A seat whose table is in the server's process, so that other players' secrets never enter this one."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw

from potion_games.bots.orders import Asking, Orders
from potion_games.core.errors import IllegalMove
from potion_games.core.moves import Move
from potion_games.rooms import news, requests
from potion_games.rooms.client import Client
from potion_games.rooms.rules import engine_for
from potion_games.table import update_json
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.seat import Moves, Pause, Seat


class RemoteSeat(Seat):
    def __init__(self, client: Client, seated: news.Seated) -> None:
        super().__init__(CATALOGUE[seated.rules.game], engine_for(seated.rules))
        self._client = client
        self._preferred = requests.Prefer()
        self.take(seated.update)

    def take(self, update: Raw) -> None:
        self.receive(update_json.decode(self.game, bytes(update)))

    def play(self, moves: Moves) -> None:
        self._client.ask(requests.Play(seen=self._seen, moves=tuple((seat, str(move)) for seat, move in moves)))

    def undo(self) -> None:
        self._client.ask(requests.Plain(do="undo"))

    def propose_wrap_up(self) -> None:
        self._client.ask(requests.Plain(do="wrap_up"))

    def vote(self, agree: bool) -> None:
        self._client.ask(requests.CastVote(seen=self._seen, agree=agree))

    def hand_over(self, player: int, level: str | None) -> None:
        self._client.ask(requests.HandOver.model_validate({"player": player, "level": level}))

    def give_orders(self, player: int, orders: Orders) -> None:
        self._client.ask(requests.GiveOrders(player=player, orders=orders))

    def show_hand(self) -> None:
        self._client.ask(requests.Plain(do="show_hand"))

    def hide_hand(self) -> None:
        self._client.ask(requests.Plain(do="hide_hand"))

    def look(self, player: int) -> None:
        self._client.ask(requests.Look(player=player))

    def retry_save(self) -> None:
        self._client.ask(requests.Plain(do="retry_save"))

    def script_bots(self, moves: Sequence[Move]) -> None:
        raise IllegalMove("The bots at this table make their own moves.")

    def finished_game(self) -> str:
        """The whole save, once there is nothing left to hide."""
        return self._client.ask(requests.Plain(do="replay")).save

    def leave(self) -> None:
        self.listener = None

    # These are wishes, sent only as they change.

    def set_default_asking(self, asking: Asking) -> None:
        self._prefer(asking=asking)

    def set_pace(self, seconds: float) -> None:
        self._prefer(pace=seconds)

    def pause(self, pause: Pause) -> None:
        """The game can't be stopped, but its bots wait a little."""
        self._prefer(animating=pause is Pause.BOTS)

    def aim(self, aiming: bool) -> None:
        """Hold the turn for a few seconds, to cast out of turn."""
        self._prefer(aiming=aiming)

    def _prefer(self, **wishes: Any) -> None:
        if any(getattr(self._preferred, name) != wish for name, wish in wishes.items()):
            self._preferred = self._preferred.model_copy(update=wishes)
            self._client.tell(self._preferred)

    @property
    def _seen(self) -> int:
        return self.update.sharing.serial if self.update.sharing else 0
