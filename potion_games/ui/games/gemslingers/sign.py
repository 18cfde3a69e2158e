"""On a small screen, a sign beside a gemslinger's head: the name, the hand's size, the affinity and the stash."""

from potion_games.ui.canvas import Canvas
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.gemslingers.scene import Scene
from potion_games.ui.games.gemslingers.seats import hand_notes, is_current, stash_pips
from potion_games.ui.geometry import Rect
from potion_games.ui.text import Line, width_of

HEAD_WIDTH = 13
_LEAST_WIDTH, _ROWS = 12, 4


def sign_place(sky: Rect, scene: Scene, seat: int) -> Rect:
    """It may reach past the sky."""
    view, names = scene.preview.view, scene.preview.box.names
    width = max(_LEAST_WIDTH, width_of(view.names[seat]) + 2, width_of(names[view.affinities[seat]]))
    return Rect(sky.x + HEAD_WIDTH, sky.bottom - _ROWS, width, _ROWS)


def draw_sign(canvas: Canvas, rect: Rect, scene: Scene, seat: int) -> None:
    view, ink = scene.preview.view, f"bold {SEATS[seat]}{' chip' * is_current(scene, seat)}"
    plate, hand, affinity, race = (rect.row(at) for at in range(_ROWS))
    canvas.fill(rect, "panel")
    canvas.put(plate.x, plate.y, " " * plate.width, ink)
    canvas.line(plate, view.names[seat], ink, "centre")
    canvas.spot(("seat", seat), plate, "table", "pointers")
    if scene.preview.to_find(seat) or view.result:
        notes = [note.strip() for note in hand_notes(scene, seat)]
        canvas.line(hand, first_that_fits(notes, hand.width), "dim", "centre")
    else:
        canvas.line(hand, "can win".center(hand.width), "bold bad chip")
    canvas.line(affinity, [scene.gem(view.affinities[seat])], align="centre")
    canvas.line(race, first_that_fits(_scores(scene, seat), race.width), align="centre")


def _scores(scene: Scene, seat: int) -> list[Line]:
    """From the fullest to the shortest."""
    view, pips = scene.preview.view, [pip for pip in stash_pips(scene, seat) if pip[0].strip()]
    score, waiting = f"{view.stashes[seat]}/{view.goals[seat]}", view.pouches[seat].count(view.affinities[seat])
    figures: Line = [(score, "bold"), (f" ◈{waiting}" * bool(waiting), "bold warn")]
    return [[*pips, " ", (score, "bold")], figures] if pips else [figures]
