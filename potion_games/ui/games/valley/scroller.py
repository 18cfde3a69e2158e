"""Things of unlike sizes in an area that scrolls by rows, to keep the cursor in sight."""

from collections.abc import Mapping
from functools import partial

from potion_games.ui.canvas import Canvas, Mark, Spot, SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.geometry import Rect


class Scroller:
    """Keep one for each such area, since it remembers how far it has scrolled."""

    def __init__(self, cursor: Cursor, area: str) -> None:
        self._cursor = cursor
        self._area = area
        self._top = 0
        self._above: list[SpotKey] = []
        self._below: list[SpotKey] = []

    def lay_out(self, canvas: Canvas, rect: Rect, places: Mapping[SpotKey, Rect], mark: Mark) -> dict[SpotKey, Rect]:
        """`places` count from the area's corner. Makes a spot of each, and returns those in sight for drawing."""
        top = min(self._top, max((place.bottom for place in places.values()), default=0) - rect.height)
        if here := places.get(self._cursor.key):
            top = min(max(top, here.bottom - rect.height), here.y)
        self._top = top = max(0, top)
        self._above, self._below, shown = [], [], {}
        for key, place in places.items():
            moved = Rect(rect.x + place.x, rect.y + place.y - top, place.width, min(place.height, rect.height))
            if moved.y < rect.y:
                self._above.append(key)
            elif moved.bottom > rect.bottom:
                self._below.append(key)
            else:
                shown[key] = moved
            canvas.spots[key] = Spot(key, moved, self._area, mark, key in shown)
        return shown

    @property
    def more_width(self) -> int:
        """The cells that `draw_more` takes."""
        return sum(len(str(len(hidden))) + 4 for hidden in (self._above, self._below) if hidden)

    def draw_more(self, canvas: Canvas, row: Rect) -> None:
        """At the right of a row, say how many things are out of sight each way. The arrows can be clicked."""
        x = row.right
        for arrow, hidden in (("▼", self._below), ("▲", self._above)):
            if hidden:
                label = f" {arrow} {len(hidden)} "
                x -= len(label)
                canvas.put(x, row.y, label, "bold accent")
                nearest = min(hidden, key=lambda key: abs(canvas.spots[key].rect.y - row.y))
                canvas.button(Rect(x, row.y, len(label), 1), partial(setattr, self._cursor, "key", nearest))
