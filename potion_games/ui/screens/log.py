"""The whole log. The cards that the chosen line names are explained beneath it."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from potion_games.table.update import LogEntry
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.context import AppContext
from potion_games.ui.report.log import heading, log_line, told, turns
from potion_games.ui.report.recap import Recap
from potion_games.ui.report.recap_rows import LOSS_INK, whole_recap
from potion_games.ui.report.reporter import Reporter
from potion_games.ui.screens.widget_screen import WidgetScreen
from potion_games.ui.text import Line, Span, spans, wrap
from potion_games.ui.widgets.choices import MARGIN, Choices
from potion_games.ui.widgets.words import Words, rich_text

_MOST_COLUMNS = 104
_FRAME_AND_BAR = 3
_INDENT = "  "


class Row(NamedTuple):
    line: Line
    cards: Sequence[str] = ()
    is_heading: bool = False


class LogScreen(WidgetScreen):
    def __init__(
        self, context: AppContext, game: str, reporter: Reporter[Any], log: Sequence[LogEntry], recap: Recap | None
    ) -> None:
        """A recap is given in full at the end, where the log opens."""
        super().__init__(context, game)
        self.choices = Choices(lambda _: [row.line for row in self.rows], id="log", classes="frame chosen")
        self.rows: list[Row] = []
        self._reporter, self._turns, self._recap = reporter, turns(log), recap
        self._entries = {entry.name: entry for entry in reporter.card_entries()}
        self._cards = reporter.card_names()
        words = "|".join(map(re.escape, sorted(self._cards, key=len, reverse=True)))
        self._card_words = re.compile(rf"(?<!\w)({words})(?!\w)")
        self._width = 0

    def body(self) -> ComposeResult:
        yield Vertical(self.choices, Words(id="log-cards"), id="log-page")

    def on_mount(self) -> None:
        self.choices.border_title = rich_text("Log", self.look, "bold accent")

    def redraw(self) -> None:
        width = min(_MOST_COLUMNS, self.app.size.width) - _FRAME_AND_BAR - 2 * MARGIN
        if self.is_mounted and width != self._width:
            self._width, self.rows = width, self._lay_out(width)
            self.choices.show(self.look)
            self.choices.action_last()
            self.call_after_refresh(self.choices.scroll_to_highlight)
        super().redraw()

    def fill(self) -> None:
        entries = [self._entries[name] for name in self.rows[self.choices.index].cards] if self.rows else []
        lines: list[Line] = [
            [(each.name, "bold accent"), (f" ({each.facts or each.kind}) ", "dim"), each.text] for each in entries
        ]
        self.say("#log-cards", *lines or [[("Point at a line to read the cards that are underlined in it.", "dim")]])

    def _lay_out(self, width: int) -> list[Row]:
        names, rows = self._reporter.names, []
        for turn in self._turns:
            if events := told(self._reporter, turn):
                rows.append(Row(heading(turn, names), is_heading=True))
                for event in events:
                    rows += self._rows(log_line(event, names), width)
        if recap := self._recap:
            rows.append(Row([(f"What {names[recap.seat]} missed", "bold accent")], is_heading=True))
            for line in whole_recap(recap.without_losses(), names, 10_000):
                rows += self._rows(line, width)
            for loss in recap.losses:
                rows += self._rows([(f"► {loss.text}", LOSS_INK)], width)
        return rows

    def _rows(self, line: Line, width: int) -> list[Row]:
        marked: list[Span] = []
        cards: dict[str, None] = {}
        for text, ink in spans(line):
            for index, part in enumerate(self._card_words.split(text)):
                marked.append((part, f"underline {ink}" if index % 2 else ink))
                cards |= {self._cards[part]: None} if index % 2 else {}
        return [Row([_INDENT, *row], list(cards)) for row in wrap(marked, width - len(_INDENT))]

    def actions(self) -> list[Action]:
        lines = self.choices
        return [
            self.back(),
            Action("up", "Up", lambda: self._go_to(lines.index - 1)),
            Action("down", "Down", lambda: self._go_to(lines.index + 1)),
            Action("left", "Turn before", lambda: self._go_to(self._heading(-1))),
            Action("right", "Next turn", lambda: self._go_to(self._heading(1))),
            Action(keys.SPACE, "Page down", lines.action_page_down, in_footer=False),
            Action(keys.LOG, "Close", self.back().run, in_footer=False),
            Action(keys.ENTER, "Close", self.back().run, in_footer=False),
        ]

    def clicked(self) -> None:
        """A click only points."""

    def _go_to(self, index: int) -> None:
        self.choices.highlighted = max(0, min(len(self.rows) - 1, index))

    def _heading(self, direction: int) -> int:
        here = self.choices.index
        ahead = range(here + direction, len(self.rows) if direction > 0 else -1, direction)
        return next((index for index in ahead if self.rows[index].is_heading), here)
