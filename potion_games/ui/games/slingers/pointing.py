"""Where the cursor is put, so that Enter alone does something sensible, where hints point, and what rivals changed."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.slingers.events import (
    Bought,
    Claimed,
    Damaged,
    Discarded,
    Drew,
    Flipped,
    Smashed,
    Swapped,
    Swept,
)
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.games.slingers.selections import Choice, selections_for

_HINTS: dict[str, list[SpotKey]] = {"end": [("pips",)], "scavenge": [("trash",)], "pass": []}


def resting_place(scene: Scene) -> SpotKey:
    """Where the cursor belongs as a turn begins."""
    return ("held", 1) if scene.player.holster else ("market", 1)


def likeliest_option(scene: Scene, choice: Choice) -> SpotKey:
    firsts = {moves[0]: key for key, moves in choice.options.items()}
    return firsts[scene.likeliest(list(firsts))]


def after_move(scene: Scene, before: Scene, events: Sequence[Event], key: SpotKey) -> SpotKey:
    """Where the cursor goes from `key` within a turn. `events` are those of the move just made, if one was."""
    old, new = before.view.players[scene.view.turn].holster, scene.player.holster
    if sum(len(held.loaded) for held in new) > sum(len(held.loaded) for held in old):
        # It follows the loaded item, which has shifted to fill the potion's place.
        grown = (place for place, held in enumerate(new, 1) if held.loaded and new.count(held) > old.count(held))
        return "held", next(grown, 1)
    if any(isinstance(event, Drew) for event in events):
        return "held", len(new)
    if bought := next((event for event in events if isinstance(event, Bought)), None):
        return "market", bought.stall + 1
    return ("held", max(1, min(key[1], len(new)))) if key[0] == "held" else key


def spots_of(scene: Scene, move: Move) -> list[SpotKey]:
    spots = [each for each in selections_for(scene.box, scene.view, move) if not isinstance(each, str)]
    return _HINTS.get(move.verb, spots or [("character",)])


def latest_changes(events: Sequence[Event], reader: int) -> dict[SpotKey, Event]:
    """The last thing that a rival did at each stall and to each player. A hit outweighs a flip."""
    by_rivals = [event for event in events if event.seat not in (None, reader)]
    changes: dict[SpotKey, Event] = {}
    for event in by_rivals:
        match event:
            case Bought(stall=stall) | Claimed(stall=stall) | Swept(stall=stall) | Swapped(stall=stall):
                changes["market", stall + 1] = event
            case Damaged() | Smashed() | Discarded() if event.target is not None and event.target != event.seat:
                changes["player", event.target + 1] = event
            case Flipped(seat=int(seat)):
                changes.setdefault(("player", seat + 1), event)
    return changes
