"""The players in paint, side by side: each gemslinger and stash against the sky, over an open pouch."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from potion_games.ui.canvas import Canvas, SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.gemslingers.arrangements import chip_rows, draw_chips
from potion_games.ui.games.gemslingers.entries import Detail, Entries, draw_entries, fit_entries
from potion_games.ui.games.gemslingers.gems import Face, whole_words
from potion_games.ui.games.gemslingers.pictures import GLYPH, gemslinger, stash
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.games.gemslingers.seats import hand_notes, is_current, open_hand, stash_pips
from potion_games.ui.games.gemslingers.sign import HEAD_WIDTH, sign_place
from potion_games.ui.geometry import FILL, Rect
from potion_games.ui.painting.painter import paint
from potion_games.ui.text import Line, width_of, wrap

_NARROWEST_SEAT, _AMPLE_SEAT = 16, 18
_WIDEST_POUCH = 76
_WIDEST_STASH = 24
_HEADING_ROWS = 2
_CHIN = 10
"""The pixels from the top of a hat."""
_LEAST_FOR_A_FACE = 3
_SHALLOW = 5
"""With no more rows than this, all pouches are equally deep."""
_BUST_ROWS = 6
"""Whole rules may hide a gemslinger up to the shoulders."""


class Pouch(NamedTuple):
    """It depends on nobody else's gems, so a rival's move never shifts it."""

    rect: Rect
    inside: Rect
    entries: Entries | None
    """None for chips."""
    whole_rules: bool
    closed: bool
    """Whether it has a bottom edge, which then counts the hand. Otherwise the rim does."""
    sign: Rect | None = None
    """On a small screen its heading may stand beside the gemslinger's head, which leaves it two more rows."""


