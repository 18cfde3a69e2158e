"""What all screens share: actions on keys, a footer made from them, and a line for messages."""

from collections.abc import Sequence

from textual.screen import Screen

from potion_games.ui import keys
from potion_games.ui.action import Action, nothing, on_key
from potion_games.ui.colours import Look
from potion_games.ui.context import AppContext
from potion_games.ui.navigation import Ask, Close, Navigation, Quit, ShowHelp
from potion_games.ui.text import Line


class AppScreen(Screen[None]):
    """The app gives each key to `press` first, and to the focused widget only if no action takes it."""

    hides_table: bool = True
    """Whether a game beneath it stops altogether, or only its bots do."""

    def __init__(self, context: AppContext, game: str = "") -> None:
        super().__init__(classes=game or "menu")
        self.context = context
        self.game_id = game
        """The game whose accent colour it wears."""
        self.message = ""
        """Why the last key did nothing, or other news. The next key clears it."""

    def actions(self) -> list[Action]:
        """What can be done now, the most useful first. Of two with one key, the first counts."""
        return []

    def redraw(self) -> None:
        """Show the screen's data as it now is. It is called after every key and whenever screens open or close."""

    def catch_up(self) -> None:
        """Follow whatever the last input did, though it went to a screen above. The next input waits for this."""

    def hiding(self) -> Action | None:
        """How to hide the hand on show, if there is one. That works from whatever lies over this screen too."""
        return None

    @property
    def look(self) -> Look:
        return self.context.look(self.game_id)

    @property
    def typing(self) -> bool:
        """Whether letters go into a field, instead of being taken for actions."""
        return False

    def go(self, where: Navigation) -> None:
        self.context.go(where)

    def going(self, key: str, label: str, where: Navigation, *, preview: Line = "") -> Action:
        return Action(key, label, lambda: self.go(where), preview=preview)

    def back(self, label: str = "Back") -> Action:
        return self.going(keys.BACK, label, Close(self))

    def ask(self, title: str, answers: Sequence[Action], *text: Line) -> None:
        self.go(Ask(title, answers, text))

    def do(self, action: Action) -> None:
        if action.why_not:
            self.message = action.why_not
        elif action.confirm:
            self.context.guard.drop_repeat()
            self.ask(action.label, [Action("y", "Yes", action.run), Action("n", "No", nothing)], action.confirm)
        else:
            action.run()

    def click_on(self, action: Action) -> None:
        self.message = ""
        self.do(action)
        self.redraw()

    def offered(self) -> list[Action]:
        """The screen's actions and those that work everywhere, one to a key."""
        everywhere = [Action(keys.HELP, "Help", self.show_help), self.going(keys.QUIT, "Quit", Quit())]
        by_key: dict[object, Action] = {}
        for index, action in enumerate(self.actions() + ([] if self.typing else everywhere)):
            by_key.setdefault(action.key or index, action)
        return list(by_key.values())

    def show_help(self) -> None:
        self.go(ShowHelp(self.game_id, self.offered()))

    def press(self, key: str) -> bool:
        """False if the key is left for the focused widget."""
        self.message = ""
        if action := on_key(self.offered(), key):
            self.do(action)
        return action is not None
