"""Where the cursor is put, so that Enter alone does something sensible; which spots stand for a move, or a change."""

from collections.abc import Sequence

from potion_games.core.events import Event
from potion_games.core.moves import Move
from potion_games.engines.valley import events as happened
from potion_games.engines.valley import outcomes, preview
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.moves import (
    Abandon,
    Add,
    Claim,
    DestroyObjective,
    Discard,
    NoArguments,
    Return,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    Use,
    read,
)
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.valley.scene import BUILD_SPOT, HAND_SPOT, KEEP_SPOT, Scene

_OnBoard = (
    happened.Added
    | happened.Revived
    | happened.Abandoned
    | happened.GainedBoards
    | happened.Hastened
    | happened.Delayed
    | happened.Equipped
    | happened.DestroyedEquip
    | happened.DestroyedPotion
)


def resting_place(scene: Scene, *, just_peeked: bool) -> SpotKey:
    """Where the cursor belongs when the front player is asked."""
    view = scene.view
    if scene.task:
        if scene.task.verb == "discard":
            return "card", preview.spare_card(scene.sight) + 1
        aims = scene.choices.items() if scene.task.verb == "hasten" else ()
        winning = [key for key, moves in aims if outcomes.can_win(scene.sight, moves[0])]
        return next(iter(winning or scene.choices), ())
    if scene.may_destroy:
        return KEEP_SPOT
    if scene.winning_card is not None:
        return "card", scene.winning_card + 1
    if view.peeked and just_peeked:
        return "seat", view.peeked[-1] + 1
    if scene.ready:
        return scene.spot_of(scene.ready[0])
    ranks = [
        (len(fit.missing), -scene.box.potions[each].quality)
        for fit, each in zip(scene.fits, view.objectives, strict=True)
    ]
    return ("objective", ranks.index(min(ranks)) + 1) if ranks else ("board",)


def choices(sight: ValleySight) -> dict[SpotKey, list[Move]]:
    """The answers to a waiting effect, by the spot that stands for each."""
    found: dict[SpotKey, list[Move]] = {}
    for move in sight.moves if sight.view.tasks else ():
        for spot in spots_of(sight, move):
            found.setdefault(spot, []).append(move)
    return {spot: outcomes.distinct(sight.view, moves) for spot, moves in found.items()}


def changes(scene: Scene, events: Sequence[Event]) -> dict[SpotKey, int]:
    """The spots that rivals have changed in these events, each with the last to do so."""
    found: dict[SpotKey, int] = {}
    rival = scene.front
    for event in events:
        rival = rival if event.seat is None else event.seat
        owner = (event.target or 0) + 1
        if isinstance(event, happened.ReturnedBoard):
            found = _closed_up(found, ("board", owner), event.board + 1)
        spot: SpotKey = ()
        match event:
            case happened.NewObjective(objective=place, potion=potion):
                # The row may have closed up since.
                now = [at for at, each in enumerate(scene.view.objectives) if each == potion]
                spot = ("objective", (place if place in now else now[0]) + 1) if now else ()
            case happened.Stole(count=0) | happened.DestroyedCard(card=None):
                pass
            case happened.Stole() | happened.DestroyedCard() | happened.Finished():
                spot = HAND_SPOT if event.target == scene.front else ("seat", owner)
            case _ if isinstance(event, _OnBoard):
                spot = "board", owner, event.board + 1
        if spot and rival != scene.front:
            found[spot] = rival
    return found


def _closed_up(marks: dict[SpotKey, int], boards: SpotKey, gone: int) -> dict[SpotKey, int]:
    """The marks, once one of a player's boards has been returned."""
    return {
        (*boards, key[2] - (key[2] > gone)) if key[:2] == boards else key: rival
        for key, rival in marks.items()
        if key != (*boards, gone)
    }


def spots_of(sight: ValleySight, move: Move) -> list[SpotKey]:
    own = sight.view.turn + 1
    spots: list[SpotKey] = []
    match read(move):
        case Claim(objective=objective, card=card):
            spots = [("objective", objective + 1), ("card", card + 1)]
        case Add(board=board, card=card):
            spots = [("board", own, board + 1), ("card", card + 1)]
        case Abandon(board=board) | Return(board=board):
            spots = [("board", own, board + 1)]
        case TargetBoard(seat=seat, board=board) | TargetEquip(seat=seat, board=board):
            spots = [("board", seat + 1, board + 1)]
        case TargetHand(seat=seat):
            spots = [("seat", seat + 1)]
        case DestroyObjective(objective=objective):
            spots = [("objective", objective + 1)]
        case Use(card=card) | Discard(card=card):
            spots = [("card", card + 1)]
        case Take(card=card):
            spots = [("offer", card + 1)]
        case Revive(potion=potion):
            spots = [("lost", potion + 1)]
        case NoArguments(verb="keep"):
            spots = [KEEP_SPOT]
        case NoArguments(verb="build"):
            spots = [BUILD_SPOT]
    return spots
