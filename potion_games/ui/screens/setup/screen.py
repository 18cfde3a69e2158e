"""Enter alone starts a sensible game; everything else here is optional."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from potion_games.core.errors import CardError, SetupError
from potion_games.core.options import Option
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.match import Match
from potion_games.table.players import BOT_NAMES, Player, check_players
from potion_games.ui import keys, opening
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.screen import Screen
from potion_games.ui.screens.cards import show_problems
from potion_games.ui.screens.setup.draft import Draft
from potion_games.ui.screens.setup.rows import Row, option_rows
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line
from potion_games.ui.widgets.field import Field
from potion_games.ui.widgets.lettering import lettering

_WHO = (None, "easy", "normal", "hard", "random")


class SetupScreen(Screen):
    def __init__(self, stage: Stage, game: str) -> None:
        super().__init__(stage)
        self.game_id = game
        self.draft = Draft(CATALOGUE[game], stage.settings.players)
        self._edit: tuple[SpotKey, Field, Callable[[str], None]] | None = None
        """What is being typed, where, and what takes it."""

    @property
    def typing(self) -> Field | None:
        return self._edit[1] if self._edit else None

    @property
    def rows(self) -> list[Row]:
        return option_rows(self, self.draft, self._type_number)

    def draw(self, canvas: Canvas) -> None:
        if self._edit:
            self.cursor.key = self._edit[0]
        rows, game, space = self.rows, self.draft.game, 1 + canvas.roomy
        height = max(len(rows) * (space if len(rows) < 12 else 1) + 2, game.most * space + 7)
        page = Rect(0, 0, canvas.width, canvas.height - 1).centred(104, height + 7 + canvas.roomy)
        title, blurb, body, note = page.rows(3, 1 + canvas.roomy, FILL, 3)
        for index, row in enumerate(lettering(game.title, title.width)):
            canvas.line(title.row(index), row, "bold accent", "centre")
        canvas.line(blurb, game.blurb, "dim", "centre")
        left, right = body.columns(body.width * 9 // 20, FILL)
        start, seats = left.rows(3, FILL)
        canvas.line(canvas.box(start, ink="accent"), "Start the game", "bold", "centre")
        canvas.spot(("start",), start, "players")
        self._draw_seats(canvas, canvas.box(seats, "Players", note=f"{game.fewest} to {game.most}"), space)
        inside = canvas.box(right, "Options")
        for index, option in enumerate(rows):
            self._draw_option(
                canvas, inside.row(index * (2 if 2 * len(rows) - 1 <= inside.height and canvas.roomy else 1)), option
            )
        canvas.paragraphs(note.inset(2, 0), [self._explanation(rows)], "dim")

    def _draw_seats(self, canvas: Canvas, rect: Rect, space: int) -> None:
        players = self.draft.players
        for seat, player in enumerate(players):
            name, who = rect.row(seat * space).columns(FILL, 14)
            field = self.typing if self.cursor.key == ("name", seat) else None
            shown = field.shown(name.width - 6) if field else [(player.name, f"bold {SEATS[seat]}")]
            canvas.line(name.inset(1, 0), [(f" {seat + 1} ", "dim"), *shown])
            canvas.line(who.inset(2, 0), f"{player.bot} bot" if player.bot else "human", "dim" if player.bot else "")
            canvas.spot(("name", seat), name, "players", "sides")
            canvas.spot(("who", seat), who, "players", "sides")
        if len(players) < self.draft.game.most:
            row = rect.row(len(players) * space)
            canvas.line(row.inset(2, 0), "+ Add a player", "accent")
            canvas.spot(("add",), row, "players", "sides")

    def _draw_option(self, canvas: Canvas, rect: Rect, row: Row) -> None:
        end = canvas.line(rect.inset(2, 0), row.label)
        field = self.typing if self.cursor.key == ("option", row.name) else None
        value: Line = field.shown(8) if field else [(row.value, "bold accent" if row.changed else "dim")]
        canvas.line(Rect(end + 1, rect.y, rect.right - end - 3, 1), value, align="right")
        canvas.spot(("option", row.name), rect, "options", "sides")

    def _explanation(self, rows: list[Row]) -> str:
        match self.cursor.key:
            case ("option", name):
                return next(row.help for row in rows if row.name == name)
            case ("name", _):
                return "Enter types a name. The names are remembered for next time."
            case ("who", _):
                return "Enter goes through human and the bots: easy, normal, hard and random."
            case ("add",):
                return "Type a friend's name, or leave it empty for a bot."
        return "Enter starts with these players and options. The arrows and Tab reach the rest."

    def actions(self) -> list[Action]:
        if self._edit:
            return [Action(keys.ENTER, "Done", self._end_typing), Action(keys.BACK, "Cancel", self._cancel_typing)]
        game, count = self.draft.game, len(self.draft.players)
        full = f"{game.title} seats {game.most} at most." if count == game.most else ""
        here: list[Action] = [Action(keys.ENTER, "Start", self._start)]
        match self.cursor.key:
            case ("name" | "who" as part, int(seat)) if seat < count:
                rename = Action(keys.ENTER, "Rename", partial(self._type_name, seat))
                least = f"{game.title} needs {game.fewest} players." if count == game.fewest else ""
                here = [
                    rename if part == "name" else Action(keys.ENTER, "Human or bot", partial(self._change_who, seat)),
                    Action("x", "Remove", partial(self.draft.remove_seat, seat), least),
                ]
            case ("add",):
                here = [Action(keys.ENTER, "Add", self._add, full)]
            case ("option", name):
                here = self._row_actions(next(row for row in self.rows if row.name == name))
        start = Action("s", "Start", self._start, in_footer=self.cursor.key != ("start",))
        learn = Action("l", "Learn", partial(opening.learn, self.stage, game.id))
        return [here[0], start, *here[1:], Action("a", "Add player", self._add, full), self.back(), learn]

    def _row_actions(self, row: Row) -> list[Action]:
        actions = [Action(keys.ENTER, "Change", row.open)] if row.open else []
        if row.step:
            actions += [Action(keys.ENTER, "Change", partial(row.step, 1))]
            actions += [
                Action("left", "Previous", partial(row.step, -1)),
                Action("right", "Next", partial(row.step, 1)),
            ]
        return [*actions, Action("tab", "Players", partial(setattr, self.cursor, "key", ("start",)))]

    def _start(self) -> None:
        try:
            match = Match.begin(self.draft.settled())
        except SetupError as error:
            self.message = str(error)
        except CardError as error:
            show_problems(self.stage, error)
        else:
            self.stage.settings.remember_table(self.game_id, self.draft.players)
            opening.start_game(self.stage, match, open_hands=self.draft.open_hands)

    def _add(self) -> None:
        self.draft.add_seat()
        self._type_name(len(self.draft.players) - 1, "")

    def _change_who(self, seat: int) -> None:
        player = self.draft.players[seat]
        self.draft.players[seat] = replace(player, bot=_WHO[(_WHO.index(player.bot) + 1) % len(_WHO)])

    def _type_name(self, seat: int, text: str | None = None) -> None:
        field = Field(self.draft.players[seat].name if text is None else text, selected=True)
        self._edit = (("name", seat), field, partial(self._rename, seat))

    def _rename(self, seat: int, name: str) -> None:
        """Typing a name over a bot's own seats a friend there."""
        players, old = list(self.draft.players), self.draft.players[seat]
        if name and name != old.name:
            players[seat] = Player(name, None if old.name in BOT_NAMES else old.bot)
            check_players(self.draft.game, players)
            self.draft.players = players

    def _type_number(self, option: Option) -> None:
        def take(text: str) -> None:
            self.draft.chosen[option.name] = option.read(text)

        self._edit = (("option", option.name), Field(str(self.draft.values()[option.name]), 6, selected=True), take)

    def _end_typing(self) -> None:
        if self._edit:
            _, field, take = self._edit
            try:
                take(field.text.strip())
            except SetupError as error:
                self.message = str(error)
            else:
                self._edit = None

    def _cancel_typing(self) -> None:
        self._edit = None
