"""The title menu. It needs neither pydantic nor an engine, so that it opens at once."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid, Horizontal, Vertical

from potion_games.core.words import listed
from potion_games.table.catalogue import CATALOGUE, GAMES, Game
from potion_games.table.saves import latest_unfinished
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas, Spot
from potion_games.ui.colours import ACCENTS
from potion_games.ui.context import AppContext
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.title import draw_title
from potion_games.ui.geometry import Rect
from potion_games.ui.navigation import (
    Learn,
    Quit,
    Resume,
    SetUp,
    ShowCards,
    ShowSaves,
    ShowSettings,
    ShowTables,
    StartDemo,
)
from potion_games.ui.screens.base import WidgetScreen
from potion_games.ui.text import Line
from potion_games.ui.widgets.canvas_view import CanvasView
from potion_games.ui.widgets.tile import Tile
from potion_games.ui.widgets.words import rich_text


class MenuScreen(WidgetScreen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._latest = latest_unfinished(context.home)
        self._stale = False

    def body(self) -> ComposeResult:
        with Vertical(id="menu"):
            yield CanvasView(draw_title, id="title")
            yield Tile(self._draw_continue, id="continue")
            with Grid(id="games"):
                for game in CATALOGUE.values():
                    yield Tile(partial(self._draw_game, game), id=game.id, classes=f"framed {game.id}")
            with Horizontal(id="others"):
                for action in self._others():
                    yield Tile(partial(_draw_label, action.label), id=f"other-{action.key}")

    def on_mount(self) -> None:
        self.set_focus(self.query_one("#continue" if self._latest else f"#{GAMES[0]}"))

    def fill(self) -> None:
        if self._stale and self.is_active:  # a save may have been deleted
            self._latest, self._stale = latest_unfinished(self.context.home), False
        resume = self.query_one("#continue")
        resume.can_focus = self._latest is not None
        if self.focused is resume and not self._latest:
            self.focus_next()
        for number, game in enumerate(CATALOGUE.values(), 1):
            tile = self.query_one(f"#{game.id}")
            tile.border_title = rich_text(game.title, self.look, f"bold {ACCENTS[game.id]}")
            tile.border_subtitle = rich_text(str(number), self.look, "dim")

    def on_screen_suspend(self) -> None:
        self._stale = True

    def _draw_continue(self, canvas: Canvas) -> None:
        line: Line = "Choose a game with the arrows and Enter, or click it."
        if self._latest and (header := self._latest.header):
            where = f"{header.game.title}, round {max(1, header.round)}"
            line = [("Continue  ", "bold accent"), (where, "bold"), f": {listed(each.name for each in header.players)}"]
        canvas.line(canvas.rect.inset(2, 0), line, "dim", "centre")

    def _draw_game(self, game: Game, canvas: Canvas) -> None:
        new, bottom = not self.context.settings.has_played(game.id), canvas.rect.row(-1)
        canvas.paragraphs(canvas.rect.inset(0, self.roomy), [game.blurb])
        canvas.line(bottom, f"{game.fewest}-{game.most} players · {game.minutes} min", "dim")
        canvas.line(bottom, "✦ Learn" if new else "Learn", ACCENTS[game.id] if new else "faint", "right")
        canvas.button(Rect(bottom.right - 7, bottom.y, 7, 1), partial(self.go, Learn(game.id)))

    def actions(self) -> list[Action]:
        here, others = self.focused and self.focused.id, self._others()
        actions = [Action(keys.ENTER, each.label, each.run) for each in others if here == f"other-{each.key}"]
        if here == "continue" and self._latest:
            actions = [self.going(keys.ENTER, "Continue", Resume(self._latest.slot))]
        elif isinstance(here, str) and here in CATALOGUE:
            actions = [
                Action(keys.ENTER, "Play", partial(self._choose_game, here)),
                self.going("l", "Learn", Learn(here)),
            ]
        for number, game in enumerate(CATALOGUE.values(), 1):
            actions.append(Action(str(number), game.title, partial(self._choose_game, game.id), in_footer=False))
        arrows = [Action(key, "", partial(self._step, *way), in_footer=False) for key, way in keys.ARROWS.items()]
        return [*actions, self.going(keys.QUIT, "Quit", Quit()), *others, *arrows]

    def _others(self) -> list[Action]:
        others = [
            self.going("s", "Saved games", ShowSaves()),
            self.going("d", "Demo", StartDemo(GAMES)),
            Action("c", "Cards", self._choose_cards),
            self.going("t", "Settings", ShowSettings()),
        ]
        if self.context.line:
            others.insert(0, self.going("p", "Play together", ShowTables()))
        if way_back := self.context.way_back:
            text = ("Your games are kept. To come back to them:", "", [(way_back, "bold accent")])
            others.append(Action("r", "Return code", partial(self.ask, "Coming back", [], *text)))
        return others

    def _step(self, across: int, down: int) -> None:
        spots = {(tile.id,): Spot((tile.id,), Rect(*tile.region), "") for tile in self.query(Tile) if tile.can_focus}
        cursor = Cursor()
        cursor.key = (self.focused.id,) if self.focused else next(iter(spots))
        cursor.step(spots, across, down)
        self.set_focus(self.query_one(f"#{cursor.key[0]}"))

    def _choose_game(self, game: str) -> None:
        if self.context.settings.has_played(game):
            self.go(SetUp(game))
            return
        choices = [
            self.going("l", "Learn it", Learn(game), preview="A guided first game, about five minutes."),
            self.going("p", "Play", SetUp(game), preview="Choose the players and options."),
        ]
        self.ask(CATALOGUE[game].title, choices, "New to this game?")

    def _choose_cards(self) -> None:
        games = enumerate(CATALOGUE.values(), 1)
        self.ask("Cards", [Action(str(key), game.title, partial(self._choose_set, game.id)) for key, game in games])

    def _choose_set(self, game: str) -> None:
        if sets := self.context.home.card_sets(game):
            own = [self.going("", path.name, ShowCards(game, path)) for path in sets]
            self.ask("Which set?", [self.going("", "Built in", ShowCards(game, None)), *own])
        else:
            self.go(ShowCards(game, None))


def _draw_label(label: str, canvas: Canvas) -> None:
    canvas.line(canvas.rect, label, align="centre")
