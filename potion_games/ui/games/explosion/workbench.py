"""A player's corner of the classroom: two bottles on their burners, under the shelf of finished potions."""

from collections.abc import Sequence

from potion_games.engines.explosion.box import Tile
from potion_games.engines.explosion.pieces import Brew, Player
from potion_games.ui.canvas import Canvas
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.explosion.art import kind_ink, wanted
from potion_games.ui.games.explosion.classroom import draw_bench, draw_wall
from potion_games.ui.games.explosion.frame import Frame
from potion_games.ui.games.explosion.glassware import Glass, blown, bottle, least_room, margins, shape_of, vial
from potion_games.ui.games.explosion.round_marbles import MEDIUM, SMALL, SPRITES, TINY, Size, draw_hole, draw_marble
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.painting.picture import Picture
from potion_games.ui.text import Line, Span, width_of

_USUAL = (4, 2, 1)
"""Marbles are sized for this recipe at least, so that they don't change from tile to tile."""
_WINDOW_ROOM = (60, 14)
_SHELF_ROWS = 4


def holes_of(tile: Tile) -> tuple[int, ...]:
    return tuple(holes for _, holes in tile.layers)


def size_within(recipes: Sequence[tuple[int, ...]], width: int, rows: int) -> Size | None:
    """The largest marbles with which a bottle for each recipe fits."""
    for size in (MEDIUM, SMALL, TINY):
        rooms = [least_room(holes, size) for holes in recipes]
        if all(across <= width and down + (size == MEDIUM) <= rows for across, down in rooms):
            return size
    return None


