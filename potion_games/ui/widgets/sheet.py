"""A table of inked cells."""

from collections.abc import Sequence
from typing import Literal

from rich.text import Text
from textual import events
from textual.widgets import DataTable

from potion_games.ui.colours import Look
from potion_games.ui.text import Line, fitted
from potion_games.ui.widgets.words import rich_text


class Sheet(DataTable[Text]):
    """The first column takes the width that the others leave."""

    def __init__(self, *, id: str, cursor: Literal["cell", "none"] = "none") -> None:
        super().__init__(
            id=id,
            classes="frame",
            cursor_type=cursor,
            show_header=cursor == "none",
            cursor_foreground_priority="renderable",
        )
        self._shown: tuple[Sequence[tuple[Line, int]], Sequence[Sequence[Line]], Look] | None = None
        self._width = 0

    def show(self, columns: Sequence[tuple[Line, int]], rows: Sequence[Sequence[Line]], look: Look) -> None:
        """`columns` are the heading and width of each column after the first. They are set to the right."""
        if ((columns, rows, look), self.size.width) == (self._shown, self._width):
            return
        self._shown, self._width, cursor = (columns, rows, look), self.size.width, self.cursor_coordinate
        first = max(1, self._width - 3 - sum(width + 2 for _, width in columns))
        self.clear(columns=True)
        self.add_column(Text(), width=first)
        for heading, width in columns:
            self.add_column(rich_text(fitted(heading, width, "right"), look), width=width)
        for name, *cells in rows:
            rest = (fitted(cell, width, "right") for cell, (_, width) in zip(cells, columns, strict=True))
            self.add_row(*(rich_text(cell, look) for cell in (fitted(name, first), *rest)))
        self.cursor_coordinate = cursor

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = event.style.meta
        if self.cursor_type == "cell" and cell.get("row", -1) >= 0 and cell.get("column", -1) >= 0:
            self.move_cursor(row=cell["row"], column=cell["column"], scroll=False)

    def on_resize(self) -> None:
        if self._shown:
            self.show(*self._shown)