def sky_rows(height: int) -> int:
    """Of the rows that the players have."""
    return max(5, (height + 1) * 9 // 20)


def has_room(scene: Scene, pouches: Iterable[Sequence[Face]], width: int, rows: int) -> bool:
    """For every player to stand in a column of this size, with all their gems in sight."""
    most = rows - _HEADING_ROWS - 1
    crowded = width < _AMPLE_SEAT and any(chip_rows(scene, faces, width - 2) > most for faces in pouches if faces)
    return width >= _NARROWEST_SEAT and not crowded


def fit_pouch(canvas: Canvas, column: Rect, scene: Scene, seat: int, faces: Sequence[Face]) -> Pouch:
    """It hangs from its owner's feet, as deep as it need be, and rises in front of them when words need more room."""
    frame = column.centred(min(_WIDEST_POUCH, column.width - 2 * (column.width > 33)), column.height)
    closed = canvas.roomy or width_of(f"   {scene.preview.view.names[seat]}   10 held") > frame.width
    edges, width, sky = _HEADING_ROWS + closed, frame.width - 2, sky_rows(column.height)
    most = column.height - edges
    usual = most - sky
    if not canvas.roomy and (signed := _under_a_sign(column, scene, seat, faces)):
        return signed

    def pouch(rows: int, entries: Entries | None, detail: Detail = "spell") -> Pouch:
        if entries and entries.cut[1] > 1 and rows + len(entries.heights) - 1 <= usual:
            rows += len(entries.heights) - 1
        rows = rows if usual > _SHALLOW else max(rows, usual)
        rect = Rect(frame.x, column.y + min(sky, most - rows), frame.width, rows + edges)
        return Pouch(rect, Rect(rect.x + 1, rect.y + _HEADING_ROWS, width, rows), entries, detail == "rule", closed)

    if not faces:
        return pouch(1, None)
    tries: list[tuple[Detail, int]] = [("rule", usual), ("rule", most - _BUST_ROWS), ("gist", usual), ("spell", usual)]
    tries += [("spell", rows) for rows in range(usual + 1, most + 1)]
    for detail, rows in tries:
        if entries := fit_entries(scene, faces, (width, rows), detail):
            return pouch(sum(entries.heights), entries, detail)
    return pouch(min(most, chip_rows(scene, faces, width)), None)


def _under_a_sign(column: Rect, scene: Scene, seat: int, faces: Sequence[Face]) -> Pouch | None:
    """None if the sign or the gems don't fit."""
    sky, rect = column.rows(sky_rows(column.height), FILL)
    sign, inside = sign_place(sky, scene, seat), rect._replace(width=rect.width - 1)
    if sign.right > column.right:
        return None
    details: tuple[Detail, ...] = ("gist", "spell") if faces else ()
    for detail in details:
        if entries := fit_entries(scene, faces, (inside.width, inside.height), detail):
            clear = int(entries.cut[1] > 1 and sum(entries.heights) < inside.height)  # of the gemslinger's coat
            return Pouch(
                rect, inside._replace(y=inside.y + clear, height=inside.height - clear), entries, False, False, sign
            )
    fits = not faces or chip_rows(scene, faces, inside.width) <= inside.height
    return Pouch(rect, inside, None, False, False, sign) if fits else None


def draw_owner(canvas: Canvas, column: Rect, pouch: Pouch, scene: Scene, seat: int) -> tuple[Rect, Rect]:
    """The gemslinger and the stash. Returns where each is."""
    view, gem = scene.preview.view, scene.preview.view.affinities[seat]
    sky, whole_sky = column._replace(height=pouch.rect.y - column.y), sky_rows(column.height)
    figure, width = gemslinger(gem, scene.ink(gem)), pouch.rect.width
    if sign := pouch.sign:
        paint(canvas, figure, column.x - 1 + (HEAD_WIDTH + 2 - figure.width) // 2, sky.y, down=-1, within=sky)
        place, rest = (
            sky._replace(width=HEAD_WIDTH),
            Rect(sign.right + 1, sky.y, column.right - sign.right - 1, sky.height),
        )
        if box := stash(gem, scene.ink(gem), view.stashes[seat], view.goals[seat], rest.width, 2 * sign.height):
            paint(canvas, box, rest.x, sky.y, down=2 * sky.height - box.height)
        return place, rest._replace(width=box.width) if box else sign
    room = min(_WIDEST_STASH, width - figure.width + 1), min(2 * sky.height - 1, max(8, whole_sky * 4 // 3))
    box = stash(gem, scene.ink(gem), view.stashes[seat], view.goals[seat], *room)
    spare = width - figure.width - (box.width if box else 0)
    place = Rect(pouch.rect.x + min(2, spare // 2), sky.y, figure.width, whole_sky)
    down = min(max(-1, 2 * whole_sky - figure.height + 1), 2 * sky.height - _CHIN)  # a face matters more than a hat
    if sky.height >= _LEAST_FOR_A_FACE:
        paint(canvas, figure, place.x, sky.y, down=down, within=sky)
    if not box:
        return place, place
    x = min(place.right + 1, pouch.rect.right - box.width)
    paint(canvas, box, x, sky.y, down=2 * sky.height - box.height)
    return place, Rect(x, sky.bottom - box.rows, box.width, box.rows)


def draw_pouch(canvas: Canvas, pouch: Pouch, scene: Scene, seat: int, faces: Sequence[Face], cursor: SpotKey) -> None:
    inside, area = pouch.inside, f"pouch {seat}"
    if pouch.sign:
        canvas.fill(pouch.rect)
        canvas.fill(pouch.rect._replace(width=inside.width), "panel")
    else:
        _draw_edges(canvas, pouch, SEATS[seat] if is_current(scene, seat) else "line")
    if pouch.entries:
        draw_entries(canvas, inside, scene, faces, pouch.entries, area, cursor)
    elif faces:
        draw_chips(canvas, inside, scene, faces, area, cursor)
    else:
        canvas.line(inside.centred(inside.width, 1) if pouch.sign else inside, "empty pouch", "faint", "centre")
    if pouch.sign:
        if pouch.entries and sum(pouch.entries.heights) < inside.height and pouch.entries.cut == GLYPH:
            canvas.line(inside.row(-1).inset(1, 0), "pouch", "faint", "right")
    else:
        _draw_rim(canvas, pouch, scene, seat)
        race = inside._replace(y=inside.y - 1, height=1)
        canvas.line(race, first_that_fits(_races(scene, seat, race.width), race.width), align="centre")


def draw_open_hand(canvas: Canvas, column: Rect, pouch: Pouch, scene: Scene, seat: int) -> None:
    """In Lightning Rounds, below the pouch. Where it doesn't fit, pointing at its owner lists it."""
    rows = wrap(hand, pouch.inside.width - 2) if (hand := open_hand(scene, seat)) else []
    place = pouch.inside._replace(y=pouch.rect.bottom, height=len(rows))
    if place.bottom <= column.bottom:
        canvas.fill(place)
        canvas.paragraphs(place.inset(1, 0), rows)


def _draw_edges(canvas: Canvas, pouch: Pouch, ink: str) -> None:
    canvas.fill(pouch.rect)
    canvas.box(pouch.rect, ink=ink)
    if not pouch.closed:
        canvas.line(pouch.rect.row(-1), f"│{' ' * pouch.inside.width}│", ink)
    canvas.fill(pouch.inside, "panel")


def _draw_rim(canvas: Canvas, pouch: Pouch, scene: Scene, seat: int) -> None:
    rim, name = pouch.rect.row(0).inset(1, 0), scene.preview.view.names[seat]
    plate = rim._replace(width=min(rim.width, width_of(name) + 4))
    canvas.fill(plate)
    ink = f"bold {SEATS[seat]}{' chip' * is_current(scene, seat)}"
    canvas.line(plate.inset(1, 0), first_that_fits([f" {name} "], plate.width - 2) or name, ink)
    canvas.spot(("seat", seat), plate, "table", "sides")
    rest, notes = Rect(plate.right, rim.y, rim.right - plate.right, 1), hand_notes(scene, seat)
    if pouch.closed:
        canvas.line(rest, first_that_fits([" stash and pouch ", " pouch "], rest.width), "dim", "right")
        rest = pouch.rect.row(-1).inset(2, 0)
    shortest = notes[-1].strip(), f"{scene.preview.view.hand_sizes[seat]} held"
    canvas.line(rest, first_that_fits([*notes, *shortest], rest.width), "dim", "right")


def _races(scene: Scene, seat: int, width: int) -> list[Line]:
    """From the fullest to the shortest."""
    view, gem = scene.preview.view, scene.preview.view.affinities[seat]
    name = whole_words(scene.preview.box.names[gem], width // 2), scene.gem(gem)[1]
    pips, score = stash_pips(scene, seat), (f"{view.stashes[seat]}/{view.goals[seat]}", "bold")
    close = [pip for pip in pips if pip[0].strip()]
    waiting = view.pouches[seat].count(gem)
    wins = [(" ", ""), (" can win ", "bold bad chip")] * (not scene.preview.to_find(seat) and not view.result)
    more = [(f" ◈ {waiting} in pouch", "warn")] * bool(waiting)
    return [
        [name, " ", *pips, score, *more, *wins],
        [name, " ", *close, " ", score, *(wins or more)],
        [name, " ", *(() if wins else pips), score, *wins],
        [name, " ", *close, " ", score],
        [name, " ", score, (f" ◈{waiting}" * bool(waiting), "bold warn")],
        [name, " ", score],
        [score],
    ]
