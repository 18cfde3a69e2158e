"""The router's part for shared tables: it takes a guest to whichever screen the server's news calls for."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from potion_games.core.errors import SaveError, SetupError
from potion_games.rooms import news, requests
from potion_games.rooms.client import Refused
from potion_games.rooms.remote_seat import RemoteSeat
from potion_games.rooms.whereabouts import Whereabouts
from potion_games.table.players import Player
from potion_games.table.tables import Tables
from potion_games.ui import navigation as to
from potion_games.ui.context import AppContext
from potion_games.ui.opening import show_game
from potion_games.ui.presenters.replay import ReplayPresenter
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.screens.dialog import TextDialog
from potion_games.ui.together.presenter import SharedPresenter
from potion_games.ui.together.tables import TablesScreen
from potion_games.ui.together.talk import TalkDialog
from potion_games.ui.together.waiting_room import WaitingRoomScreen


class RoomRouter:
    def __init__(self, context: AppContext, screens: Callable[[], Sequence[AppScreen]]) -> None:
        assert context.line
        self.whereabouts = Whereabouts(context.line)
        self.whereabouts.listener = self._hear
        self._context = context
        self._screens = screens
        self._arrived = False
        context.line.watch(self._take)

    def follow(self, request: to.Together, top: AppScreen) -> None:
        context = self._context
        match request:
            case to.ShowTables():
                context.go(to.Push(TablesScreen(context, self.whereabouts.client, self.join, self.open)))
            case to.ShowTalk():
                context.go(to.Push(TalkDialog(top, self.whereabouts, request.begun)))
            case to.JoinTable():
                try:
                    self.join(top, request.table, request.game)
                except SetupError as error:
                    context.go(to.Ask("You can't join that table", [], [str(error)]))

    def instead_of(self, request: to.Navigation) -> to.Navigation:
        """After a shared game, a rematch is the waiting room, and the replay comes from the server."""
        seat = self.whereabouts.seat
        if isinstance(request, to.Rematch) and isinstance(request.feed, RemoteSeat):
            return self._waiting_room() if request.feed is seat else to.Restyle()
        if isinstance(request, to.StartReplay) and isinstance(request.source, RemoteSeat):
            try:
                replay = Tables.replay_of(request.source.finished_game())
            except (Refused, SaveError) as error:
                return to.Say(str(error))
            return show_game(ReplayPresenter(self._context, replay, request.highlight), over=True)
        return request

    def _waiting_room(self) -> to.Navigation:
        return to.Replace(WaitingRoomScreen(self._context, self.whereabouts))

    def join(self, screen: AppScreen, table: str, game: str = "") -> None:
        """Raises `SetupError`."""
        request = requests.Join(table=table, game=game)
        if self.whereabouts.client.ask(request).wants_name:
            self._ask_name(screen, request)

    def open(self, screen: AppScreen, game: str) -> None:
        self._ask_name(screen, requests.Open(game=game, name=""))

    def leave(self) -> None:
        with suppress(Refused):
            self.whereabouts.leave()
        self._arrived = False
        self._context.window.call_to_turn(False)

    def _ask_name(self, screen: AppScreen, request: requests.Join | requests.Open) -> None:
        last = next((player.name for player in self._context.settings.players if not player.bot), "")
        why = "Type the name that the table will know you by."
        screen.go(to.Uncover(screen))
        screen.go(to.Push(TextDialog(screen, "Your name", last, partial(self._introduce, request), why)))

    def _introduce(self, request: requests.Join | requests.Open, name: str) -> None:
        if not name:
            raise SetupError("Type a name.")
        self.whereabouts.client.ask(request.model_copy(update={"name": name}))
        if room := self.whereabouts.room:
            others = [player for player in self._context.settings.players[1:] if player.name != name]
            self._context.settings.remember_table(room.game, [Player(name), *others])

    def _take(self, data: bytes) -> None:
        client, clock = self.whereabouts.client, self._context.clock
        client.take(data)
        clock.call_at(clock.now(), client.deliver)

    def _keep_typing(self) -> None:
        """The rest of a line that the game's start has cut short would be taken for its keys."""
        for top in self._screens()[-1:]:
            if isinstance(top, TalkDialog):
                self._context.go(to.ShowTalk(top.field.value))
            elif isinstance(top, TextDialog) and isinstance(top.owner, WaitingRoomScreen):
                self._context.go(to.ShowTalk())

    def _hear(self, message: news.News) -> None:
        context, seat = self._context, self.whereabouts.seat
        match message:
            case news.RoomNews():
                context.go(to.Restyle() if self._arrived or message.playing else self._waiting_room())
                self._arrived = True
            case news.Seated() if seat:
                context.guard.drop_queued()
                context.go(show_game(SharedPresenter(context, seat, self.whereabouts)))
                self._keep_typing()
            case news.Dismissed():
                self._arrived = False
                context.go(to.ToMenu())
                context.go(to.Ask("You have left the table", [], [message.reason]))
