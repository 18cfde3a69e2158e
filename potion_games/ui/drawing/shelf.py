"""A row, column or grid of things that scrolls to keep the cursor in sight."""

from collections.abc import Sequence
from functools import partial

from potion_games.ui.canvas import Canvas, Mark, Spot, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.geometry import Rect


class Shelf:
    """Keep one for each such area, since it remembers how far it has scrolled."""

    def __init__(self, cursor: Cursor, area: str) -> None:
        self._cursor = cursor
        self._area = area
        self._first = 0
        self._keys: Sequence[SpotKey] = ()
        self._shown = range(0)
        self._sideways = True

    def lay_out(
        self,
        canvas: Canvas,
        rect: Rect,
        keys: Sequence[SpotKey],
        size: tuple[int, int],
        *,
        gap: int = 0,
        mark: Mark = "auto",
    ) -> list[tuple[int, Rect]]:
        """Make a spot of each key, and return the index and place of those in sight, for the caller to draw.

        With room for one row it scrolls sideways, and otherwise by rows.
        """
        width, height = size
        across, down = max(1, (rect.width + gap) // (width + gap)), max(1, rect.height // height)
        self._keys, self._sideways = keys, down == 1 and (across > 1 or height > 1)
        stride, room = (1, across) if self._sideways else (across, down)
        first = max(0, min(self._first // stride, -(-len(keys) // stride) - room))
        if self._cursor.key in keys:
            here = keys.index(self._cursor.key) // stride
            first = max(min(first, here), here - room + 1)
        self._first = first * stride
        self._shown = range(self._first, min(len(keys), self._first + across * down))
        places = []
        for index, key in enumerate(keys):
            row, column = (0, index - self._first) if self._sideways else divmod(index - self._first, across)
            place = Rect(rect.x + column * (width + gap), rect.y + row * height, width, height)
            canvas.spots[key] = Spot(key, place, self._area, mark, index in self._shown)
            places.append((index, place))
        return places[self._shown.start : self._shown.stop]

    def draw_more(self, canvas: Canvas, row: Rect) -> None:
        """At the right of a row, say how many things are out of sight each way. The arrows can be clicked."""
        back, on = "◄►" if self._sideways else "▲▼"
        x = row.right
        for arrow, count, index in (
            (on, len(self._keys) - self._shown.stop, self._shown.stop),
            (back, self._shown.start, self._shown.start - 1),
        ):
            if count > 0:
                label = f" {arrow} {count} "
                x -= len(label)
                canvas.put(x, row.y, label, "bold accent")
                canvas.button(Rect(x, row.y, len(label), 1), partial(setattr, self._cursor, "key", self._keys[index]))
