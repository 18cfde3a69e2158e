"""The answers that the screen gives for people who have said that they don't want to be asked."""

from dataclasses import dataclass

from potion_games.core.moves import Move
from potion_games.engines.gemslingers.legal import END, PASS
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.engines.gemslingers.view import GemView
from potion_games.ui.screens.gemslingers.scene import Scene


@dataclass(slots=True)
class Dozing:
    """It remembers the present turn only, and forgets even that after an undo."""

    asleep: bool = False
    """The people asked have passed for the rest of this turn."""
    _turn: tuple[int, int] = (0, 0)
    _moves_made: int = 0
    _ended_with: tuple[tuple[int, ...], int] | None = None
    """The Current Player's pouch and hand size at the last call."""

    def follow(self, scene: Scene, moves_made: int) -> None:
        view = scene.outlook.view
        turn = view.round, 0 if scene.outlook.box.lightning else view.turn
        if turn != self._turn or moves_made < self._moves_made:
            self.asleep, self._ended_with = False, None
        self._turn, self._moves_made = turn, moves_made
        if view.prompt is Prompt.LAST_CALL:
            self._ended_with = _belongings(view)
        scene.reopened = view.prompt is Prompt.PLAY and self._ended_with is not None

    def answers(self, scene: Scene, *, every_last_call: bool) -> list[tuple[int, Move]]:
        view = scene.outlook.view
        if scene.in_window:
            idle = view.prompt is Prompt.LAST_CALL and not every_last_call and not any(view.at_stake)
            return [(seat, PASS) for seat in scene.asked] if idle or (self.asleep and not _alarming(scene)) else []
        if scene.reopened and scene.asked and self._ended_with == _belongings(view):
            helpless = not view.hand_sizes[view.turn] and not scene.outlook.casts(view.turn)
            return [(view.turn, END)] if self.asleep or helpless else []
        return []


def _belongings(view: GemView) -> tuple[tuple[int, ...], int]:
    return view.pouches[view.turn], view.hand_sizes[view.turn]


def _alarming(scene: Scene) -> bool:
    """Whether someone is about to win, or the spell in the air is by or at a person who is asked."""
    view = scene.outlook.view
    winning = any(
        stash + more >= goal for stash, more, goal in zip(view.stashes, view.at_stake, view.goals, strict=True)
    )
    return winning or any(cast.seat in scene.asked or cast.victim in scene.asked for cast in view.casts[:1])
