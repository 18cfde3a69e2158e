"""The saved games, and the scoreboard that they add up to."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from potion_games.core.errors import SaveError
from potion_games.core.words import listed, plural
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.saves import Listing, Tally, listings, scoreboard
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.colours import ACCENTS
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Resume, StartReplay
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, fitted
from potion_games.ui.widgets.choices import Choices
from potion_games.ui.widgets.sheet import Sheet
from potion_games.ui.widgets.words import Words, rich_text


class SavesScreen(WidgetScreen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.saves = list(listings(context.home))
        self.choices = Choices(self._rows, id="save-list", classes="frame chosen")

    def body(self) -> ComposeResult:
        yield Vertical(self.choices, Words(id="save-detail"), Sheet(id="scoreboard"), id="saves")

    def _rows(self, width: int) -> list[Line]:
        return [_save_row(save, width) for save in self.saves]

    def fill(self) -> None:
        look, board = self.look, self.query_one(Sheet)
        self.choices.border_title = rich_text("Saved games", look, "bold accent")
        self.choices.border_subtitle = rich_text(plural(len(self.saves), "game"), look, "dim")
        detail = _detail(self.saves[self.choices.index]) if self.saves else "Every game that you start is saved here."
        self.say("#save-detail", detail, ink="dim")
        rows = [_tally_row(name, tally) for name, tally in scoreboard(self.saves).items()]
        board.border_title = rich_text("Scoreboard", look, "bold accent")
        board.border_subtitle = rich_text("wins / finished games" if rows else "No game is finished yet.", look, "dim")
        games = [([(game.capitalize(), ACCENTS[game])], len(game)) for game in CATALOGUE]
        board.show([*games, ([("All", "bold")], 7)], rows, look)

    def actions(self) -> list[Action]:
        if not self.saves:
            return [self.back()]
        save = self.saves[self.choices.index]
        over = save.header is not None and not save.unfinished
        warning = "It will be gone for good" + (", and from the scoreboard too." if over else ".")
        answers = [Action("n", "Keep it", nothing), Action("y", "Delete it", partial(self._delete, save))]
        return [
            self.going(keys.ENTER, "Final table" if over else "Resume", Resume(save.slot)),
            self.going("r", "Replay", StartReplay(save.slot.path)),
            Action("d", "Delete", partial(self.ask, "Delete this game?", answers, warning)),
            self.back(),
        ]

    def _delete(self, save: Listing) -> None:
        try:
            save.slot.delete()
        except SaveError as error:
            self.message = str(error)
        self.saves = list(listings(self.context.home))
        self.choices.show(self.look)


def _save_row(save: Listing, width: int) -> Line:
    if (header := save.header) is None:
        return [("Can't be opened  ", "bad"), (save.slot.path.name, "dim")]
    progress = (f"round {max(1, header.round)}", "")
    if save.problem:
        progress = ("damaged", "bad")
    elif header.winners is not None:
        progress = (f"{listed(header.players[seat].name for seat in header.winners)} won", "good")
    return [
        *fitted([(header.game.title, f"bold {ACCENTS[header.game.id]}")], 17),
        *fitted(", ".join(player.name for player in header.players), width - 47),
        " ",
        *fitted([progress], 17),
        (f"{header.saved:%d %b %H:%M}", "dim"),
    ]


def _tally_row(name: str, tally: Tally) -> list[Line]:
    games = (f"{tally.won[game]}/{tally.played[game]}" if tally.played[game] else "·" for game in CATALOGUE)
    return [[(name, "bold")], *games, [(f"{tally.won.total()}/{tally.played.total()}", "bold")]]


def _detail(save: Listing) -> Line:
    if save.problem or save.header is None:
        return [(save.problem, "warn")]
    scores = zip(save.header.players, save.header.scores, strict=True)
    return f"{save.header.saved:%d %B %Y}. " + ", ".join(f"{player.name}: {score}" for player, score in scores)
