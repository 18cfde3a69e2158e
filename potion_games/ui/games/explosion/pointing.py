"""Where the cursor is put, so that Enter does the likeliest next thing, and where hints point."""

from potion_games.core.moves import Move
from potion_games.engines.explosion.marbles import REACH, Slot
from potion_games.engines.explosion.moves import Draft, Draw, Drink, Help, HelpRepeat, Pick, Place, Recolour, Take, read
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import filling, filling_after, greediest_answer
from potion_games.ui.canvas import SpotKey
from potion_games.ui.cursor import Cursor
from potion_games.ui.games.explosion.scene import Scene, marble_key, slot_at
from potion_games.ui.games.explosion.tray import LISTED, answer_key, listed_answers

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
    return ("hand",) if filling(scene.sight).batches else ("end",)


def nearest_marble(scene: Scene, cursor: Cursor) -> SpotKey:
    """Of those that can be taken now, the nearest to where the cursor last was in the dispenser."""
    tracks, to = scene.view.tracks, slot_at(cursor.last_in("dispenser")) or _MIDDLE
    within = [Slot(track, row) for track, marbles in enumerate(tracks) for row in range(min(REACH, len(marbles)))]
    if not (slots := sorted(scene.choosable or within)):
        return cursor.key
    return marble_key(min(slots, key=lambda slot: abs(slot.track - to.track) + abs(slot.row - to.row)))


def _likeliest_answer(scene: Scene) -> Move:
    """The one that takes the most marbles, or else that does the most for the tiles."""
    if scene.ask is Ask.CHAIN:
        return greediest_answer(scene.sight)
    if scene.ask in (Ask.GIVE, Ask.REPEAT):
        return listed_answers(scene)[0]
    fits = {each: filling_after(scene.sight, each) for each in listed_answers(scene)}
    return max(fits, key=lambda each: (len(fits[each].completes), len(fits[each].moves)))


def spots_of(move: Move) -> list[SpotKey]:
    match read(move):
        case Pick(slot) | Help(slot):
            return [marble_key(slot)]
        case Take(slots):
            return [marble_key(slot) for slot in slots]
        case Drink(word) | HelpRepeat(word):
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
