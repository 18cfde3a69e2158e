"""Where the cursor is put, so that Enter does the likeliest next thing, where hints point, and what rivals changed."""

from collections.abc import Sequence

from potion_games.core.moves import Move
from potion_games.engines.explosion.ending import worth_placing
from potion_games.engines.explosion.events import Exchanged, Gave, Picked, SkillTokenWon, Stole, TileTaken
from potion_games.engines.explosion.marbles import REACH, Slot
from potion_games.engines.explosion.moves import (
    Draft,
    Draw,
    Drink,
    Help,
    HelpRepeat,
    Pick,
    Place,
    Recolour,
    Repeat,
    Take,
    read,
)
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import filling_after, greediest_answer
from potion_games.ui.canvas import SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.games.explosion.scene import Scene, marble_key, slot_at
from potion_games.ui.games.explosion.tray import LISTED, answer_key, listed_answers
from potion_games.ui.report.recap import Recap

_MIDDLE = Slot(2, 3)
_SPOT_OF_VERB: dict[str, SpotKey] = {"end": ("end",), "keep": ("confirm",), "repay": ("score",)}


def resting_place(scene: Scene, cursor: Cursor) -> SpotKey:
    """Where the cursor belongs when the actor is asked."""
    moves, here = scene.sight.moves, cursor.key
    if scene.ask in LISTED:
        return answer_key(_likeliest_answer(scene))
    if scene.ask in (Ask.TAKE, Ask.TIEBREAK) or not (scene.ask or scene.view.picked):
        return nearest_marble(scene, cursor)
    if scene.ask is not None:
        offered = [key for each in moves for key in spots_of(each)]
        return here if here in offered else offered[0]
    if any(each.verb == "place" and here in spots_of(each) for each in moves):
        return here
    return ("hand",) if worth_placing(scene.sight) else ("end",)


def nearest_marble(scene: Scene, cursor: Cursor) -> SpotKey:
    """Of those that can be taken now, the nearest to where the cursor last was in the dispenser."""
    to = slot_at(cursor.last_in("dispenser")) or _MIDDLE
    return _nearest(sorted(scene.choosable or _within_reach(scene)), to) or cursor.key


def middle_of_track(scene: Scene, track: int) -> SpotKey:
    """No marble within reach is more than four steps from there. It is () for an empty track."""
    to = Slot(track, _MIDDLE.row)
    choosable, within = (
        [each for each in slots if each.track == track] for slots in (scene.choosable or (), _within_reach(scene))
    )
    return _nearest(sorted(choosable or within), to)


def _within_reach(scene: Scene) -> list[Slot]:
    tracks = scene.view.tracks
    return [Slot(track, row) for track, marbles in enumerate(tracks) for row in range(min(REACH, len(marbles)))]


def _nearest(slots: Sequence[Slot], to: Slot) -> SpotKey:
    return marble_key(min(slots, key=lambda slot: abs(slot.track - to.track) + abs(slot.row - to.row))) if slots else ()


def owner(scene: Scene, key: SpotKey) -> int | None:
    match key:
        case ("rival", int(seat)):
            return seat - 1
        case ("layer" | "hand" | "flask" | "score" | "potion" | "professor", *_):
            return scene.seat
    return None


def picked_tracks(recap: Recap) -> dict[int, int]:
    """The rival who last picked in each track."""
    picks = (event for event in recap.events if isinstance(event, Picked))
    return {pick.track: pick.seat for pick in picks if pick.seat is not None and pick.seat != recap.seat}


def changed_spots(recap: Recap) -> dict[SpotKey, int]:
    """What rivals have changed outside the dispenser, each with the last to do so."""
    found: dict[SpotKey, int] = {}
    for event in recap.events:
        if event.seat is None or event.seat == recap.seat:
            continue
        match event:
            case Stole(target=int(target)) | Gave(target=int(target), kept=True):
                found[("flask",) if target == recap.seat else ("rival", target + 1)] = event.seat
            case TileTaken(stack=int(stack)):
                found["stack", stack + 1] = event.seat
            case SkillTokenWon():
                found["skill",] = event.seat
            case Exchanged():
                found["cauldron",] = event.seat
    return found


def _likeliest_answer(scene: Scene) -> Move:
    """The one that takes the most marbles, or else that does the most for the tiles."""
    if scene.ask is Ask.CHAIN:
        return greediest_answer(scene.sight)
    if scene.ask is Ask.GIVE:
        return listed_answers(scene)[0]
    fits = {each: filling_after(scene.sight, each) for each in listed_answers(scene)}
    return max(fits, key=lambda each: (len(fits[each].completes), len(fits[each].moves)))


def spots_of(move: Move) -> list[SpotKey]:
    match read(move):
        case Pick(slot) | Help(slot):
            return [marble_key(slot)]
        case Take(slots):
            return [marble_key(slot) for slot in slots]
        case Drink(word) | HelpRepeat(word) | Repeat(word):
            return [("potion", word)]
        case Place(burner=burner, layer=layer):
            return [("layer", burner + 1, layer + 1)]
        case Draft(starter):
            return [("starter", starter + 1)]
        case Draw(stack):
            return [("stack", stack + 1)]
        case Recolour(old, new):
            return [answer_key(Recolour(old, new).move)]
    return [_SPOT_OF_VERB.get(move.verb) or answer_key(move)]
