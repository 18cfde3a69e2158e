"""The saved games, and the scoreboard that they add up to."""

from functools import partial

from potion_games.core.errors import SaveError
from potion_games.core.words import listed, plural
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.saves import Listing, listings, scoreboard
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import ACCENTS
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.screen import Screen
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line
from potion_games.ui.widgets.shelf import Shelf


class SavesScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._games = Shelf(self.cursor, "save")
        self._players = Shelf(self.cursor, "player")
        self._read()

    def _read(self) -> None:
        self.saves = list(listings(self.stage.home))
        self.tallies = list(scoreboard(self.saves).items())

    def draw(self, canvas: Canvas) -> None:
        page = Rect(0, 0, canvas.width, canvas.height - 1).centred(132, canvas.height)
        games, detail, board = page.rows(FILL, 2, 3 + max(1, min(len(self.tallies), page.height // 4)))
        inside = canvas.box(games, [("Saved games", "bold accent")], note=plural(len(self.saves), "game"))
        spots = [("save", index) for index in range(len(self.saves))]
        for index, row in self._games.lay_out(canvas, inside, spots, (inside.width, 1), mark="sides"):
            _draw_save(canvas, row.inset(2, 0), self.saves[index])
        self._games.draw_more(canvas, games.row(-1).inset(1, 0))
        if not self.saves:
            canvas.line(inside.centred(inside.width, 1), "Every game that you start is saved here.", "dim", "centre")
        if save := self._chosen:
            canvas.paragraphs(detail.inset(2, 0), [_detail(save)], "dim")
        self._draw_scoreboard(canvas, board)

    def _draw_scoreboard(self, canvas: Canvas, rect: Rect) -> None:
        head, body = canvas.box(rect, [("Scoreboard", "bold accent")], note="wins / finished games").rows(1, FILL)
        widths = (FILL, *[12] * len(CATALOGUE), 8)
        _, *places, total = head.inset(2, 0).columns(*widths)
        for game, place in zip(CATALOGUE, places, strict=True):
            canvas.line(place, game.capitalize(), ACCENTS[game], "right")
        canvas.line(total, "All", "bold", "right")
        if not self.tallies:
            canvas.line(body, "No game has been finished yet.", "dim", "centre")
        spots = [("player", index) for index in range(len(self.tallies))]
        for index, row in self._players.lay_out(canvas, body, spots, (body.width, 1), mark="sides"):
            (name, tally), (label, *places, total) = self.tallies[index], row.inset(2, 0).columns(*widths)
            canvas.line(label, name, "bold")
            for game, place in zip(CATALOGUE, places, strict=True):
                canvas.line(
                    place, f"{tally.won[game]}/{tally.played[game]}" if tally.played[game] else "·", "", "right"
                )
            canvas.line(total, f"{tally.won.total()}/{tally.played.total()}", "bold", "right")
        self._players.draw_more(canvas, rect.row(-1).inset(1, 0))

    @property
    def _chosen(self) -> Listing | None:
        match self.cursor.key:
            case ("save", int(index)) if index < len(self.saves):
                return self.saves[index]
        return None

    def actions(self) -> list[Action]:
        if (save := self._chosen) is None:
            return [self.back()]
        over = save.header is not None and not save.unfinished
        warning = "It will be gone for good" + (", and from the scoreboard too." if over else ".")
        return [
            Action(keys.ENTER, "Final table" if over else "Resume", partial(self._open, save, replay=False)),
            Action("r", "Replay", partial(self._open, save, replay=True)),
            Action("d", "Delete", partial(self._ask_to_delete, save, warning)),
            self.back(),
        ]

    def _open(self, save: Listing, *, replay: bool) -> None:
        from potion_games.table.match import load_match  # the list itself needs no engine
        from potion_games.ui import opening

        try:
            if replay:
                opening.replay(self.stage, load_match(save.slot.path))
            else:
                opening.resume(self.stage, save.slot)
        except SaveError as error:
            self.ask("This game can't be opened", [], self.stage.home.tell(error, save.slot.path))

    def _ask_to_delete(self, save: Listing, warning: str) -> None:
        answers = [Action("n", "Keep it", self._read), Action("y", "Delete it", partial(self._delete, save))]
        self.ask("Delete this game?", answers, warning)

    def _delete(self, save: Listing) -> None:
        try:
            save.slot.delete()
        except SaveError as error:
            self.message = str(error)
        self._read()


def _draw_save(canvas: Canvas, row: Rect, save: Listing) -> None:
    game, players, progress, date = row.columns(16, FILL, 16, 12, gap=1)
    if (header := save.header) is None:
        canvas.line(row, ["Can't be opened  ", (save.slot.path.name, "dim")], "bad")
        return
    canvas.line(game, header.game.title, f"bold {ACCENTS[header.game.id]}")
    canvas.line(players, ", ".join(player.name for player in header.players))
    if save.problem:
        canvas.line(progress, "damaged", "bad")
    elif header.winners is None:
        canvas.line(progress, f"round {max(1, header.round)}")
    else:
        canvas.line(progress, f"{listed(header.players[seat].name for seat in header.winners)} won", "good")
    canvas.line(date, f"{header.saved:%d %b %H:%M}", "dim", "right")


def _detail(save: Listing) -> Line:
    if save.problem or save.header is None:
        return [(save.problem, "warn")]
    scores = zip(save.header.players, save.header.scores, strict=True)
    return f"{save.header.saved:%d %B %Y}. " + ", ".join(f"{player.name}: {score}" for player, score in scores)
