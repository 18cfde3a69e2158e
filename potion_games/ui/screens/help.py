"""Help: the keys that work on the screen beneath, and then its page of the manual."""

from collections.abc import Sequence
from functools import partial

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from potion_games.table import manual
from potion_games.table.catalogue import CATALOGUE
from potion_games.ui import keys
from potion_games.ui.action import Action
from potion_games.ui.screens.reader import Reader
from potion_games.ui.stage import Stage
from potion_games.ui.text import Line, Span, plain, spans, width_of, wrap

_INLINE_INKS = {"strong": "bold", "em": "italic", "code_inline": "accent"}
_HEADING = "bold underline accent"
_MOVING = (("Arrows", "Move the cursor"), ("Tab", "Next area"))
_KEY_CELLS = 8


class HelpScreen(Reader):
    def actions(self) -> list[Action]:
        back, *scrolling = super().actions()
        return [Action(keys.HELP, "Close", self.stage.pop), back, Action("tab", "Next section", self._skip), *scrolling]

    def _skip(self) -> None:
        headings = [index for index, row in enumerate(self._rows) if [ink for _, ink in spans(row)] == [_HEADING]]
        last = len(self._rows) - self._height
        self.top = next((index for index in headings if index > self.top), 0) if self.top < last else 0


def help_screen(stage: Stage, game_id: str, offered: Sequence[Action]) -> Reader:
    game = CATALOGUE.get(game_id)
    text = manual.rules(game) if game else manual.page("README")
    lines = partial(_lines, stage.way_back, offered, text, bool(game))
    return HelpScreen(stage, f"Help: {game.title}" if game else "Help", lines, game_id)


def _lines(way_back: str, offered: Sequence[Action], text: str, in_game: bool, width: int) -> list[Line]:
    lines: list[Line] = [["To come back to your games: ", (way_back, "bold accent")], ""] if way_back else []
    lines.append([("Keys now", _HEADING)])
    cells = [
        [(keys.name(action.key).rjust(6), "bold accent"), (f" {action.label}"[:18].ljust(18), "")]
        for action in offered
        if action.key and action.label
    ]
    cells += [[(key.rjust(6), "bold accent"), (f" {label}".ljust(18), "")] for key, label in _MOVING]
    across = width // 24
    lines += [
        [span for cell in cells[start : start + across] for span in cell] for start in range(0, len(cells), across)
    ]
    lines += ["", *markdown_lines(text, width)]
    if in_game:
        lines += [[("Keys in every game", _HEADING)], ""]
        for key, meaning in keys.COMMON.items():
            lines += _hanging([(key.ljust(_KEY_CELLS), "bold accent")], wrap(meaning, width - _KEY_CELLS))
    return lines


def markdown_lines(text: str, width: int) -> list[list[Span]]:
    """Markdown as rows of inked text. Links show their words, and lead nowhere."""
    tree = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(text))
    return [row for node in tree.children if (rows := _block(node, width)) for row in [*rows, []]]


def _block(node: SyntaxTreeNode, width: int) -> list[list[Span]]:
    match node.type:
        case "heading":
            title = plain(_inline(node))
            return [[(f" {title} ", "bold accent chip") if node.tag == "h1" else (title, _HEADING)]]
        case "paragraph":
            words = _inline(node)
            return wrap(words, width) if words else []
        case "fence" | "code_block":
            return [[(f"  {line}", "accent")] for line in node.content.splitlines()]
        case "bullet_list" | "ordered_list":
            rows = []
            for number, item in enumerate(node.children, 1):
                bullet = "• " if node.type == "bullet_list" else f"{number}. "
                rows += _hanging([(bullet, "accent")], _block(item, width - len(bullet)))
            return rows
        case "table":
            return _table(node, width)
    return [row for child in node.children for row in _block(child, width)]


def _inline(node: SyntaxTreeNode, ink: str = "") -> list[Span]:
    ink = _INLINE_INKS.get(node.type, ink)
    if node.type in ("text", "code_inline", "softbreak", "hardbreak", "html_inline"):
        return [(node.content or " ", ink)] if node.content or node.type != "text" else []
    return [] if node.type == "image" else [span for child in node.children for span in _inline(child, ink)]


def _hanging(lead: list[Span], rows: list[list[Span]]) -> list[list[Span]]:
    return [([(" " * width_of(lead), "")] if index else lead) + row for index, row in enumerate(rows)]


def _table(node: SyntaxTreeNode, width: int) -> list[list[Span]]:
    table = [
        [_inline(cell, "bold" if cell.type == "th" else "") for cell in row.children]
        for part in node.children
        for row in part.children
    ]
    widths = [max(map(width_of, column)) + 2 for column in zip(*table, strict=True)]
    while sum(widths) > width + 2:
        widths[widths.index(max(widths))] -= 1
    rows: list[list[Span]] = []
    for cells in table:
        wrapped = [wrap(cell, room - 2) for cell, room in zip(cells, widths, strict=True)]
        for index in range(max(map(len, wrapped))):
            row: list[Span] = []
            for column, cell_rows in enumerate(wrapped):
                row += [(" " * (sum(widths[:column]) - width_of(row)), ""), *(cell_rows[index:] or [[]])[0]]
            rows.append(row)
        if cells is table[0]:
            rows.append([("─" * (sum(widths) - 2), "line")])
    return rows
