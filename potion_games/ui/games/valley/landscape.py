"""The valley at sundown, at any size, with the players' cauldrons in its meadow."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.games.valley.pictures import CAULDRONS, SPRITES, Pot, cauldron, pot_of
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.geometry import Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
from potion_games.ui.text import cells, width_of

_LEAST_FOR_MOUNTAINS = 5
LEAST_ROWS = 2
MEADOW_ROWS = 4
"""The least in which cauldrons can stand over their owners' names."""
_FLOWERS = ("pink4", "yellow4", "purple4", "cyan4", "orange4")
_SUNSET = ("night1", "night2", "night3", "night4", "night5", "skin4", "orange4", "orange4")


def draw_landscape(canvas: Canvas, rect: Rect, scene: Scene, seats: Sequence[int]) -> dict[SpotKey, Rect]:
    """Returns where each board's cauldron stands. Where not all fit, those that brew come first."""
    boards = {seat: list(enumerate(scene.view.players[seat].boards, 1)) for seat in seats}
    count = sum(map(len, boards.values()))
    size = int(rect.height >= 3 * MEADOW_ROWS - 1 and count * (CAULDRONS[1][0] + 2) <= rect.width)
    wide, tall = CAULDRONS[size]
    room = rect.width // (wide + 1) if rect.height >= tall else 0
    while (count := sum(map(len, boards.values()))) > room:
        most = max(boards.values(), key=len)
        most.remove(min(most, key=lambda each: (each[1].counters > 0, each[1].filling)))
    groups = {seat: shown for seat, shown in boards.items() if shown}
    gap = (rect.width - count * (wide + 1)) // (len(groups) + 1)
    places: dict[SpotKey, Rect] = {}
    pots, names, x, y = [], [], gap + 1, max(0, rect.height - 1 - tall)
    x += gap // 2 * (len(groups) == 1)  # a lone player stands clear of the sun
    for seat, shown in groups.items():
        names.append(
            (seat, Rect(rect.x + x - 1 - gap // 2, rect.bottom - 1, len(shown) * (wide + 1) + 1 + gap // 2 * 2, 1))
        )
        for place, board in shown:
            places["board", seat + 1, place] = Rect(rect.x + x, rect.y + y, wide, tall)
            pots.append((x, 2 * y, pot_of(scene.box, seat, board)))
            x += wide + 1
        x += gap
    paint(canvas, _with_cauldrons(rect.width, 2 * rect.height, tuple(pots), size), rect.x, rect.y)
    if rect.height == tall:  # with no row for names, each cauldron bears an initial
        names = [(key[1] - 1, place.centred(3, 1)) for key, place in places.items()]
    for seat, row in names:
        name = scene.view.names[seat]
        label = name if width_of(name) < row.width else cells(name)[0]
        canvas.line(row, label, f"bold {SEATS[seat]}{' chip' * (rect.height == tall)}", "centre")
    return places


@lru_cache(maxsize=16)
def _with_cauldrons(width: int, height: int, pots: tuple[tuple[int, int, Pot], ...], size: int) -> Picture:
    """In few rows a cauldron's outline would be lost against the sunset, so it stands on a verge."""
    if cramped := height < 2 * MEADOW_ROWS + 2:
        picture = _verge(width, height)
    else:
        picture = Picture.of(
            valley(width, height, max(3, height // 2 - 1, height - 12) if pots else height * 3 // 4).pixels
        )
    for x, y, pot in pots:
        iron = ([paint.replace("stone", "black") for paint in row] for row in cauldron(pot, size).pixels)
        picture.stamp(cauldron(pot, size) if cramped else Picture.of(iron), x, y)
    return picture


def _verge(width: int, height: int) -> Picture:
    """Grass and flowers, with nothing behind them."""
    picture = Picture(width, height).fill(Rect(0, height - 2, width, 2), "leaf1")
    for x in range(width):
        picture.dot(x, height - 2, "leaf3" if sin(x / 3) > 0 else "leaf2")
        if x % 7 == 2:
            tall = 1 + x % 3 % 2
            picture.fill(Rect(x, height - 1 - tall, 1, tall), "leaf4")
            picture.dot(x, height - 2 - tall, _FLOWERS[x // 7 % len(_FLOWERS)])
    return picture


@lru_cache(maxsize=16)
def valley(width: int, height: int, horizon: int) -> Picture:
    picture, middle = Picture(width, height), width * 2 // 5
    for y in range(horizon):
        picture.fill(Rect(0, y, width, 1), _SUNSET[(y + 1) * len(_SUNSET) // (horizon + 1)])
    radius = max(2, horizon // 4)
    for y in range(-radius, radius + 1):
        reach = round((radius * radius + 1 - y * y) ** 0.5 - 0.2)
        picture.fill(Rect(middle - reach, horizon - radius - 1 + y, 2 * reach + 1, 1), "yellow5" if y < 0 else "gold4")
    if horizon >= _LEAST_FOR_MOUNTAINS:
        _draw_mountains(picture, horizon, middle)
    _draw_meadow(picture, horizon, middle)
    return picture


def _draw_mountains(picture: Picture, horizon: int, middle: int) -> None:
    """Peaks rise on both sides of the sun. The faces that look towards it are lit."""
    width = picture.width
    for across, share in ((0.22, 0.5), (0.6, 0.45), (0.96, 0.75), (0.06, 0.85), (0.78, 0.9)):
        summit, tall = round(across * width), round(share * horizon)
        slope = min(2, abs(summit - middle) / max(1, tall))
        for down in range(tall):
            y, reach, ridge = horizon - tall + down, round(down * slope), summit + (down // 2 % 2)
            for x in range(summit - reach, summit + reach + 1):
                lit, snowy = (x < ridge) == (summit > middle), tall > 4 and down + x % 2 < tall // 3
                picture.dot(x, y, (("glass1", "glass2"), ("glass3", "pink5"))[snowy][lit])


def _draw_meadow(picture: Picture, horizon: int, middle: int) -> None:
    width, height = picture.width, picture.height
    depth = height - horizon
    for x in range(width):
        woods = horizon - round(abs(x - middle) / width * horizon * 0.35 + (x % 3 == 0) * (horizon > 10))
        grass = horizon + round(depth * (0.06 + 0.08 * sin(x / 7)))
        picture.fill(Rect(x, woods, 1, height), "teal0").fill(Rect(x, grass, 1, height), "leaf3")
        picture.dot(x, grass, "leaf4" if abs(x - middle) < width // 4 else "leaf3")
        picture.fill(Rect(x, height - 2 - round(depth * (0.1 + 0.1 * sin(x / 5 + 2))), 1, height), "leaf2")
    if horizon >= 7:
        for down in range(depth - 2):
            bend = middle + round(sin(down / 1.6) * (1 + down / 2))
            picture.fill(Rect(bend - down // 3, horizon + down, 2 + down * 2 // 3, 1), "cyan2" if down > 1 else "gold4")
        for x, down in ((0, 2), (5, 0), (width - 5, 2), (width - 10, 0)):
            picture.stamp(SPRITES("pine", "leaf"), x, horizon + down - 4)
    if horizon >= 7 and width >= 44:
        picture.stamp(SPRITES("cottage"), width * 4 // 7, horizon - 5)
    if depth > 4:
        picture.fill(Rect(0, height - 2, width, 2), "leaf1")
