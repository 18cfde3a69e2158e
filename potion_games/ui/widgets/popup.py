"""A question or a list of actions, drawn over a screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.canvas import Canvas
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, width_of, wrap

_MOST_WIDTH = 68
_MOST_NOTE_ROWS = 4


@dataclass
class Popup:
    title: str
    actions: Sequence[Action]
    text: Sequence[Line] = ()
    index: int = 0
    rect: Rect = field(default=Rect(0, 0, 0, 0), init=False)
    _rows: dict[int, Rect] = field(default_factory=dict, init=False)
    _top: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self.index = next((index for index, action in enumerate(self.actions) if not action.why_not), 0)

    @property
    def chosen(self) -> Action:
        return self.actions[self.index]

    def step(self, count: int) -> None:
        self.index = (self.index + count) % len(self.actions)

    def point(self, x: int, y: int) -> bool:
        """Move to the action under the mouse, if there is one."""
        for index, rect in self._rows.items():
            if rect.holds(x, y):
                self.index = index
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        notes: list[Line] = [[(each.why_not, "warn")] if each.why_not else each.preview for each in self.actions]
        widths = [width_of(line) for line in (self.title, *self.text, *notes)]
        width = min(_MOST_WIDTH, max(28, *widths, *(width_of(action.label) + 10 for action in self.actions)))
        room = canvas.height - 4
        text = [row for line in self.text for row in wrap(line, width)][: room - 4]
        note_rows = min(_MOST_NOTE_ROWS, max(len(wrap(note, width)) if note else 0 for note in notes))
        above, below = len(text) + bool(text), note_rows + bool(note_rows)
        count = max(1, min(len(self.actions), room - above - below))
        self.rect = canvas.rect.inset(0, 1).centred(width + 4, above + count + below + 2)
        canvas.fill(self.rect.inset(-1, 0))
        canvas.fill(self.rect, "panel")
        more = f"{self.index + 1}/{len(self.actions)}" if count < len(self.actions) else ""
        inside = canvas.box(self.rect, self.title, "accent", more).inset(1, 0)
        for index, row in enumerate(text):
            canvas.line(inside.row(index), row)
        self._top = max(min(self._top, self.index, len(self.actions) - count), self.index - count + 1)
        self._rows = {self._top + offset: inside.row(above + offset) for offset in range(count)}
        for index, rect in self._rows.items():
            self._draw_action(canvas, rect, self.actions[index], index == self.index)
        if notes[self.index]:
            canvas.fill(inside.row(-below), "panel", "─", "line")
            canvas.paragraphs(Rect(inside.x, inside.bottom - note_rows, width, note_rows), [notes[self.index]], "dim")

    @staticmethod
    def _draw_action(canvas: Canvas, rect: Rect, action: Action, chosen: bool) -> None:
        ink = "faint" if action.why_not else "bold" if chosen else ""
        if chosen:
            canvas.fill(rect, "raised")
            canvas.put(rect.x, rect.y, "►", "bold cursor")
        canvas.put(rect.x + 2, rect.y, action.label, ink, rect.width - 8)
        if action.key != keys.ENTER:
            canvas.line(rect.inset(1, 0), keys.name(action.key), "faint" if action.why_not else "accent", "right")
