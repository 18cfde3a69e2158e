"""A page of text to scroll through."""

from collections.abc import Callable, Sequence
from functools import partial

from potion_games.table.match import Match
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.screen import Screen
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line, Span, width_of, wrap
from potion_games.ui.widgets.log import log_line

MOST_WIDTH = 104
_WHEEL_ROWS = 3
_FAR = 10**9


class Reader(Screen):
    def __init__(self, stage: Stage, title: str, lines: Callable[[int], Sequence[Line]], game_id: str = "") -> None:
        """`lines` gives the text for a width. Longer lines are wrapped."""
        super().__init__(stage)
        self.game_id = game_id
        self.title = title
        self.top = 0
        self._lines = lines
        self._width = self._height = 0
        self._rows: Sequence[Line] = ()

    def draw(self, canvas: Canvas) -> None:
        frame = Rect(0, 0, canvas.width, canvas.height - 1).centred(MOST_WIDTH, canvas.height)
        page = frame.inset(2, 1)
        if page.width != self._width:
            self._rows = [row for line in self._lines(page.width) for row in _fitted(line, page.width)]
        self._width, self._height = page.width, page.height
        hidden = max(0, len(self._rows) - page.height)
        self.top = max(0, min(self.top, hidden))
        canvas.box(frame, [(self.title, "bold accent")], note=f"{100 * self.top // hidden}%" if hidden else "")
        for index, row in enumerate(self._rows[self.top : self.top + page.height]):
            canvas.line(page.row(index), row)
        if hidden:
            canvas.put(frame.right - 1, page.y + self.top * (page.height - 1) // hidden, "█", "accent")

    def actions(self) -> list[Action]:
        page = max(1, self._height - 1)
        steps = (
            ("down", "Down", 1),
            ("up", "Up", -1),
            (keys.SPACE, "Page down", page),
            ("pageup", "Page up", -page),
            ("pagedown", "", page),
            ("home", "", -_FAR),
            ("end", "", _FAR),
        )
        scrolling = [
            Action(key, label, partial(self.scroll, rows), in_footer=bool(label)) for key, label, rows in steps
        ]
        return [self.back(), *scrolling, Action(keys.ENTER, "Back", self.stage.pop, in_footer=False)]

    def scroll(self, rows: int) -> None:
        self.top += rows

    def wheel(self, x: int, y: int, count: int) -> None:
        self.scroll(count * _WHEEL_ROWS)


def _fitted(line: Line, width: int) -> Sequence[Line]:
    return [line] if width_of(line) <= width else wrap(line, width)


def log_screen(stage: Stage, match: Match, seat: int | None) -> Reader:
    """All of the log that a seat may see, open at its end."""
    first = len(match.record) - len(match.steps) + 1
    rounds, shown = {at: step.turn[0] for at, step in enumerate(match.steps, first)}, 0
    lines: list[list[Span]] = []
    for at, event in match.lines:
        if rounds.get(at, 0) > shown:
            shown = rounds[at]
            lines += [[], [(f"Round {shown}", "bold accent")]]
        if event.visible_to(seat):
            lines.append(log_line(event, match.state.names))
    reader = Reader(stage, "Log", lambda width: lines, match.game.id)
    reader.scroll(_FAR)
    return reader
