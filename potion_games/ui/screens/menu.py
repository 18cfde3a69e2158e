"""The title menu. It needs neither pydantic nor an engine, so that it opens at once."""

from functools import partial

from textual import events

from potion_games.core.words import listed
from potion_games.table.catalogue import CATALOGUE, GAMES
from potion_games.table.saves import latest_unfinished
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.context import AppContext
from potion_games.ui.cursor import Cursor
from potion_games.ui.drawing.game_tile import blurb_rows, draw_game_tile
from potion_games.ui.drawing.title import draw_title
from potion_games.ui.geometry import FILL, Rect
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
from potion_games.ui.screens.canvas_screen import CanvasScreen
from potion_games.ui.text import width_of

_CONTINUE = ("continue",)
_WIDEST_TILE = 46


class MenuScreen(CanvasScreen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._latest = latest_unfinished(context.home)
        self._stale = False
        self.cursor = Cursor()
        self.cursor.key = _CONTINUE if self._latest else ("game", GAMES[0])

    def on_screen_suspend(self) -> None:
        self._stale = True

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if self._stale and self.is_active:  # a save may have been deleted
            self._latest, self._stale = latest_unfinished(self.context.home), False
        if self.cursor.key == _CONTINUE and not self._latest:
            self.cursor.key = ("game", GAMES[0])
        gap = 1 + (canvas.width - 80) // 40
        width = min(_WIDEST_TILE, (canvas.width - (3 + 2 * (gap > 1)) * gap) // len(GAMES))
        words = 3 + blurb_rows(width)
        art = max(10, min((canvas.height - 4 - words) // 2, width // 2 + 1))
        sky, welcome, tiles, below, _ = canvas.rect.rows(FILL, 1 + canvas.roomy, art + words, 3, 1)
        draw_title(canvas, sky.bottom, tiles.bottom - 1)
        self._draw_welcome(canvas, welcome.row(0))
        places = tiles.centred(len(GAMES) * (width + gap) - gap, tiles.height).columns(*[width] * len(GAMES), gap=gap)
        for game, place in zip(CATALOGUE.values(), places, strict=True):
            chosen, new = self.cursor.key == ("game", game.id), not self.context.settings.has_played(game.id)
            learn = draw_game_tile(canvas, place, game, chosen=chosen, new=new)
            self._offer(canvas, ("game", game.id), place)
            canvas.button(learn, partial(self.go, Learn(game.id)))
            if chosen and not blurb_rows(width):
                about = f"{game.blurb} {game.minutes} min."
                canvas.line(below.row(0), about, "wood5" if canvas.painted else "dim", "centre")
        self._draw_others(canvas, below.row(1 if blurb_rows(width) else 2))
        self.cursor.settle(canvas.spots)

    def _draw_welcome(self, canvas: Canvas, row: Rect) -> None:
        if self._latest and (header := self._latest.header):
            names = listed(each.name for each in header.players)
            label = f"Continue {header.game.title}, round {max(1, header.round)}: {names}"
            self._draw_button(canvas, row.centred(width_of(label) + 4, 1), _CONTINUE, label)
        else:
            welcome = "Four tabletop games. Choose one with the arrows and Enter, or click it."
            canvas.line(row, welcome, "night5" if canvas.painted else "dim", "centre")

    def _draw_others(self, canvas: Canvas, row: Rect) -> None:
        others = self._others()
        widths = [width_of(each.label) + 4 for each in others]
        gap = min(6, (row.width - sum(widths)) // len(others))
        places = row.centred(sum(widths) + gap * (len(others) - 1), 1).columns(*widths, gap=gap)
        for action, place in zip(others, places, strict=True):
            self._draw_button(canvas, place, ("other", action.key), action.label)

    def _draw_button(self, canvas: Canvas, rect: Rect, key: tuple[str, ...], label: str) -> None:
        ink = "bold gold5" if canvas.painted else ""
        if self.cursor.key == key:
            ink = "bold black0 on gold4" if canvas.painted else "bold text chip"
            canvas.put(rect.x, rect.y, f"►{' ' * (rect.width - 2)}◄", ink)
        canvas.line(rect.inset(2, 0), label, ink)
        self._offer(canvas, key, rect)

    def _offer(self, canvas: Canvas, key: tuple[str, ...], rect: Rect) -> None:
        canvas.spot(key, rect)
        canvas.button(rect, partial(self._click, key))

    # The keys and the mouse

    def actions(self) -> list[Action]:
        here, others = self.cursor.key, self._others()
        actions = [Action(keys.ENTER, each.label, each.run) for each in others if here == ("other", each.key)]
        if here == _CONTINUE and self._latest:
            actions = [self.going(keys.ENTER, "Continue", Resume(self._latest.slot))]
        elif here[0] == "game":
            actions = [
                Action(keys.ENTER, "Play", partial(self._choose_game, here[1])),
                self.going("l", "Learn", Learn(here[1])),
            ]
        for number, game in enumerate(CATALOGUE.values(), 1):
            actions.append(Action(str(number), game.title, partial(self._choose_game, game.id), in_footer=False))
        moves = {**keys.ARROWS, **{key: (way, 0) for key, way in keys.AREAS.items()}}
        steps = [Action(key, "", partial(self._step, *way), in_footer=False) for key, way in moves.items()]
        return [*actions, self.going(keys.QUIT, "Quit", Quit()), *others, *steps]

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
        """Sideways it goes through everything in turn, and up or down to where it last was in that row."""
        spots = self.canvas.spots
        if across and spots:
            order = list(spots)
            self.cursor.key = order[(order.index(self.cursor.key) + across) % len(order)]
        else:
            self.cursor.next_area(spots, down)

    def _click(self, key: tuple[str, ...]) -> None:
        self.cursor.key = key
        self.press(keys.ENTER)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (spot := self.canvas.spot_at(event.screen_x, event.screen_y)) and spot.key != self.cursor.key:
            self.cursor.key = spot.key
            self.redraw()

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
