"""Opens and closes screens, as their messages ask. Each is imported when it is first wanted, for a quick start."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.screen import Screen

from potion_games.core.errors import CardError, SaveError
from potion_games.table.catalogue import CATALOGUE
from potion_games.ui import navigation as to
from potion_games.ui.context import AppContext
from potion_games.ui.screens.base import AppScreen

if TYPE_CHECKING:
    from potion_games.table.seat import Feed
    from potion_games.table.tables import Tables
    from potion_games.ui.room_router import RoomRouter


class Router:
    def __init__(self, app: App[Any], context: AppContext) -> None:
        self._app = app
        self._context = context
        self._feeds: dict[Screen[Any], Feed] = {}

    @cached_property
    def tables(self) -> "Tables":
        from potion_games.table.tables import Tables

        return Tables(self._context.home, self._context.clock)

    @cached_property
    def rooms(self) -> "RoomRouter":
        from potion_games.ui.room_router import RoomRouter

        return RoomRouter(self._context, lambda: self.screens)

    @property
    def has_tables(self) -> bool:
        return "tables" in vars(self)

    @property
    def screens(self) -> list[AppScreen]:
        """From the bottom up."""
        return [screen for screen in self._app.screen_stack if isinstance(screen, AppScreen)]

    def prepare(self, request: to.Opening) -> to.Navigation:
        """Take a seat now, before the app runs, so that a mistake can be printed. Raises `SaveError`."""
        from potion_games.ui.opening import open_game

        return open_game(self._context, self.tables, request)

    async def follow(self, request: to.Navigation) -> None:
        if "rooms" in vars(self):
            request = self.rooms.instead_of(request)
        match request:
            case to.Together():
                await self.ensure_menu()
                self.rooms.follow(request, self.screens[-1])
            case to.Replace():
                await self._close_from(0)
                await self._app.push_screen(request.screen)
            case to.Opening():
                try:
                    await self.follow(self.prepare(request))
                except SaveError as error:
                    await self.follow(to.Ask("This game can't be opened", [], [str(error)]))
            case to.ShowGame():
                await self._close_from(len(self.screens) if request.over else 0)
                self._feeds[request.screen] = request.feed
                await self._app.push_screen(request.screen)
            case to.Close():
                if (screen := request.screen or self.screens[-1]) in self.screens:
                    await self._close_from(self.screens.index(screen))
            case to.Uncover() if request.screen in self.screens:
                await self._close_from(self.screens.index(request.screen) + 1)
            case to.ToMenu():
                await self._close_from(0)
            case to.Say():
                await self.ensure_menu()
                self.screens[-1].message = request.text
            case to.Uncover() | to.Restyle():
                pass
            case _:
                await self._open(request)

    def before_quitting(self) -> None:
        """A seat in a shared game is kept. One in a waiting room would only hold up the start."""
        if "rooms" in vars(self) and (room := self.rooms.whereabouts.room) and not room.playing:
            self.rooms.leave()

    async def ensure_menu(self) -> None:
        """The menu is what there is when nothing else is open."""
        if not self.screens:
            from potion_games.ui.screens.menu import MenuScreen

            if "rooms" in vars(self):
                self.rooms.leave()
            await self._app.push_screen(MenuScreen(self._context))

    async def _close_from(self, depth: int) -> None:
        while len(self.screens) > depth:
            feed = self._feeds.pop(self.screens[-1], None)
            await self._app.pop_screen()
            if feed:
                self.tables.close(feed)

    async def _open(self, request: to.Navigation) -> None:
        if isinstance(request, to.SetUp) and self._feeds:
            await self._close_from(0)
        if isinstance(request, to.Ask):
            await self.ensure_menu()
        try:
            screen = self._screen_for(request)
        except CardError as error:
            screen = self._screen_for(to.card_problems(error))
        await self._app.push_screen(screen)

    def _screen_for(self, request: to.Navigation) -> Screen[None]:
        context = self._context
        match request:
            case to.Push():
                return request.screen
            case to.Ask():
                from potion_games.ui.screens.dialog import ChoiceDialog

                return ChoiceDialog(self.screens[-1], request)
            case to.ShowPage():
                from potion_games.ui.screens.page import PageScreen

                return PageScreen(context, request.title, request.lines, request.game)
            case to.ShowLog():
                from potion_games.ui.screens.log import LogScreen

                return LogScreen(context, request.game, request.reporter, request.log, request.recap)
            case to.ShowPlayers():
                from potion_games.ui.screens.players import PlayersScreen

                return PlayersScreen(context, request)
            case to.ShowHelp():
                from potion_games.ui.screens.help import HelpScreen

                return HelpScreen(context, request.game, request.offered)
            case to.ShowSaves():
                from potion_games.ui.screens.saves import SavesScreen

                return SavesScreen(context)
            case to.ShowSettings():
                from potion_games.ui.screens.settings import SettingsScreen

                return SettingsScreen(context)
            case to.ShowCards():
                from potion_games.table.setup import card_set
                from potion_games.ui.screens.cards import CardsScreen

                return CardsScreen(context, request.game, card_set(CATALOGUE[request.game], request.source))
            case to.ShowResults():
                from potion_games.ui.screens.results import ResultsScreen

                return ResultsScreen(context, request.feed, self.screens[-1])
            case to.SetUp():
                from potion_games.table.draft import Draft
                from potion_games.ui.screens.setup.screen import SetupScreen

                cards = context.home.default_cards.get(request.game)
                draft = request.draft or Draft(CATALOGUE[request.game], context.settings.players, cards)
                return SetupScreen(context, draft)
        raise AssertionError(request)
