"""Parts of a table that are copied from the frame before, when all that has happened since is a move of the cursor."""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeVar, cast

from potion_games.ui.canvas import Canvas, Spot, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.geometry import Rect

T = TypeVar("T")


class _Still(NamedTuple):
    looks: object
    cursor: SpotKey
    rows: list[tuple[list[str], list[str], list[str]]]
    spots: dict[SpotKey, Spot]
    buttons: list[tuple[Rect, Callable[[], object]]]
    result: object


class Stills:
    """The screen starts each frame with `begin`. Until it has, and in an animation, every part is simply drawn."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._keeping = False
        self._parts: dict[Rect, _Still] = {}
        self._answers: dict[Hashable, object] = {}

    def begin(self, *, only_cursor_moved: bool, animated: bool) -> None:
        if animated or not only_cursor_moved:
            self.forget()
        self._keeping = not animated

    def forget(self) -> None:
        self._parts, self._answers = {}, {}

    def recall(self, question: Hashable, work_out: Callable[[], T]) -> T:
        """For what is slow to work out, and doesn't depend on the cursor."""
        if not (self._keeping and question in self._answers):
            self._answers[question] = work_out()
        return cast(T, self._answers[question])

    def draw(self, canvas: Canvas, rect: Rect, part: Callable[[], T], looks: object = None, *, lit: bool = False) -> T:
        """`part` must draw only within `rect`, and over the same things each time.

        `looks` is whatever else in it can change with the cursor. A part that is `lit` shows, or scrolls to, the
        cursor on its own spots.
        """
        if not self._keeping:
            return part()
        still, cursor = self._parts.get(rect), self._cursor.key
        if still and still.looks == looks and not (lit and (cursor in still.spots or still.cursor in still.spots)):
            for y, row in enumerate(still.rows, rect.y):
                canvas.replace(rect.x, y, *row)
            canvas.buttons += still.buttons
        else:
            known, buttons, result = dict(canvas.spots), len(canvas.buttons), part()
            planes, across = (canvas.characters, canvas.inks, canvas.grounds), slice(rect.x, rect.right)
            rows = list(zip(*([row[across] for row in each[rect.y : rect.bottom]] for each in planes), strict=True))
            spots = {key: spot for key, spot in canvas.spots.items() if known.get(key) is not spot}
            still = _Still(looks, cursor, rows if rect.width > 0 else [], spots, canvas.buttons[buttons:], result)
        canvas.spots.update(still.spots)
        self._parts[rect] = still
        return cast(T, still.result)
