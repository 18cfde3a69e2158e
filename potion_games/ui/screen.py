"""What all screens share: a cursor, actions on keys, a footer, a popup and a line for messages."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import Canvas, Spot, SpotKey
from potion_games.ui.cursor import Cursor, mark
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, wrap
from potion_games.ui.widgets.field import Field
from potion_games.ui.widgets.footer import draw_footer
from potion_games.ui.widgets.popup import Popup

if TYPE_CHECKING:
    from potion_games.ui.stage import Stage


class Screen(ABC):
    """Draws itself whole from its own data, and says which actions are on offer. The stage does the rest."""

    game_id = ""
    """The game whose accent colour it wears."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.cursor = Cursor()
        self.popup: Popup | None = None
        self.message = ""
        """Why the last key did nothing, or other news. The next key clears it."""
        self.age = 0.0
        """For how many seconds it has been in sight. It stands still while another screen lies on top."""
        self._canvas = Canvas(0, 0)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw all but the bottom row, which is the footer's."""

    @abstractmethod
    def actions(self) -> list[Action]:
        """What can be done now, the most useful first. Of two with one key, the first counts."""

    def tick(self) -> float | None:
        """Do whatever is due by the stage's clock, and return when to be called next. Only the top screen ticks."""
        return None

    def uncovered(self) -> None:  # noqa: B027 - most screens can't go stale
        """The screen above has closed."""

    def close(self) -> None:  # noqa: B027 - most screens hold nothing
        """Let go of anything held. The screen won't be shown again."""

    @property
    def farewell(self) -> str:
        """What to print if the app is left while this screen is open."""
        return ""

    @property
    def typing(self) -> Field | None:
        """The field that letters go to, instead of being taken for actions."""
        return None

    def hiding(self) -> Action | None:
        """How to hide the hand on show, if there is one. That works from whatever lies over this screen too."""
        return None

    def pointed_at(self) -> Sequence[SpotKey]:
        """The spots to which a hint points. A short key points to all that begin with it."""
        return ()

    # For screens to call

    def ask(self, title: str, actions: Sequence[Action], *text: Line) -> None:
        """Open a popup. Esc closes it."""
        self.popup = Popup(title, actions or [Action("", "OK", nothing)], text)

    def do(self, action: Action) -> None:
        if action.why_not:
            self.message = action.why_not
        elif action.confirm:
            self.stage.drop_repeat()
            self.ask(action.label, [Action("y", "Yes", action.run), Action("n", "No", nothing)], action.confirm)
        else:
            action.run()

    def back(self, label: str = "Back") -> Action:
        return Action(keys.BACK, label, self.stage.pop)

    # For the stage to call

    def frame(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height)
        self.draw(canvas)
        if self.cursor.settle(canvas.spots):
            canvas = Canvas(width, height)
            self.draw(canvas)
            self.cursor.settle(canvas.spots)
        for key in self.pointed_at():
            for spot in canvas.spots.values():
                if spot.key[: len(key)] == key:
                    mark(canvas, spot, "hint")
        if self.cursor.key in canvas.spots:
            mark(canvas, canvas.spots[self.cursor.key])
        self.draw_over(canvas)
        if self.popup:
            self.popup.draw(canvas)
            canvas.buttons.clear()
        draw_footer(canvas, self._popup_actions() if self.popup else self.offered(), self.do)
        self._canvas = canvas
        return canvas

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies above the cursor. By default that is the message, just over the footer."""
        rows = wrap(self.message, canvas.width - 2) if self.message else []
        for index, row in enumerate(rows):
            rect = Rect(0, canvas.height - 1 - len(rows) + index, canvas.width, 1)
            canvas.fill(rect)
            canvas.line(rect.inset(1, 0), [(text, "bold warn") for text, _ in row])

    def offered(self) -> list[Action]:
        """The screen's actions and those that work everywhere, one to a key."""
        everywhere = [Action(keys.HELP, "Help", self.show_help), Action(keys.QUIT, "Quit", self.stage.quit)]
        by_key: dict[object, Action] = {}
        for index, action in enumerate(self.actions() + ([] if self.typing else everywhere)):
            by_key.setdefault(action.key or index, action)
        return list(by_key.values())

    def show_help(self) -> None:
        from potion_games.ui.screens.help import help_screen  # which is itself a screen

        self.stage.push(help_screen(self.stage, self.game_id, self.offered()))

    def press(self, key: str) -> None:
        self.message = ""
        if self.popup:
            self._press_in_popup(self.popup, key)
        elif self.typing and self.typing.press(key):
            return
        elif action := _on_key(self.offered(), key):
            self.do(action)
        elif key in keys.ARROWS:
            self.cursor.step(self._canvas.spots, *keys.ARROWS[key])
        elif key in keys.AREAS:
            self.cursor.next_area(self._canvas.spots, keys.AREAS[key])

    def paste(self, text: str) -> None:
        """Pasted text is never taken for keys."""
        if self.typing:
            self.typing.insert(text)

    def hover(self, x: int, y: int) -> bool:
        """Follow the mouse. True if that changed anything."""
        if self.popup:
            before = self.popup.index
            return self.popup.point(x, y) and self.popup.index != before
        if (spot := self._spot_at(x, y)) is None or spot.key == self.cursor.key:
            return False
        self.cursor.key, self.message = spot.key, ""
        return True

    def click(self, x: int, y: int) -> None:
        """A click acts on what the cursor is on. Where the mouse didn't bring it there, the first click does."""
        self.message = ""
        if pressed := [press for rect, press in self._canvas.buttons if rect.holds(x, y)]:
            pressed[-1]()
        elif self.popup:
            if self.popup.point(x, y):
                self._choose(self.popup.chosen)
            elif not self.popup.rect.holds(x, y):
                self._close_popup()
        elif not self.hover(x, y) and self._spot_at(x, y) and (action := _on_key(self.offered(), keys.ENTER)):
            self.do(action)

    def wheel(self, x: int, y: int, count: int) -> None:
        if self.popup:
            self.popup.step(count)
        elif spot := self._spot_at(x, y) or self._canvas.spots.get(self.cursor.key):
            self.cursor.along(self._canvas.spots, spot.area, count)

    def _spot_at(self, x: int, y: int) -> Spot | None:
        spots = [spot for spot in self._canvas.spots.values() if spot.visible and spot.rect.holds(x, y)]
        return min(spots, key=lambda spot: spot.rect.width * spot.rect.height, default=None)

    def _popup_actions(self) -> list[Action]:
        chosen = self.popup.chosen if self.popup else Action("", "", nothing)
        return [
            Action(keys.HELP, "Help", self.show_help),
            Action(keys.ENTER, "Choose", partial(self._choose, chosen), chosen.why_not),
            Action(keys.BACK, "Back", self._close_popup),
            *(action for action in self.offered() if action.key == keys.QUIT),
        ]

    def _press_in_popup(self, popup: Popup, key: str) -> None:
        if key in keys.ARROWS or key in keys.AREAS:
            popup.step(keys.AREAS.get(key) or sum(keys.ARROWS[key]))
        elif key != keys.ENTER and (action := _on_key(popup.actions, key)):
            popup.index = popup.actions.index(action)
            self._choose(action)
        elif (action := _on_key(self._popup_actions(), key)) and not action.why_not:
            action.run()

    def _choose(self, action: Action) -> None:
        if not action.why_not:
            self._close_popup()
            self.do(action)

    def _close_popup(self) -> None:
        self.popup = None


def _on_key(actions: Sequence[Action], key: str) -> Action | None:
    """Caps Lock makes no difference."""
    return next((action for action in actions if action.key == key.lower()), None)
