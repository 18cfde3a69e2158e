"""Where the cursor is put, so that Enter alone does something sensible, and which spots stand for a move."""

from potion_games.core.moves import Move
from potion_games.engines.valley import preview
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
from potion_games.ui.games.valley.scene import BUILD_SPOT, KEEP_SPOT, Scene


def resting_place(scene: Scene, *, just_peeked: bool) -> SpotKey:
    """Where the cursor belongs when the front player is asked."""
    view = scene.view
    if scene.task:
        discarding = scene.task.verb == "discard"
        return ("card", preview.spare_card(scene.sight) + 1) if discarding else next(iter(scene.choices), ())
    if scene.may_destroy:
        return KEEP_SPOT
    if view.peeked and just_peeked:
        return "seat", view.peeked[-1] + 1
    for place, fit in enumerate(scene.board_fits):
        if fit.needs and not fit.missing:
            return "board", scene.front + 1, place + 1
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
    return found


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