def draw_workbench(canvas: Canvas, rect: Rect, frame: Frame, player: Player, *, own: bool) -> None:
    """The last row is the top of the bench. The layers of the player's `own` tiles can be pointed at."""
    wall, top = rect.rows(FILL, 1)
    tiles = [frame.box.tiles[brew.tile] if brew else None for brew in player.burners]
    size = size_within([_USUAL, *(holes_of(tile) for tile in tiles if tile)], wall.width // 2, wall.height) or TINY
    spare = wall.height - (4 * size.down + 1 + 2 * (size == TINY))
    burner = SPRITES("burner_high" if spare > 3 and size == MEDIUM else "burner_low")
    lift = burner.rows if spare >= burner.rows else 0
    window = min(21, wall.width // 5) | 1 if wall.width >= _WINDOW_ROOM[0] and wall.height >= _WINDOW_ROOM[1] else 0
    draw_wall(canvas, wall, window)
    draw_bench(canvas, top)
    halves = wall.columns(FILL, FILL)
    standing: list[tuple[Rect, Glass] | None] = []
    for tile, half in zip(tiles, halves, strict=True):
        room = half._replace(height=half.height - lift)
        glass = tile and blown(tile.kind, holes_of(tile), size, room.width, room.height)
        standing.append((standing_in(room, glass), glass) if glass else None)
    if size == MEDIUM or spare - lift >= _SHELF_ROWS - 2:
        _draw_shelves(canvas, wall, frame, player, window, [each for each in standing if each])
    if own:
        _draw_ornaments(canvas, wall, frame, size, lift)
    for at, (brew, half, stood) in enumerate(zip(player.burners, halves, standing, strict=True)):
        if lift or not brew:
            paint(canvas, burner, half.x + (half.width - burner.width) // 2, half.bottom - burner.rows)
        label = Rect(half.x, top.y, half.width, 1)
        if brew and stood:
            draw_bottle(canvas, *stood, frame, brew, at if own else None)
            _draw_label(canvas, label, frame, brew, due=own and at in frame.focus.completes)
        else:
            canvas.line(label, "empty burner", "wood5", "centre")


def standing_in(room: Rect, glass: Glass) -> Rect:
    return Rect(room.x + (room.width - glass.width) // 2, room.bottom - glass.rows, glass.width, glass.rows)


def draw_bottle(canvas: Canvas, rect: Rect, glass: Glass, frame: Frame, brew: Brew, burner: int | None) -> None:
    tile, size = frame.box.tiles[brew.tile], glass.size
    filled, shining = sum(map(len, brew.placed)) / tile.holes, burner is not None and burner == frame.shining
    picture = bottle(glass, kind_ink(frame.view, tile.kind), filled, shining=shining, dull=not shining)
    paint(canvas, picture, rect.x, rect.y)
    for layer, (colour, holes) in reversed(list(enumerate(tile.layers))):
        placed, letter = brew.placed[layer], wanted(colour, brew.bound[layer])
        ghosts = frame.focus.ghosts.get((burner, layer), "") if burner is not None else ""
        left, y = rect.x + (rect.width - holes * size.across) // 2, rect.y + glass.letter_row(layer)
        for hole in range(holes):
            x = left + hole * size.across + size.across // 2
            if hole < len(placed):
                draw_marble(canvas, x, y, placed[hole], size)
            else:
                draw_hole(canvas, x, y, letter, size, ghosts[hole - len(placed) :][:1])
        if burner is not None:
            row = Rect(left - 1, y - (size.down - 1) // 2, holes * size.across + 2, size.down)
            canvas.spot(("layer", burner + 1, layer + 1), row, "tiles", "sides")


def _draw_label(canvas: Canvas, row: Rect, frame: Frame, brew: Brew, *, due: bool) -> None:
    """It is `due` if the move under the cursor would complete it. A long name sends the points to the row above."""
    tile = frame.box.tiles[brew.tile]
    name: Span = (f"{tile.kind.label} ", f"bold {kind_ink(frame.view, tile.kind)}")
    lost: Span = (f"-{brew.scoldings}" * bool(brew.scoldings), "bold bad")
    worth: list[Span] = [(f"{tile.points}", "bold"), lost, (" pts", "dim")]
    tick: Span = ("✓ " * due, "bold good")
    wordings: list[Line] = [
        [" ", tick, name, *worth, " "],
        [tick, name, *worth],
        [tick, name, *worth[:2]],
        [name, *worth[:2]],
    ]
    label = first_that_fits(wordings, row.width - 1)
    lines: list[Line] = [label] if label else [[name], worth]
    for above, line in enumerate(lines):
        place = row._replace(y=row.y - above).centred(width_of(line), 1)
        canvas.fill(place, "green0" if due else "wood0")
        canvas.line(place, line)


def _draw_shelves(
    canvas: Canvas, wall: Rect, frame: Frame, player: Player, window: int, bottles: Sequence[tuple[Rect, Glass]]
) -> None:
    """Potions stand only where no bottle or window is in the way. If there are too many, the full ones come first."""
    hidden = set(
        range(wall.x + (wall.width - window) // 2 - 1, wall.x + (wall.width + window) // 2 + 1) if window else ()
    )
    rows = _SHELF_ROWS - (wall.height < _WINDOW_ROOM[1])
    for rect, glass in bottles:
        if covered := margins(glass)[: max(0, 2 * (wall.y + rows - rect.y))]:
            hidden.update(range(rect.x + min(covered) - 1, rect.right - min(covered) + 1))
    potions = [(frame.box.tiles[tile].kind, drunk) for tile, drunk in sorted(player.shelf, key=lambda each: each.drunk)]
    places = _places(wall, hidden, 5, 6) if rows == _SHELF_ROWS else []
    small = len(places) < max(1, len(potions))
    things = [
        vial("small" if small else shape_of(kind), kind_ink(frame.view, kind), drunk=drunk) for kind, drunk in potions
    ]
    if small:
        places = _places(wall, hidden, 3, 4)
    else:
        things += [SPRITES("star")] * player.skill_tokens
    books = [] if small else [SPRITES("books", hue) for hue in ("red", "leaf")]
    # They make way for potions, and keep a gap from them.
    stood = [*zip(things, places, strict=False), *zip(books, reversed(places[len(things) + 1 :]), strict=False)]
    floor = 2 * (wall.y + rows) - 1
    for x in {x for left in _places(wall, hidden, 3, 1) for x in range(left, left + 3)}:
        canvas.replace(x, wall.y + rows - 1, "▄", ("wood3",), (canvas.grounds[wall.y + rows - 1][x],))
    for thing, x in stood:
        paint(canvas, thing, x, 0, down=floor - thing.height)


def _places(wall: Rect, hidden: set[int], width: int, step: int) -> list[int]:
    places, x = [], wall.x + 1
    while x + width < wall.right:
        if hidden.isdisjoint(range(x, x + width)):
            places.append(x)
            x += step - 1
        x += 1
    return places


def _draw_ornaments(canvas: Canvas, wall: Rect, frame: Frame, size: Size, lift: int) -> None:
    """On the bench, where the widest bottles leave room. `lift` is how many rows the burners raise them."""
    beside = (wall.width // 2 - least_room(_USUAL, size)[0]) // 2 - 1
    middle = SPRITES("cauldron", "green") if frame.view.cauldron else SPRITES("cat")
    cat, things = SPRITES("cat_lying"), list[tuple[Picture, int]]()
    if 2 * beside >= middle.width and wall.height > middle.rows + _SHELF_ROWS:
        things.append((middle, wall.x + (wall.width - middle.width + 1) // 2))
    elif lift >= cat.rows:
        things.append((cat, wall.x + (wall.width - cat.width) // 2))
    if beside > SPRITES("candle").width:
        things += [(SPRITES("candle"), wall.x + 1), (SPRITES("skull"), wall.right - 6)]
    for thing, x in things:
        paint(canvas, thing, x, wall.bottom, down=-thing.height, within=wall)
