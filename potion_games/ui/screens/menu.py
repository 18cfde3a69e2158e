"""The title menu. It imports other screens only when they are chosen, so that it opens at once."""

from functools import partial

from potion_games.core.errors import SaveError
from potion_games.core.words import listed
from potion_games.table.catalogue import CATALOGUE, GAMES, Game
from potion_games.table.saves import Listing, latest_unfinished
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import ACCENTS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.screen import Screen
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line
from potion_games.ui.widgets.title import draw_title, title_height


class MenuScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.message = stage.settings.warning
        self._latest: Listing | None = None
        self._stale = True

    def uncovered(self) -> None:
        self._stale = True

    def draw(self, canvas: Canvas) -> None:
        if self._stale:
            self._latest, self._stale = latest_unfinished(self.stage.home), False
            self.cursor.key = ("continue",) if self._latest else self.cursor.key
        roomy = canvas.roomy
        tall, title = (7 if roomy else 6), title_height(canvas)
        page = Rect(0, 0, canvas.width, canvas.height - 1).centred(
            108 if roomy else 78, title + 2 * tall + 5 + 3 * roomy
        )
        top, _, resume, _, games, _, rest = page.rows(title, 1, 1, 1, 2 * tall, FILL, 1)
        draw_title(canvas, top)
        if self._latest and (header := self._latest.header):
            names = listed(player.name for player in header.players)
            line: Line = [
                ("Continue  ", "bold accent"),
                (f"{header.game.title}, round {max(1, header.round)}", "bold"),
                f": {names}",
            ]
            canvas.line(resume.inset(2, 0), line, "dim", "centre")
            canvas.spot(("continue",), resume, mark="sides")
        else:
            canvas.line(resume, "Choose a game with the arrows and Enter, or click it.", "dim", "centre")
        places = [place for row in games.rows(FILL, FILL) for place in row.columns(FILL, FILL, gap=2 * roomy)]
        for number, (game, place) in enumerate(zip(CATALOGUE.values(), places, strict=True), 1):
            self._draw_game(canvas, place, game, number)
        others = self._others()
        for action, place in zip(others, rest.columns(*[FILL] * len(others)), strict=True):
            canvas.line(place, action.label, align="centre")
            canvas.spot(("other", action.key), place, mark="sides")

    def _draw_game(self, canvas: Canvas, rect: Rect, game: Game, number: int) -> None:
        ink = ACCENTS[game.id]
        inside = canvas.box(rect, [(game.title, f"bold {ink}")], ink, str(number)).inset(1, 0)
        canvas.paragraphs(inside.inset(0, canvas.roomy), [game.blurb])
        canvas.line(inside.row(-1), f"{game.fewest}-{game.most} players · {game.minutes} min", "dim")
        new = not self.stage.settings.has_played(game.id)
        canvas.line(inside.row(-1), "✦ Learn" if new else "Learn", ink if new else "faint", "right")
        canvas.button(Rect(inside.right - 7, inside.bottom - 1, 7, 1), partial(self._learn, game.id))
        canvas.spot(("game", game.id), rect)

    def actions(self) -> list[Action]:
        actions = []
        match self.cursor.key:
            case ("continue",):
                actions = [Action(keys.ENTER, "Continue", self._continue)]
            case ("game", game):
                actions = [
                    Action(keys.ENTER, "Play", partial(self._choose_game, game)),
                    Action("l", "Learn", partial(self._learn, game)),
                ]
            case ("other", key):
                actions = [Action(keys.ENTER, each.label, each.run) for each in self._others() if each.key == key]
        for number, game in enumerate(GAMES, 1):
            actions.append(
                Action(str(number), CATALOGUE[game].title, partial(self._choose_game, game), in_footer=False)
            )
        return [*actions, Action(keys.QUIT, "Quit", self.stage.quit), *self._others()]

    def _others(self) -> list[Action]:
        others = [
            Action("s", "Saved games", self._show_saves),
            Action("d", "Demo", self._demo),
            Action("c", "Cards", self._choose_cards),
            Action("t", "Settings", self._show_settings),
        ]
        if self.stage.way_back:
            text = ("Your games are kept. To come back to them:", "", [(self.stage.way_back, "bold accent")])
            others.append(Action("r", "Return code", partial(self.ask, "Coming back", [], *text)))
        return others

    def _choose_game(self, game: str) -> None:
        if self.stage.settings.has_played(game):
            self._set_up(game)
            return
        choices = [
            Action("l", "Learn it", partial(self._learn, game), preview="A guided first game, about five minutes."),
            Action("p", "Play", partial(self._set_up, game), preview="Choose the players and options."),
        ]
        self.ask(CATALOGUE[game].title, choices, "New to this game?")

    def _set_up(self, game: str) -> None:
        from potion_games.ui.opening import open_setup

        open_setup(self.stage, game)

    def _learn(self, game: str) -> None:
        from potion_games.ui.opening import learn

        learn(self.stage, game)

    def _continue(self) -> None:
        from potion_games.ui.opening import resume

        try:
            if self._latest:
                resume(self.stage, self._latest.slot)
        except SaveError as error:
            self.ask("This game can't be opened", [], str(error))

    def _demo(self) -> None:
        from potion_games.ui.opening import demo

        demo(self.stage, GAMES)

    def _show_saves(self) -> None:
        from potion_games.ui.screens.saves import SavesScreen

        self.stage.push(SavesScreen(self.stage))

    def _choose_cards(self) -> None:
        games = enumerate(CATALOGUE.values(), 1)
        self.ask(
            "Cards", [Action(str(number), game.title, partial(self._show_cards, game.id)) for number, game in games]
        )

    def _show_cards(self, game: str) -> None:
        from potion_games.ui.screens.cards import browse

        browse(self, game)

    def _show_settings(self) -> None:
        from potion_games.ui.screens.settings import SettingsScreen

        self.stage.push(SettingsScreen(self.stage))
