"""The cursor: how it moves between spots, and how it shows."""

from collections.abc import Mapping

from potion_games.ui.canvas import Canvas, Spot, SpotKey
from potion_games.ui.geometry import Rect
from potion_games.ui.glyphs import FRAMES

Spots = Mapping[SpotKey, Spot]


class Cursor:
    def __init__(self) -> None:
        self.key: SpotKey = ()
        self._last: Spot | None = None
        self._last_in_area: dict[str, SpotKey] = {}

    def settle(self, spots: Spots) -> bool:
        """Find the cursor's spot in a new frame, or the nearest if it has gone. True if the cursor had to move."""
        before = self.key
        if spots and self.key not in spots:
            self.key = self._stand_in(spots).key
        if self.key in spots:
            self._last = spots[self.key]
            self._last_in_area[self._last.area] = self.key
        return self.key != before

    def step(self, spots: Spots, across: int, down: int) -> None:
        """Move to the nearest spot in a direction: one in the same area if there is any."""
        if (here := spots.get(self.key)) is None:
            return
        reach = [
            (spot.area != here.area, distance, order, spot)
            for order, spot in enumerate(spots.values())
            if (spot.visible or spot.area == here.area)
            and (distance := _distance(here.extent, spot.extent, across, down))
        ]
        if reach:
            # Something straight ahead in another area beats something off to the side in this one.
            self.key = min(reach, key=lambda each: (each[1][0] > 0, *each[:3]))[-1].key

    def next_area(self, spots: Spots, direction: int) -> None:
        if (here := spots.get(self.key)) is None:
            return
        areas = list(dict.fromkeys(spot.area for spot in spots.values()))
        area = areas[(areas.index(here.area) + direction) % len(areas)]
        inside = [spot for spot in spots.values() if spot.area == area]
        remembered = [spot for spot in inside if spot.key == self._last_in_area.get(area)]
        self.key = (remembered or [spot for spot in inside if spot.visible] or inside)[0].key

    def along(self, spots: Spots, area: str, count: int) -> None:
        """Move through an area in its own order, as a mouse wheel does."""
        keys = [spot.key for spot in spots.values() if spot.area == area]
        if keys:
            last = self._last_in_area.get(area)
            self.key = keys[max(0, min(len(keys) - 1, (keys.index(last) if last in keys else 0) + count))]

    def last_in(self, area: str) -> SpotKey:
        """Where it last was in an area, or () if it has never been there."""
        return self._last_in_area.get(area, ())

    def _stand_in(self, spots: Spots) -> Spot:
        visible = [spot for spot in spots.values() if spot.visible] or list(spots.values())
        if self.key and (begun := [spot for spot in visible if spot.key[: len(self.key)] == self.key]):
            return begun[0]
        if (last := self._last) is None or not self.key:
            return visible[0]
        return min(
            visible,
            key=lambda spot: (
                spot.area != last.area,
                abs(spot.rect.x - last.rect.x) + 2 * abs(spot.rect.y - last.rect.y),
            ),
        )


def _distance(start: Rect, end: Rect, across: int, down: int) -> tuple[int, int, int] | None:
    """How far off line, how far ahead and how far off centre `end` is; None if it isn't in that direction."""
    if down:
        start, end = Rect(start.y, start.x, start.height, start.width), Rect(end.y, end.x, end.height, end.width)
    ahead = end.x - start.right if across + down > 0 else start.x - end.right
    if ahead < -(min(start.width, end.width) // 2):
        return None
    aside = max(0, start.y - end.bottom + 1, end.y - start.bottom + 1)
    off_centre = abs(2 * start.y + start.height - 2 * end.y - end.height)
    return (aside + max(0, ahead) if aside else 0), ahead, off_centre


def mark(canvas: Canvas, spot: Spot, ink: str = "cursor") -> None:
    """Show that the cursor, or with the ink "hint" a hint, is on a spot. Each has its own shape as well as colour."""
    rect, style = spot.rect, spot.mark
    if style == "none" or not spot.visible:
        return
    if style == "auto":
        middle = rect.y + (rect.height - 1) // 2
        if rect.height > 1 and canvas.at(rect.x, rect.y) in {frame[0] for frame in FRAMES.values()}:
            style = "frame"
        else:
            style = "sides" if {canvas.at(rect.x, middle), canvas.at(rect.right - 1, middle)} <= set(" »«") else "row"
    if style == "frame":
        _reframe(canvas, rect, ink, FRAMES["heavy" if ink == "cursor" else "double"])
    elif style in ("sides", "pointers"):
        left, right = "►◄" if ink == "cursor" else "»«"
        if ink == "cursor" and style == "sides":
            canvas.tint(rect, "on raised")
        canvas.put(rect.x, rect.y + (rect.height - 1) // 2, left, f"bold {ink}")
        canvas.put(rect.right - 1, rect.y + (rect.height - 1) // 2, right, f"bold {ink}")
    else:
        lit = rect.row(0) if style == "heading" else rect
        if style == "heading":
            canvas.put(rect.x, rect.y, "►" if ink == "cursor" else "»")
        canvas.tint(lit, "bold text chip" if ink == "cursor" else f"underline {ink} chip")


def _reframe(canvas: Canvas, rect: Rect, ink: str, frame: str) -> None:
    """Swap the lines of a frame, and leave its titles."""
    lines = {old: new for each in FRAMES.values() for old, new in zip(each, frame, strict=True)}
    edge = [(x, y) for y in (rect.y, rect.bottom - 1) for x in range(rect.x, rect.right)]
    edge += [(x, y) for x in (rect.x, rect.right - 1) for y in range(rect.y + 1, rect.bottom - 1)]
    for x, y in edge:
        if new := lines.get(canvas.at(x, y)):
            canvas.put(x, y, new, f"bold {ink}")
